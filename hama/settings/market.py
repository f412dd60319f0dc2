"""Which market this process reads, and how old a live price may be."""

from datetime import timedelta
from importlib.resources import files

from hama.settings.base import STATICFILES_DIRS as OWN_STATIC_FILES
from hama.settings.env import env

# "live", "recorded" or "simulated". `hama demo` sets it for the processes that it starts.
MARKET_MODE = env.str("HAMA_MARKET_MODE", default="live")

# In trading hours a price is stale once it lags the market by more than the delay (Yahoo's is about
# 20 minutes for KRX), or once its source has not confirmed it within the age.
MARKET_QUOTE_MAX_DELAY = timedelta(minutes=env.int("HAMA_QUOTE_MAX_DELAY_MINUTES", default=30))
MARKET_QUOTE_MAX_AGE = timedelta(minutes=env.int("HAMA_QUOTE_MAX_AGE_MINUTES", default=5))
MARKET_RATE_MAX_AGE = timedelta(hours=1)

INDICATOR_WINDOWS = {
    "rsi_window": env.int("HAMA_RSI_WINDOW", default=14),
    "macd_fast": env.int("HAMA_MACD_FAST", default=14),
    "macd_slow": env.int("HAMA_MACD_SLOW", default=28),
    "macd_signal": env.int("HAMA_MACD_SIGNAL", default=9),
    "bollinger_window": env.int("HAMA_BOLLINGER_WINDOW", default=20),
    "bollinger_std": env.float("HAMA_BOLLINGER_STD", default=2.0),
    "ma_windows": env.list("HAMA_MA_WINDOWS", cast=int, default=[20, 60, 120]),
    "ma_tail": env.int("HAMA_MA_TAIL", default=60),
}

STATICFILES_DIRS = [*OWN_STATIC_FILES, ("plotly", str(files("plotly") / "package_data"))]
