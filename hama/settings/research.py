"""Settings: research."""
