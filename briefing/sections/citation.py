"""The check that every figure spoken traces to a source that its turn cites."""

import logging
from collections import ChainMap
from collections.abc import Mapping, Sequence
from itertools import islice

from briefing.evidence.sources import Source
from briefing.script import Section, Turn, citations, sentences
from llm.facts import Fact
from llm.grounding import Checked, check

logger = logging.getLogger(__name__)

# The key of what get_ohlcv told the closing, which is evidence that no turn cites.
PRICE_LOOKUPS = "price lookups"

Evidence = Mapping[str, Source]


class UnsupportedScript(Exception):
    """A finished script fails the check that each of its sections passed."""


def examine(turn: Turn, evidence: Evidence, earlier: Sequence[Turn] = ()) -> Checked:
    """A closing's turn may also repeat `earlier` ones, unless it is about an event that they did not cite."""
    cited = [source["pk"] for source in turn["sources"] if source["pk"] in evidence]
    allowed = [fact for pk in cited for fact in evidence[pk].facts]
    repeated = [Fact(f"turn {index}", said["text"]) for index, said in enumerate(earlier)]
    if earlier and set(cited) <= set(citations(earlier)):
        allowed += [*repeated, *(evidence[PRICE_LOOKUPS].facts if PRICE_LOOKUPS in evidence else ())]
    background = [fact for source in evidence.values() for fact in source.facts]
    return check(turn["text"], [*background, *repeated], cited=[fact.id for fact in allowed])


def repaired(turn: Turn, evidence: Evidence, earlier: Sequence[Turn] = ()) -> Turn | None:
    """The turn without the sentences that fail, or None where too little of it stands."""
    if not (problems := examine(turn, evidence, earlier).problems):
        return turn
    logger.warning("Cutting from a briefing's turn: %s", " ".join(problems))
    sound = [
        each
        for each in sentences(turn["text"])
        if not examine({**turn, "text": each}, evidence, earlier).problems
    ]
    rest: Turn = {**turn, "text": " ".join(sound)}
    return rest if sound and not examine(rest, evidence, earlier).problems else None


def confirm(scripts: Sequence[Turn], sections: Sequence[Section]) -> None:
    """Check the script as it will be kept, each turn against the evidence of the section that wrote it."""
    body = [turn for turn in scripts if turn["section"] not in ("closing", "ending")]
    known = {pk for section in sections for pk in section["evidence"]}
    problems = [f"{pk} is cited, but is no source." for pk in citations(scripts) if pk not in known]
    turns = iter(scripts)
    for section in sections:
        evidence = {pk: Source.from_json(source) for pk, source in section["evidence"].items()}
        for place, turn in enumerate(islice(turns, len(section["turns"]))):
            if place not in section.get("printed", []):
                problems += examine(turn, evidence, body if turn["section"] == "closing" else ()).problems
    problems += [f"No section wrote “{turn['text']}”." for turn in turns]
    if problems:
        raise UnsupportedScript(" ".join(problems))


def listing(scripts: Sequence[Turn], sections: Sequence[Section]) -> list[dict[str, str]]:
    """The script's sources, in order of first mention."""
    known = ChainMap(*(section["evidence"] for section in sections))
    return [Source.from_json(known[pk]).listing for pk in citations(scripts)]
