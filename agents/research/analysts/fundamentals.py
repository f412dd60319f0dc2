"""Valuation against the stock's sector and its own past, and the direction of its earnings."""

import math
from datetime import timedelta
from decimal import Decimal
from statistics import median
from typing import Any
from weakref import WeakKeyDictionary

from django.utils.translation import gettext as _

from agents.research import peers, valuation_range
from agents.research.analysts import earnings
from agents.research.findings import Notes, Subject, clamp
from foundation.words import say
from market import instruments
from market.models import Valuation
from market.store import MarketView
from queries import measures

# A multiple moves with the price, so an old one says little about today.
MAX_VALUATION_AGE = timedelta(days=100)
MIN_PEERS = 3
MULTIPLE_WEIGHTS = {"per": 0.4, "pbr": 0.25}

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
            gap = _("The source's PER and PBR are too old to compare with the sector's.")
    figures |= earnings.judge(subject, notes)
    if usual := valuation_range.best(subject):
        figures["valuation_range"] = usual
        _against_its_past(subject, notes, usual)
    if "sector_per" not in figures:
        _against_named_peers(subject, notes)
    return figures, gap


def _is_recent(valuation: Valuation, view: MarketView) -> bool:
    return view.at.date() - valuation.date <= MAX_VALUATION_AGE


def _in_its_sector(subject: Subject) -> list[Valuation]:
    stock, view = subject.instrument, subject.view
    known, sector = _sectors.setdefault(view, {}), (stock.sector, stock.exchange)
    if stock.sector and sector not in known:
        members = (each.symbol for each in instruments.everything() if (each.sector, each.exchange) == sector)
        known[sector] = [row for row in view.valuations(members).values() if _is_recent(row, view)]
    return [row for row in known.get(sector, []) if row.symbol != stock.symbol]


def _compare(subject: Subject, valuation: Valuation, notes: Notes) -> dict[str, Any]:
    notes.reading(valuation.source, valuation.date)
    in_sector, medians = _in_its_sector(subject), {}
    for field, weight in MULTIPLE_WEIGHTS.items():
        own, name = getattr(valuation, field), field.upper()
        if not own or own < 0:
            continue
        multiple = notes.level(field, name, own, "ratio")
        others = [value for peer in in_sector if (value := getattr(peer, field)) and value > 0]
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


def _against_its_past(subject: Subject, notes: Notes, usual: valuation_range.Range) -> None:
    name, year = valuation_range.label(usual), usual["since"][:4]
    notes.reading("rule", subject.view.at)
    now = notes.level("own_multiple", say("Its {name} at this price", name=name), usual["now"], "ratio")
    label = say("Its median {name} since {year}", name=name, year=year)
    middle = notes.level("past_multiple", label, usual["median"], "ratio")
    values = {"name": name, "now": now.shown, "median": middle.shown, "year": year}
    if usual["now"] > usual["high_multiple"]:
        text = say(
            "It is expensive against its own past: {name} is {now}, against a median of {median} "
            "since {year}.",
            **values,
        )
    elif usual["now"] < usual["low_multiple"]:
        text = say(
            "It is cheap against its own past: {name} is {now}, against a median of {median} since {year}.",
            **values,
        )
    else:
        return
    notes.unscored(
        MULTIPLE_WEIGHTS["per"] * clamp(math.log2(usual["median"] / usual["now"])), text, now, middle
    )


def _against_named_peers(subject: Subject, notes: Notes) -> None:
    """Where the source gives no sector to compare with. So few peers make a reason, and no score."""
    if not (others := peers.of(subject.instrument).symbols):
        return
    read = measures.read(subject.view, [subject.symbol, *others], ["per_ttm"])
    known = {symbol: each["per_ttm"].value for symbol, each in read.items() if each["per_ttm"]}
    own = known.pop(subject.symbol, None)
    if not own or len(known) < peers.FEWEST_OF_AN_INDUSTRY:
        return
    names, middle = ", ".join(instruments.get(symbol).label for symbol in known), median(known.values())
    notes.reading("rule", subject.view.at)
    multiple = notes.level("trailing_per", _("Trailing PER"), own, "ratio")
    label = say("Median trailing PER of {peers}", peers=names)
    theirs = notes.level("peers_per", label, middle, "ratio", subject=names)
    values = {"own": multiple.shown, "median": theirs.shown, "peers": names}
    text = say("Trailing PER is {own}, against a median of {median} for {peers}.", **values)
    notes.unscored(MULTIPLE_WEIGHTS["per"] * clamp(math.log2(middle / own)), text, multiple, theirs)
