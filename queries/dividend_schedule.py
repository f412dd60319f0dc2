"""A stock's past dividends, and the next twelve months' if last year's repeat.

No source gives ex-dates ahead of time, so every coming date here is an estimate and must be shown as one.
"""

import math
from calendar import monthrange
from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from datetime import date, timedelta
from decimal import Decimal

from market import sessions
from market.models import CorporateAction, Instrument
from market.store import MarketView

YEAR = timedelta(days=365)
_SAME_WEEKDAY_NEXT_YEAR = timedelta(weeks=52)
# A payment is still expected this long after its usual date. After that it counts as skipped.
_GRACE = timedelta(days=21)


@dataclass(frozen=True)
class Payment:
    """`per_share` is before tax, in the stock's currency, for a share as it is counted today."""

    instrument: Instrument
    ex_date: date
    per_share: Decimal
    source: str
    estimated: bool = False
    # Its usual date has passed, so it may come on any day. `ex_date` is then only the earliest possible.
    overdue: bool = False

    @property
    def last_day_to_buy(self) -> date:
        return sessions.shift(self.instrument.exchange or "US", self.ex_date, -1)


def past(
    stocks: Iterable[Instrument], view: MarketView, since: date | None = None
) -> dict[str, list[Payment]]:
    """Oldest first, in one query. A stock with none on record has an empty list."""
    listed = {stock.symbol: stock for stock in stocks}
    actions = view.actions(listed, since)
    splits = defaultdict(list)
    for action in actions:
        if action.kind == CorporateAction.Kind.SPLIT:
            splits[action.symbol].append(action)
    paid: dict[str, list[Payment]] = {symbol: [] for symbol in listed}
    for action in actions:
        if action.kind == CorporateAction.Kind.DIVIDEND:
            ratio = math.prod(split.value for split in splits[action.symbol] if split.date > action.date)
            paid[action.symbol].append(
                Payment(listed[action.symbol], action.date, action.value / ratio, action.source)
            )
    return paid


def recent(stocks: Iterable[Instrument], view: MarketView) -> dict[str, list[Payment]]:
    """As much of the past as `projected` needs."""
    return past(stocks, view, view.at.date() - YEAR - 2 * _GRACE)


def upcoming(stocks: Iterable[Instrument], view: MarketView) -> list[Payment]:
    """The estimated payments of the next twelve months, soonest first, in one query."""
    coming = (payment for paid in recent(stocks, view).values() for payment in projected(paid, view))
    return sorted(coming, key=lambda payment: (payment.ex_date, payment.instrument.symbol))


def projected(paid: Sequence[Payment], view: MarketView) -> list[Payment]:
    """One stock's payments of the last year, each a year on, unless this year's has come already."""
    if not paid:
        return []
    exchange = paid[0].instrument.exchange or "US"
    next_open = sessions.local_day(exchange, sessions.next_open(exchange, view.at))
    last_year = [each for each in paid if each.ex_date >= next_open - YEAR - 2 * _GRACE]
    # A monthly payer's dates are too close together for the allowance that a quarterly payer needs.
    drift = timedelta(days=45 if len(last_year) <= 6 else 14)
    coming = []
    for each in last_year:
        due = _a_year_on(exchange, each.ex_date)
        if due < next_open - _GRACE or any(abs(later.ex_date - due) <= drift for later in last_year):
            continue
        day, late = max(due, next_open), due < next_open
        coming.append(Payment(each.instrument, day, each.per_share, each.source, True, late))
    return coming


def _a_year_on(exchange: str, ex_date: date) -> date:
    if exchange == "KRX" and ex_date == _for_month_end(ex_date.year, ex_date.month):
        return _for_month_end(ex_date.year + 1, ex_date.month)
    day = ex_date + _SAME_WEEKDAY_NEXT_YEAR
    return day if sessions.on(exchange, day) else sessions.shift(exchange, day, -1)


def _for_month_end(year: int, month: int) -> date:
    """KRX settles in two sessions, so a record date at a month's end makes its last session but one ex."""
    first_of_next = date(year, month, monthrange(year, month)[1]) + timedelta(days=1)
    return sessions.shift("KRX", first_of_next, -2)
