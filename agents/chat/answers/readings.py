"""A stock's RSI, MACD and yearly range in a sentence, from the figures that the charts use."""

from datetime import timedelta
from typing import Any

import numpy as np
from django.utils.translation import gettext as _

from agents.chat.answers.citations import cite
from agents.runs.answers import Answer
from foundation.words import moment, money, number, say
from market.models import Instrument
from market.prices import exact
from market.provenance import source_name
from market.store import MarketView

OVERBOUGHT, OVERSOLD = 70, 30


def rsi(instrument: Instrument, view: MarketView) -> Answer:
    daily = _daily(instrument, view)
    if daily.get("rsi") is None or daily.get("rsi_wilder") is None:
        return _too_little(instrument, "RSI")
    text = say(
        "The daily RSI of {name} is {ours} by HAMA's simple averages, and {wilder} by Wilder's method, which "
        "brokers' apps show.",
        name=instrument.label,
        ours=number(daily["rsi"], 1),
        wilder=number(daily["rsi_wilder"], 1),
    )
    if daily["rsi"] > OVERBOUGHT:
        text += " " + _("By our figure it is overbought.")
    elif daily["rsi"] < OVERSOLD:
        text += " " + _("By our figure it is oversold.")
    return _dated(text, instrument, view, "RSI")


def macd(instrument: Instrument, view: MarketView) -> Answer:
    lines = _daily(instrument, view).get("macd")
    if not lines or lines["macd"] is None or lines["signal"] is None:
        return _too_little(instrument, "MACD")
    values = {
        "name": instrument.label,
        "windows": f"{lines['fast']}/{lines['slow']}/{lines['signal_window']}",
        "macd": number(lines["macd"], 2),
        "signal": number(lines["signal"], 2),
    }
    if lines["macd"] >= lines["signal"]:
        text = say(
            "The daily MACD ({windows}) of {name} is {macd}, above its signal line at {signal}.", **values
        )
    else:
        text = say(
            "The daily MACD ({windows}) of {name} is {macd}, below its signal line at {signal}.", **values
        )
    return _dated(text, instrument, view, "MACD")


def year_range(instrument: Instrument, view: MarketView) -> Answer:
    bars, start = view.bars(instrument.symbol, running=True), view.at.date() - timedelta(weeks=52)
    year = bars[bars.dates >= np.datetime64(start)]
    if not len(year):
        return {"text": say("I have no price for {name}.", name=instrument.label)}
    text = say(
        "Since {day}, {name} has traded between {low} and {high}.",
        day=year.day(0).isoformat(),
        name=instrument.label,
        low=money(exact(np.nanmin(year.low)), instrument.currency),
        high=money(exact(np.nanmax(year.high)), instrument.currency),
    )
    return _dated(text, instrument, view, _("52-week range"))


def _daily(instrument: Instrument, view: MarketView) -> dict[str, Any]:
    from market import indicators

    priced = view.quotes([instrument.symbol])
    return dict(indicators.analyze(view, instrument.symbol)["daily"]) if priced else {}


def _too_little(instrument: Instrument, indicator: str) -> Answer:
    return {
        "text": say(
            "I have too few prices of {name} to work out its {indicator}.",
            name=instrument.label,
            indicator=indicator,
        )
    }


def _dated(text: str, instrument: Instrument, view: MarketView, indicator: str) -> Answer:
    quote = view.quote(instrument.symbol)
    when = say(
        "As of {time} Seoul time. Source: {source}.", time=moment(quote.at), source=source_name(quote.source)
    )
    source = cite("indicators", instrument.symbol, f"{instrument.label} {indicator}", quote.source)
    return {"text": f"{text} {when}", "sources": [source]}
