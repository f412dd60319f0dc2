"""Weighs the recent headlines and filings."""

from datetime import date, timedelta
from typing import NamedTuple

from django.utils.text import Truncator
from django.utils.translation import gettext as _

from agents.research import verdict
from agents.research.analysts.tone import addresses_a_model, is_grave, tone_of
from agents.research.findings import Finding, Notes, Subject, nothing
from foundation import words
from foundation.words import say
from market.models import SIMULATED

HEADLINE_DAYS, FILING_DAYS = 14, 30
MAX_HEADLINES = 200
# A headline that lists more companies than this is about none of them.
MAX_COMPANIES = 2
# Companies announce their good news, so bad news is rarer and says more.
BAD_NEWS_WEIGHT = 2
# Keeps a couple of headlines from making a strong view.
DAMPING = 6
FACTORS_SHOWN, PLAIN_SHOWN = 4, 4


class Item(NamedTuple):
    title: str
    day: date
    source: str
    url: str


def study(subject: Subject) -> Finding:
    items = _items(subject)
    if not items:
        return nothing(_("There are no recent headlines or filings."))
    by_tone: dict[int, list[Item]] = {1: [], -1: [], 0: []}
    for item in items:
        by_tone[tone_of(item.title)].append(item)
    good, bad = by_tone[1], sorted(by_tone[-1], key=lambda item: not is_grave(item.title))
    scale = len(good) + BAD_NEWS_WEIGHT * len(bad) + DAMPING

    notes = Notes()
    notes.reading(SIMULATED if items[0].source == SIMULATED else "rule", subject.view.at)
    counts = [
        notes.level("news_count", _("Recent headlines and filings"), len(items), "count"),
        notes.level("good_count", _("Of them, good news by their wording"), len(good), "count"),
        notes.level("bad_count", _("Of them, bad news by their wording"), len(bad), "count"),
    ]
    shown = dict(zip(("all", "good", "bad"), (fact.shown for fact in counts), strict=True))
    text = say("Of {all} recent headlines and filings, {good} read as good news and {bad} as bad.", **shown)
    notes.point(0, text, *counts, headline=True)
    positive = _quote(notes, "good", good[:FACTORS_SHOWN], len(good) / scale)
    negative = _quote(notes, "bad", bad[:FACTORS_SHOWN], -BAD_NEWS_WEIGHT * len(bad) / scale)
    _quote(notes, "plain", by_tone[0][:PLAIN_SHOWN], 0)
    is_worrying = len(bad) * BAD_NEWS_WEIGHT / scale > verdict.LEANING
    return notes.finding(
        market_sentiment=verdict.tone(notes.score),
        risk_level="high"
        if any(is_grave(item.title) for item in bad)
        else "medium"
        if is_worrying
        else "low",
        positive_factors=positive,
        negative_factors=negative,
        news_summary=text,
    )


def _items(subject: Subject) -> list[Item]:
    """Filings, then headlines, each newest first and each title once."""
    view, symbol = subject.view, subject.symbol
    filings = view.filings(symbol, (view.at - timedelta(days=FILING_DAYS)).date())
    headlines = view.headlines(symbol, view.at - timedelta(days=HEADLINE_DAYS), MAX_HEADLINES)
    items = [Item(row.title, row.date, row.source, row.url) for row in filings] + [
        Item(
            row.title,
            row.date,
            row.source if row.source == SIMULATED else row.publisher or row.source,
            row.url,
        )
        for row in headlines
        if len(row.symbols) <= MAX_COMPANIES and not _is_a_brokers_view(row.title, subject.instrument.name)
    ]
    distinct: dict[str, Item] = {}
    for item in items:
        distinct.setdefault("".join(filter(str.isalnum, item.title)), item)
    return [item for item in distinct.values() if not addresses_a_model(item.title)]


def _is_a_brokers_view(title: str, name: str) -> bool:
    """A group's brokerage shares its name, and writes about other companies."""
    return f"{name}證" in title or f"{name}증권" in title


def _quote(notes: Notes, kind: str, items: list[Item], weight: float) -> list[str]:
    """The few that are quoted share the weight of all of their kind."""
    texts = []
    for number, item in enumerate(items, start=1):
        notes.reading(item.source, item.day)
        fact = notes.headline(f"{kind}_news_{number}", Truncator(item.title).chars(200), item.url)
        texts.append(say("On {day} it was reported: “{title}”", day=words.day(item.day), title=fact.label))
        if weight:
            notes.point(weight / len(items), texts[-1], fact)
    return texts
