"""An investor's holding of a stock, measured against its cost, its target and its stop."""

from decimal import Decimal
from typing import Any

from django.utils.translation import gettext as _

from accounts.models import Profile
from agents.research.findings import Notes, Subject
from market.words import fill, say
from portfolio.models import Portfolio
from trading import targets
from trading.models import Leg


def review(notes: Notes, subject: Subject, portfolio: Portfolio, profile: Profile) -> dict[str, Any] | None:
    held = portfolio.positions.filter(symbol=subject.symbol, quantity__gt=0).first()
    if held is None:
        notes.state(_("You do not hold this stock."))
        return None
    notes.reading("ledger", subject.view.at)
    cost, price = (held.native_cost / held.quantity).quantize(Decimal("0.0001")), subject.quote.price
    quantity = notes.level("quantity", _("Shares that you hold"), held.quantity, "shares")
    average = notes.level("average_cost", _("Your average cost"), cost, subject.money)
    text = say("You hold {shares} at an average of {cost}.", shares=quantity.shown, cost=average.shown)
    notes.state(text, quantity, average)
    holding = {"quantity": held.quantity, "average_cost": cost}
    if cost <= 0:
        return holding

    gain_rate = float(price / cost - 1)
    gain = notes.rate("gain", _("The price against your cost"), gain_rate)
    notes.state(say("Against that cost the price is {rate}.", rate=gain.shown), gain)
    exits = _exits_of_last_purchase(subject, portfolio)
    if exits is None:
        period = "short" if profile.trading_style == Profile.TradingStyle.SHORT_TERM else "long"
        exits = targets.exits(subject.instrument, cost, period)
    target = notes.level("held_target", _("Your holding's target"), exits.target_price, subject.money)
    stop = notes.level("held_stop", _("Your holding's stop"), exits.stop_loss, subject.money)
    if price >= exits.target_price:
        standing, text = (
            "at_target",
            _("It has reached your holding's target of {target}, so consider taking profit."),
        )
    elif price <= exits.stop_loss:
        standing, text = (
            "at_stop",
            _("It is past your holding's stop of {stop}, so consider cutting the loss."),
        )
    else:
        standing, text = (
            "between",
            _("It lies between your holding's stop of {stop} and its target of {target}."),
        )
    notes.state(fill(text, target=target.shown, stop=stop.shown), target, stop)
    return holding | {"gain_rate": gain_rate, **exits._asdict(), "standing": standing}


def _exits_of_last_purchase(subject: Subject, portfolio: Portfolio) -> targets.Exits | None:
    """Those that its card showed, unless a split has since changed what a share is."""
    bought = Leg.objects.filter(
        proposal__portfolio=portfolio,
        symbol=subject.symbol,
        order__filled_quantity__gt=0,
        stop_loss__isnull=False,
    )
    last = bought.order_by("pk").values_list("target_price", "stop_loss", "proposal__created_at").last()
    if last is None or any(
        action.kind == "split" for action in subject.view.actions([subject.symbol], last[2])
    ):
        return None
    return targets.Exits(last[0], last[1])
