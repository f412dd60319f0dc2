"""What a conversation remembers, read from its earlier runs."""

from typing import cast
from uuid import UUID

from django.db.models import QuerySet

from agents.runs import buttons
from agents.runs.answers import Answer, final_response
from agents.runs.buttons import Said
from agents.runs.context import RunContext
from agents.runs.models import Run
from agents.runs.requests import Side, parse_request
from agents.understanding.memory import Memory, Proposed
from foundation.database import rows
from trading.models import Proposal
from trading.states import ProposalStatus

REMEMBERED_RUNS = 6


def earlier_runs(run: RunContext) -> list[Run]:
    return runs_before(run.conversation_id, run.run_id)


def runs_before(conversation_id: UUID, run_id: UUID) -> list[Run]:
    """Newest first."""
    found = rows(
        "SELECT id FROM agents_run WHERE conversation_id = %s"
        " AND created_at < (SELECT created_at FROM agents_run WHERE id = %s)"
        " ORDER BY created_at DESC LIMIT %s",
        conversation_id,
        run_id,
        REMEMBERED_RUNS,
    )
    if not found:
        return []
    return list(
        Run.objects.filter(pk__in=[pk for (pk,) in found]).defer("results", "steps").order_by("-created_at")
    )


def open_questions(earlier: list[Run]) -> list[Said]:
    """Those that typed words can answer, newest run first. Any other message has talked past them."""
    answered = {run.replies_to for run in earlier}
    questions = []
    for run in earlier:
        questions += [said for said in buttons.said_in(run) if said.pending and said.key not in answered]
        if not (run.replies_to or any(answer.get("questions_stay_open") for answer in run.answers)):
            break
    return questions


def proposals(earlier: list[Run]) -> QuerySet[Proposal]:
    """Oldest first. A card that was changed or shown again is remembered, however long ago it was made."""
    shown = [answer["approval_id"] for run in earlier for answer in run.answers if "approval_id" in answer]
    made_by = Proposal.objects.filter(pk__in=shown).values_list("run_id", flat=True) if shown else []
    run_ids = {*(run.pk for run in earlier), *made_by} - {None}
    return Proposal.objects.filter(run_id__in=run_ids).order_by("recorded_at")


def pending_proposal(earlier: list[Run], **terms: str) -> Proposal | None:
    return proposals(earlier).filter(status=ProposalStatus.PENDING, **terms).last() if earlier else None


def last_trade(earlier: list[Run]) -> Proposal | None:
    """The latest proposal, if it is one order that was not turned down."""
    last = proposals(earlier).last() if earlier else None
    stands = last and last.status in (ProposalStatus.PENDING, ProposalStatus.APPROVED)
    return last if last and stands and last.kind == Proposal.Kind.TRADE else None


def memory(earlier: list[Run]) -> Memory:
    newest_first = [each for run in earlier for each in reversed(run.answers) if not each.get("second_guess")]
    proposal = pending_proposal(earlier)
    # A card that came after a question is what a "no" is about.
    asked = [said for said in open_questions(earlier) if not proposal or said.run == earlier[0]]
    return Memory(
        symbol=next((answer["symbol"] for answer in newest_first if answer.get("symbol")), None),
        pending=asked[-1].pending if asked else None,
        proposed=_order_of(proposal),
        proposed_quantity=proposal.legs.get().quantity if proposal and _order_of(proposal) else None,
        last_order=_order_of(last_trade(earlier)),
        has_proposal=proposal is not None,
        asked=[
            parse_request(request)
            for run in earlier
            for request in reversed(run.requests)
            if not request.get("reminds")
        ],
        listed=_listed(newest_first),
        history=[
            turn
            for run in reversed(earlier)
            for turn in (("user", run.message), ("assistant", final_response(run.answers, run.pk)["text"]))
        ],
    )


def _listed(newest_first: list[Answer]) -> list[str]:
    results = (result for answer in newest_first for result in answer.get("queries", []))
    lists = (
        list(dict.fromkeys(row["symbol"] for row in each["rows"] if row.get("symbol"))) for each in results
    )
    return next(filter(None, lists), [])


def _order_of(proposal: Proposal | None) -> Proposed | None:
    leg = proposal.legs.get() if proposal and proposal.kind == Proposal.Kind.TRADE else None
    return Proposed(leg.symbol, cast(Side, leg.side)) if leg else None
