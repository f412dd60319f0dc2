"""The facts as a model reads them."""

import json
from collections.abc import Iterable
from typing import Any

from llm.facts import Fact
from llm.printing import alone


def listing(facts: Iterable[Fact]) -> str:
    """The facts for a prompt, one JSON object a line. Nothing in a quotation can end the block."""
    lines = (json.dumps(entry_for(fact), ensure_ascii=False).replace("<", "\\u003c") for fact in facts)
    return "\n".join(["<facts>", *lines, "</facts>"])


def entry_for(fact: Fact) -> dict[str, Any]:
    if fact.is_quotation:
        kind = fact.kind if fact.kind in ("headline", "term") else "statement"
        entry = {"id": fact.id, kind: fact.label}
        return entry | ({"date": fact.as_of[:10]} if kind == "headline" else {})
    entry = {"id": fact.id, fact.kind: alone(fact), "as_of": fact.as_of[:10]}
    return {key: value for key, value in entry.items() if value}
