"""The `history` query, and a file for each kind of question about the past."""
