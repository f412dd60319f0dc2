"""Refusing an order that breaks one of the investor's own restrictions."""

from collections.abc import Collection
from decimal import Decimal

from django.utils.translation import gettext as _

from foundation.errors import Refusal
from foundation.words import percent, say
from market import instruments
from portfolio.constraints import round_percent, target_label, weights_of
from portfolio.limits import Rule, broken, cap_rules
from portfolio.restrictions.models import Restriction
from portfolio.valuation import Snapshot


class OverCap(Refusal):
    """The one restriction that a sale can make room under."""


def enforce(before: Snapshot, after: Snapshot, on_order: Collection[str] = ()) -> None:
    """A cap refuses only a purchase that takes its group over, or further over. It never refuses a sale.

    `on_order` names the stocks whose open purchases both snapshots count.
    """
    caps, never_buy, never_sell = Restriction.objects.filter(user_id=before.portfolio.user_id).gathered()
    changes = share_changes(before, after)
    for symbol, change in changes.items():
        name = instruments.get(symbol).label
        if change > 0 and symbol in never_buy:
            raise _refusal(say("You set {name} as never to buy.", name=name))
        if change < 0 and symbol in never_sell:
            raise _refusal(say("You set {name} as never to sell.", name=name))

    old, new = weights_of(before), weights_of(after)
    holdings = {holding.symbol: holding.instrument for holding in (*before.holdings, *after.holdings)}
    for rule in broken(cap_rules(caps, list(holdings.values())), new):
        if any(changes.get(symbol, 0) > 0 for symbol in rule.members) and rule.value(new) > rule.value(old):
            reason = _over_the_cap(rule, rule.value(new))
            if any(symbol in on_order for symbol in rule.members):
                reason = f"{reason} {_('That counts your open purchases.')}"
            raise _refusal(reason, OverCap)


def share_changes(before: Snapshot, after: Snapshot) -> dict[str, Decimal]:
    changes = {holding.symbol: holding.quantity for holding in after.holdings}
    for holding in before.holdings:
        changes[holding.symbol] = changes.get(holding.symbol, Decimal(0)) - holding.quantity
    return {symbol: change for symbol, change in changes.items() if change}


def _over_the_cap(rule: Rule, value: float) -> str:
    return say(
        "{name} would be {value} of the portfolio, over your cap of {limit}.",
        name=target_label(rule.scope, rule.target),
        value=percent(value, 2),
        limit=round_percent(rule.limit),
    )


def _refusal(reason: str, kind: type[Refusal] = Refusal) -> Refusal:
    return kind("restricted", f"{reason} {_('You can lift it under Settings, Restrictions.')}")
