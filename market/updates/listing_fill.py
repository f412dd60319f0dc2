"""Filling the store for screens, a few stocks each minute, so that the sources keep serving investors."""

from collections.abc import Collection
from datetime import UTC, datetime, timedelta

from django.conf import settings

from market import clock, fetches, instruments, live
from market.models import Instrument, SourceHealth
from market.timetables import timetable
from market.updates import from_yahoo, issuers, valuations

VALUATIONS_FRESH_FOR = timedelta(days=7)
# A valuation takes about this many times the requests that prices do.
VALUATION_COST = 4
NEVER = datetime.min.replace(tzinfo=UTC)


def one_round() -> None:
    """The next stocks that lack their last close, then the next that lack this week's valuation."""
    covered = [each for each in instruments.screenable() if each.type == Instrument.Type.STOCK or each.rank]
    count = settings.MARKET_FILL_PER_MINUTE
    if count > 0 and not _is_resting(live.SOURCE):
        from market.providers import yahoo

        live.update(_take_turn("fill_prices", _without_last_close(covered), count), yahoo, short=True)
    if count > 0 and not _is_resting(live.SOURCE, from_yahoo.FACTS):
        stocks = {each.symbol: each for each in issuers.stocks_among(covered)}
        due = [stocks[each] for each in fetches.older_than(VALUATIONS_FRESH_FOR, valuations.PART, stocks)]
        chosen = _take_turn("fill_valuations", due, max(count // VALUATION_COST, 1))
        valuations.update_without_peers(chosen, VALUATIONS_FRESH_FOR)


def _without_last_close(covered: list[Instrument]) -> list[Instrument]:
    fetched = fetches.last(live.PART, [each.symbol for each in covered])
    settled = clock.now() - settings.MARKET_QUOTE_MAX_DELAY

    def lacks_it(stock: Instrument) -> bool:
        hours = timetable(stock)
        final_at = hours.session(hours.last_finished(settled)).closes + settings.MARKET_QUOTE_MAX_DELAY
        return bool(fetched.get(stock.symbol, NEVER) < final_at)

    return list(filter(lacks_it, covered))


def _take_turn(queue: str, due: Collection[Instrument], count: int) -> list[Instrument]:
    """Those that have waited longest, the best-known first. One that fails goes to the back."""
    tried = fetches.last(queue, [each.symbol for each in due])
    chosen = sorted(due, key=lambda each: tried.get(each.symbol, NEVER))[:count]
    fetches.note(queue, [each.symbol for each in chosen])
    return chosen


def _is_resting(*sources: str) -> bool:
    return SourceHealth.objects.filter(source__in=sources, retry_at__gt=clock.now()).exists()
