"""Conversations: dialogue, memory, the pages, and the answers that need no graph."""
