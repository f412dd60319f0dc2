"""The limits that bind a portfolio today, and its violations of them in words."""

from collections.abc import Iterable
from dataclasses import replace
from typing import Any

from accounts.models import Profile
from foundation.words import percent, say
from market import instruments
from market.sectors import industry_label, sector_label
from market.store import MarketView
from portfolio.condition import market_condition
from portfolio.limits import Cap, Limits, Rule, Scope, Weights, broken
from portfolio.restrictions.models import Restriction
from portfolio.valuation import Snapshot

SEVERITIES = {"sector_concentration": "medium", "industry_count": "low"}
# A holding with no price has no known weight, yet it still takes a slot.
_A_TRACE = 1e-12


def limits_for(profile: Profile, view: MarketView) -> Limits:
    restrictions = Restriction.objects.filter(user_id=profile.pk).gathered()
    return Limits(
        profile.max_slots or market_condition(view).slots,
        profile.max_sector_concentration,
        profile.max_same_industry_count,
        *restrictions,
    )


def profile_of(snapshot: Snapshot) -> Profile:
    return Profile.objects.get(pk=snapshot.portfolio.user_id)


def narrowed(limits: Limits, caps: Iterable[Cap] = (), keep: Iterable[str] = ()) -> Limits:
    """With the limits of one request added. What is kept is neither bought nor sold."""
    kept = frozenset(keep)
    return replace(
        limits,
        caps=(*limits.caps, *caps),
        never_buy=limits.never_buy | kept,
        never_sell=limits.never_sell | kept,
    )


def weights_of(snapshot: Snapshot) -> dict[str, float]:
    return {holding.symbol: holding.weight or _A_TRACE for holding in snapshot.holdings}


def violations(snapshot: Snapshot, view: MarketView, limits: Limits | None = None) -> list[dict[str, Any]]:
    """Each is {type, message, severity, current, limit}, with the `target` and the `symbols` concerned."""
    limits = limits or limits_for(profile_of(snapshot), view)
    weights = weights_of(snapshot)
    rules = limits.rules(holding.instrument for holding in snapshot.holdings)
    return [violation(rule, weights) for rule in broken(rules, weights)]


def violation(rule: Rule, weights: Weights) -> dict[str, Any]:
    current = rule.value(weights)
    return {
        "type": rule.type,
        "message": describe(rule, current),
        "severity": SEVERITIES.get(rule.type, "high"),
        "current": current,
        "limit": rule.limit,
        "target": rule.target,
        "symbols": rule.held(weights),
    }


def describe(rule: Rule, value: float) -> str:
    """A broken rule, by its name, its value and its limit."""
    name = target_label(rule.scope, rule.target)
    if rule.type == "max_slots":
        return say("Too many stocks: {count} held, over the limit of {limit}.", count=value, limit=rule.limit)
    if rule.type == "industry_count":
        return say(
            "Too many in one industry: {count} in {name}, over the limit of {limit}.",
            name=name,
            count=value,
            limit=rule.limit,
        )
    # More digits where fewer would show a value equal to the limit that it is over.
    places = 1 if value - rule.limit >= 0.0005 else 3
    figures = {"name": name, "value": percent(value, places), "limit": round_percent(rule.limit)}
    if rule.type == "sector_concentration":
        return say("Sector concentration: {name} is {value}, over the limit of {limit}.", **figures)
    if rule.type == "stock_concentration":
        return say("Single-stock concentration: {name} is {value}, over the guideline of {limit}.", **figures)
    if rule.type == "currency":
        return say("Currency exposure: {value} is in dollars, over the guideline of {limit}.", **figures)
    if rule.type == "volatility":
        return say("Volatility: {value} a year, over the {limit} that suits your risk tolerance.", **figures)
    return say("Your cap: {name} is {value}, over the limit of {limit}.", **figures)


def target_label(scope: Scope | None, target: str) -> str:
    if scope == "stock":
        return instruments.get(target).label
    if scope is None:
        return ""
    return sector_label(target) if scope == "sector" else industry_label(target)


def round_percent(fraction: float) -> str:
    """30%, or 12.5%."""
    return percent(fraction, 2).rstrip("%").rstrip("0").rstrip(".") + "%"
