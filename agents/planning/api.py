from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from accounts.requests import investor
from agents.planning import request_limits
from agents.runs import lifecycle, requests
from agents.runs.api import RunStarter, started, starts_a_run
from foundation.rest import validated
from portfolio.api import InPortfolio, portfolio_of
from portfolio.strategy.allocation import STYLES

MOST_NAMED = 100


def names() -> serializers.ListField:
    return serializers.ListField(
        child=serializers.CharField(max_length=60), max_length=MOST_NAMED, required=False
    )


class CapSerializer(serializers.Serializer[requests.Cap]):
    scope = serializers.ChoiceField(["stock", "sector", "industry"])
    target = serializers.CharField(max_length=60, allow_blank=True, default="")
    limit = serializers.FloatField(min_value=0, max_value=1)


class RebalanceSerializer(InPortfolio):
    caps = serializers.ListField(child=CapSerializer(), max_length=MOST_NAMED, required=False)
    keep = names()


class StrategySerializer(InPortfolio):
    strategy_type = serializers.ChoiceField(list(STYLES), required=False, allow_null=True)
    exclude_symbols, exclude_sectors, exclude_industries = names(), names(), names()


class Risk(RunStarter):
    post_scope = "read"

    @starts_a_run(InPortfolio)
    def post(self, request: Request) -> Response:
        named = request.data.get("portfolio_id") or request.query_params.get("portfolio_id")
        return _start(request, requests.Risk(one_account=bool(named)))


class Rebalances(RunStarter):
    """`caps` and `keep` bind this plan only."""

    @starts_a_run(RebalanceSerializer)
    def post(self, request: Request) -> Response:
        wanted = requests.Rebalance(**validated(RebalanceSerializer, request.data))
        # Read now, so that a name that means nothing is a 400 and not a run.
        request_limits.caps(wanted)
        request_limits.kept(wanted)
        return _start(request, wanted)


class Strategies(RunStarter):
    @starts_a_run(StrategySerializer)
    def post(self, request: Request) -> Response:
        wanted = requests.Strategy(**validated(StrategySerializer, request.data))
        request_limits.exclusions(wanted)
        return _start(request, wanted)


def _start(request: Request, wanted: requests.Request) -> Response:
    return started(
        request, lifecycle.start(investor(request), request=wanted, portfolio=portfolio_of(request))
    )
