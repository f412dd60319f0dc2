"""The live calendar's sources, over HTTP against a stand-in."""

import gzip
import json
import threading
from datetime import UTC, date, datetime, timedelta
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest

from market import clock
from market.models import CalendarEvent, SourceHealth
from market.providers.calendars import tradingeconomics, update

pytestmark = pytest.mark.market("empty")

NOW = datetime.fromisoformat("2025-12-22T18:00-05:00")
PAGE = """<table id="calendar"><tr data-id="417228" data-country="united states" >
<td class=" 2025-12-23"><span class="event-1 calendar-date-3">01:30 PM</span></td>
<td><table><tr><td>US</td></tr></table></td>
<td><a class="calendar-event">GDP Growth Rate QoQ</a> <span class="calendar-reference">Q3</span></td>
<td><span id="actual"></span></td><td><span id="previous">3.8%</span><span id="revised">®</span></td>
<td><a id="consensus">3.3%</a></td><td><a id="forecast">3.0%</a></td></tr></table>"""
API = [
    {
        "CalendarId": "417228",
        "Date": "2025-12-23T13:30:00",
        "Country": "United States",
        "Event": "GDP Growth Rate QoQ",
        "Actual": "",
        "Previous": "3.8%",
        "Forecast": "3.3%",
        "TEForecast": "3.0%",
        "Importance": 3,
        "DateSpan": "0",
    }
]
WEEK = [
    {
        "title": "Prelim GDP q/q",
        "country": "USD",
        "date": "2025-12-23T08:30:00-05:00",
        "impact": "High",
        "forecast": "3.3%",
        "previous": "3.8%",
    },
    {
        "title": "German Import Prices m/m",
        "country": "EUR",
        "date": "2025-12-23T02:00:00-05:00",
        "impact": "Low",
    },
]


def schedule(summary, start):
    event = ["BEGIN:VEVENT", "UID:1", f"SUMMARY:{summary}", f"DTSTART{start}", "END:VEVENT"]
    return "\r\n".join(["BEGIN:VCALENDAR", *event, "END:VCALENDAR", ""])


BLS = schedule("Consumer Price Index", ";TZID=US-Eastern:20260113T083000")
BEA = schedule("Gross Domestic Product\\, 3rd Quarter 2025 (Second Estimate)", ":20251223T133000Z")


class Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        source = self.path.split("/")[1]
        self.server.asked.append((source, self.path, self.headers))
        body = self.server.replies.get(source)
        if source == "bls" and "@" not in self.headers["User-Agent"]:
            body = None
        self.send_response(200 if body else 403)
        self.end_headers()
        self.wfile.write((body or "Forbidden").encode())

    def log_message(self, *_):
        pass


@pytest.fixture
def sources(db, settings):
    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server, clock.pinned(NOW):
        server.asked, server.replies = [], {}
        settings.MARKET_MODE, settings.CONTACT_EMAIL = "live", "operator@example.com"
        settings.CALENDAR_URLS = {
            name: f"http://127.0.0.1:{server.server_port}/{name}" for name in settings.CALENDAR_URLS
        }
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        yield server
        server.shutdown()


def stored():
    return list(
        CalendarEvent.objects.order_by("date").values_list("title", "at", "impact", "forecast", "previous")
    )


def later(hours):
    with clock.pinned(NOW + timedelta(hours=hours)):
        update.ensure()


GDP_AT = datetime(2025, 12, 23, 13, 30, tzinfo=UTC)
GDP = ("GDP Growth Rate QoQ", GDP_AT, 3, "3.3%", "3.8%")


def test_a_key_uses_the_api_and_stays_out_of_the_address(sources, settings):
    settings.TRADINGECONOMICS_API_KEY = "secret:key"
    sources.replies["tradingeconomics_api"] = json.dumps(API)
    update.ensure()
    [(_, path, headers)] = sources.asked
    assert stored() == [GDP] and headers["Authorization"] == "secret:key" and "secret" not in path


def test_the_page_is_asked_a_few_times_a_day(sources):
    sources.replies["tradingeconomics_page"] = PAGE
    for hours in range(24):
        later(hours)
    assert stored() == [GDP] and 2 <= len(sources.asked) <= 4
    assert "cal-custom-range=2025-12-15|2026-02-22" in sources.asked[0][2]["Cookie"]


def test_a_real_page_of_the_older_markup(shared):
    page = gzip.decompress((shared / "replies/tradingeconomics/calendar_table.html.gz").read_bytes())
    events = tradingeconomics.from_page(page)
    payrolls = next(event for event in events if event.title == "Non Farm Payrolls")
    assert len({event.event_id for event in events}) == 82
    assert (payrolls.date, payrolls.at.hour, payrolls.impact, payrolls.forecast) == (
        date(2024, 8, 2),
        12,
        3,
        "175K",
    )
    assert not any("®" in event.previous or not event.title for event in events)


def test_the_public_feeds_merge_and_an_event_keeps_its_id(sources):
    sources.replies |= {"tradingeconomics_page": "<html>Are you human?</html>", "bls": BLS, "bea": BEA}
    update.ensure()
    ids = set(CalendarEvent.objects.values_list("event_id", flat=True))
    assert SourceHealth.objects.get(source="tradingeconomics_page").status == "outage"
    sources.replies["forexfactory"] = json.dumps(WEEK)
    later(9)
    cpi_at = datetime(2026, 1, 13, 13, 30, tzinfo=UTC)
    assert stored() == [("Prelim GDP q/q", GDP_AT, 3, "3.3%", "3.8%"), ("CPI y/y", cpi_at, 3, "", "")]
    assert set(CalendarEvent.objects.values_list("event_id", flat=True)) == ids


def test_an_outage_loses_nothing_and_the_feeds_add_no_twin(sources):
    sources.replies["tradingeconomics_page"] = PAGE
    update.ensure()
    sources.replies.clear()
    later(9)
    sources.replies["forexfactory"] = json.dumps(WEEK)
    later(18)
    assert stored() == [GDP]


def test_the_page_can_be_turned_off_and_a_recording_asks_nobody(sources, settings):
    settings.TRADINGECONOMICS_PAGE = False
    update.ensure()
    settings.MARKET_MODE = "recorded"
    later(9)
    assert [source for source, *_ in sources.asked] == ["bls", "bea", "forexfactory"]


def test_a_failure_at_the_close_is_tried_again_in_time_for_the_briefing(sources):
    close = datetime(2025, 12, 22, 21, tzinfo=UTC)
    for minutes in range(5, 300, 5):
        with clock.pinned(close + timedelta(minutes=minutes)):
            update.ensure()
        if minutes == 45:
            sources.replies["tradingeconomics_page"] = PAGE
        if minutes == 120:
            assert stored() == [GDP]
    assert [source for source, *_ in sources.asked].count("tradingeconomics_page") == 3


def test_bls_is_not_asked_without_a_contact_and_the_operator_is_told(sources, settings):
    settings.CONTACT_EMAIL = ""
    update.ensure()
    assert "bls" not in [source for source, *_ in sources.asked]
    assert "HAMA_CONTACT_EMAIL" in SourceHealth.objects.get(source="bls").detail
