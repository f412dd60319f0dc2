"""What moved the price over the last month, and what is coming."""

from datetime import timedelta

import numpy as np
from django.utils.translation import gettext as _

from agents.research.findings import Subject
from agents.research.sections.section import Section, ask, stored
from foundation.words import percent, say
from market import news
from market.models import Instrument
from queries import changes, periods
from queries.markets import story_rows
from queries.results import Items, Row, Stored

BIGGEST_DAYS, MAIN_STORIES = 3, 4
STORIES_WITHIN = timedelta(days=14)


def moves(subject: Subject) -> Section:
    moved = ask(subject, "move", symbol=subject.symbol, period="1m")
    # Its last line quotes one headline for the whole month. Here each big day has its own.
    lines = moved["sentence"].split("\n")
    section = Section(_("What moved it lately"), [" ".join(lines[:-1] or lines)])
    section.results += [moved | {"blocks": []}, _biggest_days(subject)]
    since = subject.view.at - STORIES_WITHIN
    if found := news.about(subject.view, [subject.symbol], since)[subject.symbol]:
        section.results.append(stories(subject, found[:MAIN_STORIES], _("The main stories of two weeks")))
    return section


def coming(subject: Subject) -> Section:
    section, symbols = Section(_("What is coming")), [subject.symbol]
    asked = [ask(subject, "calendar", symbols=symbols, kinds=["dividends"])]
    if subject.instrument.type == Instrument.Type.STOCK:
        asked.insert(0, ask(subject, "calendar", symbols=symbols, kinds=["earnings"]))
    # A stock with no dividends on record has only a gap to tell.
    section.paragraphs = [each["sentence"] for each in asked if each["rows"] or not each["gaps"]]
    section.results = [each | {"blocks": []} for each in asked]
    if subject.instrument.exchange == "US" or subject.instrument.type != Instrument.Type.STOCK:
        releases = ask(subject, "calendar", kinds=["releases"])
        if ahead := [row for row in releases["rows"] if not row["released"]]:
            section.results.append(releases | {"rows": ahead[:MAIN_STORIES]})
    return section


def stories(subject: Subject, found: list[news.Story], title: str) -> Stored:
    rows = [story_rows.row(story) for story in found]
    blocks = [story_rows.block(title)]
    return stored(
        subject, rows=rows, columns=story_rows.columns(), blocks=blocks, sources=story_rows.sources(rows)
    )


def _biggest_days(subject: Subject) -> Stored:
    today = subject.view.at.date()
    bars = changes.so_far(subject.view.prices([subject.symbol])[subject.symbol])
    month = changes.over(bars, periods.named("1m", today))
    daily = changes.daily_returns(month.bars.close) if month else np.array([])
    rows: list[Row] = []
    for place in sorted(np.argsort(-np.abs(daily))[:BIGGEST_DAYS], reverse=True) if month else ():
        assert month
        day, rate = month.bars.day(int(place) + 1), float(daily[place])
        found = news.explaining(subject.view, {subject.symbol: news.Move.of(day, day, rate)})[subject.symbol]
        if not found:
            cause = _("I have no headline about it from that day.")
        elif found[0].explains:
            cause = say("A headline on the move: “{title}”", title=found[0].title)
        else:
            cause = say("No headline gives a cause. That day's main news: “{title}”", title=found[0].title)
        rows.append({"name": f"{periods.dated(day, today)} {percent(rate, signed=True)}", "note": cause})
    return stored(subject, rows=rows, blocks=[Items([], _("Its biggest days"))])
