"""A standing order in words."""

from datetime import date
from decimal import Decimal

from django.utils.dates import WEEKDAYS
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy, pgettext

from foundation.words import money, percent, say, shares
from market import instruments
from market.store import MarketView
from queries import cells, measures, periods
from watches.standing.terms import GAIN, LAST_SESSION, OWN, WEIGHT, Step, Terms

INTERVALS = {
    "day": gettext_lazy("Every trading day"),
    "week": gettext_lazy("Every week"),
    "two_weeks": gettext_lazy("Every two weeks"),
    "month": gettext_lazy("Every month"),
    "quarter": gettext_lazy("Every quarter"),
}


def sentence(terms: Terms) -> str:
    """What will happen, and when."""
    return say("{when}, {deed}.", when=_when(terms), deed=_deed(terms))


def name_of(symbol: str | None) -> str:
    return instruments.get(symbol).label if symbol else _("any of my stocks")


def measure_name(key: str) -> str:
    own = {GAIN: _("Gain on cost"), WEIGHT: _("Share of portfolio")}
    return own.get(key) or measures.CATALOGUE[key].label


def figure(terms: Terms, value: Decimal | float, symbol: str | None = None) -> str:
    """A value of whatever the terms watch."""
    symbol = symbol or terms.subject
    if terms.measure in OWN:
        return percent(value, signed=terms.measure == GAIN)
    row = cells.about(instruments.get(symbol)) if symbol else {}
    return cells.show(value, measures.CATALOGUE[terms.measure or "price"].column(), row)


def reading(terms: Terms, symbol: str, value: Decimal | float) -> str:
    values = {"name": name_of(symbol), "value": figure(terms, value, symbol)}
    if terms.measure in (None, "price"):
        return say("{name} is at {value}.", **values)
    return say("{name}: {measure} is {value}.", measure=measure_name(terms.measure or ""), **values)


def condition(terms: Terms, view: MarketView) -> str:
    """Where the thing that is watched stands now."""
    symbol = terms.subject or ""
    if terms.measure in OWN:
        return ""
    value = measures.value(view, symbol, terms.measure or "price")
    return (
        say("There are no prices for {name}.", name=name_of(symbol))
        if value is None
        else reading(terms, symbol, value)
    )


def size(terms: Terms, part: Step) -> str:
    if part.amount:
        return say("{amount} worth", amount=money(part.amount, terms.amount_currency))
    if part.fraction:
        return say("{part} of the holding", part=percent(part.fraction, 0))
    return pgettext("standing order", "the rest") if part.rest else shares(part.quantity or 0)


def _when(terms: Terms) -> str:
    name = name_of(terms.subject)
    if terms.every:
        return _schedule(terms)
    if terms.steps:
        return say("As {name} reaches each price", name=name)
    if terms.trail_amount:
        part = figure(terms, terms.trail_amount)
        return say("If {name} falls {part} from its highest price from now on", name=name, part=part)
    if terms.trail:
        part = percent(terms.trail, 2).removesuffix("%").rstrip("0").rstrip(".") + "%"
        return say("If {name} falls {part} from its highest price from now on", name=name, part=part)
    if terms.price or terms.change is not None:
        return say("If {name} reaches {level}", name=name, level=_asked_level(terms, terms))
    when = _level(terms, name)
    return say("{when} at a close", when=when) if terms.at_close else when


def _asked_level(terms: Terms, part: Step) -> str:
    """As it was asked for, before a card makes a price of it."""
    if part.change is None:
        return figure(terms, part.price or 0)
    change = percent(part.change, signed=True)
    return (
        say("{change} from my cost", change=change)
        if terms.from_cost
        else say("{change} from now", change=change)
    )


def _level(terms: Terms, name: str) -> str:
    key, falls = terms.measure or "price", terms.below is not None
    level = terms.below if falls else terms.above
    assert level is not None
    values = {"name": name, "level": figure(terms, level), "measure": measure_name(key)}
    if falls and terms.above is not None:
        upper = figure(terms, terms.above)
        return say("If {measure} for {name} is {level} or less, or {upper} or more", upper=upper, **values)
    if key.startswith("vs_ma_") and not level:
        days = key.removeprefix("vs_ma_")
        if falls:
            return say("If {name} is under its {days}-day average", name=name, days=days)
        return say("If {name} is over its {days}-day average", name=name, days=days)
    if key == "price":
        return (
            say("If {name} falls to {level}", **values)
            if falls
            else say("If {name} rises to {level}", **values)
        )
    if falls:
        return say("If {measure} for {name} is {level} or less", **values)
    return say("If {measure} for {name} is {level} or more", **values)


def _schedule(terms: Terms) -> str:
    if terms.every != "day" and terms.weekday is None and not terms.day:
        return str(INTERVALS[terms.every or ""])
    weekday = WEEKDAYS[terms.weekday or 0]
    named = {31: _("the last day"), LAST_SESSION: _("the last trading day")}
    day = named.get(terms.day or 0) or say("day {day}", day=terms.day)
    return {
        "day": _("Every trading day"),
        "week": say("Every {weekday}", weekday=weekday),
        "two_weeks": say("Every other {weekday}", weekday=weekday),
        "month": say("On {day} of each month", day=day),
        "quarter": say("On {day} of January, April, July and October", day=day),
    }[terms.every or ""]


def _deed(terms: Terms) -> str:
    if terms.action == "rebalance":
        return pgettext("standing order", "work out a rebalance")
    if terms.action == "tell" and not terms.steps:
        return _("tell me each time") if terms.repeats else pgettext("standing order", "tell me")
    if terms.action == "tell":
        return say(
            "tell me at {prices}",
            prices=", ".join(figure(terms, s.below or s.above or s.price or 0) for s in terms.steps),
        )
    what = ", ".join(_step(terms, step) for step in terms.steps) or size(terms, terms)
    if terms.in_total:
        what = say("{size} in {count} parts", size=what, count=terms.times)
    if terms.watched or terms.every:
        what = say("{size} of {name}", name=name_of(terms.symbol), size=what)
    return say("buy {what}", what=what) if terms.action == "buy" else say("sell {what}", what=what)


def _step(terms: Terms, step: Step) -> str:
    if not (step.below or step.above):
        return say("{size} at {level}", size=size(terms, step), level=_asked_level(terms, step))
    values = {"size": size(terms, step), "price": figure(terms, step.below or step.above or 0)}
    return (
        say("{size} at {price} or under", **values)
        if step.below
        else say("{size} at {price} or over", **values)
    )


def dated(day: date) -> str:
    return periods.short_day(day, with_year=True)
