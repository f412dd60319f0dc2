"""Moving a demo's clock, and settling all that falls due on the way."""

import time
from datetime import datetime, timedelta
from typing import Any

from django.conf import settings
from django.db import connection
from django.http import Http404
from django.utils.translation import gettext as _
from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from accounts import events
from agents.briefings import schedule
from agents.runs import lifecycle
from foundation.database import Lock, exclusively
from foundation.errors import Refusal
from foundation.rest import validated
from foundation.words import moment, say
from market import clock, sessions
from portfolio import actions
from trading import execution, proposals
from watches import checks, sales, unusual_moves

LONGEST_MOVE = timedelta(days=3660)


def move_to(at: datetime, patience: float = 30) -> None:
    """Returns once the runs that the move woke are at rest, or after `patience` seconds."""
    if settings.MARKET_MODE == "live":
        raise Http404
    with exclusively(Lock.CLOCK):
        now = clock.now()
        if at < now:
            raise Refusal(
                "clock_runs_forward", say("The clock only moves forward, and it is {time}.", time=moment(now))
            )
        if at - now > LONGEST_MOVE:
            raise Refusal("too_far", _("The clock moves up to ten years at a time."))
        # How things stand before the move is what the watch compares with after it.
        checks.check_portfolios()
        # Orders meet each open and close in turn, as they would have if the time had really passed.
        for stop in (now, *sessions.boundaries(now, at)):
            if not execution.unsettled().exists():
                break
            _settle_at(stop)
        _settle_at(at)
        proposals.expire_due()
        checks.check_portfolios()
        checks.check_prices()
        unusual_moves.check(since=now)
        schedule.start_due()
    _wait_for_the_worker(patience)
    sales.follow()
    events.resync_everyone()


def _settle_at(at: datetime) -> None:
    clock.set_to(at)
    actions.apply_due()
    execution.settle_all()


def _wait_for_the_worker(seconds: float) -> None:
    deadline = time.monotonic() + seconds
    while lifecycle.needing_the_worker().filter(intent__in=("trading", "portfolio", "strategy")).exists():
        if time.monotonic() > deadline:
            return
        connection.close()
        time.sleep(0.05)


class ClockSerializer(serializers.Serializer[Any]):
    at = serializers.DateTimeField()


class DemoClock(APIView):
    @extend_schema(responses=ClockSerializer)
    def get(self, request: Request) -> Response:
        return Response(ClockSerializer({"at": clock.now()}).data)

    @extend_schema(request=ClockSerializer, responses=ClockSerializer)
    def post(self, request: Request) -> Response:
        move_to(validated(ClockSerializer, request.data)["at"])
        return self.get(request)
