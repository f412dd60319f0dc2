"""Where to take profit and where to cut the loss."""

from decimal import Decimal
from typing import Any, NamedTuple

from market import rules
from market.models import Instrument

# The target's gain and the stop's loss for each investment period.
RETURNS = {
    "short": (Decimal("0.05"), Decimal("0.03")),
    "medium": (Decimal("0.10"), Decimal("0.05")),
    "long": (Decimal("0.20"), Decimal("0.07")),
}
STRONG_SCORE = 8
STRONG_SCORE_BOOST = Decimal("1.2")
MIN_REWARD_TO_RISK = Decimal("1.5")


class Exits(NamedTuple):
    target_price: Decimal
    stop_loss: Decimal


def exits(instrument: Instrument, price: Decimal, period: str, buy_score: int | None = None) -> Exits:
    """Both lie on ticks, rounded so that reward to risk only improves."""
    gain, loss = RETURNS[period]
    if buy_score is not None and buy_score >= STRONG_SCORE:
        gain *= STRONG_SCORE_BOOST
    stop = rules.ceil_to_tick(instrument, price * (1 - loss))
    if stop >= price:
        stop = rules.floor_to_tick(instrument, price * (1 - loss))
    reward = max(price * gain, (price - stop) * MIN_REWARD_TO_RISK)
    return Exits(rules.ceil_to_tick(instrument, price + reward), stop)


def advised(instrument: Instrument, price: Decimal, advice: dict[str, Any]) -> Exits:
    """For a purchase at `price`, by the period and score of its proposal."""
    return exits(instrument, price, advice.get("investment_period") or "medium", advice.get("buy_score"))
