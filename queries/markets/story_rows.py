"""Stories and filings as a result's rows."""

from collections.abc import Iterable

from django.utils.translation import gettext as _

from foundation.words import SEOUL, say
from market.models import Filing
from market.news import Story
from queries.results import Column, Items, Row, cite

GROUP = "news"


def row(story: Story, about: str = "") -> Row:
    headline = story.headline
    tones = {1: _("Good news"), -1: _("Bad news")}
    return {
        "group": GROUP,
        "name": story.title,
        "headline": story.title,
        "subject": about or _("News"),
        "about": about or None,
        "url": link(headline.url),
        "published": headline.known_at.astimezone(SEOUL).date(),
        "period": headline.known_at.astimezone(SEOUL).date().isoformat(),
        "publisher": headline.publisher or None,
        "tone": story.tone,
        "reads_as": tones.get(story.tone),
        "copies": story.copies,
        "coverage": say("{count} reports", count=story.copies) if story.copies > 1 else None,
        "explains": story.explains,
        "source": headline.source,
    }


def filing_row(filing: Filing, about: str) -> Row:
    return {
        "group": "filing",
        "symbol": filing.symbol,
        "name": filing.title,
        "headline": filing.title,
        "subject": about,
        "about": about,
        "url": link(filing.url),
        "published": filing.date,
        "period": filing.date.isoformat(),
        "source": filing.source,
    }


def link(url: str) -> str:
    return url if url.startswith(("https://", "http://")) else ""


def columns() -> dict[str, Column]:
    return {
        "headline": Column(_("Headline")),
        "about": Column(_("Subject")),
        "published": Column(_("Published"), "date"),
        "publisher": Column(_("Publisher")),
        "reads_as": Column(_("By its wording")),
        "coverage": Column(_("Coverage")),
    }


def block(title: str, *, with_subject: bool = False) -> Items:
    return Items([*["about"] * with_subject, "published", "publisher", "coverage", "reads_as"], title, GROUP)


def sources(rows: Iterable[Row]) -> list[dict[str, str]]:
    return cite(_("News"), (each["source"] for each in rows if "headline" in each))
