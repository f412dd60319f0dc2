from decimal import Decimal
from typing import Any

from django.conf import settings
from django.db import transaction
from django.db.models import QuerySet
from django.utils.translation import gettext as _
from drf_spectacular.utils import extend_schema
from rest_framework import mixins, serializers, viewsets
from rest_framework.generics import ListAPIView
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from accounts.requests import investor
from foundation.errors import Refusal
from foundation.rest import MoneyField, validated
from market import refresh, store
from portfolio import archiving, overview, portfolios
from portfolio.models import Entry, Mode, Portfolio
from portfolio.risk.returns import BENCHMARKS

MAX_CASH = Decimal(10**14)


class InPortfolio(serializers.Serializer[Any]):
    portfolio_id = serializers.IntegerField(required=False, allow_null=True, min_value=1, max_value=2**63 - 1)


def portfolio_of(request: Request) -> Portfolio:
    """The portfolio that the body or the query names, else the active one."""
    source = request.data if "portfolio_id" in request.data else request.query_params
    return portfolios.owned(investor(request), validated(InPortfolio, source).get("portfolio_id"))


class PortfolioSerializer(serializers.ModelSerializer[Portfolio]):
    cash = MoneyField(decimal_places=0, min_value=Decimal(0), max_value=MAX_CASH, required=False)
    dollars = MoneyField(read_only=True)
    archived = serializers.BooleanField(required=False)

    class Meta:
        model = Portfolio
        fields = (
            "id",
            "name",
            "mode",
            "active",
            "cash",
            "dollars",
            "pilot_paused",
            "account_type",
            "cost_method",
            "archived",
            "archived_at",
        )
        read_only_fields = ("pilot_paused", "archived_at")

    @transaction.atomic
    def create(self, validated_data: dict[str, Any]) -> Portfolio:
        mode = validated_data["mode"]
        cash = validated_data.get("cash", settings.PAPER_CASH if mode == Mode.PAPER else Decimal(0))
        portfolio = portfolios.open_portfolio(
            investor(self.context["request"]), validated_data["name"], mode, cash
        )
        portfolios.set_tax_terms(
            portfolio, validated_data.get("account_type"), validated_data.get("cost_method")
        )
        if validated_data.get("active"):
            portfolios.activate(portfolio)
        return portfolio

    @transaction.atomic
    def update(self, instance: Portfolio, validated_data: dict[str, Any]) -> Portfolio:
        if validated_data.get("mode", instance.mode) != instance.mode:
            raise Refusal("mode_is_fixed", _("A portfolio's mode never changes. Open another portfolio."))
        if "archived" in validated_data:
            (archiving.archive if validated_data["archived"] else archiving.restore)(instance)
        if validated_data.get("active"):
            portfolios.activate(instance)
        elif validated_data.get("active") is False and instance.active:
            raise Refusal("one_is_active", _("To leave this portfolio, make another one active."))
        if "name" in validated_data:
            portfolios.rename(instance, validated_data["name"])
        portfolios.set_tax_terms(
            instance, validated_data.get("account_type"), validated_data.get("cost_method")
        )
        if "cash" in validated_data:
            portfolios.state_cash(instance, validated_data["cash"])
        return instance


class HoldingSerializer(serializers.Serializer[Any]):
    symbol, stock_code, stock_name = serializers.CharField(), serializers.CharField(), serializers.CharField()
    currency = serializers.CharField()
    quantity = serializers.FloatField()
    average_cost, cost = MoneyField(), MoneyField()
    price, value = MoneyField(allow_null=True), MoneyField(allow_null=True)
    gain, price_gain, fx_gain = (
        MoneyField(allow_null=True),
        MoneyField(allow_null=True),
        MoneyField(allow_null=True),
    )
    weight = serializers.FloatField(allow_null=True)
    priced_at = serializers.DateTimeField(allow_null=True)
    price_source = serializers.CharField(allow_null=True)


class MarketDataSerializer(serializers.Serializer[Any]):
    kospi = serializers.FloatField(allow_null=True)
    kospi_change_rate = serializers.FloatField(allow_null=True)
    change_days = serializers.IntegerField()


class OverviewSerializer(serializers.Serializer[Any]):
    portfolio_id = serializers.IntegerField()
    mode = serializers.CharField()
    as_of = serializers.DateTimeField()
    total_value, cash, free_cash = MoneyField(), MoneyField(), MoneyField()
    realised, unrealised = MoneyField(), MoneyField()
    holdings = HoldingSerializer(many=True)
    unpriced = serializers.ListField(child=serializers.CharField())
    market_data = MarketDataSerializer()
    market_condition = serializers.ChoiceField(["bull", "neutral", "bear"], allow_null=True)
    max_slots = serializers.IntegerField(allow_null=True)
    constraint_violations = serializers.ListField(child=serializers.DictField())


class EntrySerializer(serializers.ModelSerializer[Entry]):
    quantity = MoneyField()

    class Meta:
        model = Entry
        exclude = ("portfolio", "key")


class Portfolios(
    mixins.ListModelMixin,
    mixins.CreateModelMixin,
    mixins.RetrieveModelMixin,
    mixins.UpdateModelMixin,
    viewsets.GenericViewSet[Portfolio],
):
    queryset = Portfolio.objects.none()
    serializer_class = PortfolioSerializer

    def get_queryset(self) -> QuerySet[Portfolio]:
        return investor(self.request).portfolios.all()


class ArchivePreviewSerializer(serializers.Serializer[Any]):
    consequences = serializers.ListField(child=serializers.CharField())
    obstacle = serializers.CharField(allow_null=True)


class ArchivePreview(APIView):
    @extend_schema(responses=ArchivePreviewSerializer)
    def get(self, request: Request, pk: int) -> Response:
        """What `PATCH {"archived": true}` would do, and what stands in its way."""
        portfolio = portfolios.owned(investor(request), pk)
        return Response(
            {
                "consequences": archiving.consequences(portfolio),
                "obstacle": archiving.obstacle(portfolio) or None,
            }
        )


class Overview(APIView):
    @extend_schema(parameters=[InPortfolio], responses=OverviewSerializer)
    def get(self, request: Request) -> Response:
        portfolio = portfolio_of(request)
        refresh.ensure([*portfolio.held_symbols(), *BENCHMARKS])
        return Response(overview.of(portfolio, store.view()))


@extend_schema(parameters=[InPortfolio])
class Entries(ListAPIView[Entry]):
    queryset = Entry.objects.none()
    serializer_class = EntrySerializer

    def get_queryset(self) -> QuerySet[Entry]:
        return portfolio_of(self.request).entries.all()
