"""One snapshot's risk figures, and the score that they add up to."""

from dataclasses import dataclass
from decimal import Decimal
from functools import cached_property
from typing import Any

import numpy as np
from django.conf import settings

from market.sectors import industry_label, sector_label
from portfolio.condition import KOSPI
from portfolio.constraints import weights_of
from portfolio.limits import Scope, groups
from portfolio.risk import measures, score
from portfolio.risk.returns import History
from portfolio.risk.rules import is_diversified
from portfolio.rounding import to_won
from portfolio.valuation import Holding, Snapshot

_VOLATILITY_FIGURES = (
    *("volatility", "var_rate", "var", "expected_shortfall_rate", "expected_shortfall"),
    *("max_drawdown", "beta"),
)


@dataclass(frozen=True)
class Exposure:
    snapshot: Snapshot
    history: History

    @cached_property
    def weights(self) -> dict[str, float]:
        return weights_of(self.snapshot)

    @cached_property
    def unmeasured(self) -> list[Holding]:
        """Holdings with no price, or too little history. The volatility figures leave them out."""
        measured = set(self.history.symbols)
        return [held for held in self.snapshot.holdings if held.symbol not in measured or held.weight is None]

    @cached_property
    def concentration(self) -> dict[str, Any]:
        """`largest_weight` is of single bets, since a broad fund is none; `hhi` is over every holding."""
        priced = [holding for holding in self.snapshot.holdings if holding.weight]
        largest = next((holding for holding in priced if not is_diversified(holding.instrument)), None)
        return {
            "largest_symbol": largest.symbol if largest else None,
            "largest_name": largest.instrument.label if largest else None,
            "largest_weight": largest.weight if largest else 0.0,
            "hhi": measures.herfindahl(np.array([holding.weight for holding in priced])),
            "holdings": len(self.snapshot.holdings),
        }

    @cached_property
    def volatility(self) -> dict[str, Any]:
        """Value at risk and expected shortfall are for one day, at 95%, as a rate and in won."""
        coverage = {
            "days": len(self.history.returns),
            "unmeasured": [held.symbol for held in self.unmeasured],
        }
        if self.unmeasured and len(self.unmeasured) == len(self.snapshot.holdings):
            return dict.fromkeys(_VOLATILITY_FIGURES) | coverage | {"days": 0}
        if not self.snapshot.holdings:
            return (
                dict.fromkeys(_VOLATILITY_FIGURES, 0.0) | coverage | {"var": "0", "expected_shortfall": "0"}
            )
        daily, kospi = self.history.daily(self.weights), self.history.markets.get(KOSPI)
        var, shortfall = measures.value_at_risk(daily), measures.expected_shortfall(daily)
        return coverage | {
            "volatility": measures.volatility(daily),
            "var_rate": var,
            "var": self.in_won(var),
            "expected_shortfall_rate": shortfall,
            "expected_shortfall": self.in_won(shortfall),
            "max_drawdown": measures.max_drawdown(daily),
            "beta": None if kospi is None else measures.beta(daily, kospi),
        }

    @cached_property
    def sectors(self) -> dict[str, Any]:
        holdings = self.snapshot.holdings
        unsorted = [holding for holding in holdings if not holding.instrument.sector]
        dollars = sum(held.weight or 0 for held in holdings if held.instrument.currency == "USD")
        return {
            "sectors": self._grouped("sector"),
            "industries": self._grouped("industry"),
            "unknown_weight": sum(
                held.weight or 0 for held in unsorted if not is_diversified(held.instrument)
            ),
            "fund_weight": sum(held.weight or 0 for held in unsorted if is_diversified(held.instrument)),
            "currencies": {"KRW": 1 - dollars, "USD": dollars},
        }

    @property
    def estimates(self) -> dict[str, float | None]:
        """A year's expected return, volatility and Sharpe ratio; unknown unless every holding is measured."""
        if self.unmeasured:
            return dict.fromkeys(("expected_return", "volatility", "sharpe_ratio"))
        volatility = self.volatility["volatility"]
        excess = float(self.history.excess_returns @ self.history.vector(self.weights)) if volatility else 0.0
        return {
            "expected_return": settings.RISK_FREE_RATE + excess,
            "volatility": volatility,
            "sharpe_ratio": excess / volatility if volatility else None,
        }

    def summary(self) -> dict[str, Any]:
        measured = {
            "concentration": self.concentration["largest_weight"],
            "sector": max((sector["weight"] for sector in self.sectors["sectors"]), default=0.0),
            "volatility": self.volatility["volatility"],
        }
        parts = score.parts(**{name: value for name, value in measured.items() if value is not None})
        level = score.level(max(parts.values()), complete=not self.unmeasured)
        return {
            "risk_level": level,
            "risk_score": None if level == "unknown" else max(parts.values()),
            "score_parts": parts,
            "concentration_risk": self.concentration,
            "volatility_risk": self.volatility,
            "sector_risk": self.sectors,
            "estimates": self.estimates,
        }

    def in_won(self, rate: float) -> Decimal:
        return to_won(self.snapshot.total_value * Decimal(rate))

    def _grouped(self, scope: Scope) -> list[dict[str, Any]]:
        label = sector_label if scope == "sector" else industry_label
        rows: list[dict[str, Any]] = [
            {
                "code": code,
                "name": label(code),
                "weight": sum(self.weights[each] for each in members),
                "symbols": members,
            }
            for code, members in groups((held.instrument for held in self.snapshot.holdings), scope).items()
        ]
        return sorted(rows, key=lambda row: -row["weight"])
