from typing import Any

from django.db.models import QuerySet
from django.shortcuts import get_object_or_404
from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.generics import ListAPIView
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from accounts.models import ApiToken
from accounts.requests import investor
from agents.routing import INTENTS
from agents.runs import lifecycle, requests, results
from agents.runs.models import Conversation, Run, RunStatus
from foundation.rest import NewestFirst, validated
from market import instruments
from portfolio.api import InPortfolio, portfolio_of
from trading.api import price_field, quantity_field
from trading.models import Side

MAX_WAIT_SECONDS = 60
MAX_RUNS_SHOWN = 100


class Wait(serializers.Serializer[Any]):
    wait = serializers.FloatField(min_value=0, max_value=MAX_WAIT_SECONDS, default=0)


class FinalResponseSerializer(serializers.Serializer[Any]):
    text = serializers.CharField()
    written_by = serializers.ChoiceField(["model", "template"])
    outcome = serializers.ChoiceField(["answered", "asked", "declined"])
    sources = serializers.ListField(child=serializers.DictField())
    choices = serializers.ListField(child=serializers.DictField())
    links = serializers.ListField(child=serializers.DictField())


class UsageSerializer(serializers.Serializer[Any]):
    model_calls, tokens = serializers.IntegerField(), serializers.IntegerField()


class RunSerializer(serializers.Serializer[Any]):
    """Describes `agents.results.of` for the schema."""

    id, conversation_id = serializers.UUIDField(), serializers.UUIDField()
    portfolio_id = serializers.IntegerField()
    message = serializers.CharField()
    status = serializers.ChoiceField(RunStatus.choices)
    intent = serializers.ChoiceField(list(INTENTS.values()), allow_null=True)
    agents_to_call = serializers.ListField(child=serializers.CharField())
    requires_approval = serializers.BooleanField()
    approval_type = serializers.CharField(allow_null=True)
    approval_id = serializers.UUIDField(allow_null=True)
    queries = serializers.ListField(child=serializers.DictField())
    final_response = FinalResponseSerializer(allow_null=True)
    steps = serializers.ListField(child=serializers.DictField())
    usage = UsageSerializer()

    def get_fields(self) -> dict[str, Any]:
        return super().get_fields() | {
            name: serializers.DictField(allow_null=True) for name in results.RESULT_FIELDS
        }


def starts_a_run(body: Any) -> Any:
    return extend_schema(request=body, parameters=[Wait], responses={202: RunSerializer})


class RunStarter(APIView):
    def initial(self, request: Request, *args: Any, **kwargs: Any) -> None:
        super().initial(request, *args, **kwargs)
        # Checked first, so that a bad `wait` is refused before anything has been started.
        validated(Wait, request.query_params)


def started(request: Request, run: Run) -> Response:
    return Response(_after_waiting(request, run), 202)


def _after_waiting(request: Request, run: Run) -> dict[str, Any]:
    seconds = validated(Wait, request.query_params)["wait"]
    return results.of(lifecycle.wait(run, seconds) if seconds else run)


class MessageSerializer(InPortfolio):
    message = serializers.CharField(max_length=lifecycle.MAX_MESSAGE_LENGTH, default="")
    choice_id = serializers.CharField(max_length=50, default="")
    conversation_id = serializers.UUIDField(required=False, allow_null=True)


class Chat(RunStarter):
    @starts_a_run(MessageSerializer)
    def post(self, request: Request) -> Response:
        user, body = investor(request), validated(MessageSerializer, request.data)
        conversation = None
        if body.get("conversation_id"):
            conversation = get_object_or_404(user.conversations, pk=body["conversation_id"])
        run = lifecycle.start(
            user,
            message=body["message"],
            choice_id=body["choice_id"],
            conversation=conversation,
            portfolio=portfolio_of(request),
        )
        return started(request, run)


class TradeSerializer(InPortfolio):
    symbol = serializers.CharField(max_length=100)
    side = serializers.ChoiceField(Side.choices)
    quantity = quantity_field()
    limit_price = price_field(required=False, allow_null=True)
    investment_period = serializers.ChoiceField(["short", "medium", "long"], required=False, allow_null=True)


def order_of(body: dict[str, Any], proposed_by: ApiToken | None = None) -> requests.Order:
    """An order that is only proposed by a token always asks the investor."""
    proposer = {"origin": "token", "token_name": proposed_by.name} if proposed_by else {}
    return requests.Order.model_validate(
        body | proposer | {"symbol": instruments.resolve(body["symbol"]).symbol}
    )


class Trades(RunStarter):
    post_scope = "propose"

    @starts_a_run(TradeSerializer)
    def post(self, request: Request) -> Response:
        token = request.auth
        limited = token if isinstance(token, ApiToken) and token.scope != ApiToken.Scope.FULL else None
        order = order_of(validated(TradeSerializer, request.data), proposed_by=limited)
        return started(
            request, lifecycle.start(investor(request), request=order, portfolio=portfolio_of(request))
        )


class RunDetail(APIView):
    @extend_schema(parameters=[Wait], responses=RunSerializer)
    def get(self, request: Request, pk: str) -> Response:
        return Response(_after_waiting(request, get_object_or_404(investor(request).runs, pk=pk)))


class RunCancel(APIView):
    @extend_schema(request=None, responses=RunSerializer)
    def post(self, request: Request, pk: str) -> Response:
        return Response(results.of(lifecycle.cancel(get_object_or_404(investor(request).runs, pk=pk))))


class ConversationSerializer(serializers.ModelSerializer[Conversation]):
    class Meta:
        model = Conversation
        fields = ("id", "title", "updated_at")


class HistorySerializer(serializers.Serializer[Any]):
    id, title, updated_at = serializers.UUIDField(), serializers.CharField(), serializers.DateTimeField()
    runs = RunSerializer(many=True)


class NewestUpdated(NewestFirst):
    ordering = "-updated_at"


class Conversations(ListAPIView[Conversation]):
    queryset = Conversation.objects.none()
    serializer_class = ConversationSerializer
    pagination_class = NewestUpdated

    def get_queryset(self) -> QuerySet[Conversation]:
        return investor(self.request).conversations.filter(listed=True)


class ConversationDetail(APIView):
    @extend_schema(responses=HistorySerializer)
    def get(self, request: Request, pk: str) -> Response:
        """Its last 100 runs, oldest first."""
        conversation = get_object_or_404(investor(request).conversations, pk=pk)
        latest = list(conversation.runs.order_by("-created_at")[:MAX_RUNS_SHOWN])
        return Response(
            {**ConversationSerializer(conversation).data, "runs": [results.of(r) for r in latest[::-1]]}
        )
