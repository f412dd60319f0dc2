"""Settings: score."""
