"""TradingEconomics' US calendar, as its API and its page give it."""

import re
from collections.abc import Iterator
from datetime import UTC, date, datetime, time

import lxml.etree
import lxml.html
import orjson

from market.models import CalendarEvent
from market.providers.calendars.rows import Unreadable, event, tidy

SOURCE = "tradingeconomics"
COUNTRY = "united states"


def page_cookies(start: date, end: date) -> dict[str, str]:
    """The page takes its filters from cookies. With no offset among them, its times are UTC."""
    return {
        "calendar-countries": "usa",
        "calendar-importance": "1,2,3",
        "calendar-range": "0",
        "cal-custom-range": f"{start}|{end}",
    }


def from_api(content: bytes) -> list[CalendarEvent]:
    try:
        return [_api_event(row) for row in orjson.loads(content) if row["Country"].lower() == COUNTRY]
    except (ValueError, KeyError, TypeError, AttributeError) as error:
        raise Unreadable("The API's reply is not a list of events.") from error


def _api_event(row: dict[str, str]) -> CalendarEvent:
    at = datetime.fromisoformat(row["Date"])
    is_estimated = str(row.get("DateSpan")) == "1"
    return event(
        SOURCE,
        str(row.get("CalendarId") or row["CalendarID"]),
        row["Event"],
        at.date() if is_estimated else at.replace(tzinfo=at.tzinfo or UTC),
        int(row["Importance"]),
        actual=row.get("Actual"),
        previous=row.get("Previous"),
        forecast=row.get("Forecast"),
    )


def from_page(content: bytes) -> list[CalendarEvent]:
    try:
        page = lxml.html.fromstring(content.decode("utf-8-sig", "replace"))
        events = list(_page_events(page))
    except (ValueError, IndexError, lxml.etree.ParserError) as error:
        raise Unreadable("The calendar page's markup has changed.") from error
    if not events:
        raise Unreadable("The calendar page has no US events.")
    return events


def _page_events(page: lxml.html.HtmlElement) -> Iterator[CalendarEvent]:
    heading = ""
    for row in page.xpath("//*[@id='calendar']//tr[@data-id or th]"):
        if row.find("th") is not None:
            heading = tidy(row.find("th").text_content())
        elif row.get("data-country", "").lower() == COUNTRY:
            yield _page_event(row, heading)


def _page_event(row: lxml.html.HtmlElement, heading: str) -> CalendarEvent:
    first, _, name, actual, previous, consensus, *_ = row.findall("td")
    # Newer markup has the date in the cell's class; older has it only in the heading above.
    dated = re.search(r"\d{4}-\d\d-\d\d", first.get("class", ""))
    day = (
        date.fromisoformat(dated[0])
        if dated
        else datetime.strptime(f"{heading} +0000", "%A %B %d %Y %z").date()
    )
    clock = re.search(r"(\d\d?):(\d\d)\s?([AP])M", first.text_content())
    at = clock and datetime.combine(
        day, time(int(clock[1]) % 12 + 12 * (clock[3] == "P"), int(clock[2])), UTC
    )
    importance = re.search(r"calendar-date-([123])", " ".join(first.xpath(".//@class")))
    titles = name.xpath(".//a[contains(@class, 'calendar-event')]") or name.xpath(
        "./span[not(@class='calendar-reference')]"
    )
    return event(
        SOURCE,
        row.get("data-id"),
        titles[0].text_content() if titles else row.get("data-event", ""),
        at or day,
        int(importance[1]) if importance else 1,
        actual=actual.text_content(),
        previous=previous.text_content(),
        forecast=consensus.text_content(),
    )
