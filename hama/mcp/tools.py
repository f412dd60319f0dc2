"""The tools: every query, research, and the two that concern an order. Each gives a text and its data."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import cache, partial
from typing import Any
from uuid import UUID

from django.conf import settings
from django.shortcuts import get_object_or_404
from django.urls import reverse
from django.utils.translation import gettext as _
from rest_framework import serializers

from accounts.models import ApiToken
from accounts.tokens import Scope
from agents.research import api as research_api
from agents.runs import api as runs_api
from agents.runs import lifecycle, outcomes, results
from agents.runs.requests import Request
from foundation.errors import Refusal
from foundation.rest import jsonable, validated
from portfolio import portfolios
from queries import registry, rendering
from trading import proposals
from trading.api import ApprovalSerializer

Json = dict[str, Any]

# Under the minute after which most clients give up.
WAIT_SECONDS = 50
SYMBOL = {"type": "string", "description": "A symbol (005930.KS, AAPL), a KRX code or an exact name"}
PORTFOLIO = {"type": "integer", "description": "By default, the investor's active account"}


@dataclass(frozen=True)
class Tool:
    description: str
    schema: Json
    call: Callable[[ApiToken, Json], tuple[str, Json]]
    scope: Scope = Scope.READ


class ApprovalId(serializers.Serializer[Any]):
    approval_id = serializers.UUIDField()


def query(name: str, token: ApiToken, arguments: Json) -> tuple[str, Json]:
    result = registry.run(name, token.user, arguments)
    return rendering.text(result), result


def research(token: ApiToken, arguments: Json) -> tuple[str, Json]:
    body = validated(research_api.ResearchSerializer, arguments)
    run = _run_to_its_answer(token, research_api.request_of(body), body)
    return run["final_response"]["text"], {name: run[name] for name in ("research_result", "final_response")}


def propose_trade(token: ApiToken, arguments: Json) -> tuple[str, Json]:
    body = validated(runs_api.TradeSerializer, arguments)
    # Whatever the token's scope: an assistant wrote this order, not the investor.
    run = _run_to_its_answer(token, runs_api.order_of(body, proposed_by=token), body)
    if run["approval_id"] is None:
        raise Refusal("not_proposed", run["final_response"]["text"])
    return _approval(token, run["approval_id"])


def approval_status(token: ApiToken, arguments: Json) -> tuple[str, Json]:
    proposals.expire_due()
    return _approval(token, validated(ApprovalId, arguments)["approval_id"])


def _run_to_its_answer(token: ApiToken, request: Request, body: Json) -> Json:
    portfolio = portfolios.owned(token.user, body.get("portfolio_id"))
    run = lifecycle.wait(lifecycle.start(token.user, request=request, portfolio=portfolio), WAIT_SECONDS)
    if run.busy:
        raise Refusal(
            "still_working", _("HAMA is still working on this. The result will appear in its chat.")
        )
    return jsonable(results.of(run))


def _approval(token: ApiToken, approval_id: UUID | str) -> tuple[str, Json]:
    """The newest version, since the investor may have edited the card."""
    outcome = outcomes.Outcome.of(get_object_or_404(token.user.proposals, pk=approval_id).pk)
    url = settings.PUBLIC_URL + reverse("approval", args=[outcome.proposal.pk])
    approval = ApprovalSerializer(outcome.proposal).data
    data = {**approval, "approval_id": approval["id"], "url": url, "execution": outcome.execution_result()}
    return f"{outcomes.report(outcome)['text']}\n{url}", jsonable(data)


def _object(required: Json, optional: Json) -> Json:
    return {"type": "object", "properties": required | optional, "required": list(required)}


@cache
def everything() -> Mapping[str, Tool]:
    return {
        **{
            name: Tool(each.description, each.describe()["arguments"], partial(query, name))
            for name, each in registry.everything().items()
        },
        "research": Tool(
            "HAMA's research on one stock: a verdict, the case for and against, a target and a stop.",
            _object(
                {"symbol": SYMBOL},
                {
                    "analysis_depth": {"enum": ["quick", "standard", "comprehensive"]},
                    "portfolio_id": PORTFOLIO,
                },
            ),
            research,
        ),
        "propose_trade": Tool(
            "Prepare an order as a card. Nothing is traded until the investor approves it in HAMA: "
            "give them the link.",
            _object(
                {
                    "symbol": SYMBOL,
                    "side": {"enum": ["BUY", "SELL"]},
                    "quantity": {"type": "integer", "minimum": 1},
                },
                {
                    "limit_price": {"type": ["number", "string"], "description": "In the stock's currency"},
                    "portfolio_id": PORTFOLIO,
                },
            ),
            propose_trade,
            Scope.PROPOSE,
        ),
        "approval_status": Tool(
            "Whether the investor has decided on a card, and what has filled.",
            _object({"approval_id": {"type": "string", "format": "uuid"}}, {}),
            approval_status,
        ),
    }
