"""Starts each investor's briefing once the day's news is in, two hours after New York's close."""

from django.conf import settings
from django.db import transaction
from django.utils import translation

from accounts.models import User
from agents.briefings.models import Edition
from agents.runs import lifecycle, requests
from agents.runs.models import UNFINISHED, Run
from briefing import days
from briefing.models import Briefing
from market import clock, sessions


@transaction.atomic
def start_due() -> int:
    """Safe to call at any time, from any number of workers. Returns how many it started."""
    _stop_abandoned()
    session = sessions.last_closed("US", clock.now() - days.KNOWLEDGE_AFTER_CLOSE)
    if not settings.BRIEFING_SCHEDULED or not Edition.objects.get_or_create(date=session.day)[1]:
        return 0
    complete = Briefing.objects.filter(date=session.day, as_of=session.closes + days.KNOWLEDGE_AFTER_CLOSE)
    served = complete.exclude(status=Briefing.Status.STOPPED).values("user")
    investors = User.objects.filter(is_active=True, portfolios__active=True).exclude(pk__in=served)
    waiting = list(investors.select_related("profile"))
    for user in waiting:
        with translation.override(user.profile.language):
            lifecycle.start(user, request=requests.Briefing(date=days.stamp(session.day)), listed=False)
    return len(waiting)


def _stop_abandoned() -> None:
    """A run that was cancelled before a worker took it up leaves its briefing waiting."""
    writing = Briefing.objects.filter(status=Briefing.Status.WRITING)
    ended = Run.objects.filter(pk__in=writing.values("run_id")).exclude(status__in=UNFINISHED)
    writing.filter(run_id__in=ended.values("pk")).update(status=Briefing.Status.STOPPED)
