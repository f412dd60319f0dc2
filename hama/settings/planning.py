"""Settings: planning."""
