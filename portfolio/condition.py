"""Bull, neutral or bear, by KOSPI's change over the last completed trading days."""

from dataclasses import dataclass

from django.conf import settings
from django.utils.translation import pgettext_lazy

from foundation.words import percent, say
from market.store import MarketView

KOSPI = "^KS11"
THRESHOLD = 0.05
SLOTS = {"bull": 10, "neutral": 7, "bear": 5}
LABELS = {
    "bull": pgettext_lazy("market condition", "Bull market"),
    "neutral": pgettext_lazy("market condition", "Neutral market"),
    "bear": pgettext_lazy("market condition", "Bear market"),
}


@dataclass(frozen=True)
class Condition:
    """Without enough of KOSPI's history, `change` is None and so is all that follows from it."""

    change: float | None
    days: int

    @property
    def name(self) -> str | None:
        if self.change is None:
            return None
        return "bull" if self.change >= THRESHOLD else "bear" if self.change <= -THRESHOLD else "neutral"

    @property
    def slots(self) -> int | None:
        return SLOTS[self.name] if self.name else None

    @property
    def wording(self) -> str:
        if self.change is None or self.name is None:
            return say(
                "The market's condition is unknown: KOSPI's last {days} days are missing.", days=self.days
            )
        return say(
            "{condition}: KOSPI {change} over {days} trading days.",
            condition=LABELS[self.name],
            change=percent(self.change, 2, signed=True),
            days=self.days,
        )


def market_condition(view: MarketView) -> Condition:
    days, kospi = settings.CONDITION_DAYS, view.prices([KOSPI]).get(KOSPI)
    if kospi is None or len(kospi.finished) <= days:
        return Condition(None, days)
    closes = kospi.finished.close
    # Rounded, so that a change of exactly 5% is not lost to binary fractions.
    return Condition(round(float(closes[-1] / closes[-1 - days] - 1), 12), days)
