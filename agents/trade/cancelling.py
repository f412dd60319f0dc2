"""Taking back a proposal or its orders in chat. Where it is not plain which is meant, the investor picks."""

from typing import Any

from django.urls import reverse
from django.utils.translation import gettext as _

from agents.chat import recall
from agents.planning.choices import button, confirmation
from agents.runs import lifecycle, outcomes, titles
from agents.runs.answers import Answer
from agents.runs.context import RunContext
from agents.runs.models import Run, RunStatus
from agents.runs.requests import Cancel, Order, Request
from agents.trade import upcoming
from agents.trade.upcoming import Upcoming
from agents.understanding import questions
from foundation.words import say
from trading import decisions, execution
from trading.models import Proposal
from trading.states import LIVE, ProposalStatus
from trading.tickets import Ticket

MOST_CHOICES = 5


def cancel(request: Cancel, run: RunContext) -> Answer:
    earlier = recall.earlier_runs(run)
    ahead = _meant_ahead(request, run, earlier)
    if request.origin == "model":
        return _ask_first(request, run, earlier, ahead)
    # These go first, since taking back a card lets the request behind it start.
    lines = [_dropped(each) for coming in ahead for each in upcoming.drop(coming)]
    if not (request.narrowed or request.approval_ids) and _overtook(earlier):
        lines.append(_("I stopped your last request. Nothing was ordered."))
    if lines and not request.everything:
        return {"text": "\n".join(lines)}
    for proposal in _meant(request, run, earlier):
        lines += take_back(proposal, request)
    if not lines:
        return _ask_which(request, run, earlier)
    answer: Answer = {"text": "\n".join(lines)}
    if request.everything and (mixed := [each for each in _undoable(request, run) if each.pending]):
        answer["text"] += "\n" + _("A plan that also has other orders is still waiting for your decision.")
        answer["choices"] = _choices(mixed, request)
    return answer


def _ask_first(request: Cancel, run: RunContext, earlier: list[Run], ahead: list[Upcoming]) -> Answer:
    """A model's reading takes nothing back until the investor has seen what it would."""
    meant = [] if ahead else _meant(request, run, earlier)
    named = [_asked_for(each) for coming in ahead for each in coming.requests.values()]
    named += map(wording, meant)
    if not named:
        return _ask_which(request, run, earlier)
    text = "\n".join([_("Shall I cancel this?"), *(f"· {each}" for each in named)])
    return confirmation(text, _for(meant, request))


def _ask_which(request: Cancel, run: RunContext, earlier: list[Run]) -> Answer:
    latest, undoable = _latest(request, earlier), _undoable(request, run)
    over = latest.orders.exclude(status__in=LIVE) if latest else []
    lines = [outcomes.describe(order) for order in over]
    if not undoable:
        nothing = _("There is no pending proposal or open order to cancel.")
        if request.symbol or request.side:
            nothing = _("No pending proposal or open order matches that, so I cancelled nothing.")
        return {"text": "\n".join([*lines, nothing])}
    return {
        "text": "\n".join([*lines, _("I have cancelled nothing yet. Which of these do you mean?")]),
        "choices": _choices(undoable, request),
        "links": [
            {"label": _("See the approvals"), "url": reverse("approvals")},
            {"label": _("See the orders"), "url": reverse("orders")},
        ],
    }


def _overtook(earlier: list[Run]) -> bool:
    """Stop the message before, if it is still at work and has proposed nothing."""
    made = recall.proposals(earlier[:1])
    if not earlier or not earlier[0].busy or made.exists():
        return False
    # It may have proposed in the meantime, and Pilot approved.
    return lifecycle.move(earlier[0], RunStatus.CANCELLED) and not made.filter(orders__isnull=False).exists()


def _undoable(request: Cancel, run: RunContext) -> list[Proposal]:
    """Newest first."""
    pending = run.user.proposals.filter(status=ProposalStatus.PENDING, **_terms(request, "legs"))
    if request.only_orders:
        pending = pending.exclude(kind=Proposal.Kind.STRATEGY)
    under_way = run.user.proposals.filter(orders__status__in=LIVE, **_terms(request, "orders__leg"))
    return sorted({*pending, *under_way}, key=lambda proposal: proposal.recorded_at, reverse=True)


def _latest(request: Cancel, earlier: list[Run]) -> Proposal | None:
    return recall.proposals(earlier).filter(**_terms(request, "legs")).last()


def _terms(request: Cancel, leg: str) -> dict[str, str]:
    terms = {f"{leg}__symbol": request.symbol, f"{leg}__side": request.side}
    return {field: value for field, value in terms.items() if value}


def _meant_ahead(request: Cancel, run: RunContext, earlier: list[Run]) -> list[Upcoming]:
    """The orders meant that have no card yet. Unless all are meant, a card that is as new comes first."""
    if request.approval_ids or not (request.everything or request.narrowed):
        return []
    ahead, latest = upcoming.covered_by(request, run), _latest(request, earlier)
    if request.everything or not ahead:
        return ahead
    if latest and latest in _undoable(request, run) and latest.recorded_at > ahead[0].run.created_at:
        return []
    return ahead[:1]


def _meant(request: Cancel, run: RunContext, earlier: list[Run]) -> list[Proposal]:
    undoable = _undoable(request, run)
    if request.approval_ids:
        return [proposal for proposal in undoable if str(proposal.pk) in request.approval_ids]
    # A card goes as a whole, so one with other orders on it is only offered.
    whole = [
        proposal
        for proposal in undoable
        if not proposal.pending or all(request.covers(leg.symbol, leg.side) for leg in proposal.legs.all())
    ]
    if request.everything:
        return whole
    latest = _latest(request, earlier)
    if latest is None:
        return whole if len(undoable) == 1 and (request.symbol or not earlier) else []
    subject = request.symbol or recall.memory(earlier).symbol
    moved_on = latest.kind == Proposal.Kind.TRADE and subject not in (None, latest.legs.get().symbol)
    return [latest] if latest in whole and not moved_on else []


def _choices(undoable: list[Proposal], request: Cancel) -> list[dict[str, Any]]:
    choices = [
        button(_for([proposal], request), say("Cancel: {what}", what=wording(proposal)))
        for proposal in undoable[:MOST_CHOICES]
    ]
    if len(undoable) > 1:
        choices.append(button(_for(undoable, request), _("Cancel them all")))
    return choices


def _for(proposals: list[Proposal], request: Cancel) -> Cancel:
    """The investor's own cancel of these, and of none that comes later."""
    ids = [str(proposal.pk) for proposal in proposals]
    return request.model_copy(update={"approval_ids": ids, "everything": False, "origin": "user"})


def _dropped(request: Request) -> str:
    return say("Dropped before it had a card: {what}", what=_asked_for(request))


def _asked_for(request: Request) -> str:
    return questions.describe(request) if isinstance(request, Order) else titles.of(request)


def wording(proposal: Proposal) -> str:
    what = proposal.get_kind_display()
    if proposal.kind == Proposal.Kind.TRADE:
        leg = proposal.legs.get()
        what = Ticket(leg.symbol, leg.side, leg.quantity, leg.limit_price).wording
    return f"{what} · {proposal.portfolio.name}"


def take_back(proposal: Proposal, request: Cancel) -> list[str]:
    if proposal.pending:
        decisions.reject(proposal)
        return [f"{_('The proposal is dropped. Nothing was ordered.')} ({wording(proposal)})"]
    cancelled = execution.cancel_together(proposal, request.symbol, request.side)
    if not cancelled:
        return [outcomes.describe(order) for order in proposal.orders.all()]
    still_live = [_("The broker has yet to confirm the cancel.")] if any(o.live for o in cancelled) else []
    return [*map(outcomes.describe, cancelled), *still_live]
