"""US holdings whose cost in won rests on a market rate, because the rate that was paid is not on record."""

from foundation.words import say
from portfolio.records import stored
from portfolio.valuation import Snapshot


def caveat(snapshot: Snapshot, symbol: str | None = None) -> str:
    """A sentence for wherever a gain is split into price and exchange rate, or nothing."""
    portfolio = snapshot.portfolio
    abroad = [h for h in snapshot.holdings if h.instrument.currency == "USD" and symbol in (None, h.symbol)]
    if not abroad:
        return ""
    holdings = stored.replayed(portfolio).holdings
    assumed = {symbol for symbol, held in holdings.items() if any(lot.rate_assumed for lot in held.lots)}
    if names := ", ".join(holding.instrument.label for holding in abroad if holding.symbol in assumed):
        return say(
            "The rate that you paid for {names} is not on record, so a market rate stands in for it. "
            "Your true gain in won, and the exchange rate's part in it, may differ.",
            names=names,
        )
    return ""
