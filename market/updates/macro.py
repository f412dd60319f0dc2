"""Korea's rates, consumer prices and exchange rate, where the operator has an ECOS key."""

from datetime import UTC, datetime, time, timedelta
from functools import partial

from market import clock, health, live, sessions
from market.bars import NO_BARS
from market.models import USD_KRW, Instrument, MacroPoint
from market.providers import ecos
from market.providers.interface import Trade
from market.updates import rounds

FRESH_FOR = timedelta(minutes=30)


def update(_wanted: list[Instrument]) -> None:
    if ecos.is_configured():
        rounds.run_due("macro", FRESH_FOR, {series: partial(_fetch, series) for series in ecos.SERIES})


def _fetch(series: str) -> None:
    with health.calling(ecos.SOURCE):
        points = ecos.points(series, sessions.local_day("KRX", clock.now()))
    rounds.store(points, ["series", "date"])
    if series == ecos.WON and points and health.trouble(live.SOURCE):
        _stand_in_for_the_rate(max(points, key=lambda point: point.date))


def _stand_in_for_the_rate(fixing: MacroPoint) -> None:
    """While Yahoo is away, dollars are valued at the bank's rate of the morning, if that is the newer."""
    morning = datetime.combine(fixing.date, time(), UTC)
    live.save_trade(USD_KRW, Trade(fixing.value, morning, fixing.date), NO_BARS, ecos.SOURCE)
