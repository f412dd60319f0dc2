"""Everything that a risk warning can be about: the limits, and three guidelines that bind nothing."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from market.models import Instrument
from portfolio.limits import Limits, Rule, Weights
from portfolio.risk import measures
from portfolio.risk.returns import History

STOCK_GUIDELINE = 0.20
DOLLAR_GUIDELINE = 0.70
VOLATILITY_GUIDELINES = {"conservative": 0.12, "moderate": 0.20, "aggressive": 0.30}


@dataclass(frozen=True)
class VolatilityRule(Rule):
    history: History = field(kw_only=True)

    def value(self, weights: Weights) -> float:
        return measures.volatility(self.history.daily(weights))


def is_diversified(instrument: Instrument) -> bool:
    """A broad or bond fund, which is no single bet and belongs to no sector."""
    return instrument.type != Instrument.Type.STOCK and not instrument.sector


def risk_rules(
    instruments: Sequence[Instrument], limits: Limits, risk_tolerance: str, history: History
) -> list[Rule]:
    rules = limits.rules(instruments)
    # The investor's own cap on a stock takes the guideline's place.
    capped = {rule.target for rule in rules if rule.type == "stock_cap"}
    rules += [
        Rule("stock_concentration", "stock", each.symbol, (each.symbol,), STOCK_GUIDELINE)
        for each in instruments
        if not is_diversified(each) and each.symbol not in capped
    ]
    if history.symbols:
        limit = VOLATILITY_GUIDELINES[risk_tolerance]
        rules.append(VolatilityRule("volatility", None, "", tuple(history.symbols), limit, history=history))
    in_dollars = tuple(each.symbol for each in instruments if each.currency == "USD")
    return [*rules, Rule("currency", None, "USD", in_dollars, DOLLAR_GUIDELINE)]
