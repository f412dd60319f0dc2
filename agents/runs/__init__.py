"""A run's life: its rows, requests, checkpoints, context, approval gate and results."""
