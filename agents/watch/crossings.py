"""Finding the watches whose price has been reached, in a number of queries that does not grow with them."""

from dataclasses import dataclass
from datetime import datetime
from decimal import Decimal
from functools import cache

from agents.watch.models import Watch
from market.prices import exact
from market.store import MarketView, Quote
from portfolio.rounding import to_stored

# A jump like this may be a split that the feed has yet to report. If not, the day's bar fires it tomorrow.
SPLIT_LIKE_FALL, SPLIT_LIKE_RISE = -0.4, 0.8


@dataclass(frozen=True)
class Crossing:
    watch: Watch
    fell: bool
    quote: Quote

    @property
    def price(self) -> Decimal:
        bound = self.watch.below if self.fell else self.watch.above
        assert bound is not None
        return bound


def find(watches: list[Watch], view: MarketView) -> list[Crossing]:
    _allow_for_splits(watches, view)
    prices = view.prices({watch.symbol for watch in watches})

    @cache
    def extremes(symbol: str, since: datetime) -> tuple[Decimal, Decimal]:
        traded = [*prices[symbol].traded_since(since), float(view.quote(symbol).price)]
        return exact(min(traded)), exact(max(traded))

    found = []
    for watch in watches:
        quote = prices[watch.symbol].quote if watch.symbol in prices else None
        if quote is None or quote.stale or not SPLIT_LIKE_FALL < (quote.change_rate or 0) < SPLIT_LIKE_RISE:
            continue
        low, high = extremes(watch.symbol, watch.since)
        # Where both were reached, the bars cannot say which came first, so the loss is assumed.
        if watch.below is not None and low <= watch.below:
            found.append(Crossing(watch, True, quote))
        elif watch.above is not None and high >= watch.above:
            found.append(Crossing(watch, False, quote))
    return found


def _allow_for_splits(watches: list[Watch], view: MarketView) -> None:
    if not watches:
        return
    actions = view.actions({watch.symbol for watch in watches}, min(watch.adjusted_at for watch in watches))
    for split in (action for action in actions if action.kind == "split"):
        ratio = Decimal(str(split.value))
        for watch in (w for w in watches if w.symbol == split.symbol and w.adjusted_at < split.known_at):
            unchanged = Watch.objects.filter(pk=watch.pk, adjusted_at=watch.adjusted_at)
            unchanged.update(
                below=watch.below and to_stored(watch.below / ratio),
                above=watch.above and to_stored(watch.above / ratio),
                split_ratio=watch.split_ratio * ratio,
                adjusted_at=split.known_at,
            )
            watch.refresh_from_db()
