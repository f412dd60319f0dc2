"""A stored briefing as its pages and files show it."""

from collections.abc import Iterator
from datetime import date, datetime, timedelta
from typing import Any

from django.urls import reverse
from django.utils.translation import pgettext, pgettext_lazy

from briefing.days import WEEKLY, week_of
from briefing.evidence.events import Event
from briefing.models import Briefing
from briefing.prose.draft import capitalised
from briefing.script import HOST, Turn
from foundation.words import say
from market import instruments
from market.provenance import source_name
from queries.money.scope import names_of
from queries.periods import dated

SECTION_NAMES = {
    "opening": pgettext_lazy("briefing", "The day in New York"),
    "theme": pgettext_lazy("briefing", "Today's themes"),
    "stock": pgettext_lazy("briefing", "Your stocks"),
    "closing": pgettext_lazy("briefing", "Recap and what is coming"),
    "ending": pgettext_lazy("briefing", "Sign-off"),
}
_OWN_SECTION_NAMES = {
    ("seoul", "opening"): pgettext_lazy("briefing", "The day in Seoul"),
    ("seoul", "closing"): pgettext_lazy("briefing", "Recap and what New York has ahead"),
    ("week", "opening"): pgettext_lazy("briefing", "The week"),
    ("week", "stock"): pgettext_lazy("briefing", "Your stocks and decisions"),
    ("week", "closing"): pgettext_lazy("briefing", "Recap and the week ahead"),
}
ICONS = {
    **dict.fromkeys(("price", "change", "breadth"), "chart-bar"),
    **dict.fromkeys(("calendar", "earnings"), "calendar"),
    "news": "newspaper",
    "session": "clock",
    "flows": "arrows-right-left",
    "account": "wallet",
}
WEEK = timedelta(days=7)


def title(briefing: Briefing) -> str:
    name = title_of(briefing.show, briefing.date)
    if not briefing.named:
        return name
    return f"{names_of(instruments.get_many(briefing.user_tickers).values())} · {name}"


def title_of(show: str, day: date) -> str:
    if show == "week":
        # No day is in year 1, so the label always names the year.
        return say("Week in review, {days}", days=week_of(day).label(today=date.min))
    if show == "seoul":
        return say("Seoul close, {day}", day=dated(day, today=date.min))
    return say("New York close, {day}", day=dated(day, today=date.min))


def section_name(show: str, section: str, named: bool = False) -> str:
    if named and section == "stock":
        return pgettext("briefing", "The stocks you asked about")
    return str(_OWN_SECTION_NAMES.get((show, section), SECTION_NAMES[section]))


def speaker_name(turn: Turn) -> str:
    return pgettext("briefing", "Host") if turn["speaker"] == HOST else pgettext("briefing", "Analyst")


def sources(briefing: Briefing) -> dict[str, dict[str, str]]:
    """Each source with what it opens: that day's close, its calendar row, its article or its listing."""
    events = {f"calendar#{event['id']}": Event(**event) for event in briefing.calendar}
    shown = {}
    for number, source in enumerate(briefing.sources, start=1):
        kind, _, key = source["pk"].partition("#")
        label, href = source["title"].rpartition(" (")[0], f"#source-{number}"
        if kind == "price":
            href = reverse("past_close", args=key.split("@"))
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
        yield {"code": section, "name": section_name(briefing.show, section, briefing.named), "turns": spoken}


def calendar_reaches_ahead(briefing: Briefing) -> bool:
    """A calendar that ends with the show's day cannot show that nothing is coming."""
    return any(Event(**each).day > briefing.date for each in briefing.calendar)


def week(briefing: Briefing) -> list[dict[str, Any]]:
    """The week's events that can move a market, and any other that the show cites, by day in Seoul."""
    cited = {source["pk"] for source in briefing.sources}
    first, rows = briefing.date + timedelta(briefing.kind == WEEKLY), []
    for event in (Event(**each) for each in briefing.calendar):
        if event.source.pk in cited or (event.impact > 1 and first <= event.day <= briefing.date + WEEK):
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
