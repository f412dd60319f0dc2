"""What a stock and its index did after a price was shown."""

import math
from datetime import date, datetime
from decimal import Decimal

from django.conf import settings

from market import rules, sessions
from market.models import Instrument
from market.store import MarketView
from portfolio import costs

INDICES = {"KOSDAQ": "^KQ11", "US": "^GSPC"}
KOSPI = "^KS11"


def index_of(instrument: Instrument) -> str:
    return INDICES.get(instrument.market, KOSPI)


def trading_day(instrument: Instrument, at: datetime) -> date:
    """The session that a price seen at `at` belongs to."""
    exchange = costs.exchange_of(instrument)
    return (sessions.current(exchange, at) or sessions.last_closed(exchange, at)).day


def horizon_end(instrument: Instrument, day: date, trading_days: int) -> sessions.Session:
    exchange = costs.exchange_of(instrument)
    session = sessions.on(exchange, sessions.shift(exchange, day, trading_days))
    assert session, "a shift by trading days lands on one"
    return session


def since(view: MarketView, symbol: str, price: Decimal, day: date, until: date) -> float | None:
    """From `price` on `day` to the close of `until`. None if that close is not known."""
    prices = view.prices([symbol]).get(symbol)
    if prices is None or prices.series is None:
        return None
    bars = prices.finished.through(until)
    if not bars or bars.last_day != until:
        return None
    # The bars allow for every split so far, and the price that was shown for none that came after it.
    today = prices.session.day if prices.session else prices.finished.last_day
    splits = math.prod(ratio for when, ratio in prices.series.splits if day < when <= today)
    return float(bars.close[-1] * splits / float(price) - 1)


def after_costs(instrument: Instrument, side: str, stock_return: float, day: date) -> float:
    """A purchase is charged for its way out as well. A sale gains what the stock then lost."""
    fee = float(settings.COMMISSION[costs.exchange_of(instrument)])
    selling = fee + float(rules.sale_tax_rate(instrument, day))
    if side == costs.SELL:
        return -stock_return - selling
    return (1 + stock_return) * (1 - selling) - (1 + fee)
