"""Settings: identity."""
