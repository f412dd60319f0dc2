"""What a turn can cite, and the facts that citing it allows the turn to state."""

from dataclasses import dataclass
from decimal import Decimal
from typing import Any, Self

from briefing.script import Citation
from llm.facts import Fact, Unit


@dataclass(frozen=True)
class Source:
    # KIND#KEY, where the kind is one of `presentation.ICONS`.
    pk: str
    title: str
    facts: tuple[Fact, ...]
    # Who published it.
    provider: str = ""
    url: str = ""

    @property
    def citation(self) -> Citation:
        return {"pk": self.pk, "title": self.title}

    @property
    def listing(self) -> dict[str, str]:
        return {"pk": self.pk, "title": self.title, "provider": self.provider, "url": self.url}

    def to_json(self) -> dict[str, Any]:
        return {**self.listing, "facts": [fact.to_json() for fact in self.facts]}

    @classmethod
    def from_json(cls, data: dict[str, Any]) -> Self:
        return cls(**{**data, "facts": tuple(map(Fact.from_json, data["facts"]))})


def figure(id: str, name: str, value: float | Decimal, unit: Unit, *, change: bool = False) -> Fact:
    """A figure that belongs to `name`, and that only a draft may say."""
    return Fact(id, name, value, unit, change=change, about=(name.removeprefix("the "),))
