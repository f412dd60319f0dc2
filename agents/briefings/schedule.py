"""Starts each investor's briefings: two hours after each market's close, and on Saturday morning."""

from django.conf import settings
from django.db import transaction
from django.utils import translation

from accounts.models import User
from agents.briefings import setup
from agents.briefings.models import Edition
from agents.runs import lifecycle
from agents.runs.models import UNFINISHED, Run
from briefing import days
from briefing.days import ShowDay
from briefing.models import Briefing
from market import clock, sessions


@transaction.atomic
def start_due() -> int:
    """Safe to call at any time, from any number of workers. Returns how many it started."""
    _stop_abandoned()
    return sum(_start(day) for day in _due() if _claim(day)) if settings.BRIEFING_SCHEDULED else 0


def _due() -> list[ShowDay]:
    """The latest of each show, oldest first. Seoul's and the week's lapse at the next close."""
    now, wait = clock.now(), days.KNOWLEDGE_AFTER_CLOSE
    closes = {market: sessions.last_closed(market, now - wait) for market in ("US", "KRX")}
    new_york, seoul = (ShowDay(each, each.closes + wait, market) for market, each in closes.items())
    week = days.resolve(None, kind=days.WEEKLY)
    looking_ahead = [
        day for day, market in ((seoul, "US"), (week, "KRX")) if now < day.next_session(market).closes
    ]
    return sorted([new_york, *looking_ahead], key=lambda day: day.as_of)


def _claim(day: ShowDay) -> bool:
    """True for the one caller that is to start this show."""
    edition = Edition.objects.select_for_update().get_or_create(date=day.date)[0]
    if day.show in edition.shows:
        return False
    edition.shows.append(day.show)
    edition.save()
    return True


def _start(day: ShowDay) -> int:
    complete = Briefing.objects.of_show(day).filter(as_of=day.as_of, named=False)
    served = complete.exclude(status=Briefing.Status.STOPPED).values("user")
    investors = User.objects.filter(is_active=True, portfolios__active=True).exclude(pk__in=served)
    waiting = list(investors.select_related("profile"))
    for user in waiting:
        with translation.override(user.profile.language):
            lifecycle.start(user, request=setup.request_for(day), listed=False)
    return len(waiting)


def _stop_abandoned() -> None:
    """A run that was cancelled before a worker took it up leaves its briefing waiting."""
    writing = Briefing.objects.filter(status=Briefing.Status.WRITING)
    ended = Run.objects.filter(pk__in=writing.values("run_id")).exclude(status__in=UNFINISHED)
    writing.filter(run_id__in=ended.values("pk")).update(status=Briefing.Status.STOPPED)
