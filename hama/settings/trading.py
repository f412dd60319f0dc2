"""Settings: trading."""
