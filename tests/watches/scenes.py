"""A small market whose coming days each test writes itself."""

from datetime import date, datetime, time

import numpy as np

from foundation.words import SEOUL
from market import series, sessions
from market.bars import Bars
from market.models import CorporateAction
from tests.support.trades import SAMSUNG, move_clock, trade
from trading.models import Proposal
from watches.models import Watch

DAYS = [sessions.shift("KRX", date(2025, 12, 24), n) for n in range(-300, 8)]


def record(symbol, *coming, level=100_000, splits=()):
    """A quiet year at `level` through 24 December, then only the days given, as (open, low, high)."""
    quiet = [(price, price, price) for price in level * (1 + 0.002 * (np.arange(300, -1, -1) % 2))]
    opens, lows, highs = np.array([*quiet, *coming], dtype=float).T
    bars = Bars.of(DAYS[: len(opens)], opens, highs, lows, opens, np.full(len(opens), 1e6))
    series.save(symbol, bars, "test", **({"splits": splits} if splits else {}))


def steady(price, days=1):
    return [(price, price, price)] * days


def _alerts(user):
    """What the watches told. The notice of an unusual move is no watch's, and has tests of its own."""
    return user.events.filter(type="alert").exclude(data__kind__in=("unusual_move", "market_move"))


def told(user):
    return [alert.data["kind"] for alert in _alerts(user).order_by("pk")]


def sales():
    return Proposal.objects.filter(origin="watch")


def buy_then_fall(account, quantity=5):
    record(SAMSUNG, *steady(94_000, 7))
    order = trade(account, quantity=quantity)
    move_clock("2025-12-26 09:30")
    return order


def report_split(symbol, day, ratio):
    opens = datetime.combine(day, time(9), SEOUL)
    CorporateAction.objects.create(
        symbol=symbol, kind="split", value=ratio, date=day, known_at=opens, source="test"
    )


def last_alert(user):
    return _alerts(user).latest("pk").data["text"]


def watched():
    active = Watch.objects.filter(status="active").order_by("pk")
    return [(watch.below, watch.above, watch.quantity) for watch in active]
