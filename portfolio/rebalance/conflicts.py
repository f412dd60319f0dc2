"""Limits that cannot hold, because of what may not be sold."""

from collections.abc import Iterable

from foundation.words import percent, say
from market import instruments
from portfolio.constraints import round_percent, target_label
from portfolio.limits import Limits, Rule, broken
from portfolio.rebalance.shares import Book


def conflicts(book: Book, rules: Iterable[Rule], limits: Limits) -> list[str]:
    stuck = book.unsellable()
    return [
        say(
            "{limit} conflicts with what cannot be sold: {holdings}.",
            limit=_the_limit(rule),
            holdings=", ".join(_why_stuck(symbol, stuck[symbol], limits) for symbol in rule.held(stuck)),
        )
        for rule in broken(rules, stuck)
    ]


def _the_limit(rule: Rule) -> str:
    name = target_label(rule.scope, rule.target)
    if rule.type == "max_slots":
        return say("The limit of {count} stocks", count=rule.limit)
    if rule.counts:
        return say("The limit of {count} stocks in {name}", count=rule.limit, name=name)
    return say("The limit of {limit} on {name}", limit=round_percent(rule.limit), name=name)


def _why_stuck(symbol: str, weight: float, limits: Limits) -> str:
    holding = {"name": instruments.get(symbol).label, "weight": percent(weight)}
    if symbol in limits.never_sell:
        return say("{name} {weight} (you keep it)", **holding)
    return say("{name} {weight} (in an open order, a part of a share, or with no current price)", **holding)
