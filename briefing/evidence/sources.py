"""What a turn can cite, and the facts that citing it allows the turn to state."""

from dataclasses import dataclass
from typing import Any, Self

from briefing.script import Citation
from llm.facts import Fact


@dataclass(frozen=True)
class Source:
    # KIND#KEY, where the kind is price, calendar, news or session.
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
