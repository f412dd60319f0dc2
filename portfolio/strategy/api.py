from django.db.models import QuerySet
from django.shortcuts import get_object_or_404
from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.generics import ListAPIView
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from accounts.requests import investor
from portfolio.api import InPortfolio, portfolio_of
from portfolio.strategy import versions
from portfolio.strategy.models import StrategyVersion


class VersionSerializer(serializers.ModelSerializer[StrategyVersion]):
    portfolio_id = serializers.IntegerField()
    strategy_type = serializers.CharField(source="plan.strategy_type")
    target_allocation = serializers.DictField(source="plan.target_allocation", child=serializers.FloatField())
    recommended_stocks = serializers.ListField(
        source="plan.recommended_stocks", child=serializers.DictField()
    )
    investment_thesis = serializers.CharField(source="plan.investment_thesis")

    class Meta:
        model = StrategyVersion
        exclude = ("portfolio", "plan")


@extend_schema(parameters=[InPortfolio])
class Versions(ListAPIView[StrategyVersion]):
    """The strategies that a portfolio has adopted. The first is the one in force."""

    queryset = StrategyVersion.objects.none()
    serializer_class = VersionSerializer

    def get_queryset(self) -> QuerySet[StrategyVersion]:
        return StrategyVersion.objects.filter(portfolio=portfolio_of(self.request))


class Restore(APIView):
    """Adopt an earlier version again, as the newest. It places no order."""

    @extend_schema(request=None, responses=VersionSerializer)
    def post(self, request: Request, id: int) -> Response:
        version = get_object_or_404(StrategyVersion, pk=id, portfolio__user=investor(request))
        return Response(VersionSerializer(versions.restore(version)).data)
