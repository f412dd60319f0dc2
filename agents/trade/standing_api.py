"""Standing orders by REST. Setting or changing one starts a run, which is why this is not in `watches`."""

from typing import Any, get_args

from django.db.models import QuerySet
from django.utils.translation import gettext as _
from drf_spectacular.utils import extend_schema
from rest_framework import serializers, viewsets
from rest_framework.request import Request
from rest_framework.response import Response

from accounts.requests import investor
from agents.runs import lifecycle, requests
from agents.runs.api import Wait, started, starts_a_run
from foundation.errors import Refusal
from foundation.rest import MoneyField, validated
from market import store
from portfolio.api import InPortfolio, portfolio_of
from portfolio.models import Portfolio
from watches import watches
from watches.models import StandingOrder
from watches.standing import cards, orders, summaries
from watches.standing.terms import Action, Every, Terms


def _number(meaning: str) -> serializers.DecimalField:
    return serializers.DecimalField(None, None, required=False, help_text=meaning)


class StepSerializer(serializers.Serializer[Any]):
    """For the schema. `Terms` is what checks a body."""

    below, above = _number("Fires at or under this."), _number("Fires at or over this.")
    price = _number("A level on whichever side of the quote it lies.")
    change = _number("A level as a fraction from the current price, or with from_cost from the average cost.")
    quantity = serializers.IntegerField(required=False)
    amount, fraction = _number("Money to spend or raise."), _number("The part of the holding to sell.")


class TermsSerializer(StepSerializer, InPortfolio):
    action = serializers.CharField(required=False, help_text=", ".join(get_args(Action)))
    symbol = serializers.CharField(required=False)
    watched = serializers.CharField(
        required=False, help_text="What the condition is about, if not the symbol."
    )
    amount_currency = serializers.CharField(required=False, help_text="KRW or USD")
    steps = StepSerializer(many=True, required=False)
    trail = _number("A fall from the highest price from now on, as a fraction.")
    trail_amount = _number("The same fall, in the stock's currency.")
    measure = serializers.CharField(required=False, help_text="A measure of the queries' catalogue.")
    every = serializers.CharField(required=False, help_text=", ".join(get_args(Every)))
    weekday, day, times = (serializers.IntegerField(required=False) for _each in range(3))
    starts_on, ends_on = serializers.DateField(required=False), serializers.DateField(required=False)
    from_cost, at_close, repeats, in_total, without_asking = (
        serializers.BooleanField(required=False) for _each in range(5)
    )
    worst_price = _number("No order is placed without asking past this price.")
    stop_id = serializers.IntegerField(required=False, help_text="A holding's stop, to sell without asking.")
    code = serializers.CharField(
        required=False, help_text="The second factor, for without_asking in a live account."
    )


class FiringSerializer(serializers.Serializer[Any]):
    at = serializers.DateTimeField()
    outcome, text = serializers.CharField(), serializers.CharField()
    run_id = serializers.UUIDField(allow_null=True)


class StandingOrderSerializer(serializers.Serializer[Any]):
    id, portfolio_id = (
        serializers.IntegerField(source="order.pk"),
        serializers.IntegerField(source="order.portfolio_id"),
    )
    status = serializers.CharField(source="order.status")
    approval_id = serializers.UUIDField(source="order.approval_id", allow_null=True)
    kind, action = serializers.CharField(source="terms.kind"), serializers.CharField(source="terms.action")
    symbol = serializers.CharField(source="terms.symbol", allow_null=True)
    sentence = serializers.CharField()
    terms = serializers.DictField(source="terms.stored")
    ends_on = serializers.DateField(source="terms.ends_on", allow_null=True)
    next_at = serializers.DateTimeField(allow_null=True)
    firings = FiringSerializer(many=True)
    filled_quantity = serializers.FloatField(source="shares")
    cost, value = MoneyField(allow_null=True), MoneyField(allow_null=True)
    gain_rate = serializers.FloatField(allow_null=True)


class StandingOrders(viewsets.GenericViewSet[StandingOrder]):
    queryset = StandingOrder.objects.none()
    serializer_class = StandingOrderSerializer

    def get_queryset(self) -> QuerySet[StandingOrder]:
        return investor(self.request).standing_orders.select_related("portfolio")

    def list(self, request: Request) -> Response:
        page = summaries.of(self.paginate_queryset(self.get_queryset()) or [], store.view())
        return self.get_paginated_response(StandingOrderSerializer(page, many=True).data)

    def retrieve(self, request: Request, pk: int) -> Response:
        return Response(StandingOrderSerializer(summaries.of([self.get_object()], store.view())[0]).data)

    @starts_a_run(TermsSerializer)
    def create(self, request: Request) -> Response:
        given, portfolio = _given(request), portfolio_of(request)
        if stop_id := cards.read({**given, "action": "sell"}).stop_id:
            stop = watches.of(investor(request)).filter(pk=stop_id).first()
            terms = cards.for_stop(stop, **given)
            return _start(request, terms, stop.protects if stop and stop.protects else portfolio)
        return _start(request, cards.read(given), portfolio)

    @starts_a_run(TermsSerializer)
    def edit(self, request: Request, pk: int) -> Response:
        """The order stands as it is until the new card is approved."""
        order = self.get_object()
        terms = cards.revised(orders.remaining(order, store.view()), _given(request))
        return _start(request, terms, order.portfolio, order.pk)

    @extend_schema(request=None)
    def pause(self, request: Request, pk: int) -> Response:
        orders.pause(self.get_object())
        return self.retrieve(request, pk)

    @extend_schema(request=None)
    def resume(self, request: Request, pk: int) -> Response:
        orders.resume(self.get_object())
        return self.retrieve(request, pk)

    def destroy(self, request: Request, pk: int) -> Response:
        orders.end(self.get_object())
        return Response(status=204)


def _given(request: Request) -> dict[str, Any]:
    validated(Wait, request.query_params)
    if not isinstance(request.data, dict):
        raise Refusal("invalid", _("The body must be a JSON object."))
    return {name: value for name, value in request.data.items() if name not in ("portfolio_id", "code")}


def _start(request: Request, terms: Terms, portfolio: Portfolio, replaces: int | None = None) -> Response:
    cards.require_second_factor(portfolio, terms, str(request.data.get("code") or ""))
    wanted = requests.Standing(terms=terms, replaces=replaces, verified=True)
    return started(request, lifecycle.start(investor(request), request=wanted, portfolio=portfolio))
