"""What an agent says back."""

from collections.abc import Sequence
from typing import Any, Literal, Required, TypedDict, cast
from uuid import UUID

from agents.runs.requests import Outcome, Reply


class Answer(TypedDict, total=False):
    text: Required[str]
    written_by: Literal["model", "template"]
    # Each is {pk, title}, with a `url` where one can be opened.
    sources: list[dict[str, Any]]
    # Each is {label, message}: tapping it sends the message, which stands for any `request` or `requests`.
    choices: list[dict[str, Any]]
    # Each is {label, url}: a page of HAMA's to go on to.
    links: list[dict[str, str]]
    # The text again as runs of {text}, or {text, fact} for a figure whose source can be shown.
    spans: list[dict[str, Any]]
    # A template that chat draws in place of the text, given `answer`, `data` and `run`.
    template: str
    data: dict[str, Any]
    # The request that the next message completes, or that a yes confirms.
    pending: dict[str, Any]
    questions_stay_open: bool
    # The stock under discussion, which a follow-up need not name again.
    symbol: str
    # The proposal whose card goes under the text.
    approval_id: str
    # The result of each query that it used.
    queries: list[dict[str, Any]]
    # It serves a less likely reading of the message.
    second_guess: bool
    # By default it asked if something is `pending`, and else answered.
    outcome: Outcome


def from_reply(request: Reply, run: object) -> Answer:
    return cast(Answer, request.model_dump(mode="json", exclude={"kind"}, exclude_none=True))


def choice_id(run_id: UUID, answer: int, place: int) -> str:
    return f"{run_id}:{answer}:{place}"


def outcome(answers: Sequence[Answer]) -> Outcome:
    """A question back stands out, and a run is declined only if none of it was answered."""
    each = {answer.get("outcome") or ("asked" if answer.get("pending") else "answered") for answer in answers}
    return "asked" if "asked" in each else "answered" if "answered" in each else "declined"


def final_response(answers: Sequence[Answer], run_id: UUID) -> dict[str, Any]:
    """A run's answers as one."""
    sources = {source["pk"]: source for answer in answers for source in answer.get("sources", [])}
    return {
        "text": "\n\n".join(answer["text"] for answer in answers),
        "written_by": "model" if any(a.get("written_by") == "model" for a in answers) else "template",
        "outcome": outcome(answers),
        "sources": list(sources.values()),
        "choices": [
            {"id": choice_id(run_id, index, place), "label": choice["label"], "message": choice["message"]}
            for index, answer in enumerate(answers)
            for place, choice in enumerate(answer.get("choices", []))
        ],
        "links": [link for answer in answers for link in answer.get("links", [])],
    }
