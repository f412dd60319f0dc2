"""The sectors, industries and themes that a question names."""

import re
from functools import cache

from agents.understanding.clauses import Clause
from agents.understanding.cues import END, cue
from market import instruments
from market.names import normalise
from market.sectors import group_words
from queries import groups
from queries.groups import theme_words

# Most of the words have an everyday sense too (은행, 여행, power), and count only before one of these.
_AS_A_GROUP = cue(
    f"^ (?:관련주|관련|수혜주|테마주?|업종|섹터|종목|주식|회사|기업|대장주?|쪽|비중|업계|중|빼|제외|말고|노출"
    f"|etf|주(?![가문])"
    f"|(?:이?랑|하고|[와과]) [가-힣]{{2,5}} (?:빼|제외|말고)|[은는]\\??$|만{END})",
    "^ ?(?:one|stocks?|names|sector|companies|shares|exposure|industry|etfs?|plays|makers|weight|space)",
)
_PLAIN_ENOUGH = cue(
    "^(?:반도체|[2이]차전지|방산|조선|바이오|제약|화장품|자동차|철강|엔터|헬스케어|전력기기|리츠|배터리"
    "|금융지주|건설|해운|화학|소비재|필수소비재|경기소비재)",
    "banks|semis|semiconductors?|chips?|chipmakers|tech|biotech|pharma|defen[cs]e|shipbuilders|shipbuilding"
    "|automakers|carmakers|autos"
    "|insurers|utilities|financials|industrials|reits|airlines|telcos|telecoms|batteries|health ?care|staples"
    "|energy",
)
# A theme that HAMA does not know is passed on as typed, so that the query can say so.
_THEME = cue("(?<![가-힣a-z])([가-힣a-z]{2,8}?) (?:관련주|수혜주|테마주)")
_NO_THEME = (
    "요즘",
    "무슨",
    "어떤",
    "어느",
    "주도",
    "오늘",
    "지금",
    "다른",
    "인기",
    "이런",
    "그런",
    "뜨는",
    "좋은",
    "핫한",
)


def take(clause: Clause) -> list[tuple[int, int, str]]:
    """Where each is, and its code."""
    found = []
    for match in _any_word().finditer(clause.text):
        if match[0] == "it" and clause.cased[match.start() : match.end()] != "IT":
            continue
        suffix = _AS_A_GROUP.search(clause.text[match.end() :])
        theme = theme_words().get(normalise(match[0]))
        if (
            suffix
            or _PLAIN_ENOUGH.search(match[0])
            or (theme and match[0].endswith(("주", "stocks", "테크", "tech", "7")))
        ):
            clause.explain(match.start(), match.end() + (suffix.end() if suffix else 0))
            found.append(
                (
                    match.start(),
                    match.end(),
                    theme["code"] if theme else group_words()[normalise(match[0])][1],
                )
            )
    for match in _THEME.finditer(clause.text):
        word = match[1]
        if word not in _NO_THEME and not any(
            start < match.end() and match.start() < end for start, end, _ in found
        ):
            clause.explain(*match.span())
            found.append((match.start(), match.end(), word))
    return sorted(found)


@cache
def _any_word() -> re.Pattern[str]:
    spellings = sorted({*group_words(), *theme_words()}, key=lambda word: (-len(word), word))
    either = "|".join(" ?".join(map(re.escape, word)) + "(?![a-z])" for word in spellings)
    return re.compile(f"(?<![가-힣A-Za-z\\d])(?:{either})")


def members(codes: list[str], symbols: list[str]) -> list[str]:
    """Those of the stocks that are in any of the groups."""
    found = [group for code in codes if (group := groups.find(code))]
    return [
        each.symbol for each in instruments.get_many(symbols).values() if any(g.holds(each) for g in found)
    ]
