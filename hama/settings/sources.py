"""Settings: sources."""
