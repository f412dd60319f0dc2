"""The message just after an order, where no correction could be read in it. The safe direction wins."""

from datetime import timedelta

from accounts.models import Level
from agents.chat import recall
from agents.runs.models import Run
from agents.runs.requests import Cancel, Order, Request, Revise
from agents.understanding import reactions, rules
from agents.understanding.clauses import Clause
from agents.understanding.memory import Memory
from trading import commitments
from trading.models import Leg, Proposal
from trading.states import ProposalStatus

# An order is in the investor's mind for this many messages, and this long.
MESSAGES = 2
WITHIN = timedelta(minutes=10)


def guarded(
    run: Run, message: Clause, earlier: list[Run], memory: Memory, requests: list[Request]
) -> list[Request]:
    """The requests as read, with each recent order taken out of flight unless the words let it stand."""
    legs = _recent(earlier[:MESSAGES])
    if not legs or reactions.is_content(message):
        return requests
    flying = list(commitments.in_flight(run.user_id))
    fresh = [leg for leg in legs if run.asked_at - leg.proposal.created_at <= WITHIN]
    sure = rules.read(run.message, memory).sure and not _cancels_nothing(requests, flying)
    if reactions.is_another_command(message, requests, every_word_read=sure):
        just_before = fresh and fresh[-1] in _recent(earlier[:1])
        return [_beside(each, fresh[-1], flying, run) for each in requests] if just_before else requests
    declines_a_question = sure and memory.pending and [each.kind for each in requests] == ["reply"]
    if declines_a_question and not message.cut().leftover(reactions.DECLINING):
        return requests
    is_unanswered = all(each.kind in ("help", "reply") for each in requests)
    reminder = [Revise(approval_id=str(legs[-1].proposal_id), keeps=True)] if is_unanswered else []
    if reactions.is_a_question(message, memory):
        return [*requests, *reminder] if legs[-1] in flying else requests
    standing = [leg for leg in fresh if leg in flying]
    if not standing:
        return [*requests, *reminder]
    named = [leg for leg in standing if leg.symbol in {mention.symbol for mention in message.stocks}]
    rest = [each for each in requests if reactions.is_worth_serving(each, message, memory)]
    rest = [each for each in rest if not _cancels_nothing([each], flying)]
    doubted = named if len(named) == 1 and not message.has(reactions.LEAVING) else standing
    # With another question or order in the answer, a typed yes would not say which is meant.
    alone = len(doubted) == 1 and not rest
    return [
        *(Revise(approval_id=str(leg.proposal_id), doubted=True, pauses=alone) for leg in doubted),
        *rest,
    ]


def _recent(runs: list[Run]) -> list[Leg]:
    """The single orders that these runs made or changed, and that were not turned down. Oldest first."""
    trades = recall.proposals(runs).filter(
        kind=Proposal.Kind.TRADE, status__in=(ProposalStatus.PENDING, ProposalStatus.APPROVED)
    )
    legs = Leg.objects.filter(proposal__in=trades).select_related("proposal")
    return list(legs.order_by("proposal__recorded_at")) if runs else []


def _cancels_nothing(requests: list[Request], flying: list[Leg]) -> bool:
    open_ones = {None, *(leg.symbol for leg in flying)}
    return any(isinstance(each, Cancel) and each.symbol not in open_ones for each in requests)


def _beside(request: Request, last: Leg, flying: list[Leg], run: Run) -> Request:
    """Pilot asks about an order that may be the last one typed again, or typed again with the right side."""
    if not isinstance(request, Order) or request.additional or request.symbol != last.symbol:
        return request
    is_retyped = request.side == last.side and last.proposal.orders.filter(filled_quantity__gt=0).exists()
    is_reversed = request.side != last.side and last in flying
    at_pilot = run.user.profile.intervention_level == Level.PILOT
    if at_pilot and (is_retyped or is_reversed) and last.proposal.portfolio_id == run.portfolio_id:
        return Revise(approval_id=str(last.proposal_id), beside=request)
    return request
