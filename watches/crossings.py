"""Finding the watches whose price has been reached, in a number of queries that does not grow with them."""

from dataclasses import dataclass
from datetime import datetime
from decimal import Decimal
from functools import cache

from market.prices import exact
from market.store import MarketView, Quote
from watches import rounds, splits
from watches.models import Watch


@dataclass(frozen=True)
class Crossing:
    watch: Watch
    fell: bool
    quote: Quote
    doubt: splits.Doubt | None
    # The price was reached in the latest session, and not only in an earlier one.
    lately: bool

    @property
    def price(self) -> Decimal:
        bound = self.watch.below if self.fell else self.watch.above
        assert bound is not None
        return bound

    @property
    def holds(self) -> bool:
        return self.quote.price <= self.price if self.fell else self.quote.price >= self.price


def find(watches: list[Watch], view: MarketView) -> list[Crossing]:
    prices = view.prices({watch.symbol for watch in watches})

    @cache
    def extremes(symbol: str, since: datetime) -> tuple[Decimal, Decimal]:
        traded = [*prices[symbol].traded_since(since), float(view.quote(symbol).price)]
        return exact(min(traded)), exact(max(traded))

    @cache
    def jump(symbol: str) -> datetime | None:
        return splits.last_jump(prices[symbol])

    def reached(watch: Watch, since: datetime) -> tuple[bool, bool]:
        low, high = extremes(watch.symbol, since)
        return watch.below is not None and low <= watch.below, watch.above is not None and high >= watch.above

    def crossing(watch: Watch) -> Crossing | None:
        known = prices.get(watch.symbol)
        if not known or not known.quote or known.quote.stale or (watch.rests_until or view.at) > view.at:
            return None
        # Where both were reached, the bars cannot say which came first, so the loss is assumed.
        fell, rose = reached(watch, watch.since)
        if not (fell or rose):
            return None
        doubt = splits.doubt(watch, known, jump(watch.symbol))
        if doubt and watch.held_back:
            return None
        opened = known.timetable.session((known.running or known.finished).last_day).opens
        fell_lately, rose_lately = reached(watch, max(watch.since, opened))
        return Crossing(watch, fell, known.quote, doubt, fell_lately if fell else rose_lately)

    found = []
    for watch in watches:
        with rounds.isolated(watch.user_id):
            found.append(crossing(watch))
    return [each for each in found if each]
