"""The rule that turns four scored parts into a verdict.

The weights are reasoned, not fitted: prices are the freshest and most complete evidence, a valuation moves
slowly, and flows and headlines are noisy. The score sums up that evidence; it forecasts nothing.
"""

import math
from collections.abc import Mapping
from typing import Literal, NamedTuple

WEIGHTS = {"technical": 0.35, "trading_flow": 0.2, "information": 0.2, "fundamental": 0.25}
STRONG, WORTH_CONSIDERING, SELL_AT_MOST = 8, 7, 4
# A part nearer to zero than this takes no side.
LEANING = 0.2
SHARP_DISAGREEMENT = 1.2

Recommendation = Literal["BUY", "HOLD", "SELL"]


class Verdict(NamedTuple):
    recommendation: Recommendation
    confidence: int
    buy_score: int
    # The weighted mean behind `buy_score`, from -1 to 1.
    score: float
    parts: dict[str, float | None]


def decide(parts: Mapping[str, float | None], *, stale_price: bool = False) -> Verdict | None:
    """A missing part is left out of the mean, never counted as neutral. With no part there is no verdict."""
    known = {name: score for name in WEIGHTS if (score := parts.get(name)) is not None}
    if not known:
        return None
    score = sum(WEIGHTS[name] * part for name, part in known.items()) / sum(WEIGHTS[name] for name in known)
    buy_score = out_of_ten(score)
    best, worst = max(known.values()), min(known.values())
    doubts = len(WEIGHTS) - len(known) + stale_price
    doubts += (best > LEANING and worst < -LEANING) + (best - worst > SHARP_DISAGREEMENT)
    return Verdict(
        "BUY" if buy_score >= WORTH_CONSIDERING else "SELL" if buy_score <= SELL_AT_MOST else "HOLD",
        max(1, 5 - doubts),
        buy_score,
        round(score, 4),
        {name: known.get(name) for name in WEIGHTS},
    )


def out_of_ten(score: float) -> int:
    return math.floor(6 + 4.5 * score)


def grade(buy_score: int) -> str:
    return "strong" if buy_score >= STRONG else "consider" if buy_score >= WORTH_CONSIDERING else "unsuitable"


def tone(score: float | None) -> str | None:
    if score is None:
        return None
    return "positive" if score > LEANING else "negative" if score < -LEANING else "neutral"
