"""What the stock page's chart draws: candles, indicators, and the investor's own cost and fills."""

import math
from decimal import Decimal
from functools import reduce
from operator import or_
from typing import Any

import numpy as np
from django.db.models import Sum

from foundation.words import money, say, shares
from market import indicators
from market.bars import Bars
from market.indicators import Windows
from market.indicators.readings import OVERBOUGHT, OVERSOLD
from market.indicators.timeframes import Timeframe
from market.models import CorporateAction, Instrument
from market.store import MarketView
from portfolio.models import Portfolio, Position
from portfolio.records import stored
from portfolio.records.record import TRADES, Kind

BARS_SENT = 800
FILLS_SENT = 500


def chart_data(
    view: MarketView,
    instrument: Instrument,
    timeframe: Timeframe,
    section: dict[str, Any],
    windows: Windows,
    accounts: list[Portfolio],
) -> dict[str, Any]:
    """`section` is the timeframe's part of the analysis, whose levels the chart repeats."""
    bars = indicators.resample(indicators.history(view, instrument.symbol), timeframe)
    upper, _, lower = indicators.bollinger(bars.close, windows.bollinger_window, windows.bollinger_std)
    macd, signal, histogram = indicators.macd(
        bars.close, windows.macd_fast, windows.macd_slow, windows.macd_signal
    )
    series = {
        **{name: getattr(bars, name) for name in ("open", "high", "low", "close", "volume")},
        **{f"ma{window}": indicators.sma(bars.close, window) for window in windows.ma_windows},
        "upper": upper,
        # After a wide swing the formula gives a floor below zero, which no price can reach.
        "lower": np.maximum(lower, 0),
        "rsi": indicators.rsi(bars.close, windows.rsi_window),
        "macd": macd,
        "signal": signal,
        "histogram": histogram,
    }
    sent = bars[-BARS_SENT:]
    positions = Position.objects.filter(portfolio__in=accounts, symbol=instrument.symbol, quantity__gt=0)
    held = positions.aggregate(cost=Sum("native_cost"), shares=Sum("quantity"))
    return {
        "timeframe": timeframe,
        "places": 0 if instrument.tradable and instrument.currency == "KRW" else 2,
        "dates": np.datetime_as_string(sent.dates).tolist(),
        "series": {name: values[-BARS_SENT:].round(4) for name, values in series.items()},
        "averages": [f"ma{window}" for window in windows.ma_windows],
        "rsiLimits": [OVERSOLD, OVERBOUGHT],
        "levels": section.get("fibonacci_retracement", {}).get("levels", {}),
        "cost": float(held["cost"] / held["shares"]) if held["shares"] else None,
        "fills": _fills(view, instrument, accounts, sent),
    }


def _fills(
    view: MarketView, instrument: Instrument, accounts: list[Portfolio], bars: Bars
) -> list[dict[str, Any]]:
    if not instrument.exchange:
        return []
    trades = reduce(or_, map(stored.live, accounts)).filter(symbol=instrument.symbol, kind__in=TRADES)
    splits = [each for each in view.actions([instrument.symbol]) if each.kind == CorporateAction.Kind.SPLIT]
    fills = []
    for trade in trades.order_by("-day", "-id")[:FILLS_SENT]:
        day = trade.day
        if not trade.price or day < bars.day(0):
            continue
        # The bars are adjusted for later splits, so the mark must be too.
        ratio = math.prod((split.value for split in splits if split.date > day), start=Decimal(1))
        terms = {"shares": shares(trade.quantity), "price": money(trade.price, instrument.currency)}
        bought = trade.kind == Kind.BUY
        fills.append(
            {
                "bar": min(int(bars.dates.searchsorted(np.datetime64(day))), len(bars) - 1),
                "price": float(trade.price / ratio),
                "bought": bought,
                "text": say("Bought {shares} at {price}", **terms)
                if bought
                else say("Sold {shares} at {price}", **terms),
            }
        )
    return fills[::-1]
