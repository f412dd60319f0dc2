"""Keeps the store's calendar current, with a few requests a day."""

from collections.abc import Callable, Iterable
from datetime import date, timedelta
from functools import partial

from django.conf import settings
from django.db import transaction

from market import clock, health, sessions
from market.errors import SourceFailure
from market.models import CalendarEvent, Fetch
from market.providers import http
from market.providers.calendars import public_feeds, tradingeconomics

FRESH_FOR = timedelta(hours=8)
# The briefing is written two hours after the close, so until then a failed fetch is tried again.
RETRY_AFTER, RESULTS_NEEDED_BY = timedelta(minutes=35), timedelta(hours=2)
DAYS_BACK, DAYS_AHEAD = 7, 62
BROWSER = "Mozilla/5.0 (X11; Linux x86_64; rv:140.0) Gecko/20100101 Firefox/140.0"

Events = list[CalendarEvent]


def ensure() -> None:
    """Fetch the calendar if it is old, or predates New York's last close. An outage loses nothing."""
    if settings.MARKET_MODE == "live" and (_claim() or _claim_retry()):
        now = clock.now()
        today = sessions.local_day("US", now)
        has_results = update(today - timedelta(DAYS_BACK), today + timedelta(DAYS_AHEAD))
        if not has_results and now + RETRY_AFTER < sessions.last_closed("US", now).closes + RESULTS_NEEDED_BY:
            Fetch.objects.update_or_create(part="calendar", subject="failed", defaults={"at": now})


def _claim() -> bool:
    now = clock.now()
    old = max(now - FRESH_FOR, sessions.last_closed("US", now).closes)
    fetch, is_first = Fetch.objects.get_or_create(part="calendar", subject="", defaults={"at": now})
    return is_first or bool(Fetch.objects.filter(pk=fetch.pk, at__lt=old).update(at=now))


def _claim_retry() -> bool:
    failure = Fetch.objects.filter(part="calendar", subject="failed", at__lte=clock.now() - RETRY_AFTER)
    return bool(failure.delete()[0])


def update(start: date, end: date) -> bool:
    """Whether TradingEconomics answered, which alone gives a release's result."""
    if events := _from_tradingeconomics(start, end):
        _replace_days(events)
    else:
        _fill_gaps(_from_public_feeds(), start, end)
    return bool(events)


@transaction.atomic
def _replace_days(events: Events) -> None:
    """A reply can stop short of the range that was asked for, and says nothing of the days beyond it."""
    days = [event.date for event in events]
    CalendarEvent.objects.filter(date__range=(min(days), max(days))).delete()
    _store(events)


@transaction.atomic
def _fill_gaps(feeds: dict[str, Events], start: date, end: date) -> None:
    """The feeds know less, so they only fill the days of which TradingEconomics has told nothing."""
    window = CalendarEvent.objects.filter(date__range=(start, end))
    covered = set(window.filter(source=tradingeconomics.SOURCE).values_list("date", flat=True))
    for source, events in feeds.items():
        window.filter(source=source, date__gte=min(event.date for event in events)).delete()
        with_forecasts = set(
            window.filter(source=public_feeds.FOREXFACTORY).values_list("event_id", flat=True)
        )
        _store(
            event
            for event in events
            if start <= event.date <= end
            and event.date not in covered
            and event.event_id not in with_forecasts
        )


def _store(events: Iterable[CalendarEvent]) -> None:
    """Of two with one id the later wins, and replaces a stored one that has moved to another day."""
    by_id = {event.event_id: event for event in events}
    CalendarEvent.objects.filter(event_id__in=by_id).delete()
    CalendarEvent.objects.bulk_create(by_id.values())


def _from_tradingeconomics(start: date, end: date) -> Events:
    urls, events = settings.CALENDAR_URLS, []
    if key := settings.TRADINGECONOMICS_API_KEY:
        url = f"{urls['tradingeconomics_api']}/{start}/{end}?f=json"
        events = _read("tradingeconomics_api", url, tradingeconomics.from_api, {"Authorization": key})
    if not events and settings.TRADINGECONOMICS_PAGE:
        cookies = "; ".join(
            f"{name}={value}" for name, value in tradingeconomics.page_cookies(start, end).items()
        )
        headers = {"User-Agent": BROWSER, "Cookie": cookies}
        events = _read(
            "tradingeconomics_page", urls["tradingeconomics_page"], tradingeconomics.from_page, headers
        )
    return events


def _from_public_feeds() -> dict[str, Events]:
    """ForexFactory comes last, so that its forecasts win over the bare schedules."""
    parsers = {agency: partial(public_feeds.from_schedule, agency) for agency in ("bls", "bea")}
    parsers[public_feeds.FOREXFACTORY] = partial(public_feeds.from_forexfactory)
    headers = {"User-Agent": f"HAMA ({settings.CONTACT_EMAIL})"}
    if not settings.CONTACT_EMAIL:
        del parsers["bls"]
        health.record(
            "bls", SourceFailure(health.Status.NO_DATA, "BLS asks for a contact: set HAMA_CONTACT_EMAIL")
        )
    replies = {
        source: _read(source, settings.CALENDAR_URLS[source], parse, headers if source == "bls" else {})
        for source, parse in parsers.items()
    }
    return {source: events for source, events in replies.items() if events}


def _read(source: str, url: str, parse: Callable[[bytes], Events], headers: dict[str, str]) -> Events:
    try:
        with health.calling(source):
            return parse(http.get(url, headers=headers))
    except SourceFailure:
        return []
