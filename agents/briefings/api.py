from typing import Any

from drf_spectacular.utils import extend_schema_field
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from accounts.requests import investor
from agents.briefings import setup
from agents.runs import lifecycle, requests
from agents.runs.api import RunStarter, started, starts_a_run
from briefing import days, script
from briefing.api import BriefingList, TurnSerializer
from foundation.rest import validated


@extend_schema_field(TurnSerializer(many=True))
class ScriptField(serializers.JSONField):
    """Taken as it is, since the caller's turns come back as they were sent."""


class ShowSerializer(serializers.Serializer[Any]):
    date = serializers.CharField(
        required=False, help_text="YYYYMMDD in that market; the last close by default"
    )
    market = serializers.ChoiceField(["US", "KRX"], default="US")
    kind = serializers.ChoiceField([days.DAILY, days.WEEKLY], default=days.DAILY)
    user_tickers = serializers.ListField(
        child=serializers.CharField(max_length=100),
        max_length=setup.MAX_TICKERS,
        required=False,
        allow_null=True,
    )


class ClosingSerializer(serializers.Serializer[Any]):
    date = serializers.CharField(help_text="YYYYMMDD in that market")
    market = serializers.ChoiceField(["US", "KRX"], default="US")
    scripts = ScriptField()


class Briefings(RunStarter, BriefingList):
    @starts_a_run(ShowSerializer)
    def post(self, request: Request) -> Response:
        body = validated(ShowSerializer, request.data)
        day = days.resolve(body.get("date"), body["market"], body["kind"])
        show = setup.request_for(day, setup.symbols_of(body.get("user_tickers") or []))
        return started(request, lifecycle.start(investor(request), request=show))


class Closing(RunStarter):
    @starts_a_run(ClosingSerializer)
    def post(self, request: Request) -> Response:
        body = validated(ClosingSerializer, request.data)
        script.validate(body["scripts"])
        day = days.resolve(body["date"], body["market"])
        closing = requests.Briefing(date=day.stamp, market=body["market"], scripts=body["scripts"])
        return started(request, lifecycle.start(investor(request), request=closing))
