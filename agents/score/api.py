from dataclasses import asdict
from typing import Any

from django.db.models import QuerySet
from django.shortcuts import get_object_or_404
from django.utils.translation import gettext as _
from drf_spectacular.utils import extend_schema
from rest_framework import mixins, serializers, viewsets
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from accounts.requests import investor
from agents.score import backtests, marking, record
from agents.score.models import Backtest
from foundation.rest import NewestFirst, validated
from market import store
from portfolio.api import InPortfolio, portfolio_of
from portfolio.strategy.plans import TYPE_LABELS
from trading.models import Leg


def _by_horizon() -> serializers.DictField:
    return serializers.DictField(child=serializers.FloatField(allow_null=True))


class ScoredOrderSerializer(serializers.Serializer[Any]):
    approval_id = serializers.UUIDField()
    symbol, side, status = serializers.CharField(), serializers.CharField(), serializers.CharField()
    returns, index_returns, after_costs = _by_horizon(), _by_horizon(), _by_horizon()


class TrackRecordSerializer(serializers.Serializer[Any]):
    proposals = ScoredOrderSerializer(many=True)
    next = serializers.CharField(allow_null=True)
    summary = serializers.DictField()


class ManyNewest(NewestFirst):
    page_size = 200


class TrackRecord(APIView):
    @extend_schema(parameters=[InPortfolio], responses=TrackRecordSerializer)
    def get(self, request: Request) -> Response:
        user, portfolio, pages = investor(request), portfolio_of(request), ManyNewest()
        marking.catch_up(user)
        legs: list[Leg] = pages.paginate_queryset(record.legs(user), request) or []
        performance = record.performance(portfolio, store.view())
        by_horizon = record.summary(user).items()
        summary = {
            "performance": performance and asdict(performance),
            "by_score": {horizon: each.by_score for horizon, each in by_horizon},
            "by_verdict": {horizon: each.by_verdict for horizon, each in by_horizon},
            "decisions": {horizon: each.decisions for horizon, each in by_horizon},
        }
        return Response(
            {"proposals": [_scored(leg) for leg in legs], "next": pages.get_next_link(), "summary": summary}
        )


def _scored(leg: Leg) -> dict[str, Any]:
    marks = leg.marks.all()
    return {
        "approval_id": leg.proposal_id,
        "symbol": leg.symbol,
        "side": leg.side,
        "status": leg.proposal.status,
        "returns": record.by_horizon(marks),
        "index_returns": record.by_horizon(marks, "index_return"),
        "after_costs": record.by_horizon(marks, "after_costs"),
    }


class NewBacktestSerializer(serializers.Serializer[Any]):
    strategy_type = serializers.ChoiceField(list(TYPE_LABELS), required=False)
    approval_id = serializers.UUIDField(required=False, help_text="Tests the weights on that strategy's card")
    start, end = serializers.DateField(required=False), serializers.DateField(required=False)

    def validate(self, attrs: dict[str, Any]) -> dict[str, Any]:
        if ("strategy_type" in attrs) == ("approval_id" in attrs):
            raise serializers.ValidationError(
                {"strategy_type": _("Give either strategy_type or approval_id.")}
            )
        return attrs


class BacktestSerializer(serializers.ModelSerializer[Backtest]):
    class Meta:
        model = Backtest
        exclude = ("user",)


class Backtests(mixins.RetrieveModelMixin, viewsets.GenericViewSet[Backtest]):
    queryset = Backtest.objects.none()
    serializer_class = BacktestSerializer

    def get_queryset(self) -> QuerySet[Backtest]:
        return investor(self.request).backtests.all()

    @extend_schema(request=NewBacktestSerializer, responses={202: BacktestSerializer})
    def create(self, request: Request) -> Response:
        user, body = investor(request), validated(NewBacktestSerializer, request.data)
        if approval_id := body.pop("approval_id", None):
            card = get_object_or_404(user.proposals, pk=approval_id, kind="strategy")
            backtest = backtests.request_for(user, card.advice, **body)
        else:
            backtest = backtests.request(user, **body)
        return Response(BacktestSerializer(backtest).data, 202)
