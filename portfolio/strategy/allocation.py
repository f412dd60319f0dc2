"""How a strategy divides the money between Korean stocks, US stocks, bonds and cash."""

from dataclasses import dataclass

ASSET_CLASSES = ("kr_stocks", "us_stocks", "bonds", "cash")


@dataclass(frozen=True)
class Style:
    """Shares are whole percentages. `factors` weighs what a stock is ranked by, and the first is required."""

    stocks: int
    us_share_of_stocks: int
    factors: dict[str, float]
    least_dividend_yield: float = 0.0


# Set by reasoning about what each name promises; nothing here was fitted to past returns.
STYLES = {
    "growth": Style(80, 50, {"momentum": 0.6, "sales_growth": 0.4}),
    "balanced": Style(60, 40, {"calm": 0.3, "momentum": 0.3, "earnings_yield": 0.2, "dividend_yield": 0.2}),
    "dividend": Style(65, 35, {"dividend_yield": 0.7, "calm": 0.15, "earnings_yield": 0.15}, 0.02),
    "stable": Style(35, 35, {"calm": 0.6, "shallow_falls": 0.4}),
}
TYPE_FOR_TOLERANCE = {"conservative": "stable", "moderate": "balanced", "aggressive": "growth"}
STOCKS_BY_TOLERANCE = {"conservative": -10, "moderate": 0, "aggressive": 10}
STOCKS_BY_CONDITION = {"bull": 5, "neutral": 0, "bear": -10}
CASH_BY_CONDITION = {"bull": 5, "neutral": 10, "bear": 20}
# Less than this in bonds is not worth one of the few slots.
LEAST_BONDS = 5


def target_allocation(strategy_type: str, risk_tolerance: str, condition: str) -> dict[str, float]:
    style = STYLES[strategy_type]
    cash = CASH_BY_CONDITION[condition]
    stocks = style.stocks + STOCKS_BY_TOLERANCE[risk_tolerance] + STOCKS_BY_CONDITION[condition]
    bonds = 100 - cash - stocks
    if bonds < LEAST_BONDS:
        bonds, cash = 0, 100 - stocks
    us_stocks = round(stocks * style.us_share_of_stocks / 100)
    shares = (stocks - us_stocks, us_stocks, bonds, cash)
    return {name: share / 100 for name, share in zip(ASSET_CLASSES, shares, strict=True)}
