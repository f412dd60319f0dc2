"""Bars, quotes, splits and dividends from Yahoo Finance, through yfinance."""

import logging
import tempfile
import threading
import time
from collections.abc import Mapping
from datetime import date
from functools import cache
from typing import Any
from urllib.parse import urlsplit

import numpy as np
import pandas as pd
import yfinance
import yfinance.cache
from curl_cffi import CurlError
from curl_cffi.requests import Session
from curl_cffi.requests.exceptions import HTTPError
from django.conf import settings
from yfinance.data import YfData
from yfinance.exceptions import YFException, YFRateLimitError, YFTickerMissingError

from market.bars import Bars, Floats
from market.errors import SourceFailure
from market.health import Status
from market.models import Instrument
from market.providers.interface import History, Trade

SOURCE = "yahoo"
_opening = threading.Lock()

# Otherwise an outage and an unknown symbol both come back as an empty frame.
yfinance.config.debug.hide_exceptions = False
logging.getLogger("yfinance").setLevel(logging.CRITICAL)
# Its memory of replies keeps errors too, and for ever. The store already remembers what is worth keeping.
YfData.cache_get = YfData.get


class PoliteSession(Session[Any]):
    """Spaces its requests out, limits their time, and sends them to any `YAHOO_URL`."""

    _turn = threading.Lock()
    _next_at = 0.0

    def request(self, method: Any, url: str, *args: Any, **options: Any) -> Any:
        with self._turn:
            time.sleep(max(0, self._next_at - time.monotonic()))
            self._next_at = time.monotonic() + 1 / settings.YAHOO_REQUESTS_PER_SECOND
        if settings.YAHOO_URL:
            asked = urlsplit(url)
            url = f"{settings.YAHOO_URL}/{asked.netloc}{asked.path}?{asked.query}".removesuffix("?")
        return super().request(method, url, *args, **options | {"timeout": settings.SOURCE_TIMEOUT_SECONDS})


def ticker(symbol: str) -> yfinance.Ticker:
    return yfinance.Ticker(symbol, session=session())


def history(instrument: Instrument, since: date) -> History:
    try:
        asked = ticker(instrument.symbol)
        frame = asked.history(start=since.isoformat(), auto_adjust=False)
        return _read(instrument, frame, asked.get_history_metadata())
    except YFRateLimitError:
        raise SourceFailure(Status.QUOTA, "HTTP 429") from None
    # Only a second look-up, made for a symbol that has no chart, raises HTTPError.
    except (YFTickerMissingError, HTTPError):
        raise SourceFailure(Status.NO_DATA, f"no prices for {instrument.symbol}") from None
    # yfinance lets a reply of the wrong shape surface as whatever error it happens to cause.
    except (YFException, CurlError, ValueError, LookupError, TypeError, AttributeError) as error:
        raise SourceFailure(Status.OUTAGE, type(error).__name__) from None


def is_another(instrument: Instrument, kind: str | None, currency: str | None) -> bool:
    """A KRX code with the wrong suffix still answers, as a mutual fund with prices of its own."""
    return instrument.tradable and (kind == "MUTUALFUND" or currency != instrument.currency)


def session() -> PoliteSession:
    with _opening:  # `cache` alone lets two threads each make one
        return _open_session()


@cache
def _open_session() -> PoliteSession:
    if settings.YAHOO_URL:  # another server's cookies and time zones must not be kept as Yahoo's
        yfinance.set_tz_cache_location(_scratch_folder().name)
    # Opened here, by one thread: two that create its SQLite file at once find it locked.
    yfinance.cache.get_tz_cache().initialise()
    return PoliteSession(impersonate="chrome")


@cache
def _scratch_folder() -> "tempfile.TemporaryDirectory[str]":
    return tempfile.TemporaryDirectory(prefix="hama-yahoo-")


def _read(instrument: Instrument, frame: pd.DataFrame, about: Mapping[str, Any]) -> History:
    if is_another(instrument, about["instrumentType"], about["currency"]):
        raise SourceFailure(Status.NO_DATA, f"{instrument.symbol} is something else at Yahoo")
    if frame.empty:
        raise SourceFailure(Status.NO_DATA, f"no prices for {instrument.symbol}")
    days = frame.index.tz_localize(None).to_numpy().astype("datetime64[D]")
    prices = (_as_quoted(frame[column].to_numpy(float)) for column in ("Open", "High", "Low", "Close"))
    splits, dividends = (
        {day.date(): float(value) for day, value in frame[column][frame[column] > 0].items()}
        for column in ("Stock Splits", "Dividends")
    )
    return History(Bars.of(days, *prices, frame["Volume"]).cleaned(), _last_trade(about), splits, dividends)


def _last_trade(about: Mapping[str, Any]) -> Trade | None:
    price, at = about.get("regularMarketPrice"), about.get("regularMarketTime")
    return Trade(float(price), at.to_pydatetime(), at.date()) if price and price > 0 and at else None


def _as_quoted(prices: Floats) -> Floats:
    """Yahoo keeps bars in single precision, so 189.21 arrives as 189.2100067."""
    single = prices.astype(np.float32)
    return np.where(single == prices, single.astype(str).astype(float), prices)
