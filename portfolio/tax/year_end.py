"""The year-end plan: losses that lower this year's tax, or gains that fit within the deduction."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from datetime import date
from decimal import ROUND_CEILING, ROUND_FLOOR, Decimal

from market.store import MarketView
from portfolio import costs, mine
from portfolio.costs import SELL, Trade
from portfolio.models import Portfolio
from portfolio.records.record import ZERO
from portfolio.records.replay import Holding, Lot
from portfolio.restrictions.models import Restriction
from portfolio.rounding import to_won
from portfolio.tax import gains, rules, sales, settlement


@dataclass(frozen=True)
class Step:
    account: Portfolio
    sale: Trade
    gain: Decimal
    # This year's tax that a loss removes, or a later year's that a gain taken now avoids.
    tax_saved: Decimal

    @property
    def cost(self) -> Decimal:
        """Of selling, and of buying the shares back."""
        return 2 * self.sale.fee + self.sale.tax


@dataclass(frozen=True)
class Plan:
    year: int
    realised: Decimal
    steps: list[Step]

    @property
    def takes_losses(self) -> bool:
        return gains.tax_on(self.realised, self.year) > 0

    @property
    def gain(self) -> Decimal:
        return sum((step.gain for step in self.steps), ZERO)

    @property
    def cost(self) -> Decimal:
        return sum((step.cost for step in self.steps), ZERO)

    @property
    def saved(self) -> Decimal:
        return sum((step.tax_saved for step in self.steps), ZERO) - self.cost

    @property
    def last_safe_day(self) -> date:
        return settlement.last_safe_day(self.year)


@dataclass(frozen=True)
class _Candidate:
    account: Portfolio
    # Of all the shares that are free to sell.
    sale: Trade
    lots: list[Lot]


def plan(portfolio: Portfolio, view: MarketView, only: Sequence[str] = ()) -> Plan:
    """For the year in which a sale made now settles. Steps that cost least for what they save go first."""
    year, accounts = gains.year_of_a_sale_now(view), gains.taxed_together(portfolio)
    result = Plan(year, gains.realised_in(year, accounts, view), [])
    candidates = list(_candidates([each for each in accounts if not each.archived_at], view))
    candidates = [each for each in candidates if not only or each.sale.instrument.symbol in only]
    while candidates:
        steps = [(_step(each, result), each) for each in candidates]
        paying = [(step, each) for step, each in steps if step and step.tax_saved > step.cost]
        if not paying:
            break
        step, used = min(paying, key=lambda pair: pair[0].cost / pair[0].tax_saved)
        result.steps.append(step)
        candidates.remove(used)
    return result


def _candidates(accounts: Sequence[Portfolio], view: MarketView) -> Iterator[_Candidate]:
    if not accounts:
        return
    never_sell = Restriction.objects.filter(user_id=accounts[0].user_id).gathered()[2]
    for part in mine.snapshots(accounts, view):
        holdings = sales.at_base_rates(part.portfolio, view).holdings
        for held in part.holdings:
            free = int(held.quantity - held.reserved)
            if held.instrument.currency != "KRW" and held.value and free and held.symbol not in never_sell:
                lots = sales.unsold_lots(part.portfolio, holdings.get(held.symbol) or Holding())
                yield _Candidate(part.portfolio, costs.at_quote(held.instrument, SELL, free, view), lots)


def _step(candidate: _Candidate, so_far: Plan) -> Step | None:
    net, law = so_far.realised + so_far.gain, rules.for_year(so_far.year)
    wanted = law.gains_deduction - net
    if not wanted or (wanted < 0) != so_far.takes_losses or not (quantity := _shares_for(wanted, candidate)):
        return None
    sale = replace(candidate.sale, quantity=quantity)
    gain = sales.gain_of(sale, candidate.lots)
    if so_far.takes_losses:
        saved = gains.tax_on(net, so_far.year) - gains.tax_on(net + gain, so_far.year)
    else:
        saved = to_won(gain * law.gains_rate)
    return Step(candidate.account, sale, gain, saved)


def _shares_for(wanted: Decimal, candidate: _Candidate) -> int:
    """The shares whose result comes nearest to `wanted`: a loss may pass it, and a gain may not.

    Lots go in their order, so a gain in an old lot must be crossed to reach a loss in a newer one.
    """
    sign, free = (-1 if wanted < 0 else 1), Decimal(candidate.sale.quantity)
    proceeds = candidate.sale.cash_change / free
    sold = total = best_sold = best_total = ZERO
    for lot in filter(lambda lot: lot.quantity, candidate.lots):
        each, shares = sign * (proceeds - (lot.cost + lot.fee) / lot.quantity), min(lot.quantity, free - sold)
        if each > 0 and total + each * shares >= sign * wanted:
            needed = sold + (sign * wanted - total) / each
            return int(needed.to_integral_value(ROUND_CEILING if sign < 0 else ROUND_FLOOR))
        sold, total = sold + shares, total + each * shares
        if total > best_total:
            best_sold, best_total = sold, total
    return int(best_sold)
