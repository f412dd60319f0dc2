"""The buttons under an analyst's answer. An order is never more than a button, and its card always asks."""

from collections.abc import Iterable, Sequence
from typing import Any

from pydantic import BaseModel, Field

from agents.analyst import research
from agents.analyst.lookups import Lookup
from agents.runs import requests
from agents.runs.requests import Side
from agents.understanding import questions
from foundation.words import say
from llm.figures import figures_in
from llm.sheet import Sheet
from market import instruments
from market.errors import MarketError
from queries.results import Stored

NEXT_QUESTIONS = 3


class Offer(BaseModel):
    symbol: str = Field(max_length=40)
    side: Side
    quantity: int | None = Field(
        None, gt=0, description="Only a number of shares that was asked or looked up."
    )


def buttons(offers: Iterable[Offer], sheet: Sheet, lookups: Sequence[Lookup]) -> list[dict[str, Any]]:
    """Only for a stock that was looked up, so that no headline can bring one in."""
    results = [lookup["result"] for lookup in lookups]
    known = {row.get("symbol") for each in results for row in (*each["rows"], each["arguments"])}
    known |= {symbol for each in results for symbol in each["arguments"].get("symbols", [])}
    sizes = {float(figure.value) for figure in figures_in(sheet.question)}
    sizes |= {abs(float(fact.value)) for fact in sheet.facts.values() if fact.unit == "shares" and fact.value}
    found = []
    for offer in offers:
        try:
            instrument = instruments.resolve(offer.symbol)
        except MarketError:
            continue
        if instrument.symbol in known and instrument.tradable:
            draft = {"kind": "order", "symbol": instrument.symbol, "side": offer.side, "origin": "model"}
            request = questions.complete(
                draft | ({"quantity": offer.quantity} if offer.quantity in sizes else {})
            )
            found.append(_button(_label(request, offer.side, instrument.label), request))
    return found


def next_questions(results: Sequence[Stored]) -> list[dict[str, Any]]:
    ran = [(each["name"], each["arguments"]) for each in results]
    found = {}
    for result in results:
        if result["name"] == research.NAME:
            symbol = result["arguments"]["symbol"]
            label = say("Full report on {name}", name=instruments.get(symbol).label)
            found[label] = _button(label, requests.Research(symbol=symbol, analysis_depth="comprehensive"))
        for each in result["next"]:
            if not any(name == each["query"] for name, _ in ran):
                found[each["label"]] = _button(
                    each["label"], requests.Query.of(each["query"], each["arguments"])
                )
    return list(found.values())[:NEXT_QUESTIONS]


def _label(request: requests.Request, side: Side, name: str) -> str:
    if isinstance(request, requests.Order):
        return questions.describe(request)
    return (
        say("Prepare to buy {name}", name=name) if side == "BUY" else say("Prepare to sell {name}", name=name)
    )


def _button(label: str, request: requests.Request) -> dict[str, Any]:
    return {"label": label, "message": label, "requests": [request.model_dump(mode="json")]}
