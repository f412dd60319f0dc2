"""The dated history of every account, and its one replay."""
