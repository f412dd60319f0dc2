"""The model's final reply, and the answer that is made of it."""

import json
from collections.abc import Sequence
from typing import Literal

from django.utils.translation import gettext as _
from pydantic import BaseModel, Field

from agents.analyst import offers, research
from agents.analyst.lookups import Lookup, facts_of
from agents.runs.answers import Answer
from llm import publishing
from llm.claims import Claim
from llm.publishing import Passage
from llm.sheet import Sheet
from queries import rendering
from queries.results import Stored

TEMPLATE = "agents/analyst/answer.html"
OWN_WORDS_MARK = "※"
TABLES_OPEN = 2


class Reply(BaseModel):
    paragraphs: list[list[Claim]] = Field(min_length=1, max_length=6)
    outcome: Literal["answered", "asked", "declined"] = "answered"
    orders: list[offers.Offer] = Field([], max_length=2, description="Buttons that prepare an order.")


def answer(reply: Reply, sheet: Sheet, lookups: Sequence[Lookup], earlier: Sequence[Lookup]) -> Answer:
    """Raises BadReply where too little of it stands."""
    paragraphs = [[publishing.publish(claim, sheet) for claim in claims] for claims in reply.paragraphs]
    everything = [passage for passages in paragraphs for passage in passages]
    publishing.require_most(everything)
    whole = publishing.joined(everything)
    own = [passage for passage in everything if passage.kept and not passage.facts]
    footnotes = []
    if own and reply.outcome == "answered" and not whole.facts:
        footnotes.append(_("This is the model's own knowledge, not data that HAMA looked up."))
    elif own and reply.outcome == "answered":
        footnotes.append(
            OWN_WORDS_MARK + " " + _("The model's own knowledge or reading, not data that HAMA looked up.")
        )
        for passages in paragraphs:
            _mark_own_words([passage for passage in passages if passage.kept])
    if whole.dropped:
        footnotes.append(_("Part of the model's answer did not pass the checks, and was left out."))

    cited = {fact.id for fact in whole.facts}
    used = [each for each in (*lookups, *earlier) if any(fact.id in cited for fact in facts_of(each))]
    written = [passage for passages in paragraphs if (passage := publishing.joined(passages)).kept]
    made = _answer(written, footnotes, [each for each in used if each in lookups] or lookups, used or lookups)
    made["choices"] = [*offers.buttons(reply.orders, sheet, [*lookups, *earlier]), *made["choices"]]
    made["sources"] += [
        {"pk": f"headline#{fact.label}", "title": f"{fact.label} ({fact.source})", "url": fact.url}
        for fact in whole.facts
        if fact.kind == "headline"
    ]
    return made | {"written_by": "model", "outcome": reply.outcome}


def tables_alone(lookups: Sequence[Lookup]) -> Answer:
    notice = _("I could not finish the answer. This is what I had found so far.")
    return _answer([Passage([{"text": notice}])], [], lookups, lookups)


def _mark_own_words(passages: list[Passage]) -> None:
    for passage, following in zip(passages, [*passages[1:], None], strict=False):
        if not passage.facts and (following is None or following.facts):
            passage.spans.append({"text": OWN_WORDS_MARK})


def _answer(
    paragraphs: list[Passage], footnotes: list[str], shown: Sequence[Lookup], used: Sequence[Lookup]
) -> Answer:
    tables = _distinct(shown)
    made: Answer = {
        "text": "\n\n".join([*(each.text for each in paragraphs), *footnotes, *map(rendering.text, tables)]),
        "template": TEMPLATE,
        "data": {
            "paragraphs": [each.spans for each in paragraphs],
            "footnotes": footnotes,
            "open": tables[:TABLES_OPEN],
            "folded": tables[TABLES_OPEN:],
        },
        "queries": [result for result in _distinct(used) if result["name"] != research.NAME],
        "sources": list(
            {source["pk"]: source for each in used for source in each["result"]["sources"]}.values()
        ),
        "choices": offers.next_questions(tables),
    }
    if len(symbols := {symbol for table in tables for symbol in _asked_about(table)}) == 1:
        made["symbol"] = symbols.pop()
    return made


def _distinct(lookups: Sequence[Lookup]) -> list[Stored]:
    results = (lookup["result"] for lookup in lookups)
    return list(
        {json.dumps([each["name"], each["arguments"]], sort_keys=True): each for each in results}.values()
    )


def _asked_about(result: Stored) -> list[str]:
    arguments = result["arguments"]
    return [arguments["symbol"]] if arguments.get("symbol") else list(arguments.get("symbols", []))
