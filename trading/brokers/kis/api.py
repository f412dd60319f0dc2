from typing import Any

from django.shortcuts import get_object_or_404
from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from accounts.requests import investor
from foundation.rest import validated
from portfolio import portfolios
from trading.api import OrderSerializer
from trading.brokers.kis import access, reconciliation, unknowns
from trading.brokers.kis.models import KisAccount
from trading.models import Order


class KeysSerializer(serializers.Serializer[Any]):
    app_key = serializers.CharField(max_length=400)
    app_secret = serializers.CharField(max_length=400)
    account_number = serializers.CharField(max_length=20)


class KisAccountSerializer(serializers.ModelSerializer[KisAccount]):
    class Meta:
        model = KisAccount
        fields = ("account_hint", "live_confirmed_at", "reconciled_at", "problem")


class ResolutionSerializer(serializers.Serializer[Any]):
    number = serializers.IntegerField(
        allow_null=True, help_text="The broker's order number, or null if it has none."
    )


class Link(APIView):
    """Live trading is turned on only in the browser, behind the second factor."""

    @extend_schema(responses=KisAccountSerializer)
    def get(self, request: Request, pk: int) -> Response:
        account = get_object_or_404(KisAccount, portfolio=portfolios.owned(investor(request), pk))
        return Response(KisAccountSerializer(account).data)

    @extend_schema(request=KeysSerializer, responses=KisAccountSerializer)
    def post(self, request: Request, pk: int) -> Response:
        access.store_keys(portfolios.owned(investor(request), pk), **validated(KeysSerializer, request.data))
        reconciliation.reconcile(pk)
        return self.get(request, pk)


class Reconcile(APIView):
    @extend_schema(request=None, responses=KisAccountSerializer)
    def post(self, request: Request, pk: int) -> Response:
        account = get_object_or_404(KisAccount, portfolio=portfolios.owned(investor(request), pk))
        reconciliation.reconcile(pk)
        account.refresh_from_db()
        return Response(KisAccountSerializer(account).data)


class Resolve(APIView):
    @extend_schema(request=ResolutionSerializer, responses=OrderSerializer)
    def post(self, request: Request, pk: int) -> Response:
        order = get_object_or_404(Order, pk=pk, portfolio__user=investor(request))
        return Response(
            OrderSerializer(unknowns.resolve(order, **validated(ResolutionSerializer, request.data))).data
        )
