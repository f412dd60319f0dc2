"""One small request to each source, to learn how it is doing right now."""

from collections.abc import Callable
from datetime import timedelta

from market import clock, health, listing, sources
from market.errors import SourceFailure
from market.providers import dart, ecos, google_news, masters, naver, yahoo, yahoo_facts
from market.providers.kis import quotations

# Samsung Electronics, of which every source knows.
SYMBOL, CORP_CODE = "005930.KS", "00126380"


def ask_all() -> None:
    """Resting sources too, so that a mended key works at once. The calendars allow too few requests."""
    probes = _probes()
    for state in sources.states():
        if state.status != sources.OFF and (probe := probes.get(state.source.code)):
            try:
                probe()
            except SourceFailure as failure:
                health.record(state.source.code, failure)
            else:
                health.record(state.source.code, None)


def _probes() -> dict[str, Callable[[], object]]:
    stock, today = next(each for each in listing.well_known() if each.symbol == SYMBOL), clock.now().date()
    return {
        "yahoo": lambda: yahoo.history(stock, today - timedelta(days=14)),
        "yahoo_facts": lambda: yahoo_facts.profile(stock),
        "yahoo_news": lambda: yahoo_facts.news("^GSPC"),
        "kis_listing": lambda: masters.lines_of("kospi_code.mst"),
        "kis_sectors": lambda: masters.lines_of(masters.SECTOR_FILE),
        "kis": lambda: quotations.quotation(stock.code),
        "naver_flows": lambda: naver.flows(stock.code),
        "dart": lambda: dart.company(CORP_CODE),
        "ecos": lambda: ecos.points("kr_cpi", today),
        "naver_news": lambda: naver.news(stock.name),
        "google_news": lambda: google_news.news(stock.name),
    }
