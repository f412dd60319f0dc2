"""What a rebalance would do with the changes that are typed on its card, before they are applied."""

from collections.abc import Sequence
from typing import Any

from market import store
from portfolio import costs, valuation
from portfolio.limits import Cap
from trading import checks, preview, tickets
from trading.decisions import Change
from trading.models import Proposal
from trading.tickets import Ticket


def of(proposal: Proposal, changes: Sequence[Change]) -> dict[str, Any]:
    """A proposal's preview for these orders, with their `warnings`."""
    view, legs = store.view(), {leg.symbol: leg for leg in proposal.legs.all()}
    before = valuation.snapshot(proposal.portfolio, view)
    orders = []
    for change in changes:
        leg = legs[change.symbol]
        most = checks.free_shares(before, leg.symbol) if leg.side == costs.SELL else change.quantity
        limit = change.limit_price or (leg.limit_price if leg.limit_was_named else None)
        if most:
            orders.append(
                tickets.price(Ticket(leg.symbol, leg.side, min(change.quantity, most), limit), view)
            )
    caps = [Cap(**cap) for cap in proposal.advice.get("caps", [])]
    figures, _risk, warnings = preview.of(proposal.kind, before, orders, view, caps)
    # A stock whose only order is unticked keeps its row.
    weights = {row["symbol"]: row | {"after": row["before"]} for row in proposal.preview["weights"]}
    weights |= {row["symbol"]: row for row in figures["weights"]}
    warnings += proposal.advice.get("warnings", [])
    return figures | {"weights": list(weights.values()), "warnings": warnings}
