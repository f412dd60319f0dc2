"""What a text may state. Code builds the facts; a model only words them."""

from collections.abc import Iterable, Mapping
from dataclasses import asdict, dataclass
from decimal import Decimal
from typing import Any, Literal, Self

# `percent` and `points` (%p) are as written: 4.3 is 4.3%. `ratio` is a multiple, such as a PER.
Unit = Literal["KRW", "USD", "percent", "points", "ratio", "shares", "count", "number"]
# How a fact is printed and what citing it allows: see docs/model.md.
Kind = Literal["figure", "move", "statement", "headline", "term"]
_USUAL = {"subject": "", "measure": "", "period": "", "kind": "figure", "series": ""}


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
    # Printed with the value: whose it is, what it is (the label, unless given) and of when.
    subject: str = ""
    measure: str = ""
    period: str = ""
    kind: Kind = "figure"
    # Shared by the facts that can be ranked against each other, such as a table's column.
    series: str = ""

    @property
    def is_quotation(self) -> bool:
        return self.value is None and not self.shown

    @property
    def dating(self) -> str:
        """Every text of it that can hold a date or a period."""
        return " | ".join([self.label, self.period, self.shown if self.value is None else ""])

    @classmethod
    def from_reply(cls, id: str, reply: Any, **details: Any) -> Self:
        """A tool's reply, every figure of which may be repeated."""
        return cls(id, " | ".join(_leaves(reply)), **details)

    @classmethod
    def from_json(cls, data: Mapping[str, Any]) -> Self:
        return cls(**{**data, "about": tuple(data.get("about", ()))})

    def to_json(self) -> dict[str, Any]:
        value = None if self.value is None else float(self.value)
        fields = {**asdict(self), "value": value, "about": list(self.about)}
        return {name: each for name, each in fields.items() if _USUAL.get(name, ...) != each}


def _leaves(value: Any) -> Iterable[str]:
    if isinstance(value, Mapping | list | tuple):
        for item in value.values() if isinstance(value, Mapping) else value:
            yield from _leaves(item)
    elif value is not None:
        yield str(value)
