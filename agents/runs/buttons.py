"""The questions and buttons of earlier answers, each known by its run and its place there."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Any

from django.utils.translation import gettext as _

from accounts.models import User
from agents.runs.answers import Answer, choice_id
from agents.runs.models import Run
from agents.runs.requests import Order, Rebalance, Request, parse_request
from foundation.errors import Refusal

_CHOICE_ID = re.compile(r"([0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}):[0-9]+:[0-9]+")


@dataclass(frozen=True)
class Said:
    """One answer of a run. It is a question if something is `pending` on it."""

    run: Run
    index: int
    # Set where one of its buttons is meant, which acts once and leaves the others.
    place: int | None = None

    @property
    def key(self) -> str:
        return f"{self.run.pk}:{self.index}" + ("" if self.place is None else f":{self.place}")

    @property
    def answer(self) -> Answer:
        answer: Answer = self.run.answers[self.index]
        return answer

    @property
    def pending(self) -> dict[str, Any]:
        return self.answer.get("pending") or {}


@dataclass(frozen=True)
class Button:
    id: str
    under: Said
    choice: dict[str, Any]

    @property
    def requests(self) -> list[Request]:
        """None where its message is to be read."""
        stored = [self.choice["request"]] if self.choice.get("request") else self.choice.get("requests", [])
        return [parse_request(request) for request in stored]

    @property
    def uses_up(self) -> Said | None:
        """What a tap can be made for only once: the question above it, or the button itself if it trades."""
        if self.under.pending:
            return self.under
        trades = any(isinstance(request, Order | Rebalance) for request in self.requests)
        return replace(self.under, place=int(self.id.rpartition(":")[2])) if trades else None

    @property
    def portfolio_id(self) -> int:
        return int(self.choice.get("portfolio_id") or self.under.run.portfolio_id)


def said_in(run: Run) -> list[Said]:
    return [Said(run, index) for index in range(len(run.answers))]


def of(run: Run) -> Iterator[Button]:
    for said in said_in(run):
        for place, choice in enumerate(said.answer.get("choices", [])):
            yield Button(choice_id(run.pk, said.index, place), said, choice)


def find(user: User, id: str) -> Button:
    match = _CHOICE_ID.fullmatch(id)
    offering = user.runs.defer("results", "steps").filter(pk=match[1]) if match else []
    if button := next((button for run in offering for button in of(run) if button.id == id), None):
        return button
    fault = _("There is no such choice. Please type what you want.")
    raise Refusal("invalid", fault, fields={"choice_id": [fault]})
