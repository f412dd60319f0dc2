"""Settings: imports."""
