"""A daily show's opening: the nutshell, the indices, the rest of that market's day, and the themes."""

from typing import Any, NamedTuple

from django.conf import settings

from briefing.days import ShowDay
from briefing.evidence import hours
from briefing.evidence.moves import MARKET_INDICES, Move, moves
from briefing.evidence.news import Newsdesk, Story
from briefing.prose import spoken
from briefing.prose.draft import Draft, Line, capitalised
from briefing.prose.voice import Voice
from briefing.sections import new_york, seoul, theme
from briefing.themes import company
from briefing.themes.theme import Theme

# The greeting and the indices. The investor's own result is heard after these.
TURNS_BEFORE_ACCOUNTS = 2
# A second company shares the nutshell only with a move as large as this.
SHARES_THE_LEAD_PERCENT = 7
# The kinds of theme whose subject is a symbol.
PRICED_THEMES = ("index", "company", "commodity")


class Opening(NamedTuple):
    draft: Draft
    nutshell: str
    themes: list[Theme]
    # Sentences for the closing's recap, each with the sources that the script gave it.
    takeaways: list[dict[str, Any]]


def draft(day: ShowDay) -> Opening:
    script, voice, news = Draft("opening"), Voice(day), Newsdesk(day)
    symbols = MARKET_INDICES[day.market]
    found = moves(day, symbols)
    indices = [found[symbol] for symbol in symbols if symbol in found]
    themes = theme.pick(day, voice, news)
    course = _course(indices) if len(indices) == len(symbols) else "unknown"
    nutshell = _nutshell(day, voice, news, voice.words(f"opening.market.{course}"), themes)
    session = hours.source(day.market, day.session)
    titles = [each["title"] for each in themes]
    script.know(session)
    script.mention(*titles)

    script.host(
        voice.line("opening.greeting", day=spoken.full_day(day.date)),
        simulated(voice),
        voice.notice("opening.early_close", session, time=spoken.time(day.session.closes))
        if day.closed_early
        else None,
        *nutshell,
        voice.line("opening.ask_indices"),
    )
    story = _market_report(day, news, indices, themes)
    script.analyst(
        *_indices(voice, indices), voice.missing(found, *symbols), voice.report(story) if story else None
    )
    (seoul if day.market == "KRX" else new_york).write(script, voice, day)
    if themes:
        script.host(voice.line("opening.ask_preview"))
        script.analyst(voice.line("opening.preview", themes=voice.series(titles)))
    script.analyst(voice.notice("missing.news") if news.is_empty else None)
    text = " ".join(capitalised(line.text) for line in nutshell)
    return Opening(script, text, themes, _takeaways(voice, indices[:1], themes))


def simulated(voice: Voice) -> Line | None:
    return voice.notice("opening.simulated") if settings.MARKET_MODE == "simulated" else None


def _course(indices: list[Move]) -> str:
    signs = {move.sign for move in indices}
    if {1, -1} <= signs:
        return "mixed"
    if 0 not in signs:
        return indices[0].way
    if max(abs(move.percent) for move in indices) < 0.3:
        return "flat"
    return "mostly_up" if 1 in signs else "mostly_down"


def _nutshell(day: ShowDay, voice: Voice, news: Newsdesk, market: str, themes: list[Theme]) -> list[Line]:
    """The market's course and the lead story. A move that leads is told with what its headline mentions."""
    if not themes:
        return [Line(voice.sentence([market]))]
    priced = moves(day, (each["subject"] for each in themes[:2] if each["kind"] in PRICED_THEMES))
    lead = priced.get(themes[0]["subject"])
    if lead is None:
        return [voice.line("opening.nutshell", market=market, gist=themes[0]["gist"])]
    rivals = [
        each for each in priced.values() if each is not lead and abs(each.percent) >= SHARES_THE_LEAD_PERCENT
    ]
    if rivals:
        return [Line(voice.sentence([market])), *voice.roll_call([lead, *rivals])]
    lines = [voice.line("opening.nutshell", lead.source, market=market, gist=themes[0]["gist"])]
    story = news.on_move(lead)
    if not (story and story.explains):
        story = company.results(news, lead) or story
    if story and story.topics and (story.explains or story.is_of_results):
        lines.append(voice.notice("opening.in_the_news", story.source, topics=voice.topics(story)))
    return lines


def _market_report(day: ShowDay, news: Newsdesk, indices: list[Move], themes: list[Theme]) -> Story | None:
    """A headline on the market's close, unless a theme is about to read out the same one."""
    story = news.on_move(indices[0]) if indices else None
    if story is None or story.timing != "after" or not story.tells_something:
        return None
    later = (theme.draft(day, each, position, news).evidence for position, each in enumerate(themes))
    return None if any(story.source.pk in evidence for evidence in later) else story


def _indices(voice: Voice, indices: list[Move]) -> list[Line | None]:
    if not indices:
        return []
    lead, *others = indices
    level = spoken.level(lead.close)
    first = voice.line("opening.lead_index", lead.source, name=lead.name, moved=voice.move(lead), level=level)
    return [first, voice.milestone(lead), *voice.roll_call(others)]


def _takeaways(voice: Voice, indices: list[Move], themes: list[Theme]) -> list[dict[str, Any]]:
    points = [(voice.clause(move), move.source.citation) for move in indices]
    told = {move.symbol for move in indices}
    points += [
        (each["recap"], each["source"])
        for each in themes
        if each["kind"] == "market" or each["subject"] not in told
    ]
    pairs = (points[start : start + 2] for start in range(0, len(points), 2))
    return [
        {"text": voice.sentence([clause for clause, _ in pair]), "sources": [source for _, source in pair]}
        for pair in pairs
    ]
