"""Puts the analysts to work. One that has no data, fails or hangs becomes a gap, and the rest go on."""

import logging
from collections.abc import Callable, Collection, Iterable
from contextlib import suppress
from contextvars import copy_context
from functools import partial

from django.conf import settings
from django.db import connection
from django.utils.translation import gettext as _

from agents.research import cache, peers
from agents.research.analysts import data, information, macro, technical, trading_flow
from agents.research.findings import Finding, Subject, nothing
from agents.runs.context import releases_connection
from llm.deadline import Result, within
from market import refresh
from market.errors import NoData
from market.store import USD_KRW

logger = logging.getLogger(__name__)

# Those who read only the market, so that one finding serves every investor.
ANALYSTS: dict[str, Callable[[Subject], Finding]] = {
    "data": data.study,
    "technical": technical.study,
    "trading_flow": trading_flow.study,
    "information": information.study,
    "macro": macro.study,
}
PARTS_NEEDED = {
    "data": ("valuation", "financials", "quarters", "company"),
    "trading_flow": ("flows",),
    "information": ("headlines", "filings"),
    "macro": ("macro",),
}


def fetch(subject: Subject, workers: Collection[str], seconds: float) -> None:
    """Bring a live market up to date for these workers. What does not arrive in time is done without."""
    if settings.MARKET_MODE != "live":
        return

    def download() -> None:
        refresh.ensure([subject.symbol, subject.home_index, USD_KRW])
        refresh.ensure(
            [subject.symbol], [part for worker in workers for part in PARTS_NEEDED.get(worker, ())]
        )
        if "bull" in workers:
            # Only a comprehensive report waits for analysts' estimates and for the peers.
            refresh.ensure([subject.symbol], ["estimates"])
            refresh.ensure(peers.of(subject.instrument).symbols, ["bars", "valuation", "quarters"])

    try:
        _in_time(download, seconds)
    except TimeoutError:
        logger.warning("Researching %s without the data that is still on its way", subject.symbol)


def findings_on(subject: Subject, workers: Iterable[str]) -> dict[str, Finding]:
    keys = {worker: cache.finding_key(subject, worker) for worker in workers}
    stored = cache.take(keys.values())
    return {
        worker: stored.get(key) or guarded(worker, partial(_study, subject, worker, key))
        for worker, key in keys.items()
    }


def findings_for_a_page(subject: Subject, workers: Iterable[str]) -> dict[str, Finding]:
    """Outside a run, in the caller's thread. A worker whose data is gone is left out."""
    keys = {worker: cache.finding_key(subject, worker) for worker in workers}
    stored, found = cache.take(keys.values()), {}
    for worker, key in keys.items():
        with suppress(NoData):
            found[worker] = stored.get(key) or _study(subject, worker, key)
    return found


def guarded(worker: str, work: Callable[[], Finding]) -> Finding:
    try:
        return _in_time(work, settings.RESEARCH_WORKER_SECONDS)
    except TimeoutError:
        logger.warning("The %s worker ran out of time", worker)
        return nothing(_("It took too long, and was left out."))
    except NoData as missing:
        return nothing(missing.detail)
    except Exception:
        logger.exception("The %s worker failed", worker)
        return nothing(_("It failed, and was left out."))


def _study(subject: Subject, worker: str, key: str) -> Finding:
    finding = ANALYSTS[worker](subject)
    # What a live source has not sent yet may arrive at any moment.
    if not (finding["gap"] and settings.MARKET_MODE == "live"):
        cache.put(key, worker, finding)
    return finding


def _in_time(work: Callable[[], Result], seconds: float) -> Result:
    in_its_thread = partial(copy_context().run, releases_connection(work))
    # That thread needs a connection, and many waiting threads that each kept theirs would starve it.
    connection.close()
    return within(seconds, in_its_thread)
