"""A holding against its cost, target and stop: measured once, and worded in any language."""

from collections.abc import Mapping
from decimal import Decimal
from typing import Any

from django.utils.translation import gettext as _

from accounts.models import Profile
from agents.research.findings import Notes, Subject, size
from foundation.words import fill, say
from llm.facts import Fact
from portfolio import mine
from portfolio.models import Portfolio
from trading import targets
from watches import watches

Holding = Mapping[str, Any]


def measure(subject: Subject, portfolio: Portfolio, profile: Profile) -> dict[str, Any] | None:
    parts = mine.snapshots(mine.for_stock(portfolio, subject.symbol), subject.view)
    held = mine.together(parts).holding(subject.symbol)
    if held is None:
        return None
    holders = {part.portfolio: own for part in parts if (own := part.holding(subject.symbol))}
    cost, price = held.average_cost, subject.quote.price
    holding: dict[str, Any] = {"quantity": held.quantity, "average_cost": cost}
    if list(holders) != [portfolio]:
        holding["accounts"] = [
            {"name": account.name, "quantity": own.quantity} for account, own in holders.items()
        ]
    if cost <= 0:
        return holding
    period = "short" if profile.trading_style == Profile.TradingStyle.SHORT_TERM else "long"
    reference = targets.exits(subject.instrument, cost, period)
    protecting = [
        watch for account in holders for watch in watches.protecting(account, subject.symbol, subject.view)
    ]
    stops = [watch for watch in protecting if watch.below]
    # Of several, those that the price would reach first.
    stop = max((watch.below for watch in protecting if watch.below), default=None)
    target = min((watch.above for watch in protecting if watch.above), default=None)
    # A level that the investor set counts before a reference.
    standing = _reached(price, stop, target) or _reached(
        price, stop or reference.stop_loss, target or reference.target_price
    )
    return holding | {
        "gain_rate": float(price / cost - 1),
        "target_price": target,
        "stop_loss": stop,
        "reference_target": None if target else reference.target_price,
        "reference_stop": None if stop else reference.stop_loss,
        "standing": standing or "between",
        "shares_with_a_stop": watches.shares_covered(stops, held.quantity) if stops else None,
    }


def describe(notes: Notes, subject: Subject, holding: Holding | None) -> None:
    if holding is None:
        notes.state(_("You do not hold this stock."))
        return
    notes.reading("ledger", subject.view.at)
    held = Decimal(holding["quantity"])
    quantity = notes.level("quantity", _("Shares that you hold"), held, "shares")
    average = notes.level(
        "average_cost", _("Your average cost"), Decimal(holding["average_cost"]), subject.money
    )
    text = say("You hold {shares} at an average of {cost}.", shares=quantity.shown, cost=average.shown)
    notes.state(text, quantity, average)
    _state_accounts(notes, holding.get("accounts", []))
    if "gain_rate" not in holding:
        return
    gain = notes.rate("gain", _("The price against your cost"), holding["gain_rate"])
    if holding["gain_rate"] >= 0:
        notes.state(say("The price is {rate} above that cost.", rate=size(gain)), gain)
    else:
        notes.state(say("The price is {rate} below that cost.", rate=size(gain)), gain)
    _state_levels(notes, subject, holding)
    if (covered := holding.get("shares_with_a_stop")) is not None and Decimal(covered) < held:
        count = notes.level("stop_cover", _("Shares that have a stop"), Decimal(covered), "shares")
        notes.state(say("A stop is set on only {shares}.", shares=count.shown), count)


def conclusion(holding: Holding, recommendation: str, *, at_a_limit: bool = False) -> str:
    """What the verdict means for someone who holds the stock. Their own levels and limits come first."""
    own_level = {"at_stop": "stop_loss", "at_target": "target_price"}.get(holding.get("standing", ""), "")
    if recommendation == "SELL":
        return _("The verdict favours holding less of it.")
    if holding.get(own_level):
        return _("The verdict is on the stock as it is today, and does not override a level that you set.")
    if recommendation == "HOLD":
        return _("The verdict gives no reason either to add to your holding or to sell it.")
    if at_a_limit:
        return _("The verdict gives no reason to sell, but check your limits before you add more.")
    return _("The verdict gives no reason to sell what you hold.")


def _reached(price: Decimal, stop: Decimal | None, target: Decimal | None) -> str | None:
    if stop and price <= stop:
        return "at_stop"
    return "at_target" if target and price >= target else None


def _state_accounts(notes: Notes, accounts: list[Mapping[str, Any]]) -> None:
    facts, names = [], []
    for number, account in enumerate(accounts, start=1):
        names.append(account["name"])
        if len(accounts) > 1:
            label = say("Shares in {account}", account=account["name"])
            facts.append(notes.level(f"account_{number}", label, Decimal(account["quantity"]), "shares"))
            names[-1] += f" ({facts[-1].shown})"
    if listed := ", ".join(names):
        notes.state(
            say("They are in {accounts}.", accounts=listed), *facts, notes.quotation("accounts", listed)
        )


def _state_levels(notes: Notes, subject: Subject, holding: Holding) -> None:
    labels = {
        "stop_loss": ("held_stop", _("Your holding's stop")),
        "target_price": ("held_target", _("Your holding's target")),
        "reference_stop": ("reference_stop", _("Fixed-rule stop from your cost")),
        "reference_target": ("reference_target", _("Fixed-rule target from your cost")),
    }

    def level(key: str) -> Fact:
        return notes.level(*labels[key], Decimal(holding[key]), subject.money)

    def state(text: str, key: str) -> None:
        fact = level(key)
        notes.state(fill(text, stop=fact.shown, target=fact.shown), fact)

    stop, target, standing = holding["stop_loss"], holding["target_price"], holding["standing"]
    if stop and target and standing == "between":
        low, high = level("stop_loss"), level("target_price")
        text = _("It lies between your holding's stop of {stop} and its target of {target}.")
        notes.state(fill(text, stop=low.shown, target=high.shown), high, low)
        return
    # Once the price has left the levels measured from the cost, the far one says nothing.
    if stop and standing == "at_stop":
        state(_("It is past your holding's stop of {stop}, so consider cutting the loss."), "stop_loss")
    elif stop:
        state(_("It is above your holding's stop of {stop}."), "stop_loss")
    elif standing == "at_stop":
        state(_("No stop is set. It is past {stop}, the fixed rule's stop from your cost."), "reference_stop")
    elif standing == "between":
        state(_("No stop is set. The fixed rule's stop from your cost would be {stop}."), "reference_stop")
    else:
        notes.state(_("No stop is set to protect that gain."))
    if target and standing == "at_target":
        state(
            _("It has reached your holding's target of {target}, so consider taking profit."), "target_price"
        )
    elif target:
        state(_("It is under your holding's target of {target}."), "target_price")
    elif standing == "between":
        text = _("No target is set. The fixed rule's target from your cost would be {target}.")
        state(text, "reference_target")
