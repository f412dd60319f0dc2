"""Which market this process reads, and how old a live price may be."""

from datetime import date, timedelta

from hama.settings.env import env

# "live", "recorded" or "simulated". `hama demo` sets it for the processes that it starts.
MARKET_MODE = env.str("HAMA_MARKET_MODE", default="live")

# In trading hours a price is stale once it lags the market by more than the delay (Yahoo's is about
# 20 minutes for KRX), or once its source has not confirmed it within the age.
MARKET_QUOTE_MAX_DELAY = timedelta(minutes=env.int("HAMA_QUOTE_MAX_DELAY_MINUTES", default=30))
MARKET_QUOTE_MAX_AGE = timedelta(minutes=env.int("HAMA_QUOTE_MAX_AGE_MINUTES", default=5))
MARKET_RATE_MAX_AGE = timedelta(hours=1)
# A price that was fetched this recently is not asked for again.
MARKET_QUOTE_INTERVAL = timedelta(seconds=env.int("HAMA_QUOTE_INTERVAL_SECONDS", default=60))

# Holidays that were declared after this release, such as 2027-03-03,2027-03-04.
MARKET_CLOSED_DAYS = {
    exchange: [
        date.fromisoformat(day.strip()) for day in env.list(f"HAMA_{exchange}_CLOSED_DAYS", default=[])
    ]
    for exchange in ("KRX", "US")
}

SOURCE_TIMEOUT_SECONDS = env.float("HAMA_SOURCE_TIMEOUT_SECONDS", default=10)
YAHOO_REQUESTS_PER_SECOND = env.float("HAMA_YAHOO_REQUESTS_PER_SECOND", default=8)
# How many stocks' prices `serve` fetches each minute for screens, with the valuations of a quarter as many.
MARKET_FILL_PER_MINUTE = env.int("HAMA_FILL_STOCKS_PER_MINUTE", default=12)
# When set, https://HOST/PATH at Yahoo is asked for as HAMA_YAHOO_URL/HOST/PATH: a relay, or a stand-in.
YAHOO_URL = env.str("HAMA_YAHOO_URL", default="").rstrip("/")
LISTING_URL = env.str("HAMA_LISTING_URL", default="https://new.real.download.dws.co.kr/common/master")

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
