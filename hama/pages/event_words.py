"""The audit trail in words. A new type of event is one more entry in `WORDINGS`."""

from collections.abc import Callable
from decimal import Decimal
from typing import Any, NamedTuple

from django.urls import NoReverseMatch, reverse
from django.utils.translation import gettext as _
from django.utils.translation import gettext_noop

from accounts.models import Event, Profile
from foundation.words import money, number, percent, say, shares
from market import instruments
from market.errors import MarketError
from market.stored_text import in_readers_language
from portfolio.models import Entry
from portfolio.records import wording as record_words
from portfolio.restrictions import rules as restrictions
from portfolio.restrictions.models import Restriction
from trading import policy
from trading.models import Proposal
from trading.states import OrderStatus, ProposalStatus
from trading.tickets import Ticket

Data = dict[str, Any]

# Recorded so that a page or the launcher can follow along.
NOT_HISTORY = ("run.progress", "run.finished", "briefing.section", "briefing.closing", "demo.started")


class Line(NamedTuple):
    text: str
    url: str = ""


def describe(event: Event) -> Line:
    """An event that has no wording, or names a stock no longer listed, is shown by its code."""
    wording = WORDINGS.get(event.type)
    try:
        return wording(event.data) if wording else Line(event.type)
    except MarketError:
        return Line(event.type)


def _sentence(template: str, route: str = "") -> Callable[[Data], Line]:
    return lambda data: Line(say(template, **data), reverse(route) if route else "")


def _order(order: Data) -> str:
    return Ticket(order["symbol"], order["side"], order["quantity"]).wording


def _subject(data: Data) -> str:
    if data["approval_type"] == Proposal.Kind.TRADE:
        return ", ".join(map(_order, data["orders"]))
    return str(Proposal.Kind(data["approval_type"]).label)


def _approval_requested(data: Data) -> Line:
    return Line(say("Approval asked for: {subject}", subject=_subject(data)), _card(data))


def _approval_decided(data: Data) -> Line:
    text = f"{ProposalStatus(data['status']).label}: {_subject(data)}"
    return Line(
        f"{text} ({policy.RULES[data['rule']]})" if data["rule"] in policy.RULES else text, _card(data)
    )


def _order_updated(data: Data) -> Line:
    text = f"{OrderStatus(data['status']).label}: {_order(data)}"
    if data["filled_quantity"]:
        price = money(Decimal(data["average_price"]), instruments.get(data["symbol"]).currency)
        text += f" ({shares(data['filled_quantity'])} × {price})"
    return Line(text, _card(data))


def _card(data: Data) -> str:
    return reverse("approval", args=[data["approval_id"]])


def _profile_changed(data: Data) -> Line:
    changes = ", ".join(_setting(name, value) for name, value in data["changes"].items())
    if admin := data.get("admin"):
        return Line(
            say("The administrator {name} changed your settings: {changes}", name=admin, changes=changes)
        )
    return Line(say("Settings changed: {changes}", changes=changes))


def _setting(name: str, value: Any) -> str:
    field: Any = Profile._meta.get_field(name)
    if field.choices:
        shown = dict(field.choices)[value]
    elif isinstance(value, bool) or value is None:
        shown = {True: _("on"), False: _("off"), None: _("automatic")}[value]
    else:
        shown = percent(value) if isinstance(value, float) else number(value)
    return f"{field.verbose_name} → {shown}"


def _alert(data: Data) -> Line:
    text = in_readers_language(data["text"])
    if data.get("approval_id"):
        return Line(text, _card(data))
    try:
        return Line(text, reverse(data.get("page", "")))
    except NoReverseMatch:
        # An alert is kept for good, and may outlast the page that it names.
        return Line(text)


def _entry_recorded(data: Data) -> Line:
    stock = instruments.get(data["symbol"]).label if data["symbol"] else ""
    what = f"{stock} {Entry.Kind(data['kind']).label} {money(Decimal(data['amount']), data['currency'])}"
    return Line(say("Recorded by hand: {entry}", entry=what.strip()), reverse("ledger"))


def _record_changed(template: str) -> Callable[[Data], Line]:
    def word(data: Data) -> Line:
        states = " → ".join(
            record_words.audited(data[state]) for state in ("before", "after") if state in data
        )
        return Line(say(template, record=states), f"{reverse('records')}?portfolio_id={data['portfolio_id']}")

    return word


def _outside_trade(data: Data) -> Line:
    return Line(say("Traded outside HAMA: {order}", order=_order(data)), reverse("ledger"))


def _live_trading(data: Data) -> Line:
    if data["on"]:
        return Line(say("Live trading turned on: {name}", **data), reverse("broker_keys"))
    return Line(say("Live trading turned off: {name}", **data), reverse("broker_keys"))


def _restriction(template: str) -> Callable[[Data], Line]:
    return lambda data: Line(say(template, rule=restrictions.wording(Restriction(**data))))


def _corporate_action(template: str) -> Callable[[Data], Line]:
    return lambda data: Line(say(template, name=instruments.get(data["symbol"]).label), reverse("ledger"))


def _watch(template: str) -> Callable[[Data], Line]:
    def word(data: Data) -> Line:
        instrument = instruments.get(data["symbol"])
        prices = [
            money(Decimal(data[side]), instrument.currency) for side in ("below", "above") if data[side]
        ]
        return Line(say(template, name=instrument.label, prices=", ".join(prices)), reverse("watches"))

    return word


def _briefing_ready(data: Data) -> Line:
    return Line(
        say("The briefing is ready: {nutshell}", **data), reverse("briefing", args=[data["briefing_id"]])
    )


WORDINGS: dict[str, Callable[[Data], Line]] = {
    "approval.requested": _approval_requested,
    "approval.decided": _approval_decided,
    "order.updated": _order_updated,
    "alert": _alert,
    "entry.recorded": _entry_recorded,
    "record.corrected": _record_changed(gettext_noop("Record corrected: {record}")),
    "record.voided": _record_changed(gettext_noop("Record voided: {record}")),
    "import.undone": _sentence(gettext_noop("Import undone: {filename}"), "records"),
    "portfolio.archived": _sentence(gettext_noop("Account archived: {name}"), "portfolios"),
    "portfolio.restored": _sentence(gettext_noop("Account brought back: {name}"), "portfolios"),
    "portfolio.tax_terms_set": _sentence(gettext_noop("Changed how {name} is taxed"), "portfolios"),
    "import.confirmed": _sentence(gettext_noop("Imported {filename}. New entries: {new}"), "ledger"),
    "broker.keys_saved": _sentence(gettext_noop("Broker keys saved: {name}"), "broker_keys"),
    "broker.keys_removed": _sentence(gettext_noop("Broker keys removed: {name}"), "broker_keys"),
    "broker.live_trading": _live_trading,
    "broker.outside_trade": _outside_trade,
    "pilot.resumed": _sentence(gettext_noop("Pilot resumed: {name}")),
    "restriction.set": _restriction(gettext_noop("Restriction set: {rule}")),
    "restriction.lifted": _restriction(gettext_noop("Restriction lifted: {rule}")),
    "strategy.adopted": _sentence(gettext_noop("Strategy adopted, as version {version}")),
    "portfolio.split": _corporate_action(gettext_noop("Split booked: {name}")),
    "portfolio.dividend": _corporate_action(gettext_noop("Dividend booked: {name}")),
    "dividend.settled": _corporate_action(gettext_noop("Due dividend answered: {name}")),
    "watch.set": _watch(gettext_noop("Watch set: {name} at {prices}")),
    "watch.ended": _watch(gettext_noop("Watch ended: {name} at {prices}")),
    "standing_order.set": _sentence(gettext_noop("Standing order set: {sentence}"), "watches"),
    "standing_order.paused": _sentence(gettext_noop("Standing order paused: {sentence}"), "watches"),
    "standing_order.resumed": _sentence(gettext_noop("Standing order resumed: {sentence}"), "watches"),
    "standing_order.ended": _sentence(gettext_noop("Standing order over: {sentence}"), "watches"),
    "briefing.ready": _briefing_ready,
    "profile.changed": _profile_changed,
    "portfolio.opened": _sentence(gettext_noop("Portfolio opened: {name}")),
    "portfolio.activated": _sentence(gettext_noop("Switched to the portfolio {name}")),
    "token.issued": _sentence(gettext_noop("API token made: {name}"), "security"),
    "token.revoked": _sentence(gettext_noop("API token revoked: {name}"), "security"),
    "invitation.issued": _sentence(gettext_noop("Invitation made: {name}"), "security"),
}
