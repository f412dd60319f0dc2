"""A portfolio as programs read it."""

from typing import Any

from foundation.rest import jsonable
from market.store import MarketView
from portfolio import condition, constraints, valuation
from portfolio.models import Portfolio
from portfolio.valuation import Holding, Snapshot


def of(portfolio: Portfolio, view: MarketView) -> dict[str, Any]:
    return describe(valuation.snapshot(portfolio, view), view)


def describe(snapshot: Snapshot, view: MarketView) -> dict[str, Any]:
    market, kospi = condition.market_condition(view), view.quotes([condition.KOSPI]).get(condition.KOSPI)
    limits = constraints.limits_for(constraints.profile_of(snapshot), view)
    return jsonable(
        {
            "portfolio_id": snapshot.portfolio.pk,
            "mode": snapshot.portfolio.mode,
            "as_of": snapshot.at,
            "total_value": snapshot.total_value,
            "cash": snapshot.cash,
            "free_cash": snapshot.portfolio.free_cash,
            "realised": snapshot.realised,
            "unrealised": snapshot.unrealised,
            "holdings": [_holding(holding) for holding in snapshot.holdings],
            "unpriced": [holding.symbol for holding in snapshot.unpriced],
            "market_data": {
                "kospi": float(kospi.price) if kospi else None,
                "kospi_change_rate": market.change,
                "change_days": market.days,
            },
            "market_condition": market.name,
            "max_slots": limits.max_slots,
            "constraint_violations": constraints.violations(snapshot, view, limits),
        }
    )


def _holding(holding: Holding) -> dict[str, Any]:
    quantity, quote = holding.quantity, holding.quote
    return {
        "symbol": holding.symbol,
        "stock_code": holding.instrument.code,
        "stock_name": holding.instrument.label,
        "currency": holding.instrument.currency,
        "quantity": int(quantity) if quantity == int(quantity) else float(quantity),
        "average_cost": holding.average_cost,
        "cost": holding.cost,
        "price": holding.price,
        "value": holding.value,
        "gain": holding.gain,
        "price_gain": holding.price_gain,
        "fx_gain": holding.fx_gain,
        "weight": holding.weight,
        "priced_at": quote.at if quote else None,
        "price_source": quote.source if quote else None,
    }
