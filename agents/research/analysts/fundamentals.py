"""Valuation against the stock's own sector, and the direction of its earnings."""

import math
from datetime import timedelta
from decimal import Decimal
from statistics import median
from typing import Any
from weakref import WeakKeyDictionary

from django.utils.translation import gettext as _

from agents.research.findings import Notes, Subject, clamp, size
from foundation.words import say
from market import instruments
from market.models import Financial, Valuation
from market.store import MarketView

# A multiple moves with the price, so an old one says little about today.
MAX_VALUATION_AGE = timedelta(days=100)
MAX_STATEMENT_AGE = timedelta(days=500)
MIN_PEERS = 3
MULTIPLE_WEIGHTS = {"per": 0.4, "pbr": 0.25}
EARNINGS_WEIGHT = 0.35
FULL_GROWTH = 0.3

_sectors: WeakKeyDictionary[MarketView, dict[tuple[str, str | None], list[Valuation]]] = WeakKeyDictionary()


def judge(subject: Subject, notes: Notes) -> tuple[dict[str, Any], str]:
    """The figures, and what is missing from them."""
    valuation = subject.view.valuation(subject.symbol)
    figures: dict[str, Any] = {}
    gap = ""
    if valuation:
        figures = {name: getattr(valuation, name) for name in ("per", "pbr", "roe_pct", "dividend_yield_pct")}
        market_cap = Decimal(valuation.market_cap) if valuation.market_cap else None
        figures |= {"market_cap": market_cap, "as_of": valuation.date}
        if _is_recent(valuation, subject.view):
            figures |= _compare(subject, valuation, notes)
        else:
            gap = _("The latest valuation is too old to judge by.")
    statements = subject.view.financials(subject.symbol)
    if statements and subject.view.at - statements[-1].known_at <= MAX_STATEMENT_AGE:
        figures |= _earnings(subject, statements, notes)
    return figures, gap


def _is_recent(valuation: Valuation, view: MarketView) -> bool:
    return view.at.date() - valuation.date <= MAX_VALUATION_AGE


def _peers(subject: Subject) -> list[Valuation]:
    stock, view = subject.instrument, subject.view
    known, sector = _sectors.setdefault(view, {}), (stock.sector, stock.exchange)
    if stock.sector and sector not in known:
        members = (each.symbol for each in instruments.everything() if (each.sector, each.exchange) == sector)
        known[sector] = [row for row in view.valuations(members).values() if _is_recent(row, view)]
    return [row for row in known.get(sector, []) if row.symbol != stock.symbol]


def _compare(subject: Subject, valuation: Valuation, notes: Notes) -> dict[str, Any]:
    notes.reading(valuation.source, valuation.date)
    peers, medians = _peers(subject), {}
    for field, weight in MULTIPLE_WEIGHTS.items():
        own, name = getattr(valuation, field), field.upper()
        if not own or own < 0:
            continue
        multiple = notes.level(field, name, own, "ratio")
        others = [value for peer in peers if (value := getattr(peer, field)) and value > 0]
        if len(others) < MIN_PEERS:
            text = say("{name} is {own}, with too few peers to compare.", name=name, own=multiple.shown)
            notes.state(text, multiple)
            continue
        middle = medians[f"sector_{field}"] = median(others)
        label = say("Median {name} of {count} others in the sector", name=name, count=len(others))
        sector = notes.level(f"sector_{field}", label, middle, "ratio", subject=_("Sector"))
        values = {"name": name, "own": multiple.shown, "sector": sector.shown}
        if multiple.shown == sector.shown:
            text = say("{name} is {own}, level with the sector's median.", **values)
        elif own < middle:
            text = say("{name} is {own}, under the sector's median of {sector}.", **values)
        else:
            text = say("{name} is {own}, higher than the sector's median of {sector}.", **values)
        # Half the sector's multiple counts in full, and so does double.
        notes.point(weight * clamp(math.log2(middle / own)), text, multiple, sector, headline=True)
    return medians


def _earnings(subject: Subject, statements: list[Financial], notes: Notes) -> dict[str, Any]:
    latest = statements[-1]
    amounts = {name: getattr(latest, name) for name in ("revenue", "operating_income", "net_income")}
    figures = {name: None if amount is None else Decimal(amount) for name, amount in amounts.items()}
    year, income = latest.fiscal_year, latest.operating_income
    comparable = (each for each in statements if (each.fiscal_year, each.basis) == (year - 1, latest.basis))
    before = next((each.operating_income for each in comparable), None)
    if income is not None:
        notes.reading(latest.source, latest.date)
        profit = notes.change("income", say("Operating income in {year}", year=year), income, subject.money)
        if income <= 0:
            text = say("In {year} it made an operating loss of {amount}.", year=year, amount=size(profit))
            notes.point(-EARNINGS_WEIGHT, text, profit, headline=True)
        elif before is not None and before <= 0:
            text = say(
                "In {year} it returned to an operating profit, of {amount}.", year=year, amount=size(profit)
            )
            notes.point(EARNINGS_WEIGHT, text, profit, headline=True)
        elif before:
            rate = income / before - 1
            growth = notes.rate("income_growth", say("Change in operating income in {year}", year=year), rate)
            if rate >= 0:
                text = say("Operating income rose {rate} in {year}.", rate=size(growth), year=year)
            else:
                text = say("Operating income fell {rate} in {year}.", rate=size(growth), year=year)
            notes.point(EARNINGS_WEIGHT * clamp(rate / FULL_GROWTH), text, growth, headline=True)
    return {"fiscal_year": year, **figures}
