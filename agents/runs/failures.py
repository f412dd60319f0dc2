"""What a failed run says: all that it had done, and a button for only what it had not."""

from typing import Any

from django.utils.translation import gettext as _

from agents.runs import outcomes
from agents.runs.answers import Answer
from agents.runs.models import Run
from agents.runs.outcomes import Outcome
from trading.models import Proposal
from trading.states import ProposalStatus


def answers(run: Run, served: list[Answer]) -> list[Answer]:
    made = list(Proposal.objects.filter(run_id=run.pk).order_by("recorded_at"))
    approved = [proposal for proposal in made if proposal.status == ProposalStatus.APPROVED]
    told = {answer.get("approval_id") for answer in served}
    reports = [outcomes.report(Outcome.of(each.pk)) for each in approved if str(each.pk) not in told]
    apology: Answer = {
        "text": _("Something went wrong on our side, and this request stopped. Please try again.")
    }
    if approved:
        apology = {"text": _("Something went wrong on our side after that. The orders above stand as shown.")}
    if retry := _retry(run, len(served), made):
        # As a question, it can be taken only once.
        apology |= {"choices": [retry], "pending": {"choose": "retry"}}
    return [*served, *reports, apology]


def _retry(run: Run, served: int, made: list[Proposal]) -> dict[str, Any] | None:
    if not run.requests:
        # It was never read. A button's words mean nothing apart from it, and it can be tapped again.
        again = {"label": _("Try again"), "message": run.message, "request": run.request}
        return None if run.choice_id or made else again
    over = {*range(served), *run.dropped, *(proposal.run_step for proposal in made)}
    # What was confirmed may have been saved before the fault, so it is shown again first.
    rest = [
        request | {"confirmed": False} if request.get("confirmed") else request
        for step, request in enumerate(run.requests)
        if step not in over
    ]
    label = _("Try the rest again") if over else _("Try again")
    return {"label": label, "message": label, "requests": rest} if rest else None
