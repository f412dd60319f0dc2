"""Orders that meet a limit. Each is found by trying it on the snapshot, fee and tax included."""

from bisect import bisect_left
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import chain, islice, zip_longest
from typing import Any

from foundation.words import say, shares
from market.models import Instrument
from market.store import MarketView
from portfolio import costs
from portfolio.constraints import round_percent, target_label, weights_of
from portfolio.costs import BUY, SELL, Trade
from portfolio.limits import Rule, broken
from portfolio.valuation import Holding, Snapshot

MOST_OFFERED = 3
_TRIED_FOR_EACH_RULE = 3


def smaller_purchase(
    before: Snapshot, instrument: Instrument, wanted: int, rules: Sequence[Rule], view: MarketView
) -> list[dict[str, Any]]:
    """The most shares that break none of `rules`, if that is any."""
    purchase = costs.at_quote(instrument, BUY, wanted, view)

    def breaks(quantity: int) -> list[Rule]:
        return broken(rules, weights_of(before.after([replace(purchase, quantity=quantity)])))

    most = bisect_left(range(1, wanted), True, key=lambda quantity: bool(breaks(quantity)))
    if not most or not (binding := breaks(most + 1)):
        return []
    return [_offer(replace(purchase, quantity=most), binding[0])]


def sales(
    snapshot: Snapshot, rules: Sequence[Rule], never_sell: frozenset[str], view: MarketView
) -> list[dict[str, Any]]:
    """Single sales that each bring one of the broken `rules` within its limit, a rule at a time in turn."""
    fixes = (_fixes(snapshot, rule, never_sell, view) for rule in rules[: 2 * MOST_OFFERED])
    offers: dict[tuple[str, int], dict[str, Any]] = {}
    for offer in filter(None, chain.from_iterable(zip_longest(*fixes))):
        offers.setdefault((offer["symbol"], offer["quantity"]), offer)
        if len(offers) == MOST_OFFERED:
            break
    return list(offers.values())


def _fixes(
    snapshot: Snapshot, rule: Rule, never_sell: frozenset[str], view: MarketView
) -> Iterator[dict[str, Any]]:
    sellable = set(rule.members) - never_sell
    # The smallest holding is the cheapest way to free a slot; the largest can best shed weight.
    ranked = reversed(snapshot.holdings) if rule.counts else snapshot.holdings
    candidates = (holding for holding in ranked if holding.symbol in sellable and holding.value)
    for holding in islice(candidates, _TRIED_FOR_EACH_RULE):
        if sale := _least_sale(snapshot, holding, rule, view):
            yield _offer(sale, rule)


def _least_sale(snapshot: Snapshot, holding: Holding, rule: Rule, view: MarketView) -> Trade | None:
    free = int(holding.quantity - holding.reserved)
    everything = costs.at_quote(holding.instrument, SELL, free, view)

    def meets(quantity: int) -> bool:
        return not rule.broken_by(weights_of(snapshot.after([replace(everything, quantity=quantity)])))

    if not meets(free):
        return None
    return (
        everything if rule.counts else replace(everything, quantity=bisect_left(range(free), True, key=meets))
    )


def _offer(trade: Trade, rule: Rule) -> dict[str, Any]:
    order = {"name": trade.instrument.label, "shares": shares(trade.quantity)}
    return {
        "symbol": trade.instrument.symbol,
        "side": trade.side,
        "quantity": trade.quantity,
        "label": say("Buy {shares} of {name}", **order)
        if trade.side == BUY
        else say("Sell {shares} of {name}", **order),
        "rule": rule.type,
        "limit": rule.limit,
        "effect": _effect(rule),
    }


def _effect(rule: Rule) -> str:
    name = target_label(rule.scope, rule.target)
    if rule.type == "max_slots":
        return say("Leaves {limit} stocks", limit=rule.limit)
    if rule.counts:
        return say("Leaves {limit} in {name}", name=name, limit=rule.limit)
    if rule.type == "volatility":
        return say("Volatility within {limit}", limit=round_percent(rule.limit))
    if rule.type == "currency":
        return say("Dollar assets within {limit}", limit=round_percent(rule.limit))
    return say("{name} within {limit}", name=name, limit=round_percent(rule.limit))
