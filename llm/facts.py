"""What a text may state. Code builds the facts; a model only words them."""

import json
from collections.abc import Iterable, Mapping
from dataclasses import asdict, dataclass
from decimal import Decimal
from typing import Any, Literal, Self

# `percent` and `points` (%p) are as written: 4.3 is 4.3%. `ratio` is a multiple, such as a PER.
Unit = Literal["KRW", "USD", "percent", "points", "ratio", "shares", "count", "number"]


@dataclass(frozen=True)
class Fact:
    """One figure or, with no `value`, a quotation: a headline, an earlier script, a tool's reply.

    Every figure in `label` may be repeated, so it should name the fact's period, date or time.
    """

    id: str
    label: str
    value: float | Decimal | None = None
    unit: Unit = "number"
    # A change has a direction, which the text must get right. A level has none.
    change: bool = False
    as_of: str = ""
    source: str = ""
    url: str = ""
    # The value as the reader should see it.
    shown: str = ""
    # What a text calls the subject ("PER", "나스닥"), so that one subject's figure cannot pass as another's.
    about: tuple[str, ...] = ()

    @classmethod
    def from_reply(cls, id: str, reply: Any, **details: Any) -> Self:
        """A tool's reply, every figure of which may be repeated."""
        return cls(id, " | ".join(_leaves(reply)), **details)

    @classmethod
    def from_json(cls, data: Mapping[str, Any]) -> Self:
        return cls(**{**data, "about": tuple(data.get("about", ()))})

    def to_json(self) -> dict[str, Any]:
        value = None if self.value is None else float(self.value)
        return {**asdict(self), "value": value, "about": list(self.about)}


def _leaves(value: Any) -> Iterable[str]:
    if isinstance(value, Mapping | list | tuple):
        for item in value.values() if isinstance(value, Mapping) else value:
            yield from _leaves(item)
    elif value is not None:
        yield str(value)


def listing(facts: Iterable[Fact]) -> str:
    """The facts for a prompt, one JSON object a line. Nothing in a quotation can end the block."""
    lines = (json.dumps(_for_model(fact), ensure_ascii=False).replace("<", "\\u003c") for fact in facts)
    return "\n".join(["<facts>", *lines, "</facts>"])


def _for_model(fact: Fact) -> dict[str, Any]:
    if fact.value is None:
        entry: dict[str, Any] = {"id": fact.id, "quote": fact.label}
    else:
        entry = {"id": fact.id, "label": fact.label, "value": round(float(fact.value), 4), "unit": fact.unit}
    extras = {"shown": fact.shown, "change": fact.change, "as_of": fact.as_of[:10]}
    return entry | {key: value for key, value in extras.items() if value}
