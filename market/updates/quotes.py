"""KRX prices without Yahoo's delay, where the operator has a KIS key."""

from functools import partial

from django.conf import settings

from market import clock, health, live, sessions
from market.bars import Bars
from market.models import Instrument
from market.providers.interface import Trade
from market.providers.kis import quotations
from market.sessions import Session
from market.updates import rounds


def update(wanted: list[Instrument]) -> None:
    # Past the close too, until Yahoo has caught up with the closing price.
    now = clock.now()
    session = sessions.current("KRX", now) or sessions.current("KRX", now - settings.MARKET_QUOTE_MAX_DELAY)
    if session and quotations.is_configured():
        on_krx = (each for each in wanted if each.tradable and each.exchange == "KRX")
        rounds.each_due("quote", settings.MARKET_QUOTE_INTERVAL, on_krx, partial(_fetch, session))


def _fetch(session: Session, stock: Instrument) -> None:
    with health.calling(quotations.SOURCE):
        found = quotations.quotation(stock.code)
    if found.day_so_far:
        (opened, high, low, volume), price = found.day_so_far, found.multiples.price
        # KIS gives no time with a price.
        trade = Trade(price, min(clock.now(), session.closes), session.day)
        bar = Bars.of([session.day], [opened], [high], [low], [price], [volume])
        live.save_trade(stock.symbol, trade, bar, quotations.SOURCE)
