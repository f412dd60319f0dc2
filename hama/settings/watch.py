"""Keeping watch."""

from datetime import timedelta

from hama.settings.env import env

# How far a holding's weight may stray from the strategy's before HAMA speaks up.
DRIFT_ALERT = env.float("HAMA_DRIFT_ALERT", default=0.05)
# A price round is made every 30 seconds. After this long with none finished, `/healthz` fails.
WATCH_ROUND_STALLED_AFTER = timedelta(minutes=3)
STANDING_CARDS = "watches.standing.cards"
