"""What a proposal's card says will change."""

from collections.abc import Iterable, Sequence
from datetime import datetime
from typing import Any, NamedTuple

from foundation.rest import jsonable
from foundation.words import percent, say
from market import sessions
from market.models import Instrument
from market.store import MarketView
from portfolio import costs
from portfolio.costs import Trade
from portfolio.limits import Cap
from portfolio.models import AccountType, Mode
from portfolio.risk.assessment import assess_change
from portfolio.rounding import to_won
from portfolio.tax import account_types, gains, rules
from portfolio.valuation import ZERO, Snapshot
from trading import checks, commitments
from trading.models import Proposal
from trading.tickets import PricedTicket

# A limit this far past the quote is more likely a slip than a choice.
SURPRISING_LIMIT = 0.05


class Preview(NamedTuple):
    figures: dict[str, Any]
    risk: dict[str, Any]
    warnings: list[str]


def of(
    kind: str, before: Snapshot, orders: Sequence[PricedTicket], view: MarketView, caps: Sequence[Cap]
) -> Preview:
    trades = [order.trade for order in orders]
    after, risk = before.after(trades), risk_of(before, trades, view, caps)
    names = {h.symbol: h.instrument.label for h in (*before.holdings, *after.holdings)}
    # A single order changes one weight; a plan is judged as a whole.
    shown = [order.ticket.symbol for order in orders] if kind == Proposal.Kind.TRADE else list(names)
    surprises = [warning for order in orders if (warning := _surprising_limit(order))]
    figures = {
        "cash_before": before.cash,
        "cash_after": after.cash,
        "total_value": before.total_value,
        "value": sum(order.trade.value for order in orders),
        "max_cost": sum(order.max_cost for order in orders),
        "fee": sum(order.trade.fee for order in orders),
        "tax": sum(order.trade.tax for order in orders),
        "realised": after.realised - before.realised if any(not o.is_purchase for o in orders) else None,
        **_taxes(before, trades, view),
        "weights": [
            {"symbol": s, "name": names[s], "before": before.weight(s), "after": after.weight(s)}
            for s in shown
        ],
        "opens_at": openings((order.instrument for order in orders), view.at),
        "violations_before": risk["violations_before"],
        "violations": risk["violations"],
        "risk": risk,
        "surprising_limit": bool(surprises),
    }
    warnings = list(risk["warnings"])
    if short := checks.shortfall(before.portfolio, orders):
        stated = say("By the cash that you stated: {shortfall}", shortfall=short.detail)
        warnings.insert(0, stated if before.portfolio.mode == Mode.TRACKED else short.detail)
    warnings[:0] = surprises
    return Preview(jsonable(figures), risk, list(dict.fromkeys(warnings)))


def _taxes(before: Snapshot, trades: Sequence[Trade], view: MarketView) -> dict[str, Any]:
    """What the sales bring beyond the tax that is taken from their proceeds."""
    account, sales = before.portfolio, [trade for trade in trades if trade.side == costs.SELL]
    if not sales:
        return {}
    funds = [sale for sale in sales if account_types.is_taxed_as_dividend(sale.instrument)]
    fund_gain = sum(max(before.after([sale]).realised - before.realised, ZERO) for sale in funds)
    rate = rules.for_year(view.at.year).dividend_rate if account.account_type == AccountType.GENERAL else ZERO
    abroad = any(sale.instrument.currency != "KRW" for sale in sales)
    return {
        "gains_tax": gains.added_by([(account, sale) for sale in sales], view),
        "gains_tax_year": gains.year_of_a_sale_now(view) if abroad else None,
        "fund_tax": to_won(fund_gain * rate) or None,
    }


def risk_of(
    before: Snapshot, trades: Sequence[Trade], view: MarketView, caps: Sequence[Cap]
) -> dict[str, Any]:
    """Open purchases count against another purchase. They never hold up a sale, which may be a stop's."""
    buys = any(trade.side == costs.BUY for trade in trades)
    open_purchases = commitments.open_purchases(before.portfolio, view) if buys else []
    committed = before.counting(open_purchases)
    risk = assess_change(committed, committed.after(trades), view, caps)
    if open_purchases:
        risk["warnings"].append(say("The risk counts your open purchases as if they had filled."))
    return risk


def openings(traded: Iterable[Instrument], at: datetime) -> dict[str, datetime]:
    """When each exchange that is shut will take its orders."""
    exchanges = sorted({costs.exchange_of(instrument) for instrument in traded})
    return {each: sessions.upcoming(each, at).opens for each in exchanges if not sessions.current(each, at)}


def _surprising_limit(order: PricedTicket) -> str | None:
    gap = float(order.limit_price / order.quote.price) - 1
    if abs(gap) <= SURPRISING_LIMIT:
        return None
    return say(
        "The limit for {name} is {gap} from the current price.",
        name=order.instrument.label,
        gap=percent(gap, signed=True),
    )
