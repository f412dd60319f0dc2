"""Settings: watch."""
