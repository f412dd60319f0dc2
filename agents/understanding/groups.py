"""Sectors and industries named in a clause, and the ceilings put on them or on a stock."""

import re
from typing import Any, Literal, NamedTuple

from agents.runs.requests import Cap
from agents.understanding.clauses import Clause
from agents.understanding.cues import cue
from agents.understanding.figures import Figure
from market.sectors import find_group

_WORD = re.compile(r"(?<![A-Za-z가-힣\d])(?:\d?[가-힣]{1,12}|[a-z]{2,20})")
_SUFFIX = re.compile(
    r"(?:관련주|업종|섹터|회사|기업|종목|주식|비중|쪽|주)?(?:들)?(?:이랑|하고|[을를은는이가도만와과랑에나])?$"
)
_ANY_STOCK = cue(
    r"(?:한|<NUMBER>|개별|단일|각) 종목|종목 (?:당|하나|별)",
    "(?:any|one|single|each|per|individual) (?:stock|name|position|holding|company)|(?:any|in) <SHARES>",
)
_ANY_SECTOR = cue(
    r"(?:한|각) (?:섹터|업종)|(?:섹터|업종) (?:당|하나|별)", "(?:any|one|single|each|per) sector"
)
_KINDS_OF_GROUP = cue("관련주|업종|섹터|회사|기업|비중", "sectors?|industry|companies|names|exposure|weight")


class Group(NamedTuple):
    at: int
    scope: Literal["sector", "industry"]
    code: str


def take_groups(clause: Clause) -> list[Group]:
    groups = []
    words = list(_WORD.finditer(clause.text))[:40]
    covered = 0
    for word, following in zip(words, [*words[1:], None], strict=False):
        # "it" is a pronoun unless it was typed IT.
        if word.start() < covered or clause.cased[word.start() : word.end()] in ("it", "It"):
            continue
        for end in ([following.end()] if following else []) + [word.end()]:
            phrase = clause.text[word.start() : end]
            if found := find_group(phrase) or find_group(_SUFFIX.sub("", phrase)):
                groups.append(Group(word.start(), *found))
                clause.explain(word.start(), end)
                covered = end
                break
    clause.take(_KINDS_OF_GROUP)
    return groups


def take_targets(clause: Clause) -> list[tuple[int, Any, str]]:
    """Whatever a cap could be put on, as its place in the clause, its scope and its target."""
    targets: list[tuple[int, Any, str]] = [
        (group.at, group.scope, group.code) for group in take_groups(clause)
    ]
    targets += [(match.start(), "stock", "") for match in clause.take(_ANY_STOCK)]
    targets += [(match.start(), "sector", "") for match in clause.take(_ANY_SECTOR)]
    targets += [(at, "stock", mention.symbol) for at, mention in clause.mentions() if mention.symbol]
    return sorted(targets)


def take_caps(clause: Clause) -> list[Cap]:
    """Each percentage with what it limits: the nearest thing named before it, or else after it.

    A sector cap with no target covers every sector. A percentage that limits nothing we know gives no cap.
    """
    targets = take_targets(clause)
    percentages = [
        (match.start(), figure.value)
        for match in clause.take(cue("<PERCENT>"))
        for figure in clause.within(match, Figure)
    ]
    follows = bool(targets and percentages) and percentages[0][0] < targets[0][0]
    caps = []
    for at, limit in percentages:
        nearest = (
            [each for each in targets if each[0] > at][:1]
            if follows
            else [each for each in targets if each[0] < at][-1:]
        )
        for _, scope, target in nearest:
            caps.append(Cap(scope=scope, target=target, limit=float(limit)))
    # "from 50% to 30%" names one target twice, and the last figure is the aim.
    return list({(cap.scope, cap.target): cap for cap in caps}.values())
