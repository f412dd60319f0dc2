"""Bringing the store up to date from the live sources."""

from collections.abc import Callable, Iterable

from django.conf import settings

from market import instruments, live
from market.models import USD_KRW, Instrument

PRICE_SOURCE = "yahoo"


def ensure(symbols: Iterable[str], parts: Iterable[str] = ("bars",)) -> None:
    """Fetch what is missing or old. An outage leaves what is stored; a recorded market needs nothing.

    Call it outside any transaction, and before making the view that reads the result.
    """
    if settings.MARKET_MODE != "live":
        return
    wanted = list(instruments.get_many(symbols).values())
    for part in parts:
        if part in UPDATERS:
            UPDATERS[part](wanted)


def _update_prices(wanted: list[Instrument]) -> None:
    if any(instrument.tradable and instrument.currency == "USD" for instrument in wanted):
        wanted = list(dict.fromkeys([*instruments.get_many([USD_KRW]).values(), *wanted]))
    if due := live.due_among([instrument for instrument in wanted if instrument.market != "KONEX"]):
        from market.providers import yahoo

        live.update(due, yahoo)


# The parts that have a live source.
UPDATERS: dict[str, Callable[[list[Instrument]], None]] = {"bars": _update_prices}
