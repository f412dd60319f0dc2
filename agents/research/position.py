"""An investor's holding of a stock, measured against its cost, its target and its stop."""

from decimal import Decimal
from typing import Any

from django.utils.translation import gettext as _

from accounts.models import Profile
from agents.research.findings import Notes, Subject
from foundation.words import fill, say
from llm.facts import Fact
from portfolio import mine
from portfolio.models import Portfolio
from trading import targets
from watches import watches
from watches.models import Watch


def review(notes: Notes, subject: Subject, portfolio: Portfolio, profile: Profile) -> dict[str, Any] | None:
    parts = mine.snapshots(mine.for_stock(portfolio, subject.symbol), subject.view)
    holders = [part.portfolio for part in parts if part.holding(subject.symbol)]
    held = mine.together(parts).holding(subject.symbol)
    if held is None:
        notes.state(_("You do not hold this stock."))
        return None
    notes.reading("ledger", subject.view.at)
    cost, price = held.average_cost, subject.quote.price
    quantity = notes.level("quantity", _("Shares that you hold"), held.quantity, "shares")
    average = notes.level("average_cost", _("Your average cost"), cost, subject.money)
    text = say("You hold {shares} at an average of {cost}.", shares=quantity.shown, cost=average.shown)
    notes.state(text, quantity, average)
    if holders != [portfolio]:
        names = ", ".join(account.name for account in holders)
        notes.state(say("They are in {accounts}.", accounts=names), notes.quotation("accounts", names))
    holding = {"quantity": held.quantity, "average_cost": cost}
    if cost <= 0:
        return holding

    gain_rate = float(price / cost - 1)
    gain = notes.rate("gain", _("The price against your cost"), gain_rate)
    notes.state(say("Against that cost the price is {rate}.", rate=gain.shown), gain)
    period = "short" if profile.trading_style == Profile.TradingStyle.SHORT_TERM else "long"
    reference = targets.exits(subject.instrument, cost, period)
    protecting = [
        watch for account in holders for watch in watches.protecting(account, subject.symbol, subject.view)
    ]
    # Of several, those that the price would reach first.
    stop = max((watch.below for watch in protecting if watch.below), default=None)
    target = min((watch.above for watch in protecting if watch.above), default=None)
    # A level that the investor set counts before a reference.
    standing = _reached(price, stop, target) or _reached(
        price, stop or reference.stop_loss, target or reference.target_price
    )

    if stop and target and not standing:
        low, high = _held_stop(notes, subject, stop), _held_target(notes, subject, target)
        text = _("It lies between your holding's stop of {stop} and its target of {target}.")
        notes.state(fill(text, stop=low.shown, target=high.shown), high, low)
    else:
        _state_stop(notes, subject, stop, reference.stop_loss, standing == "at_stop")
        _state_target(notes, subject, target, reference.target_price, standing == "at_target")
    _state_cover(notes, [watch for watch in protecting if watch.below], held.quantity)
    return holding | {
        "gain_rate": gain_rate,
        "target_price": target,
        "stop_loss": stop,
        "reference_target": None if target else reference.target_price,
        "reference_stop": None if stop else reference.stop_loss,
        "standing": standing or "between",
    }


def _reached(price: Decimal, stop: Decimal | None, target: Decimal | None) -> str | None:
    if stop and price <= stop:
        return "at_stop"
    return "at_target" if target and price >= target else None


def _held_stop(notes: Notes, subject: Subject, stop: Decimal) -> Fact:
    return notes.level("held_stop", _("Your holding's stop"), stop, subject.money)


def _held_target(notes: Notes, subject: Subject, target: Decimal) -> Fact:
    return notes.level("held_target", _("Your holding's target"), target, subject.money)


def _state_stop(
    notes: Notes, subject: Subject, stop: Decimal | None, reference: Decimal, reached: bool
) -> None:
    if stop:
        level = _held_stop(notes, subject, stop)
        past = _("It is past your holding's stop of {stop}, so consider cutting the loss.")
        short_of = _("It is above your holding's stop of {stop}.")
    else:
        level = notes.level("reference_stop", _("Reference stop from your cost"), reference, subject.money)
        past = _(
            "No stop is set. It is past {stop}, a reference stop from your cost, "
            "so consider cutting the loss."
        )
        short_of = _("No stop is set. A reference stop from your cost would be {stop}.")
    notes.state(fill(past if reached else short_of, stop=level.shown), level)


def _state_target(
    notes: Notes, subject: Subject, target: Decimal | None, reference: Decimal, reached: bool
) -> None:
    if target:
        level = _held_target(notes, subject, target)
        past = _("It has reached your holding's target of {target}, so consider taking profit.")
        short_of = _("It is under your holding's target of {target}.")
    else:
        level = notes.level(
            "reference_target", _("Reference target from your cost"), reference, subject.money
        )
        past = _(
            "No target is set. It is past {target}, a reference target from your cost, "
            "so consider taking profit."
        )
        short_of = _("No target is set. A reference target from your cost would be {target}.")
    notes.state(fill(past if reached else short_of, target=level.shown), level)


def _state_cover(notes: Notes, stops: list[Watch], held: Decimal) -> None:
    if stops and (covered := watches.shares_covered(stops, held)) < held:
        count = notes.level("stop_cover", _("Shares that have a stop"), covered, "shares")
        notes.state(say("A stop is set on only {shares}.", shares=count.shown), count)
