"""Who bought and sold a KRX stock: from KIS, and without it from Naver."""

from datetime import timedelta

from market import clock
from market.models import Instrument
from market.providers import naver
from market.providers.kis import quotations
from market.timetables import timetable
from market.updates import rounds

FRESH_FOR = timedelta(hours=2)


def update(wanted: list[Instrument]) -> None:
    on_krx = (each for each in wanted if each.tradable and each.exchange == "KRX")
    rounds.each_due("flows", FRESH_FOR, on_krx, _fetch)


def _fetch(stock: Instrument) -> None:
    asks = (
        [rounds.asking(quotations.SOURCE, quotations.flows, stock.code)] if quotations.is_configured() else []
    )
    found = rounds.first_answer(*asks, rounds.asking(naver.FLOWS, naver.flows, stock.code))
    hours = timetable(stock)
    last_day = hours.last_finished(clock.now())
    # Today's row is blank, or an estimate, until after the close.
    final = [flow for flow in found if flow.date <= last_day and flow.foreign_net is not None]
    for flow in final:
        flow.symbol, flow.known_at = stock.symbol, hours.session(flow.date).closes
    rounds.store(final, ["symbol", "date"])
