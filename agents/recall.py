"""What a conversation remembers, read from its earlier runs."""

from typing import cast

from django.db.models import QuerySet

from agents.answers import final_response
from agents.context import RunContext
from agents.models import Run
from agents.requests import Request, Side, parse_request
from agents.understanding.memory import Memory, Proposed
from trading.models import Proposal
from trading.states import ProposalStatus

REMEMBERED_RUNS = 6


def earlier_runs(run: RunContext) -> list[Run]:
    """Newest first."""
    in_conversation = Run.objects.filter(conversation_id=run.conversation_id)
    earlier = in_conversation.filter(
        created_at__lt=in_conversation.filter(pk=run.run_id).values("created_at")
    )
    return list(earlier.defer("results", "steps").order_by("-created_at")[:REMEMBERED_RUNS])


def chosen_request(earlier: list[Run], message: str) -> Request | None:
    """The request behind a button of the last answers, if the message is that button's."""
    choices = (choice for run in earlier for answer in run.answers for choice in answer.get("choices", []))
    request = next((choice.get("request") for choice in choices if choice["message"] == message), None)
    return parse_request(request) if request else None


def proposals(earlier: list[Run]) -> QuerySet[Proposal]:
    """Oldest first."""
    return Proposal.objects.filter(run_id__in=[run.pk for run in earlier]).order_by("recorded_at")


def pending_proposal(earlier: list[Run], **terms: str) -> Proposal | None:
    return proposals(earlier).filter(status=ProposalStatus.PENDING, **terms).last()


def memory(earlier: list[Run]) -> Memory:
    newest_first = [answer for run in earlier for answer in reversed(run.answers)]
    proposal = pending_proposal(earlier)
    leg = proposal.legs.get() if proposal and proposal.kind == Proposal.Kind.TRADE else None
    # Only the last question can be answered: an older one has been talked past.
    last_answers = earlier[0].answers if earlier else []
    return Memory(
        symbol=next((answer["symbol"] for answer in newest_first if answer.get("symbol")), None),
        pending=next((answer["pending"] for answer in reversed(last_answers) if answer.get("pending")), None),
        proposed=Proposed(leg.symbol, cast(Side, leg.side)) if leg else None,
        has_proposal=proposal is not None,
        history=[
            turn
            for run in reversed(earlier)
            for turn in (("user", run.message), ("assistant", final_response(run.answers)["text"]))
        ],
    )
