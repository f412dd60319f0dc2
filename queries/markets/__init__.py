"""Queries about stocks and markets, one a file."""
