"""Drawing up a strategy. The same snapshot and view always give the same plan."""

import math
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from decimal import Decimal
from typing import Any

from django.utils.translation import gettext as _

from foundation.errors import Refusal
from foundation.words import percent, say
from market.models import Instrument
from market.store import MarketView
from portfolio import constraints, universe
from portfolio.condition import market_condition
from portfolio.limits import HEADROOM, Cap, Rule, room_for
from portfolio.rebalance.shares import MIN_DRIFT
from portfolio.risk.rules import STOCK_GUIDELINE
from portfolio.strategy import plans, screening
from portfolio.strategy.allocation import STYLES, TYPE_FOR_TOLERANCE, Style, target_allocation
from portfolio.strategy.screening import Candidate
from portfolio.valuation import Snapshot

MOST_IN_A_STOCK = STOCK_GUIDELINE - HEADROOM
MOST_PICKS = 20
# With a margin over the drift that a rebalance skips, so that rounding cannot cost a pick its order.
LEAST_WEIGHT = 1.5 * MIN_DRIFT
_STEPS_IN_ONE = 200


@dataclass
class Basket:
    """Picks in the making, which never crowd a rule."""

    rules: list[Rule]
    total: Decimal
    view: MarketView
    picks: dict[str, dict[str, Any]] = field(default_factory=dict)

    @property
    def weights(self) -> dict[str, float]:
        return {symbol: pick["weight"] for symbol, pick in self.picks.items()}

    def weight_in(self, *asset_classes: str) -> float:
        return sum(pick["weight"] for pick in self.picks.values() if pick["asset_class"] in asset_classes)

    def fill(self, ranked: Iterable[Candidate], share: float, slots: int, most: float, style: Style) -> None:
        """Spread `share` evenly over the best that fit, in `slots` of them at most."""
        for candidate in ranked:
            if slots < 1 or share < LEAST_WEIGHT:
                return
            instrument, weights = candidate.instrument, self.weights
            even = min(max(share / slots, LEAST_WEIGHT), most, 1 - sum(weights.values()))
            weight = _rounded_down(min(even, room_for(instrument.symbol, self.rules, weights)))
            if weight >= LEAST_WEIGHT and self._suits(instrument, weight, even):
                figures = {
                    name: candidate.figures[name] for name in style.factors if name in candidate.figures
                }
                self.picks[instrument.symbol] = plans.pick(
                    instrument, weight, candidate.reason(style), figures
                )
                share, slots = share - weight, slots - 1

    def _suits(self, instrument: Instrument, weight: float, even: float) -> bool:
        if universe.company(instrument.symbol) in map(universe.company, self.picks):
            return False
        # The last of a full sector's room is not worth a slot; a cap that binds every stock is no such case.
        shared = [rule for rule in self.rules if rule.value(self.weights) > 0]
        if room_for(instrument.symbol, shared, self.weights) < min(even / 2, weight + LEAST_WEIGHT):
            return False
        # Whole shares come near a weight only if it buys at least two.
        return not self.total or 2 * universe.won_price(instrument, self.view) <= self.total * Decimal(weight)


def _rounded_down(weight: float) -> float:
    return math.floor(round(weight * _STEPS_IN_ONE, 6)) / _STEPS_IN_ONE


def build(
    snapshot: Snapshot, view: MarketView, strategy_type: str | None = None, excluded: Sequence[Cap] = ()
) -> plans.Plan:
    """`excluded` names stocks, sectors and industries to leave out, as caps of 0."""
    profile, condition = constraints.profile_of(snapshot), market_condition(view)
    limits = constraints.narrowed(constraints.limits_for(profile, view), excluded)
    if condition.name is None or limits.max_slots is None:
        raise Refusal("no_market_data", condition.wording)
    strategy_type = strategy_type or TYPE_FOR_TOLERANCE[profile.risk_tolerance]
    style = STYLES[strategy_type]
    aim = target_allocation(strategy_type, profile.risk_tolerance, condition.name)

    choices = [each for each in universe.buyable(view) if each.symbol not in limits.never_buy]
    kept = [held for held in snapshot.holdings if held.symbol in limits.never_sell and held.weight]
    listed = {each.symbol: each for each in (*choices, *(held.instrument for held in kept))}
    basket = Basket(limits.rules(listed.values()), max(snapshot.total_value, Decimal(0)), view)
    for held in kept:
        reason = _("Kept, because you set it as never to sell")
        basket.picks[held.symbol] = plans.pick(held.instrument, _rounded_down(held.weight or 0), reason, {})

    slots = min(limits.max_slots, MOST_PICKS)
    _add_bonds(basket, choices, aim["bonds"], slots)
    _add_stocks(basket, choices, aim, slots, style)
    if not basket.picks:
        raise Refusal(
            "no_candidates",
            _("No stock fits yet. Each needs a year of stored prices, and room under your limits and cash."),
        )
    basis = {
        "strategy_type": strategy_type,
        "risk_tolerance": profile.risk_tolerance,
        "market_condition": condition.name,
        "market": condition.wording,
        "excluded": [{"scope": cap.scope, "target": cap.target} for cap in excluded],
        "screened": len(choices),
        "edited": False,
        "warnings": [*_shortfalls(basket, aim), *_crowding(basket)],
    }
    return plans.compose(basis, list(basket.picks.values()), view)


def _add_bonds(basket: Basket, choices: Sequence[Instrument], share: float, slots: int) -> None:
    """Won funds first, since a dollar fund's risk is mostly the dollar's; among them, middling duration."""
    style = Style(0, 0, {"calm": 1})
    funds = [each for each in choices if plans.asset_class(each) == "bonds"]
    found = screening.candidates(funds, style, basket.view)
    at_home = [fund for fund in found if fund.instrument.currency == "KRW"] or found
    by_calm = screening.ranked(at_home, style)
    from_the_middle = sorted(by_calm, key=lambda fund: abs(by_calm.index(fund) - (len(by_calm) - 1) / 2))
    # One fund is enough, unless a cap on each name calls for more.
    for _attempt in range(max(1, slots // 3)):
        basket.fill(from_the_middle, share - basket.weight_in("bonds"), 1, 1, style)


def _add_stocks(
    basket: Basket, choices: Sequence[Instrument], aim: dict[str, float], slots: int, style: Style
) -> None:
    stocks = [each for each in choices if each.type == Instrument.Type.STOCK]
    found = screening.candidates(stocks, style, basket.view)
    ranked = {
        market: screening.ranked(
            [each for each in found if plans.asset_class(each.instrument) == market], style
        )
        for market in ("us_stocks", "kr_stocks")
    }
    in_all = aim["kr_stocks"] + aim["us_stocks"]
    us_slots = round((slots - len(basket.picks)) * aim["us_stocks"] / in_all)
    us_share = aim["us_stocks"] - basket.weight_in("us_stocks")
    basket.fill(ranked["us_stocks"], us_share, us_slots, MOST_IN_A_STOCK, style)
    # Each market in turn takes up whatever the other could not.
    for market in ("kr_stocks", "us_stocks"):
        left = in_all - basket.weight_in(*ranked)
        basket.fill(ranked[market], left, slots - len(basket.picks), MOST_IN_A_STOCK, style)


def _shortfalls(basket: Basket, aim: dict[str, float]) -> Iterable[str]:
    for name, share in aim.items():
        if name != "cash" and share - basket.weight_in(name) >= LEAST_WEIGHT:
            yield say(
                "{name}: {weight} where the aim was {aim}, since no more fit the data and your limits.",
                name=plans.CLASS_LABELS[name],
                weight=percent(basket.weight_in(name), 0),
                aim=percent(share, 0),
            )


def _crowding(basket: Basket) -> list[str]:
    """Only what is kept unsold can break a rule."""
    weights = basket.weights
    return [
        constraints.describe(rule, rule.value(weights)) for rule in basket.rules if rule.broken_by(weights)
    ]
