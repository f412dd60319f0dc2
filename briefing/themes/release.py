"""A theme on an economic release that came out during the day."""

from collections.abc import Iterator

from briefing.days import ShowDay
from briefing.evidence.events import HEADLINERS, HIGH_IMPACT, Event, agenda, stories
from briefing.evidence.moves import DOLLAR, SMALL_CAPS, YIELD, moves
from briefing.evidence.news import Newsdesk
from briefing.prose import spoken
from briefing.prose.draft import Draft, Line
from briefing.prose.voice import Voice
from briefing.themes.theme import Candidate, Theme


def candidates(day: ShowDay, voice: Voice, news: Newsdesk) -> Iterator[Candidate]:
    for event, *_ in _released(day):
        release, outcome = event.release, _outcome(event)
        weight = 2.2 if event.impact >= HIGH_IMPACT else 1.1
        weight += (
            3 * (release.family in HEADLINERS)
            - (release.family == "claims")
            + (outcome in ("above", "below")) / 2
        )
        figure = voice.words("release.figure", actual=event.reading("actual"))
        theme = Theme(
            kind="release",
            subject=event.id,
            title=release.name,
            gist=voice.words(f"release.gist.{outcome}", name=release.name, figure=""),
            recap=voice.words(f"release.gist.{outcome}", name=release.name, figure=figure),
            source=event.source.citation,
        )
        yield Candidate(weight, theme, ground="releases")


def write(draft: Draft, theme: Theme, day: ShowDay, voice: Voice, news: Newsdesk, lead_in: Line) -> None:
    event, *others = next(story for story in _released(day) if story[0].id == theme["subject"])
    draft.host(lead_in, voice.line("release.ask"))
    draft.analyst(
        *_result(event, voice), Line(event.release.why), *(_companion(other, voice) for other in others[:1])
    )

    story = news.on_release(event.release.family)
    if reaction := _reaction(day, voice):
        draft.host(voice.line("release.ask_prices"))
        draft.analyst(*reaction, voice.report(story) if story else voice.line("release.no_link"))
    draft.host(voice.line("theme.ask_risk"))
    draft.analyst(voice.line(f"release.risk.{event.release.topic}"))


def _released(day: ShowDay) -> list[list[Event]]:
    today = (event for event in agenda(day) if event.day == day.date and event.reading("actual"))
    return [story for story in stories(today) if story[0].impact > 1]


def _outcome(event: Event) -> str:
    actual, previous = event.reading("actual"), event.reading("previous")
    if actual and previous and event.release.family == "fomc":
        return "held" if actual == previous else "raised" if actual > previous else "cut"
    return _surprise(event)


def _surprise(event: Event) -> str:
    actual, forecast = event.reading("actual"), event.reading("forecast")
    if not (actual and forecast):
        return "unknown"
    return "inline" if actual == forecast else "above" if actual > forecast else "below"


def _result(event: Event, voice: Voice) -> Iterator[Line]:
    actual, forecast, previous = map(event.reading, ("actual", "forecast", "previous"))
    assert actual is not None
    outcome, surprise = _outcome(event), _surprise(event)
    is_decision = outcome != surprise
    if is_decision:
        yield voice.line(f"release.{outcome}", event.source, actual=actual, previous=previous)
    else:
        yield voice.line(
            "release.actual", event.source, name=event.release.name, actual=event.on_basis(actual)
        )
    if forecast:
        yield voice.line(f"release.{surprise}", event.source, forecast=forecast)
    if previous and not is_decision:
        yield voice.line("release.previous", event.source, previous=previous)


def _companion(event: Event, voice: Voice) -> Line | None:
    actual = event.reading("actual")
    return actual and voice.line(
        "release.companion", event.source, name=event.release.name, actual=event.on_basis(actual)
    )


def _reaction(day: ShowDay, voice: Voice) -> list[Line]:
    found = moves(day, [YIELD, DOLLAR, SMALL_CAPS])
    clauses = [voice.clause(found[DOLLAR])] if DOLLAR in found else []
    if rate := found.get(YIELD):
        clauses.insert(
            0, voice.words(f"release.yield_{rate.way_in_points}", size=spoken.points(rate.difference))
        )
    sources = tuple(found[symbol].source for symbol in (YIELD, DOLLAR) if symbol in found)
    lines = [Line(voice.sentence(clauses), sources)] if clauses else []
    return lines + (voice.roll_call([found[SMALL_CAPS]]) if SMALL_CAPS in found else [])
