"""A stored briefing as its pages and files show it."""

from collections.abc import Iterator
from datetime import datetime, timedelta
from typing import Any

from django.urls import reverse
from django.utils.translation import pgettext, pgettext_lazy

from briefing.evidence.events import Event
from briefing.models import Briefing
from briefing.prose.draft import capitalised
from briefing.script import HOST, Turn
from foundation.words import day, say
from market.provenance import source_name

SECTION_NAMES = {
    "opening": pgettext_lazy("briefing", "The day in New York"),
    "theme": pgettext_lazy("briefing", "Today's themes"),
    "stock": pgettext_lazy("briefing", "Your stocks"),
    "closing": pgettext_lazy("briefing", "Recap and what is coming"),
    "ending": pgettext_lazy("briefing", "Sign-off"),
}
ICONS = {"price": "chart-bar", "calendar": "calendar", "news": "newspaper", "session": "clock"}
WEEK = timedelta(days=7)


def title(briefing: Briefing) -> str:
    return say("New York close, {day}", day=day(briefing.date))


def speaker_name(turn: Turn) -> str:
    return pgettext("briefing", "Host") if turn["speaker"] == HOST else pgettext("briefing", "Analyst")


def sources(briefing: Briefing) -> dict[str, dict[str, str]]:
    """Each source with what it opens: its chart, its calendar row, its article, or else its listing."""
    events = {f"calendar#{event['id']}": Event(**event) for event in briefing.calendar}
    shown = {}
    for number, source in enumerate(briefing.sources, start=1):
        kind, _, key = source["pk"].partition("#")
        label, href = source["title"].rpartition(" (")[0], f"#source-{number}"
        if kind == "price":
            href = reverse("stock", args=[key.partition("@")[0]])
        elif kind == "news":
            label, href = source["title"], source["url"] or href
        elif source["pk"] in events:
            label, href = capitalised(events[source["pk"]].release.name), f"#event-{key}"
        shown[source["pk"]] = {
            **source,
            "label": label,
            "href": href,
            "provider": source_name(source["provider"]),
            "icon": ICONS[kind],
        }
    return shown


def dialogue(briefing: Briefing, cited: dict[str, dict[str, str]]) -> Iterator[dict[str, Any]]:
    for section, turns in briefing.sections.items():
        spoken = [
            {
                "speaker": speaker_name(turn),
                "is_host": turn["speaker"] == HOST,
                "text": turn["text"],
                "sources": [cited[source["pk"]] for source in turn["sources"]],
            }
            for turn in turns
        ]
        yield {"code": section, "name": SECTION_NAMES[section], "turns": spoken}


def week(briefing: Briefing) -> list[dict[str, Any]]:
    """The week's events that can move a market, and any other that the show cites, by day in Seoul."""
    cited = {source["pk"] for source in briefing.sources}
    rows = []
    for event in (Event(**each) for each in briefing.calendar):
        if event.source.pk in cited or (event.impact > 1 and event.day <= briefing.date + WEEK):
            at = datetime.fromisoformat(event.seoul_time) if event.seoul_time else None
            rows.append(
                {
                    "event": event,
                    "name": capitalised(event.release.name),
                    "at": at,
                    "day": at.date() if at else event.day,
                }
            )
    return sorted(rows, key=lambda row: (row["day"], row["event"].seoul_time or ""))
