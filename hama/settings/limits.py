"""How many requests a caller may send."""

from hama.settings.env import env
from hama.settings.market import MARKET_MODE

# Counted across all web processes. 0 turns both off, as in a demo.
REQUESTS_A_MINUTE = env.int("HAMA_REQUESTS_A_MINUTE", default=1200 if MARKET_MODE == "live" else 0)
STRANGER_REQUESTS_A_MINUTE = env.int("HAMA_STRANGER_REQUESTS_A_MINUTE", default=120)
