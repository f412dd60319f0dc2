"""A query's result as an answer, with its next questions as buttons."""

from typing import Any

from agents.runs.answers import Answer
from agents.runs.context import RunContext
from agents.runs.requests import Query, Request, Research
from foundation.words import say
from market import instruments
from queries import registry, rendering
from queries.results import Stored

TEMPLATE = "agents/chat/results.html"
MOST_BUTTONS = 3


def answer(request: Query, run: RunContext) -> Answer:
    result = registry.run(request.name, run.user, request.given)
    if request.brief:
        result |= {"blocks": [], "notes": []}
    offers = [(each["label"], Query.of(each["query"], each["arguments"])) for each in result["next"]]
    return {
        "text": rendering.text(result),
        "template": TEMPLATE,
        "queries": [result],
        "second_guess": request.second_guess,
        "sources": result["sources"],
        "choices": [
            _button(label, offered)
            for label, offered in [*_research(request, result), *offers][:MOST_BUTTONS]
        ],
    }


def _research(request: Query, result: Stored) -> list[tuple[str, Request]]:
    """A verdict is no query, so a query cannot offer one itself."""
    leads_on = request.name in ("quote", "move") or (request.name == "reports" and not result["rows"])
    stock = instruments.get(request.symbol) if request.symbol and leads_on else None
    return (
        [(say("Analyse {name}", name=stock.label), Research(symbol=stock.symbol))]
        if stock and stock.tradable
        else []
    )


def _button(label: str, request: Request) -> dict[str, Any]:
    return {"label": label, "message": label, "request": request.model_dump(mode="json")}
