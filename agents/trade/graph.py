"""The trading graph: size the order, hear the specialists, propose, and wait for the investor."""

from collections.abc import Sequence
from typing import Annotated, Any, TypedDict

from django.conf import settings
from django.utils.translation import gettext as _
from langchain_core.messages import BaseMessage
from langgraph.graph import START, StateGraph
from langgraph.graph.message import add_messages
from langgraph.runtime import Runtime

from agents.research import specialists
from agents.runs import gate, results
from agents.runs.answers import Answer
from agents.runs.context import RunContext
from agents.runs.requests import Order
from agents.trade import sizing
from foundation.errors import Refusal
from foundation.rest import jsonable
from market import instruments, refresh, store
from portfolio.risk.returns import BENCHMARKS
from trading.models import Proposal
from trading.tickets import Ticket


class TradingState(TypedDict, total=False):
    messages: Annotated[Sequence[BaseMessage], add_messages]
    request_id: str
    user_id: str
    portfolio_id: str
    query: str
    intervention_required: int

    stock_code: str
    quantity: int | None
    order_type: str
    # Prices are decimal strings.
    order_price: str | None

    research_result: dict[str, Any] | None
    buy_score: int | None
    buy_rationale: str | None
    sell_rationale: str | None
    investment_period: str | None

    target_price: str | None
    stop_loss: str | None
    risk_reward_ratio: float | None

    trade_prepared: bool
    trade_approved: bool
    trade_executed: bool
    execution_result: dict[str, Any] | None

    # The request as it was understood, all that the specialists said, and the proposal that came of both.
    request: dict[str, Any]
    advice: dict[str, Any]
    approval_id: str


SPECIALIST_FIELDS = ("research_result", "buy_score", "buy_rationale", "sell_rationale", "investment_period")


def size_order(state: TradingState, runtime: Runtime[RunContext]) -> TradingState:
    order, run = Order(**state["request"]), runtime.context
    # A source that hangs must not hold up the card: a price that is too old is refused in its turn.
    refresh.ensure(
        [order.symbol, *run.portfolio.held_symbols(), *BENCHMARKS],
        patience=2 * settings.SOURCE_PATIENCE_SECONDS,
    )
    run.portfolio.refresh_from_db()
    try:
        return {"quantity": sizing.quantity_for(order, run.portfolio, store.view())}
    except Refusal:
        # Replayed after a crash, an order may find that its own first pass has used the shares or the cash.
        if (made := gate.made_already()) is None:
            raise
        return {"quantity": made.legs.get().quantity}


def consult_specialists(state: TradingState, runtime: Runtime[RunContext]) -> dict[str, Any]:
    order, run = Order(**state["request"]), runtime.context
    advice = jsonable(
        specialists.advise(instruments.get(order.symbol), order.side, run, order.investment_period)
    )
    run.step("specialists", _("Reviewed the stock"))
    return {
        "advice": advice
        | {"reason": order.reason, "token_name": order.token_name, "from_chat": order.checked},
        **{field: advice.get(field) for field in SPECIALIST_FIELDS},
    }


def prepare_trade(state: TradingState) -> dict[str, Any]:
    order = Order(**state["request"])
    ticket = Ticket(order.symbol, order.side, state["quantity"] or 0, order.limit_price)
    proposal = gate.propose(Proposal.Kind.TRADE, [ticket], advice=state["advice"], origin=order.origin)
    outcome = gate.Outcome(proposal, []) if proposal.pending else gate.Outcome.of(proposal.pk)
    return {"approval_id": str(proposal.pk), **results.from_rows(outcome)}


def await_approval(state: TradingState) -> dict[str, Any]:
    return results.from_rows(gate.wait(state["approval_id"]))


steps: list[Any] = [size_order, consult_specialists, prepare_trade, await_approval]
builder = StateGraph(TradingState, context_schema=RunContext).add_sequence(steps)
graph = builder.add_edge(START, "size_order").compile()


def handle(request: Order, run: RunContext) -> tuple[dict[str, Any], Answer]:
    opening: TradingState = {
        "request": request.model_dump(mode="json"),
        "request_id": str(run.run_id),
        "user_id": str(run.user.pk),
        "portfolio_id": str(run.portfolio.pk),
        "query": run.message,
        "intervention_required": run.user.profile.intervention_level,
        "stock_code": instruments.get(request.symbol).code,
        "order_type": request.side,
    }
    state = graph.invoke(opening)
    return state, gate.report(gate.Outcome.of(state["approval_id"]))
