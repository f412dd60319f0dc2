"""What a section is, and how it asks a query."""

from dataclasses import dataclass, field
from typing import Any

from agents.research.findings import Subject
from queries import registry
from queries.results import Result, Stored


@dataclass
class Section:
    title: str
    paragraphs: list[str] = field(default_factory=list)
    # Their blocks are drawn, and their gaps, notes and sources named.
    results: list[Stored] = field(default_factory=list)
    gaps: list[str] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)

    @property
    def missing(self) -> list[str]:
        every = [*self.gaps, *(gap for result in self.results for gap in result["gaps"])]
        return [gap for gap in dict.fromkeys(every) if gap not in " ".join(self.paragraphs)]

    @property
    def methods(self) -> list[str]:
        return list(dict.fromkeys([*self.notes, *(note for each in self.results for note in each["notes"])]))


def ask(subject: Subject, query: str, **arguments: Any) -> Stored:
    return registry.run(query, None, arguments, subject.view)


def stored(subject: Subject, **parts: Any) -> Stored:
    """Rows of a section's own, in the form that a query's are drawn from."""
    return Result("", "", "", **parts).stored("", {}, subject.view.at)
