"""Settings: briefing."""
