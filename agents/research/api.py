from typing import Any

from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from accounts.requests import investor
from agents.research.labels import WORKERS
from agents.research.models import Depth
from agents.runs import lifecycle, requests
from agents.runs.api import RunStarter, started, starts_a_run
from foundation.rest import validated
from market import instruments
from portfolio.api import InPortfolio, portfolio_of


class ResearchSerializer(InPortfolio):
    symbol = serializers.CharField(max_length=100)
    analysis_depth = serializers.ChoiceField(Depth.values, required=False, allow_null=True)
    focus_areas = serializers.ListField(
        child=serializers.ChoiceField(list(WORKERS)), max_length=len(WORKERS), required=False, allow_null=True
    )


def request_of(body: dict[str, Any]) -> requests.Research:
    return requests.Research(
        symbol=instruments.resolve(body["symbol"]).symbol,
        analysis_depth=body.get("analysis_depth"),
        focus_areas=body.get("focus_areas") or [],
    )


class Research(RunStarter):
    post_scope = "read"

    @starts_a_run(ResearchSerializer)
    def post(self, request: Request) -> Response:
        asked = request_of(validated(ResearchSerializer, request.data))
        return started(
            request, lifecycle.start(investor(request), request=asked, portfolio=portfolio_of(request))
        )
