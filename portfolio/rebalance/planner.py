"""Planning a rebalance. The same snapshot, view and limits always give the same orders."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace

import numpy as np
from django.conf import settings
from django.utils.translation import gettext as _

from foundation.errors import Refusal
from foundation.words import say
from market import instruments
from market.models import Instrument
from market.store import USD_KRW, MarketView
from portfolio import constraints, costs, universe
from portfolio.condition import market_condition
from portfolio.costs import BUY, SELL, Trade
from portfolio.limits import Cap, Limits, Weights
from portfolio.rebalance.book import book_of
from portfolio.rebalance.conflicts import conflicts
from portfolio.rebalance.optimiser import GainsTax, Goal, Problem, optimise, shrunk_covariance
from portfolio.rebalance.shares import MIN_DRIFT, Book, Changes, whole_shares
from portfolio.records.replay import Holding
from portfolio.risk.measures import TRADING_DAYS
from portfolio.risk.returns import History
from portfolio.tax import account_types, gains, rules, sales
from portfolio.valuation import ZERO, Snapshot

RISK_AVERSION = {"conservative": 2.5, "moderate": 1.5, "aggressive": 1.0}
# Without a strategy the holdings are the investor's own choice, and the estimates are rough. So a sale is
# charged more than its fee and tax, and a plan that no rule calls for must still gain a little each year.
RELUCTANCE_TO_SELL = 0.04
LEAST_GAIN = 0.0025
# For the same reason only a rule sells more than half of a holding, and none this far down is added to.
RELUCTANCE_TO_SELL_OUT = 0.5
LOSS_NOT_ADDED_TO = 0.1
MOST_BOUGHT_UNASKED = 0.15
# Purchases reserve more than they cost. Were that margin planned for, the next plan would find it to spend.
CASH_MARGIN = 0.03
MOST_ADDED_FROM = 100
MOST_HOLDINGS = 500


@dataclass(frozen=True)
class Plan:
    """`trades` has the sales first, and is empty when nothing needs doing or nothing can be done."""

    trades: list[Trade]
    after: Snapshot
    limits: Limits
    # Limits that cannot hold, and why, in words.
    conflicts: list[str]
    remarks: list[str] = field(default_factory=list)


@dataclass(frozen=True)
class Setting:
    """What is planned over: the holdings and the candidates."""

    book: Book
    problem: Problem
    follows_strategy: bool


def plan(
    snapshot: Snapshot,
    view: MarketView,
    target: Weights | None = None,
    caps: Iterable[Cap] = (),
    keep: Iterable[str] = (),
    *,
    trial: bool = False,
) -> Plan:
    """Toward `target`, a strategy's weights, if there is one. `caps` and `keep` bind this plan alone.

    A `trial` plan trades on stale prices too, to learn which ones are worth fetching.
    """
    profile = constraints.profile_of(snapshot)
    limits = constraints.narrowed(constraints.limits_for(profile, view), caps, keep)
    _require_plannable(snapshot, limits, view)
    if not snapshot.holdings and not target:
        return Plan([], snapshot, limits, [])
    setting = set_up(snapshot, view, limits, target, RISK_AVERSION[profile.risk_tolerance], trial)
    changes = decide(setting)
    trades = [
        costs.at_quote(instruments.get(symbol), BUY if shares > 0 else SELL, abs(shares), view)
        for symbol, shares in changes.items()
    ]
    trades.sort(key=lambda trade: (trade.side == BUY, -trade.value, trade.instrument.symbol))
    return Plan(
        trades,
        snapshot.after(trades),
        limits,
        conflicts(setting.book, setting.problem.rules, limits),
        _held_back_by_tax(setting, changes),
    )


def _require_plannable(snapshot: Snapshot, limits: Limits, view: MarketView) -> None:
    if snapshot.unpriced:
        name = snapshot.unpriced[0].instrument.label
        raise Refusal(
            "no_price", say("{name} has no price, so the weights that a plan needs are unknown.", name=name)
        )
    if snapshot.total_value <= 0:
        raise Refusal("nothing_to_plan", _("This portfolio has no money to plan with."))
    if len(snapshot.holdings) > MOST_HOLDINGS:
        raise Refusal(
            "too_many_holdings", say("A plan covers {count} holdings at most.", count=MOST_HOLDINGS)
        )
    if limits.max_slots is None:
        raise Refusal("no_market_data", market_condition(view).wording)


def decide(setting: Setting) -> Changes:
    book, problem = setting.book, setting.problem
    best = optimise(problem)
    if not setting.follows_strategy and problem.gain(best) < LEAST_GAIN and not _can_mend(book, problem):
        return {}
    return whole_shares(book, dict(zip(problem.symbols, best, strict=True)), problem.rules)


def _can_mend(book: Book, problem: Problem) -> bool:
    weights = book.weights({})
    return any(
        book.lines[symbol].sellable
        for rule in problem.rules
        if rule.broken_by(weights)
        for symbol in rule.members
    )


def set_up(
    snapshot: Snapshot,
    view: MarketView,
    limits: Limits,
    target: Weights | None,
    risk_aversion: float,
    trial: bool = False,
) -> Setting:
    held = [holding.instrument for holding in snapshot.holdings]
    added = _priced(target, view) if target else _candidates(held, limits, view)
    added = [each for each in added if not account_types.why_not(snapshot.portfolio.account_type, each)]
    listed = {each.symbol: each for each in (*held, *added)}
    book, symbols = book_of(snapshot, listed.values(), limits, view, trial), list(listed)
    lines = list(book.lines.values())
    current = np.array(list(book.weights({}).values()))
    measured, covariance, excess = _estimates(view, symbols)

    floor = np.array(list(book.unsellable().values()))
    sell_cost = np.array([line.sell_cost for line in lines])
    if target:
        wanted = np.array([target.get(symbol, 0.0) for symbol in symbols])
        spare = float(sum(book.free_cash.values()) / book.total) - CASH_MARGIN
        goal, most, favoured = Goal.tracking(wanted, covariance), wanted, wanted > 0
        budgets = [(np.full(len(symbols), True), float(current.sum()) + max(spare, 0))]
    else:
        # No stock is bought for swinging more than its market, and no name is sold just to seat a new one.
        goal = Goal.utility(excess.clip(max=settings.EQUITY_PREMIUM), covariance, risk_aversion)
        favoured = current >= MIN_DRIFT
        # How much is in each market is the investor's choice, so neither grows.
        at_home = np.array([each.currency == "KRW" for each in listed.values()])
        budgets = [(market, float(current[market].sum())) for market in (at_home, ~at_home)]
        # With no history there is no case for trading a stock, so only a rule can move it.
        most, floor = MOST_BOUGHT_UNASKED * measured, np.where(measured, floor, current)
        sell_cost += RELUCTANCE_TO_SELL
        fallen = [
            each.symbol
            for each in snapshot.holdings
            if float(each.value or 0) < float(each.cost) * (1 - LOSS_NOT_ADDED_TO)
        ]
        most = np.where(np.isin(symbols, fallen), 0, most)
    # A name of which not one share fits would take a slot in the solution, and then never be bought.
    one_more = current + np.array([book.share_weight(symbol) for symbol in symbols])
    may_grow = (one_more <= most) & np.array([line.buyable for line in lines])
    problem = Problem(
        symbols,
        goal,
        current,
        floor=np.minimum(floor, current),
        ceiling=np.where(may_grow, most, current),
        buy_cost=np.array([line.buy_cost for line in lines]),
        sell_cost=sell_cost,
        budgets=budgets,
        favoured=favoured,
        rules=limits.rules(listed.values()),
        tax=_gains_tax(snapshot, symbols, view),
        deep_sale_cost=0 if target else RELUCTANCE_TO_SELL_OUT,
    )
    return Setting(book, problem, follows_strategy=bool(target))


def _gains_tax(snapshot: Snapshot, symbols: list[str], view: MarketView) -> GainsTax | None:
    """Losses are left out, so that a rebalance never sells only to harvest one."""
    account = snapshot.portfolio
    abroad = [each for each in snapshot.holdings if each.instrument.currency != "KRW" and each.value]
    if not abroad or not account.is_real:
        return None
    year, holdings = gains.year_of_a_sale_now(view), sales.at_base_rates(account, view).holdings
    gain = np.zeros(len(symbols))
    for each in abroad:
        lots = sales.unsold_lots(account, holdings.get(each.symbol) or Holding())
        gain[symbols.index(each.symbol)] = max(
            1 - float(sales.cost_of(each.quantity, lots) / (each.value or 1)), 0
        )
    law = rules.for_year(year)
    room = max(law.gains_deduction - gains.realised_in(year, gains.taxed_together(account), view), ZERO)
    return GainsTax(gain, float(room / snapshot.total_value), float(law.gains_rate))


def _held_back_by_tax(setting: Setting, changes: Changes) -> list[str]:
    problem = setting.problem
    if not (problem.tax and setting.follows_strategy):
        return []
    untaxed, planned = optimise(replace(problem, tax=None)), setting.book.weights(changes)
    kept = [
        instruments.get(symbol).label
        for symbol, weight, gain in zip(problem.symbols, untaxed, problem.tax.gain, strict=True)
        if gain and planned[symbol] - weight >= MIN_DRIFT
    ]
    note = say(
        "Selling more of {names} would cost more in gains tax than it is worth.", names=", ".join(kept)
    )
    return [note] if kept else []


def _priced(target: Weights, view: MarketView) -> list[Instrument]:
    quotes, listed = view.quotes([*target, USD_KRW]), instruments.get_many(target).values()
    return [
        each for each in listed if each.symbol in quotes and (each.currency == "KRW" or USD_KRW in quotes)
    ]


def _candidates(held: Sequence[Instrument], limits: Limits, view: MarketView) -> list[Instrument]:
    """Stocks with a full year of prices, in the markets already held."""
    markets = {each.currency for each in held}
    taken = {universe.company(each.symbol) for each in held}
    stocks = {}
    for each in universe.buyable(view):
        allowed = each.type == Instrument.Type.STOCK and each.symbol not in limits.never_buy
        # A stock of unknown sector would slip past every sector's ceiling.
        if (
            allowed
            and each.sector
            and each.currency in markets
            and universe.company(each.symbol) not in taken
        ):
            stocks[each.symbol] = each
            taken.add(universe.company(each.symbol))
    seasoned = History.of(view, list(stocks), least_days=TRADING_DAYS).symbols
    return [stocks[symbol] for symbol in seasoned[:MOST_ADDED_FROM]]


def _estimates(view: MarketView, symbols: list[str]) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    """Which symbols have history; then the covariance and excess returns, with zeros for the others."""
    history = History.of(view, symbols)
    measured = np.isin(symbols, history.symbols)
    covariance, excess = np.zeros((len(symbols), len(symbols))), np.zeros(len(symbols))
    if history.symbols:
        covariance[np.ix_(measured, measured)] = shrunk_covariance(history.returns)
        excess[measured] = history.excess_returns
    return measured, covariance, excess
