"""Which market this process reads."""

from hama.settings.env import env

# "live", "recorded" or "simulated". `hama demo` sets it for the processes that it starts.
MARKET_MODE = env.str("HAMA_MARKET_MODE", default="live")
