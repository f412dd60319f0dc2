"""A market recorded as a folder of CSV files: `instruments.csv`, `bars/SYMBOL.csv.gz` and optional facts."""

from market.providers.recorded.loading import default_start, is_simulated, load, span

__all__ = ["default_start", "is_simulated", "load", "span"]
