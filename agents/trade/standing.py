"""The graph of a standing order's card, and of a card that was made together with its run."""

from typing import Any, TypedDict

from django.urls import reverse
from django.utils.translation import gettext as _
from langgraph.graph import START, StateGraph
from langgraph.runtime import Runtime

from agents.runs import gate, results
from agents.runs.answers import Answer
from agents.runs.context import RunContext
from agents.runs.requests import EditStanding, FollowApproval, Standing
from foundation.words import say
from market import instruments, store
from portfolio.models import Mode
from trading import proposals
from trading.models import Proposal
from watches.models import StandingOrder
from watches.standing import cards, orders, wording


class StandingState(TypedDict, total=False):
    request: dict[str, Any]
    approval_id: str
    stock_code: str
    order_type: str


def prepare_card(state: StandingState, runtime: Runtime[RunContext]) -> StandingState:
    proposal = gate.made_already() or _propose(Standing(**state["request"]), runtime.context)
    known: StandingState = {"approval_id": str(proposal.pk)}
    if leg := proposal.legs.first():
        known |= {"stock_code": instruments.get(leg.symbol).code, "order_type": leg.side}
    return known


def await_approval(state: StandingState) -> dict[str, Any]:
    gate.wait(state["approval_id"])
    return {}


builder = StateGraph(StandingState, context_schema=RunContext).add_node(prepare_card).add_node(await_approval)
graph = builder.add_edge(START, "prepare_card").add_edge("prepare_card", "await_approval").compile()


def handle(request: Standing | FollowApproval, run: RunContext) -> Answer | tuple[dict[str, Any], Answer]:
    if isinstance(request, Standing) and request.terms.action == "tell":
        return _set_alert(request, run)
    state = graph.invoke({"request": request.model_dump(mode="json")})
    outcome = gate.Outcome.of(state["approval_id"])
    return state | results.from_rows(outcome), gate.report(outcome)


def edit(request: EditStanding, run: RunContext) -> Answer:
    card = proposals.latest_version(run.user.proposals.get(pk=request.approval_id))
    edited = cards.edit(card, request.changes)
    return {
        "text": _("Changed. Nothing is ordered until you approve the new card."),
        "approval_id": str(edited.pk),
    }


def _propose(request: Standing, run: RunContext) -> Proposal:
    terms, notes = request.terms, []
    if terms.without_asking and run.portfolio.mode == Mode.KIS_LIVE and not request.verified:
        terms = terms.but(without_asking=False)
        notes.append(_("To place live orders without asking, choose that below and give your second factor."))
    if "interval" in request.assumed:
        notes.append(_("You named no interval, so I took a week. You can change it below."))
    if "base" in request.assumed:
        notes.append(_("I measured the change from the current price."))
    if request.set_aside:
        notes.append(
            say("I took “{words}” as a remark. It is no part of the terms.", words=request.set_aside)
        )
    advice = cards.advice(terms, run.portfolio, _replaced(request, run))
    return gate.propose(
        Proposal.Kind.STANDING, advice=advice | {"reason": " ".join(notes)}, origin=request.origin
    )


def _set_alert(request: Standing, run: RunContext) -> Answer:
    order = cards.set_alert(request.terms, run.portfolio, _replaced(request, run))
    view = store.view()
    terms = orders.as_of_now([order], view)[order.pk]
    now = [wording.condition(terms, view)] if terms.symbol else []
    answer: Answer = {
        "text": " ".join(
            [wording.sentence(terms), *filter(None, now), _("This is an alert, and places no order.")]
        ),
        "links": [{"label": _("See my watches"), "url": reverse("watches")}],
    }
    if terms.symbol:
        answer["symbol"] = terms.symbol
    return answer


def _replaced(request: Standing, run: RunContext) -> StandingOrder | None:
    return run.user.standing_orders.get(pk=request.replaces) if request.replaces else None
