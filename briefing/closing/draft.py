"""The closing as it is written with no model: a recap, the coming events, a thought and a caution."""

import re
from collections.abc import Iterator, Sequence
from datetime import timedelta
from typing import Any

from django.conf import settings

from briefing.days import ShowDay
from briefing.evidence.events import HEADLINERS, HIGH_IMPACT, Event, stories
from briefing.evidence.sources import Source
from briefing.pace import pace
from briefing.prose import spoken
from briefing.prose.draft import Draft, Line
from briefing.prose.voice import Voice
from briefing.script import ANALYST, Turn, citations, sentences
from foundation.words import SEOUL

FORTNIGHT = timedelta(weeks=2)
RECAP_SENTENCES = 3
LONGEST_RECAP_SENTENCE = 200
_FILLER = re.compile(
    r"^(?:(?:네|예|맞습니다|그렇습니다|Yes|Well|Right)[,.]\s*|(?:그리고|또한|한편|특히|먼저),?\s)+"
)
_LEANS_ON_THE_LAST = re.compile(
    r"(?:이는|이것|그것|이런|그런|반면|하지만|그래서|다만|It|That|This|They|But)\b"
)


def draft(
    day: ShowDay, scripts: Sequence[Turn], calendar: Sequence[Event], takeaways: Sequence[dict[str, Any]]
) -> Draft:
    script, voice = Draft("closing"), Voice(day)
    first, *rest = map(_repeated, takeaways or _key_sentences(scripts))
    script.host(voice.line("closing.ask_recap"))
    script.analyst(Line(voice.words("closing.recap", sentence=first.text), first.sources), *rest)

    chosen = highlights(day, calendar)
    first_far = next((event for event in chosen if _is_far(day, event)), None)
    told = [
        list(_announce(voice, event, position, event is first_far)) for position, event in enumerate(chosen)
    ]
    script.host(voice.line("closing.ask_events"))
    # A calendar that ends with this day cannot show that nothing is coming.
    reaches_ahead = any(event.day > day.date for event in calendar)
    script.analyst(
        None if told else voice.notice("closing.nothing_ahead" if reaches_ahead else "missing.calendar")
    )
    for position, lines in enumerate(told):
        if position == max(1, len(told) // 2):
            script.host(voice.line("closing.ask_more"))
        script.analyst(*lines)

    topic = (
        min(chosen, key=lambda event: (-event.impact, event.est_date)).release.topic if chosen else "other"
    )
    script.host(voice.line("closing.ask_thought"))
    script.analyst(
        voice.line(f"closing.thought.{topic.replace('auctions', 'other')}"), voice.line("closing.caution")
    )
    return script


def highlights(day: ShowDay, calendar: Sequence[Event]) -> list[Event]:
    """The coming events that matter most, in the order in which they come."""
    coming = [story[0] for story in stories(event for event in calendar if is_ahead(day, event))]
    soonest: dict[str, Event] = {}
    for event in sorted(coming, key=lambda event: event.est_date):
        soonest.setdefault(event.release.family, event)
    next_session = day.next_session("US").day
    near = [event for event in coming if not _is_far(day, event) and event is soonest[event.release.family]]
    far = [event for event in coming if _is_far(day, event) and event is soonest[event.release.family]]
    if day.show == "seoul" and near:
        # The morning's show has looked further ahead, and would only be repeated.
        tonight = [event for event in near if event.day <= next_session]
        near, far = tonight or [min(near, key=lambda event: event.est_date)], []
    # This is the last show before the next session's biggest event, so that one is always named.
    imminent = [event for event in near if event.day <= next_session and event.impact >= HIGH_IMPACT][:1]
    major = [event for event in near if event.impact >= HIGH_IMPACT]
    headliners = [
        event
        for event in (*near, *far)
        if event.release.family in HEADLINERS
        and event.impact >= HIGH_IMPACT
        and event.day <= day.date + FORTNIGHT
    ]
    ranked = list(dict.fromkeys([*imminent, *headliners, *major, *near[:2], *far, *near]))
    return sorted(ranked[: pace().events], key=lambda event: (event.est_date, event.eastern_time or "~"))


def is_ahead(day: ShowDay, event: Event) -> bool:
    return not event.released and (event.at is not None or event.day >= day.next_session("US").day)


def _is_far(day: ShowDay, event: Event) -> bool:
    return event.day > day.date + timedelta(settings.BRIEFING_CALENDAR_DAYS)


def _announce(voice: Voice, event: Event, position: int, is_first_far: bool) -> Iterator[Line]:
    key = "first" if position == 0 else "far" if is_first_far else "next"
    yield voice.line(f"closing.{key}", event.source, name=event.release.name)
    if event.at:
        seoul = spoken.moment(event.at.astimezone(SEOUL), after=event.at)
        yield voice.line("closing.when", eastern=spoken.moment(event.at), seoul=seoul)
    else:
        yield voice.line("closing.when_untimed", eastern=spoken.day(event.day))
    yield Line(event.release.why)
    forecast, previous = event.reading("forecast"), event.reading("previous")
    if forecast:
        key = "forecast" if previous is None else "same" if forecast == previous else "both"
        yield voice.line(f"closing.{key}", forecast=event.on_basis(forecast), previous=previous)
    elif previous:
        yield voice.line("closing.previous", previous=event.on_basis(previous))


def _repeated(point: dict[str, Any]) -> Line:
    sources = citations([point]).values()
    return Line(point["text"], tuple(Source(each["pk"], each.get("title", ""), ()) for each in sources))


def _key_sentences(scripts: Sequence[Turn]) -> list[dict[str, Any]]:
    """From each stretch of a caller's script, the sentence that best stands alone."""
    said = [
        (text, turn)
        for turn in scripts
        for sentence in sentences(turn["text"])
        if (text := _FILLER.sub("", sentence))
    ]
    statements = [
        each for each in said if not each[0].endswith("?") and len(each[0]) <= LONGEST_RECAP_SENTENCE
    ]
    pool = [each for each in statements if each[1]["speaker"] == ANALYST] or statements
    if not pool:
        text, turn = said[0] if said else (scripts[0]["text"], scripts[0])
        pool = [
            (
                text
                if len(text) <= LONGEST_RECAP_SENTENCE
                else text[:LONGEST_RECAP_SENTENCE].rpartition(" ")[0] + "…",
                turn,
            )
        ]
    count = min(RECAP_SENTENCES, len(pool))
    stretches = (pool[len(pool) * part // count : len(pool) * (part + 1) // count] for part in range(count))
    best = (max(stretch, key=lambda each: _standing(*each)) for stretch in stretches)
    return [
        {"text": text if text[-1] in ".!?…" else f"{text}.", "sources": turn.get("sources", [])}
        for text, turn in best
    ]


def _standing(text: str, turn: Turn) -> tuple[bool, bool, bool, bool]:
    return (
        not _LEANS_ON_THE_LAST.match(text),
        bool(turn.get("sources")),
        "%" in text,
        bool(re.search(r"\d", text)),
    )
