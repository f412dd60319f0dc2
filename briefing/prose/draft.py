"""A section while it is being written: who says what, and on which sources."""

from dataclasses import dataclass, field

from briefing.evidence.sources import Source
from briefing.script import ANALYST, HOST, Turn
from llm.facts import Fact


@dataclass(frozen=True)
class Line:
    text: str
    sources: tuple[Source, ...] = ()
    verbatim: bool = False


@dataclass
class Draft:
    section: str
    turns: list[Turn] = field(default_factory=list)
    evidence: dict[str, Source] = field(default_factory=dict)
    # The positions of the turns that a model may not reword.
    verbatim: set[int] = field(default_factory=set)

    def host(self, *lines: Line | None) -> None:
        self._add(HOST, [line for line in lines if line])

    def analyst(self, *lines: Line | None) -> None:
        self._add(ANALYST, [line for line in lines if line])

    def know(self, *sources: Source) -> None:
        """Evidence for a date or a name in a turn that has no figure to cite it for."""
        self.evidence |= {source.pk: source for source in sources}

    def mention(self, *names: str) -> None:
        """Names said without a source, so that the digits of KODEX 200 are not taken for a figure."""
        numbered = (name for name in names if any(char.isdigit() for char in name))
        self.know(*(Source(f"name#{name}", name, (Fact(name, name, about=(name,)),)) for name in numbered))

    def _add(self, speaker: str, lines: list[Line]) -> None:
        if not lines:
            return
        cited = {source.pk: source for line in lines for source in line.sources}
        self.know(*cited.values())
        if self.turns and self.turns[-1]["speaker"] == speaker:
            last = self.turns.pop()
            lines = [Line(last["text"]), *lines]
            cited = {source["pk"]: self.evidence[source["pk"]] for source in last["sources"]} | cited
        if any(line.verbatim for line in lines):
            self.verbatim.add(len(self.turns))
        self.turns.append(
            {
                "speaker": speaker,
                "text": " ".join(capitalised(line.text) for line in lines),
                "sources": [source.citation for source in cited.values()],
                "section": self.section,
            }
        )


def capitalised(text: str) -> str:
    return text[:1].upper() + text[1:]
