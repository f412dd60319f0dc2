"""Editing a strategy's weights, adopting it, and going back to an earlier one. None places an order."""

from collections.abc import Mapping

from django.utils.translation import gettext as _

from accounts import events
from accounts.models import Profile
from foundation.errors import Refusal
from foundation.words import percent, say
from market import clock, instruments, store
from market.store import MarketView
from portfolio import constraints, ledger
from portfolio.limits import Cap, broken
from portfolio.models import Portfolio
from portfolio.rebalance.shares import MIN_DRIFT
from portfolio.strategy import plans
from portfolio.strategy.models import StrategyVersion
from portfolio.strategy.plans import Plan

MOST_WEIGHTS = 100


def current(portfolio: Portfolio) -> StrategyVersion | None:
    return StrategyVersion.objects.filter(portfolio=portfolio).first()


def adopt(portfolio: Portfolio, plan: Plan, restored_from: int | None = None) -> StrategyVersion:
    with ledger.locked(portfolio.pk):
        latest = current(portfolio)
        version = StrategyVersion.objects.create(
            portfolio=portfolio,
            number=latest.number + 1 if latest else 1,
            plan=plan,
            restored_from=restored_from,
            adopted_at=clock.now(),
        )
        events.record(
            portfolio.user_id,
            "strategy.adopted",
            portfolio_id=portfolio.pk,
            version=version.number,
            strategy_type=plan["strategy_type"],
            restored_from=restored_from,
        )
    return version


def restore(version: StrategyVersion) -> StrategyVersion:
    """Adopt it again as the newest version, so that the history stays whole. Twice is the same as once."""
    with ledger.locked(version.portfolio_id) as portfolio:
        latest = current(portfolio)
        if latest and version.number in (latest.number, latest.restored_from):
            return latest
        return adopt(portfolio, version.plan, restored_from=version.number)


def reweigh(portfolio: Portfolio, plan: Plan, weights: Mapping[str, float]) -> Plan:
    """The plan with these weights. A stock that is left out, or given 0, is dropped; the rest is cash."""
    wanted, view = _checked(weights), store.view()
    known = {pick["symbol"]: pick for pick in plan["recommended_stocks"]}
    picks = [
        known[symbol] | {"weight": weight}
        if symbol in known
        else plans.pick(instruments.get(symbol), weight, _("Added by you"), {})
        for symbol, weight in wanted.items()
    ]
    raised = {symbol for symbol, weight in wanted.items() if weight > known.get(symbol, {}).get("weight", 0)}
    warnings = _within_limits(portfolio, plan, wanted, raised, view)
    return plans.compose(plan | {"edited": True, "warnings": warnings}, picks, view)


def _checked(weights: Mapping[str, float]) -> dict[str, float]:
    if len(weights) > MOST_WEIGHTS:
        raise _refusal(say("A strategy holds {count} stocks at most.", count=MOST_WEIGHTS))
    resolved = {}
    for text, weight in weights.items():
        instrument = instruments.resolve(text)
        if instrument.symbol in resolved:
            raise _refusal(say("{name} is given twice.", name=instrument.label))
        if not instrument.tradable:
            raise _refusal(say("{name} cannot be traded here.", name=instrument.label))
        if not 0 <= weight <= 1:
            raise _refusal(say("The weight of {name} must be between 0% and 100%.", name=instrument.label))
        resolved[instrument.symbol] = round(float(weight), 6)
    if (total := round(sum(resolved.values()), 6)) > 1:
        raise _refusal(say("The weights add up to {total}, which is over 100%.", total=percent(total, 2)))
    if not total:
        raise _refusal(_("A strategy needs at least one stock. Reject it to drop them all."))
    return {symbol: weight for symbol, weight in resolved.items() if weight}


def _within_limits(
    portfolio: Portfolio, plan: Plan, weights: dict[str, float], raised: set[str], view: MarketView
) -> list[str]:
    """Refuse a raise that breaks a limit, since no rebalance would go there. Warn of what remains."""
    excluded = [Cap(each["scope"], each["target"], 0) for each in plan["excluded"]]
    profile = Profile.objects.get(pk=portfolio.user_id)
    limits = constraints.narrowed(constraints.limits_for(profile, view), excluded)
    listed = instruments.get_many(weights)
    for symbol in sorted(raised):
        if symbol in limits.never_buy:
            raise _refusal(say("You set {name} as never to buy.", name=listed[symbol].label))
        view.quote(symbol)
    warnings = []
    for rule in broken(limits.rules(listed.values()), weights):
        message = constraints.describe(rule, rule.value(weights))
        if raised.intersection(rule.members):
            raise _refusal(message)
        warnings.append(message)
    return warnings + [
        say(
            "{name} is under {least}, too little for a rebalance to buy.",
            name=listed[symbol].label,
            least=percent(MIN_DRIFT, 0),
        )
        for symbol, weight in weights.items()
        if weight < MIN_DRIFT
    ]


def _refusal(detail: str) -> Refusal:
    return Refusal("bad_weights", detail, fields={"weights": [detail]})
