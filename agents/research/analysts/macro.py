"""The setting: rates, prices, the won and the indices. It is background, and moves no score."""

from typing import Any

from django.utils.translation import gettext as _

from agents.research import verdict
from agents.research.findings import Finding, Notes, Subject, clamp, nothing, size
from foundation.words import say
from llm.facts import Fact, Unit
from market import instruments
from market.store import USD_KRW

DAYS = 20
# The policy rate, the ten-year yield and the consumer price index of each market.
SERIES = {
    "KRX": ("kr_base_rate", "kr_treasury_10y", "kr_cpi"),
    "US": ("us_fed_funds", "us_treasury_10y", "us_cpi"),
}
INDEX_WEIGHT, YIELD_WEIGHT, WON_WEIGHT = 0.5, 0.3, 0.2
FULL_INDEX_MOVE, FULL_YIELD_MOVE, FULL_WON_MOVE = 0.05, 0.3, 0.03


def study(subject: Subject) -> Finding:
    notes = Notes()
    policy, bond, prices = SERIES[subject.instrument.exchange or "KRX"]
    details = {
        "indices": _index(subject, notes),
        "rates": _policy_rate(subject, notes, policy) | _bond_yield(subject, notes, bond),
        "prices": _inflation(subject, notes, prices),
        "won": _won(subject, notes),
    }
    if not any(details.values()):
        return nothing(_("There are no figures on rates, prices, the won or the indices."))
    return notes.finding(
        gap="" if all(details.values()) else _("Some figures on rates, prices or the markets are missing."),
        outlook=verdict.tone(notes.score),
        **{name: figures or None for name, figures in details.items()},
    )


def _move(subject: Subject, notes: Notes, symbol: str) -> tuple[float, float] | None:
    """The last close, and its change over DAYS."""
    if not (quote := subject.view.quotes([symbol]).get(symbol)):
        return None
    bars = subject.view.bars(symbol)
    notes.reading(quote.source, bars.last_day)
    return (bars.close[-1], bars.close[-1] / bars.close[-1 - DAYS] - 1) if len(bars) > DAYS else None


def _describe(notes: Notes, id: str, name: str, moved: float, unit: Unit) -> tuple[str, Fact]:
    change = notes.change(id, say("{name} over {days} days", name=name, days=DAYS), moved, unit, subject=name)
    if moved >= 0:
        return say("{name} rose {rate} in {days} days.", name=name, rate=size(change), days=DAYS), change
    return say("{name} fell {rate} in {days} days.", name=name, rate=size(change), days=DAYS), change


def _index(subject: Subject, notes: Notes) -> dict[str, Any]:
    if not (move := _move(subject, notes, subject.home_index)):
        return {}
    name, (level, rate) = instruments.get(subject.home_index).label, move
    text, change = _describe(notes, "index_change", name, rate * 100, "percent")
    notes.point(INDEX_WEIGHT * clamp(rate / FULL_INDEX_MOVE), text, change, headline=True)
    return {"symbol": subject.home_index, "level": level, "change_rate": rate}


def _policy_rate(subject: Subject, notes: Notes, series: str) -> dict[str, Any]:
    if not (points := subject.view.macro(series)):
        return {}
    notes.reading(points[-1].source, points[-1].date)
    name = _("The US policy rate") if series.startswith("us") else _("Korea's base rate")
    rate = notes.level("policy_rate", name, points[-1].value, "percent", subject=name)
    notes.state(say("{name} stands at {rate}.", name=name, rate=rate.shown), rate)
    return {"policy_rate": points[-1].value}


def _bond_yield(subject: Subject, notes: Notes, series: str) -> dict[str, Any]:
    points = subject.view.macro(series, DAYS + 1)
    if len(points) <= DAYS:
        return {}
    notes.reading(points[-1].source, points[-1].date)
    name, moved = _("The 10-year government bond yield"), round(points[-1].value - points[0].value, 4)
    text, change = _describe(notes, "yield_change", name, moved, "points")
    notes.point(-YIELD_WEIGHT * clamp(moved / FULL_YIELD_MOVE), text, change, headline=True)
    return {"ten_year_yield": points[-1].value, "ten_year_change": moved}


def _inflation(subject: Subject, notes: Notes, series: str) -> dict[str, Any]:
    points = subject.view.macro(series, 13)
    if not points:
        return {}
    # By date, since a month can be missing from the series.
    latest, by_month = points[-1], {(point.date.year, point.date.month): point.value for point in points}
    if not (year_ago := by_month.get((latest.date.year - 1, latest.date.month))):
        return {}
    notes.reading(latest.source, latest.date)
    rate = latest.value / year_ago - 1
    name = _("Consumer prices against 12 months before")
    change = notes.rate("inflation", name, rate, subject=name)
    notes.state(say("Consumer prices changed by {rate} over the year.", rate=change.shown), change)
    return {"inflation": rate, "month": latest.date}


def _won(subject: Subject, notes: Notes) -> dict[str, Any]:
    if not (move := _move(subject, notes, USD_KRW)):
        return {}
    name, (level, rate) = _("The won-dollar exchange rate"), move
    text, change = _describe(notes, "dollar_change", name, rate * 100, "percent")
    # A dearer dollar lifts a US holding's worth in won, and tends to draw foreign money out of Seoul.
    favour = 1 if subject.instrument.currency == "USD" else -1
    notes.point(favour * WON_WEIGHT * clamp(rate / FULL_WON_MOVE), text, change, headline=True)
    return {"usd_krw": level, "change_rate": rate}
