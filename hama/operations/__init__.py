"""Running the product: start-up, the worker, health, logs, metrics and backups."""
