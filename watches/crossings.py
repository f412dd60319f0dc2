"""Finding the watches whose price has been reached, in a number of queries that does not grow with them."""

from dataclasses import dataclass
from datetime import datetime
from decimal import Decimal
from functools import cache

from market.prices import exact
from market.store import MarketView, Quote
from watches import splits
from watches.models import Watch


@dataclass(frozen=True)
class Crossing:
    watch: Watch
    fell: bool
    quote: Quote
    doubt: splits.Doubt | None

    @property
    def price(self) -> Decimal:
        bound = self.watch.below if self.fell else self.watch.above
        assert bound is not None
        return bound


def find(watches: list[Watch], view: MarketView) -> list[Crossing]:
    prices = view.prices({watch.symbol for watch in watches})

    @cache
    def extremes(symbol: str, since: datetime) -> tuple[Decimal, Decimal]:
        traded = [*prices[symbol].traded_since(since), float(view.quote(symbol).price)]
        return exact(min(traded)), exact(max(traded))

    @cache
    def jump(symbol: str) -> datetime | None:
        return splits.last_jump(prices[symbol])

    found = []
    for watch in watches:
        quote = prices[watch.symbol].quote if watch.symbol in prices else None
        if quote is None or quote.stale:
            continue
        low, high = extremes(watch.symbol, watch.since)
        # Where both were reached, the bars cannot say which came first, so the loss is assumed.
        fell = watch.below is not None and low <= watch.below
        if fell or (watch.above is not None and high >= watch.above):
            doubt = splits.doubt(watch, prices[watch.symbol], jump(watch.symbol))
            if not (doubt and watch.held_back):
                found.append(Crossing(watch, fell, quote, doubt))
    return found
