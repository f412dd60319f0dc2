"""The messages just after an order. Each acts on it, takes it back, or shows it with a button to cancel."""

from datetime import timedelta
from typing import cast

from accounts.models import Level
from agents.chat import recall
from agents.routing import ROUTES
from agents.runs.models import Run, RunStatus
from agents.runs.requests import Cancel, EditOrder, Order, Request, Revise, Side, StopTrading
from agents.understanding import reactions, rules, several_orders
from agents.understanding.clauses import Clause
from agents.understanding.memory import Memory, Proposed
from trading import commitments
from trading.models import Leg, Proposal
from trading.states import ProposalStatus

# An order is in the investor's mind for this many messages, and is taken back in doubt for this long.
MESSAGES = 2
WITHIN = timedelta(minutes=10)


def guarded(
    run: Run, message: Clause, earlier: list[Run], memory: Memory, requests: list[Request]
) -> list[Request]:
    """The requests as read, with each fresh order taken out of flight unless the words let it stand."""
    fresh = _fresh(run, earlier)
    if not fresh or reactions.is_content(message):
        return requests
    flying = list(commitments.in_flight(run.user_id))
    standing = [leg for leg in fresh if leg in flying]
    open_ones = {leg.symbol for leg in flying} | {order.symbol for order in _still_to_come(earlier)}
    strict = rules.read(run.message, memory)
    is_loosely_read = all(map(reactions.is_only_talk, strict.requests)) and requests != strict.requests
    sure = strict.sure and not is_loosely_read and not _cancels_nothing(requests, open_ones)
    if reactions.is_another_command(message, requests, every_word_read=sure):
        displaced = [
            leg
            for leg in _untouched(standing, requests)
            if reactions.takes_the_place_of(Proposed(leg.symbol, cast(Side, leg.side)), message, requests)
        ]
        if displaced or fresh[-1] not in _recent(earlier[:1]):
            return [*map(_doubted, displaced), *requests]
        return [_beside(each, fresh[-1], flying, run) for each in requests]
    declines_a_question = sure and memory.pending and [each.kind for each in requests] == ["reply"]
    if declines_a_question and not message.cut().leftover(reactions.DECLINING):
        return requests
    if not standing or reactions.is_a_question(message, memory, requests):
        return requests
    named = [leg for leg in standing if leg.symbol in {mention.symbol for mention in message.stocks}]
    rest = [each for each in requests if reactions.is_worth_serving(each, message, memory)]
    rest = [each for each in rest if not isinstance(each, Cancel) or each.everything]
    kept = several_orders.kept(message)
    doubted = named if len(named) == 1 and not message.has(reactions.LEAVING) else standing
    doubted = [leg for leg in doubted if leg.symbol not in kept] or doubted
    # With another question or order in the answer, the next words would not say which is meant.
    return [*(_doubted(leg, alone=len(doubted) == 1 and not rest) for leg in doubted), *rest]


def with_the_others(run: Run, message: Clause, earlier: list[Run], requests: list[Request]) -> list[Request]:
    """A correction is read for one order. Any other that it may also mean is taken back."""
    if not any(map(_changes_an_order, requests)):
        return requests
    fresh = _fresh(run, earlier)
    untouched = _untouched(fresh, requests)
    asked_in = {leg.proposal.run_id for leg in fresh if leg not in untouched}
    flying = list(commitments.in_flight(run.user_id)) if untouched else []
    meant = [
        leg
        for leg in untouched
        if leg in flying
        and not any(isinstance(each, Cancel) and each.side not in (None, leg.side) for each in requests)
        and several_orders.may_be_meant(leg.symbol, message, came_together=leg.proposal.run_id in asked_in)
    ]
    # These go first, since taking back a card lets the order behind it start.
    behind = [
        Cancel(symbol=order.symbol, side=order.side)
        for order in _still_to_come([each for each in earlier if each.pk in asked_in])
        if any(map(_takes_one_back, requests))
        and not any(isinstance(each, Cancel) and (each.narrowed or each.everything) for each in requests)
        and several_orders.may_be_meant(order.symbol, message, came_together=True)
    ]
    return [*behind, *requests, *map(_doubted, meant)]


def reminded(run: Run, requests: list[Request]) -> list[Request]:
    """With each recent order that is open and that the answer would not mention."""
    if any(ROUTES[request.kind].may_pause for request in requests):
        return requests
    earlier = recall.runs_before(run.conversation_id, run.pk)[:MESSAGES]
    unmentioned = _untouched(_recent(earlier), requests)
    flying = list(commitments.in_flight(run.user_id)) if unmentioned else []
    still_open = [leg.proposal for leg in unmentioned if leg in flying]
    # The card of a plan or of a standing order places nothing unasked, so unread words only bring it up.
    if earlier and all(request.kind in ("help", "reply") for request in requests):
        waiting = recall.proposals(earlier).filter(status=ProposalStatus.PENDING)
        still_open += waiting.exclude(kind=Proposal.Kind.TRADE)
    return [*requests, *(Revise(approval_id=str(each.pk), reminds=True) for each in still_open)]


def _doubted(leg: Leg, *, alone: bool = False) -> Revise:
    return Revise(approval_id=str(leg.proposal_id), doubted=True, pauses=alone)


def _fresh(run: Run, earlier: list[Run]) -> list[Leg]:
    return [leg for leg in _recent(earlier[:MESSAGES]) if run.asked_at - leg.proposal.created_at <= WITHIN]


def _recent(runs: list[Run]) -> list[Leg]:
    """The single orders that these runs made or changed, and that were not turned down. Oldest first."""
    if not runs:
        return []
    trades = recall.proposals(runs).filter(
        kind=Proposal.Kind.TRADE, status__in=(ProposalStatus.PENDING, ProposalStatus.APPROVED)
    )
    legs = Leg.objects.filter(proposal__in=trades).select_related("proposal")
    return list(legs.order_by("proposal__recorded_at"))


def _untouched(legs: list[Leg], requests: list[Request]) -> list[Leg]:
    cards = [leg for leg in legs if leg.proposal.pending]

    def touches(request: Request, leg: Leg) -> bool:
        match request:
            case Revise():
                return request.approval_id == str(leg.proposal_id)
            case Cancel() if request.everything or request.narrowed:
                return request.covers(leg.symbol, leg.side)
            case Cancel():
                return leg == legs[-1]
            case EditOrder():
                return leg in cards[-1:]
            case StopTrading():
                return request.everything or (request.pilot and leg not in cards)
        return request.kind == ("show_approvals" if leg in cards else "show_orders")

    return [leg for leg in legs if not any(touches(request, leg) for request in requests)]


def _cancels_nothing(requests: list[Request], open_ones: set[str]) -> bool:
    return any(isinstance(each, Cancel) and each.symbol not in {None, *open_ones} for each in requests)


def _still_to_come(runs: list[Run]) -> list[Order]:
    """The orders that wait behind another's card."""
    return [
        Order.model_validate(request)
        for run in runs
        if run.status == RunStatus.WAITING
        for step, request in enumerate(run.requests)
        if request["kind"] == "order" and step >= len(run.answers) and step not in run.dropped
    ]


def _changes_an_order(request: Request) -> bool:
    return isinstance(request, Cancel | EditOrder) or (isinstance(request, Revise) and not request.beside)


def _takes_one_back(request: Request) -> bool:
    if isinstance(request, Revise):
        return request.takes_back or request.doubted or request.unclear
    return isinstance(request, Cancel) and request.origin == "user"


def _beside(request: Request, last: Leg, flying: list[Leg], run: Run) -> Request:
    """Pilot asks about an order that may be the last one typed again, or typed again with the right side."""
    if not isinstance(request, Order) or request.additional or request.symbol != last.symbol:
        return request
    if run.user.profile.intervention_level != Level.PILOT or last.proposal.portfolio_id != run.portfolio_id:
        return request
    same_price = request.limit_price == (last.limit_price if last.limit_was_named else None)
    differs_once = (request.side != last.side) != (request.quantity != last.quantity)
    if last in flying and request.quantity and same_price and differs_once:
        # The same order, but for its side or its count, corrects it.
        terms = request.model_dump(include={"side", "quantity", "limit_price", "origin"})
        return Revise(approval_id=str(last.proposal_id), **terms)
    is_retyped = request.side == last.side and last.proposal.orders.filter(filled_quantity__gt=0).exists()
    is_reversed = request.side != last.side and last in flying
    if is_retyped or is_reversed:
        return Revise(approval_id=str(last.proposal_id), beside=request)
    return request
