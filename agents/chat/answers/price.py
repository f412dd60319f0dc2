from datetime import date
from decimal import Decimal

import numpy as np
from django.utils.translation import gettext as _

from agents.chat.answers.citations import cite
from agents.runs.answers import Answer
from agents.runs.context import RunContext
from agents.runs.requests import Price
from foundation.words import moment, money, number, percent, say
from market import instruments, refresh, sessions, store
from market.models import Instrument
from market.prices import exact
from market.provenance import source_name


def answer(request: Price, run: RunContext) -> Answer:
    instrument = instruments.get(request.symbol)
    refresh.ensure([instrument.symbol])
    view = store.view()
    quote = view.quotes([instrument.symbol]).get(instrument.symbol)
    if quote is None:
        return {
            "text": say("I have no price for {name}.", name=instrument.label),
            "symbol": instrument.symbol,
        }
    lines = [_level_and_change(instrument, quote)]
    if request.since:
        lines.append(_change_since(instrument, quote, view, request.since))
    is_shut = instrument.exchange and not sessions.current(instrument.exchange, view.at)
    when = {"time": moment(quote.at), "source": source_name(quote.source)}
    if is_shut and not quote.stale:
        lines.append(
            say(
                "The market is closed. This is the last price, at {time} Seoul time. Source: {source}.",
                **when,
            )
        )
    else:
        lines.append(say("As of {time} Seoul time. Source: {source}.", **when))
    if quote.stale:
        lines.append(_("This price is old: I could not get a newer one."))
    analyse = say("Analyse {name}", name=instrument.label)
    return {
        "text": "\n".join(lines),
        "sources": [cite("quote", instrument.symbol, f"{instrument.label} {moment(quote.at)}", quote.source)],
        "choices": [{"label": analyse, "message": analyse}] if instrument.tradable else [],
        "symbol": instrument.symbol,
    }


def _level_and_change(instrument: Instrument, quote: store.Quote) -> str:
    level = {"name": instrument.label, "price": _figure(instrument, quote.price)}
    if quote.previous_close is None or quote.change_rate is None:
        return say("{name} is at {price}.", **level)
    if quote.price == quote.previous_close:
        return say("{name} is at {price}, unchanged from the previous close.", **level)
    change = _figure(instrument, quote.price - quote.previous_close, signed=True)
    rate = percent(quote.change_rate, 2, signed=True)
    return say(
        "{name} is at {price}, {change} ({rate}) from the previous close.", change=change, rate=rate, **level
    )


def _change_since(instrument: Instrument, quote: store.Quote, view: store.MarketView, since: date) -> str:
    bars = view.bars(instrument.symbol)
    before = bars[bars.dates <= np.datetime64(since)]
    if not len(before):
        return say("I have no price from as far back as {day}.", day=since.isoformat())
    close = exact(before.close[-1])
    return say(
        "It closed at {price} on {day}, and is {rate} since.",
        price=_figure(instrument, close),
        day=before.last_day.isoformat(),
        rate=percent(quote.price / close - 1, 2, signed=True),
    )


def _figure(instrument: Instrument, value: Decimal, *, signed: bool = False) -> str:
    """An index is in points, and an exchange rate has fractions of a won."""
    if instrument.type in (Instrument.Type.INDEX, Instrument.Type.FX):
        return number(value, 2, signed=signed)
    return money(value, instrument.currency, signed=signed)
