"""Bringing the store up to date from the live sources."""

import logging
import threading
import time
from collections.abc import Callable, Iterable, Sequence
from contextvars import copy_context

from django.conf import settings
from django.db import connection

from market import instruments, live
from market.models import USD_KRW, Instrument
from market.updates import companies, flows, headlines, macro, quotes, results, valuations

logger = logging.getLogger(__name__)

Updater = Callable[[list[Instrument]], None]

PRICE_SOURCE = live.SOURCE


def is_live() -> bool:
    return bool(settings.MARKET_MODE == "live")


def ensure(symbols: Iterable[str], parts: Iterable[str] = ("bars",), patience: float | None = None) -> None:
    """Fetch what is missing or old. An outage leaves what is stored; a recorded market needs nothing.

    With `patience` it returns after that many seconds, and the rest is stored as it arrives.
    Call it outside any transaction, and before making the view that reads the result.
    """
    if not is_live():
        return
    wanted, asked = list(instruments.get_many(symbols).values()), list(dict.fromkeys(parts))
    updaters = [updater for part in asked for updater in UPDATERS.get(part, ())]
    if len(asked) > 1 or patience is not None:
        _side_by_side(updaters, wanted, patience)
    else:
        for updater in updaters:
            updater(wanted)


def _side_by_side(updaters: Sequence[Updater], wanted: list[Instrument], patience: float | None) -> None:
    assert not connection.in_atomic_block, "a source is never called inside a transaction"
    # Waiting callers that each kept their connection would leave the threads none.
    connection.close()
    started = time.monotonic()
    threads = [
        threading.Thread(target=copy_context().run, args=(_in_its_lane, updater, wanted), daemon=True)
        for updater in updaters
    ]
    for thread in threads:
        thread.start()
    for thread in threads:
        thread.join(None if patience is None else max(started + patience - time.monotonic(), 0))


def _in_its_lane(updater: Updater, wanted: list[Instrument]) -> None:
    with _PRICE_LANE if updater in UPDATERS["bars"] else _FACT_LANE:
        try:
            updater(wanted)
        except Exception:
            logger.exception("%s.%s failed", updater.__module__, updater.__name__)
        finally:
            connection.close()


def _update_prices(wanted: list[Instrument]) -> None:
    if any(instrument.tradable and instrument.currency == "USD" for instrument in wanted):
        wanted = list(dict.fromkeys([*instruments.get_many([USD_KRW]).values(), *wanted]))
    if due := live.due_among([instrument for instrument in wanted if instrument.market != "KONEX"]):
        from market.providers import yahoo

        live.update(due, yahoo)


UPDATERS: dict[str, tuple[Updater, ...]] = {
    "bars": (_update_prices, quotes.update),
    "valuation": (valuations.update,),
    "financials": (companies.update_statements,),
    "quarters": (results.update_quarters,),
    "estimates": (results.update_estimates,),
    "company": (companies.update_facts,),
    "filings": (companies.update_filings,),
    "flows": (flows.update,),
    "headlines": (headlines.update,),
    "macro": (macro.update,),
}
# Each thread holds a database connection, and slow facts must hold up neither prices nor orders.
_PRICE_LANE, _FACT_LANE = threading.Semaphore(4), threading.Semaphore(7)
