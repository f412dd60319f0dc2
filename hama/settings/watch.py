"""Keeping watch."""

from hama.settings.env import env

# How far a holding's weight may stray from the strategy's before HAMA speaks up.
DRIFT_ALERT = env.float("HAMA_DRIFT_ALERT", default=0.05)
