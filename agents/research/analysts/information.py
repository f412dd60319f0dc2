"""Weighs the recent stories and filings. `market.news` says which are the company's, and their tone."""

from datetime import date, timedelta
from typing import Any, NamedTuple

from django.utils import translation
from django.utils.text import Truncator
from django.utils.translation import gettext as _

from agents.research import verdict
from agents.research.analysts import earnings
from agents.research.findings import Finding, Notes, Statement, Subject, nothing, statement
from agents.research.labels import NEWS_TOPICS
from foundation import words
from foundation.words import SEOUL, say
from llm.direction import HANGUL
from market import news
from market.models import SIMULATED

HEADLINE_DAYS, FILING_DAYS = 14, 30
# Companies announce their good news, so bad news is rarer and says more.
BAD_NEWS_WEIGHT = 2
# Keeps a couple of stories from making a strong view.
DAMPING = 6
FACTORS_SHOWN, PLAIN_SHOWN = 4, 4


class Item(NamedTuple):
    title: str
    day: date
    source: str
    url: str
    kind: str
    tone: int


def study(subject: Subject) -> Finding:
    items = _items(subject)
    if not items:
        return nothing(_("There are no recent headlines or filings."))
    good, bad, plain = ([item for item in items if item.tone == tone] for tone in (1, -1, 0))
    bad.sort(key=lambda item: not news.is_grave(item.title))
    scale = len(good) + BAD_NEWS_WEIGHT * len(bad) + DAMPING

    notes = Notes()
    notes.reading(SIMULATED if items[0].source == SIMULATED else "rule", subject.view.at)
    counts = [
        notes.level("news_count", _("Recent stories and filings"), len(items), "count"),
        notes.level("good_count", _("Of them, good news by their wording"), len(good), "count"),
        notes.level("bad_count", _("Of them, bad news by their wording"), len(bad), "count"),
    ]
    shown = dict(zip(("all", "good", "bad"), (fact.shown for fact in counts), strict=True))
    text = say("Recent stories and filings: {all}, with {good} read as good news and {bad} as bad.", **shown)
    notes.point(0, text, *counts, headline=True)
    positive = _quote(notes, "good", good[:FACTORS_SHOWN], len(good) / scale)
    negative = _quote(notes, "bad", bad[:FACTORS_SHOWN], -BAD_NEWS_WEIGHT * len(bad) / scale)
    others = _quote(notes, "plain", plain[:PLAIN_SHOWN], 0)
    newer = _newer_results(subject, notes, items)
    is_grave = any(news.is_grave(item.title) for item in bad)
    is_worrying = len(bad) * BAD_NEWS_WEIGHT / scale > verdict.LEANING
    finding = notes.finding(
        market_sentiment=verdict.tone(notes.score),
        risk_level="high" if is_grave else "medium" if is_worrying else "low",
        positive_factors=positive,
        negative_factors=negative,
        other_news=others,
        news_summary=text,
    )
    return {**finding, "results": newer}


def _items(subject: Subject) -> list[Item]:
    """Filings, newest first and each title once, then stories, weightiest first."""
    view, symbol = subject.view, subject.symbol
    filings: dict[str, Item] = {}
    for row in view.filings(symbol, (view.at - timedelta(days=FILING_DAYS)).date()):
        if not news.addresses_a_model(row.title):
            item = Item(row.title, row.date, row.source, row.url, "filing", news.tone(row.title))
            filings.setdefault(row.title, item)
    # The reader's language picks the copy that a story is judged by, and must not change a verdict.
    with translation.override("ko"):
        stories = news.about(view, [symbol], view.at - timedelta(days=HEADLINE_DAYS))[symbol]
    return [*filings.values(), *map(_of_story, stories)]


def _of_story(story: news.Story) -> Item:
    row = story.headline
    source = row.source if row.source == SIMULATED else row.publisher or row.source
    # A report that the price moved only repeats the chart, which has its own score.
    is_of_the_price = story.kind == "price" or news.price_direction(story.title)
    tone = 0 if is_of_the_price and not news.is_grave(story.title) else story.tone
    return Item(story.title, row.known_at.astimezone(SEOUL).date(), source, row.url, story.kind, tone)


def _quote(notes: Notes, kind: str, items: list[Item], weight: float) -> list[str]:
    """The few that are quoted share the weight of all of their kind."""
    told = [_told(notes, f"{kind}_news_{number}", item) for number, item in enumerate(items, start=1)]
    for each in told if weight else ():
        notes.add_point(weight / len(items), each)
    return list(dict.fromkeys(each["text"] for each in told))


def _newer_results(subject: Subject, notes: Notes, items: list[Item]) -> list[Statement]:
    """The press has a quarter's results weeks before the statements do."""
    story = next((item for item in items if item.kind == "earnings"), None)
    if story is None or not earnings.is_overtaken(subject):
        return []
    caveat = statement(_("A later quarter has ended, and I do not have its statements yet."))
    return [caveat, _told(notes, "results_news", story)]


def _told(notes: Notes, id: str, item: Item) -> Statement:
    """A Korean title means nothing to an English reader, who gets its gist, with the title a tap away."""
    notes.reading(item.source, item.day)
    fact, day = notes.headline(id, Truncator(item.title).chars(200), item.url), words.day(item.day)
    if words.in_korean() or not HANGUL.search(item.title):
        return statement(say("On {day} it was reported: “{title}”", day=day, title=fact.label), fact)
    origin = _("a filing") if item.kind == "filing" else _("a Korean-language report")
    values = {"day": day, "origin": origin, "topic": NEWS_TOPICS.get(item.kind, NEWS_TOPICS["other"])}
    text = {
        1: say("On {day}, {origin} had good news about {topic}.", **values),
        0: say("On {day}, {origin} had news about {topic}.", **values),
        -1: say("On {day}, {origin} had bad news about {topic}.", **values),
    }[item.tone]
    before, _origin, after = text.partition(origin)
    spans: list[dict[str, Any]] = [
        {"text": before},
        {"text": origin, "fact": fact.to_json()},
        {"text": after},
    ]
    return {**statement(text, fact), "spans": spans}
