"""The investor's own measures, which the market's catalogue lacks: a holding's gain and its weight."""

from collections import defaultdict
from collections.abc import Collection
from dataclasses import dataclass
from decimal import Decimal
from functools import cached_property

from django.db.models import Q

from market.store import USD_KRW, MarketView
from portfolio.models import REAL_MODES, Portfolio, Position


@dataclass
class Holdings:
    """An investor's real accounts, together with the one in which an alert was set."""

    accounts: list[Portfolio]
    positions: dict[str, list[Position]]
    view: MarketView

    def gain(self, symbol: str, price: float) -> float | None:
        paid = sum(each.native_cost for each in self.positions.get(symbol, ()))
        return price * float(self._shares(symbol) / paid) - 1 if paid else None

    def weight(self, symbol: str) -> float | None:
        """Of the holdings and the cash. Unknown while any holding lacks a price."""
        if self._values is None:
            return None
        total = sum(self._values.values())
        return float(self._values.get(symbol, 0) / total) if total > 0 else None

    @cached_property
    def _values(self) -> dict[str, Decimal] | None:
        quotes = self.view.quotes([*self.positions, USD_KRW])
        dollars = sum((account.dollars for account in self.accounts), Decimal(0))
        needs_rate = dollars or any(quote.currency == "USD" for quote in quotes.values())
        if self.positions.keys() - quotes.keys() or (needs_rate and USD_KRW not in quotes):
            return None
        rate = quotes[USD_KRW].price if needs_rate else Decimal(0)
        values = {
            symbol: self._shares(symbol)
            * quotes[symbol].price
            * (1 if quotes[symbol].currency == "KRW" else rate)
            for symbol in self.positions
        }
        return values | {"": dollars * rate + sum(account.cash for account in self.accounts)}

    def _shares(self, symbol: str) -> Decimal:
        return sum((each.quantity for each in self.positions.get(symbol, ())), Decimal(0))


def of(owners: Collection[tuple[int, int]], view: MarketView) -> dict[tuple[int, int], Holdings]:
    """For each pair of an investor and a portfolio, in two queries."""
    counted = Q(mode__in=REAL_MODES) | Q(pk__in={portfolio_id for _user, portfolio_id in owners})
    in_use = Portfolio.objects.filter(
        counted, user__in={user_id for user_id, _id in owners}, archived_at=None
    )
    accounts, positions = defaultdict(list), defaultdict(list)
    for account in in_use:
        accounts[account.user_id].append(account)
    for position in Position.objects.filter(portfolio__in=in_use, quantity__gt=0) if accounts else ():
        positions[position.portfolio_id].append(position)
    found = {}
    for user_id, portfolio_id in owners:
        own = [each for each in accounts[user_id] if each.is_real or each.pk == portfolio_id]
        by_symbol = defaultdict(list)
        for position in (position for account in own for position in positions[account.pk]):
            by_symbol[position.symbol].append(position)
        found[user_id, portfolio_id] = Holdings(own, dict(by_symbol), view)
    return found
