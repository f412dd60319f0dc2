"""Settings: kis."""
