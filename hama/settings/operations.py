"""Settings: operations."""
