"""The market's condition, and the assumptions behind a plan's estimates."""

from hama.settings.env import env

# The completed trading days over which KOSPI's change is measured.
CONDITION_DAYS = env.int("HAMA_CONDITION_DAYS", default=20)
# What cash earns in a year, and what the stock market is expected to earn beyond it.
RISK_FREE_RATE = env.float("HAMA_RISK_FREE_RATE", default=0.025)
EQUITY_PREMIUM = env.float("HAMA_EQUITY_PREMIUM", default=0.06)
