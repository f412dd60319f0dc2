from typing import Any

from django.db.models import QuerySet
from drf_spectacular.utils import extend_schema
from rest_framework import mixins, serializers, viewsets
from rest_framework.generics import ListAPIView
from rest_framework.request import Request
from rest_framework.response import Response

from accounts.models import Event
from accounts.requests import investor
from foundation.rest import MoneyField, validated
from market import instruments
from portfolio.api import InPortfolio, portfolio_of
from trading.api import price_field
from watches import alerts, watches
from watches.models import Watch


class WatchSerializer(serializers.ModelSerializer[Watch]):
    below, above = MoneyField(allow_null=True), MoneyField(allow_null=True)
    portfolio_id = serializers.IntegerField(source="protects_id", allow_null=True)
    order_id = serializers.IntegerField(source="purchase_id", allow_null=True)
    quantity = serializers.IntegerField(allow_null=True)

    class Meta:
        model = Watch
        fields = ("id", "symbol", "below", "above", "status", "since", "portfolio_id", "order_id", "quantity")


class PricesSerializer(serializers.Serializer[Any]):
    below = price_field(required=False, allow_null=True)
    above = price_field(required=False, allow_null=True)


class NewWatchSerializer(PricesSerializer, InPortfolio):
    symbol = serializers.CharField(max_length=100)
    protect = serializers.BooleanField(
        default=False, help_text="A stop and target for the holding, not an alert."
    )


class AlertSerializer(serializers.Serializer[Event]):
    id = serializers.IntegerField()
    kind = serializers.CharField(source="data.kind")
    text = serializers.CharField(source="data.text")
    symbol = serializers.CharField(source="data.symbol", allow_null=True)
    price = MoneyField(source="data.price", allow_null=True)
    watch_id = serializers.IntegerField(source="data.watch_id", allow_null=True)
    run_id = serializers.UUIDField(source="data.run_id", allow_null=True)
    created_at = serializers.DateTimeField()


class Watches(mixins.ListModelMixin, mixins.DestroyModelMixin, viewsets.GenericViewSet[Watch]):
    queryset = Watch.objects.none()
    serializer_class = WatchSerializer

    def get_queryset(self) -> QuerySet[Watch]:
        return watches.of(investor(self.request))

    @extend_schema(request=NewWatchSerializer, responses={201: WatchSerializer})
    def create(self, request: Request) -> Response:
        body, portfolio = validated(NewWatchSerializer, request.data), portfolio_of(request)
        instrument, protects = instruments.resolve(body["symbol"]), portfolio if body["protect"] else None
        watch = watches.add(investor(request), instrument, body.get("below"), body.get("above"), protects)
        return Response(WatchSerializer(watch).data, 201)

    @extend_schema(request=PricesSerializer)
    def partial_update(self, request: Request, pk: int) -> Response:
        watch = self.get_object()
        prices = {"below": watch.below, "above": watch.above} | validated(PricesSerializer, request.data)
        return Response(WatchSerializer(watches.change(watch, **prices)).data)

    def perform_destroy(self, instance: Watch) -> None:
        watches.end(instance)


class Alerts(ListAPIView[Event]):
    queryset = Event.objects.none()
    serializer_class = AlertSerializer

    def get_queryset(self) -> QuerySet[Event]:
        return alerts.of(investor(self.request))
