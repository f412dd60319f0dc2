"""What a rebalance would do with the changes that are typed on its card, before they are applied."""

from collections.abc import Sequence
from typing import Any

from market import store
from portfolio import costs, valuation
from portfolio.limits import Cap
from trading import checks, preview
from trading.decisions import Change
from trading.models import Proposal


def of(proposal: Proposal, changes: Sequence[Change]) -> dict[str, Any]:
    """Shaped like a proposal's preview, as far as the card's own part reads it."""
    view, legs = store.view(), {leg.symbol: leg for leg in proposal.legs.all()}
    before = valuation.snapshot(proposal.portfolio, view)
    trades = []
    for change in changes:
        leg = legs[change.symbol]
        most = checks.free_shares(before, leg.symbol) if leg.side == costs.SELL else change.quantity
        trades.append(costs.at_quote(leg.instrument, leg.side, min(change.quantity, most), view))
    after = before.after(trades)
    risk = preview.risk_of(before, trades, view, [Cap(**cap) for cap in proposal.advice.get("caps", [])])
    weights = [row | {"after": after.weight(row["symbol"])} for row in proposal.preview["weights"]]
    return {"risk": risk, "weights": weights}
