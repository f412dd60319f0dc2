"""Readings as a result's rows, with the columns, gaps, notes and sources that go with them."""

from collections.abc import Iterable, Sequence
from datetime import date
from decimal import Decimal

from django.utils.translation import gettext as _

from foundation.words import say
from market import instruments
from market.prices import exact
from queries import cells, periods
from queries.measures import CATALOGUE, Reading, Readings
from queries.measures.stocks import VALUATION_GOES_OLD
from queries.periods import Period, short_day
from queries.results import Column, Row, cite

NAMES_LISTED = 3
# A price is old once a long holiday cannot explain its age.
PRICE_GOES_OLD_DAYS = 7


def rows(readings: Readings) -> list[Row]:
    listed = instruments.get_many(readings)
    return [
        cells.about(listed[symbol])
        | {key: cell(key, reading) for key, reading in found.items()}
        | {
            f"{key}_as_of": reading.day
            for key, reading in found.items()
            if reading and not CATALOGUE[key].usual_period
        }
        for symbol, found in readings.items()
    ]


def cell(key: str, reading: Reading | None) -> Decimal | float | None:
    if reading is None:
        return None
    return exact(reading.value) if CATALOGUE[key].unit in ("money", "amount") else reading.value


def columns(keys: Iterable[str], period: Period | None, today: date) -> dict[str, Column]:
    def covered(key: str) -> str:
        usual = CATALOGUE[key].usual_period
        if key == "return" and period == Period(today, today):
            return _("latest trading day")
        return (period or periods.named(usual, today)).label(today) if usual else ""

    return {key: CATALOGUE[key].column(covered(key)) for key in keys}


def notes(readings: Readings) -> list[str]:
    known = [(CATALOGUE[key], each) for found in readings.values() for key, each in found.items() if each]
    methods = [str(measure.method_if_derived if each.derived else measure.method) for measure, each in known]
    ends = sorted({each.day for measure, each in known if measure.parts[0] == "financials"})
    if ends:
        methods.append(say("The results run to {days}.", days=span(ends)))
    return [method for method in methods if method]


def old(readings: Readings, today: date) -> list[str]:
    """What is too old to pass for today's."""
    days: dict[str, set[date]] = {"valuation": set(), "bars": set()}
    labels: dict[str, None] = {}
    for found in readings.values():
        for key, each in found.items():
            part = CATALOGUE[key].parts[0]
            if each and part == "valuation" and today - each.day > VALUATION_GOES_OLD:
                days[part].add(each.day)
                labels[CATALOGUE[key].label] = None
            elif each and part == "bars" and (today - each.day).days > PRICE_GOES_OLD_DAYS:
                days[part].add(each.day)
    gaps = []
    if days["valuation"]:
        values = {"measures": ", ".join(labels), "days": span(sorted(days["valuation"]))}
        gaps.append(say("Some figures are old ({measures}): the latest I have are from {days}.", **values))
    if days["bars"]:
        gaps.append(
            say("Some prices are old: the latest I have are from {days}.", days=span(sorted(days["bars"])))
        )
    return gaps


def sources(readings: Readings) -> list[dict[str, str]]:
    kinds = {"bars": _("Prices"), "valuation": _("Valuations"), "flows": _("Investor flows")}
    used = dict.fromkeys(
        (CATALOGUE[key].parts[0], each.source)
        for found in readings.values()
        for key, each in found.items()
        if each
    )
    return [
        entry for part, source in used for entry in cite(kinds.get(part, _("Financial statements")), [source])
    ]


def names(labels: Sequence[str]) -> str:
    """A few names, and how many more there are."""
    if len(labels) <= NAMES_LISTED + 1:
        return ", ".join(labels)
    return say(
        "{names} and {count} more", names=", ".join(labels[:NAMES_LISTED]), count=len(labels) - NAMES_LISTED
    )


def span(days: Sequence[date]) -> str:
    return " ~ ".join(dict.fromkeys(short_day(day, with_year=True) for day in (days[0], days[-1])))
