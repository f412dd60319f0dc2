from decimal import Decimal
from typing import Any

from django.db.models import QuerySet
from django.shortcuts import get_object_or_404
from drf_spectacular.utils import extend_schema
from rest_framework import mixins, serializers, viewsets
from rest_framework.request import Request
from rest_framework.response import Response

from accounts.requests import investor
from foundation.rest import MoneyField, NewestFirst, validated
from portfolio.api import InPortfolio, portfolio_of
from trading import decisions, execution, proposals
from trading.forms import MAX_NOTE_LENGTH
from trading.models import Leg, Order, Proposal, Side
from trading.states import OrderStatus, ProposalStatus
from trading.tickets import MAX_PRICE, MAX_QUANTITY

MAX_ORDERS = 500


def quantity_field() -> serializers.IntegerField:
    return serializers.IntegerField(min_value=1, max_value=MAX_QUANTITY)


def price_field(**options: Any) -> MoneyField:
    return MoneyField(min_value=Decimal("0.0001"), max_value=MAX_PRICE, **options)


class LegSerializer(serializers.ModelSerializer[Leg]):
    price, limit_price, fx_rate = MoneyField(), MoneyField(), MoneyField()
    fee, tax, max_cost = MoneyField(), MoneyField(), MoneyField()
    target_price, stop_loss = MoneyField(allow_null=True), MoneyField(allow_null=True)

    class Meta:
        model = Leg
        exclude = ("id", "proposal", "limit_was_named")


class ApprovalSerializer(serializers.ModelSerializer[Proposal]):
    approval_type = serializers.ChoiceField(Proposal.Kind.choices, source="kind")
    portfolio_id = serializers.IntegerField()
    mode = serializers.CharField(source="portfolio.mode")
    replaces_id = serializers.UUIDField(allow_null=True)
    orders = LegSerializer(many=True, source="legs")
    gains_tax = serializers.SerializerMethodField(
        help_text="The change in the year's overseas gains tax, in won"
    )

    def get_gains_tax(self, proposal: Proposal) -> str | None:
        """Unknown on a card of 0.1.0 that sells."""
        return proposal.preview.get("gains_tax", None if proposal.preview.get("realised") else "0")

    class Meta:
        model = Proposal
        exclude = ("user", "portfolio", "kind", "replaces", "run_step", "recorded_at")


class OrderSerializer(serializers.Serializer[Any]):
    id = serializers.IntegerField()
    approval_id = serializers.UUIDField(source="proposal_id")
    symbol = serializers.CharField()
    side = serializers.ChoiceField(Side.choices)
    quantity = serializers.IntegerField()
    limit_price = MoneyField()
    status = serializers.ChoiceField(OrderStatus.choices)
    filled_quantity = serializers.IntegerField()
    average_price = MoneyField(allow_null=True)
    fee, tax = MoneyField(), MoneyField()
    reason = serializers.CharField(allow_blank=True)
    cancel_requested = serializers.BooleanField()
    created_at = serializers.DateTimeField()


class ApprovalFilter(InPortfolio):
    status = serializers.ChoiceField(ProposalStatus.choices, required=False, allow_blank=True)


class DecisionSerializer(serializers.Serializer[Any]):
    note = serializers.CharField(max_length=MAX_NOTE_LENGTH, allow_blank=True, default="")
    symbols = serializers.ListField(
        child=serializers.CharField(max_length=100), max_length=MAX_ORDERS, required=False
    )


class ChangeSerializer(serializers.Serializer[Any]):
    symbol = serializers.CharField(max_length=100)
    quantity = quantity_field()
    limit_price = price_field(required=False, allow_null=True)


class EditSerializer(serializers.Serializer[Any]):
    orders = serializers.ListField(child=ChangeSerializer(), max_length=MAX_ORDERS, default=list)
    weights = serializers.DictField(child=serializers.FloatField(min_value=0, max_value=1), required=False)
    terms = serializers.DictField(default=dict, help_text="For a standing order: the terms that change.")
    code = serializers.CharField(
        max_length=20, default="", help_text="The second factor, where it is needed."
    )


class FillSerializer(serializers.Serializer[Any]):
    quantity = quantity_field()
    price = price_field()
    day = serializers.DateField(
        required=False, help_text="When it traded; by default the ticket's own session."
    )
    price_is_right = serializers.BooleanField(
        default=False, help_text="Keep a price outside that day's range."
    )


class NewestRecorded(NewestFirst):
    ordering = "-recorded_at"


class Approvals(mixins.RetrieveModelMixin, viewsets.GenericViewSet[Proposal]):
    queryset = Proposal.objects.none()
    serializer_class = ApprovalSerializer
    pagination_class = NewestRecorded

    def get_queryset(self) -> QuerySet[Proposal]:
        return investor(self.request).proposals.select_related("portfolio").prefetch_related("legs")

    def get_object(self) -> Proposal:
        return get_object_or_404(self.get_queryset(), pk=self.kwargs["pk"])

    @extend_schema(parameters=[ApprovalFilter])
    def list(self, request: Request) -> Response:
        """The inbox. It spans the investor's portfolios unless one is named."""
        proposals.expire_due()
        query, found = validated(ApprovalFilter, request.query_params), self.get_queryset()
        if query.get("status"):
            found = found.filter(status=query["status"])
        if query.get("portfolio_id"):
            found = found.filter(portfolio=portfolio_of(request))
        return self.get_paginated_response(ApprovalSerializer(self.paginate_queryset(found), many=True).data)

    @extend_schema(request=DecisionSerializer)
    def approve(self, request: Request, pk: str) -> Response:
        proposal = decisions.approve(self.get_object(), **validated(DecisionSerializer, request.data))
        return Response(ApprovalSerializer(proposal).data)

    @extend_schema(request=DecisionSerializer)
    def reject(self, request: Request, pk: str) -> Response:
        proposal = decisions.reject(self.get_object(), validated(DecisionSerializer, request.data)["note"])
        return Response(ApprovalSerializer(proposal).data)

    @extend_schema(request=EditSerializer, responses={201: ApprovalSerializer})
    def edit(self, request: Request, pk: str) -> Response:
        proposal, edit = self.get_object(), validated(EditSerializer, request.data)
        if proposal.kind == Proposal.Kind.STANDING:
            edited = decisions.standing_cards().edit(proposal, edit["terms"], edit["code"])
            return Response(ApprovalSerializer(edited).data, 201)
        changes = [decisions.Change(**order) for order in edit["orders"]]
        return Response(ApprovalSerializer(decisions.edit(proposal, changes, edit.get("weights"))).data, 201)


class Orders(mixins.RetrieveModelMixin, viewsets.GenericViewSet[Order]):
    queryset = Order.objects.none()
    serializer_class = OrderSerializer

    def get_queryset(self) -> QuerySet[Order]:
        return Order.objects.filter(portfolio__user=investor(self.request)).select_related("leg")

    @extend_schema(parameters=[InPortfolio])
    def list(self, request: Request) -> Response:
        page = self.paginate_queryset(portfolio_of(request).orders.select_related("leg"))
        return self.get_paginated_response(OrderSerializer(page, many=True).data)

    @extend_schema(request=None)
    def cancel(self, request: Request, pk: int) -> Response:
        return Response(OrderSerializer(execution.cancel(self.get_object())).data)

    @extend_schema(request=FillSerializer)
    def confirm(self, request: Request, pk: int) -> Response:
        """Say what a tracked portfolio's ticket did at the investor's own broker."""
        order = execution.confirm(self.get_object(), **validated(FillSerializer, request.data))
        return Response(OrderSerializer(order).data)
