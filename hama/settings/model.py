"""Settings: model."""
