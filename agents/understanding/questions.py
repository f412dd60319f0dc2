"""What HAMA asks back when a request lacks something.

A draft is a request as a plain dict, some fields still missing. It waits in the reply's `pending`, for
`followups` to complete with the next message.
"""

from decimal import Decimal
from typing import Any

from django.utils.translation import gettext as _

from agents.runs.requests import Choice, Order, Reply, Request, parse_request
from foundation.rest import jsonable
from foundation.words import money, percent, say, shares
from market import instruments, store
from market.errors import MarketError
from market.models import Instrument

Draft = dict[str, Any]

SIZES = ("quantity", "amount", "fraction")
# As a multiple of the quote.
_HIGHEST_BID = Decimal("1.5")


def missing(draft: Draft) -> str | None:
    """The first thing that the draft still needs."""
    kind = draft["kind"]
    if not draft.get("symbol"):
        return "symbol"
    if kind == "order" and not draft.get("side"):
        return "side"
    if kind in ("order", "record_entry") and not any(draft.get(size) for size in SIZES):
        return "size"
    if kind == "watch" and not any(draft.get(bound) for bound in ("below", "above", "price")):
        return "price"
    if draft.get("entry") in ("buy", "sell") and not draft.get("price"):
        return "price"
    return None


def complete(draft: Draft, preface: str = "") -> Request:
    """The request, or the question that brings it one step nearer."""
    needed = missing(draft)
    if needed == "symbol":
        return which_stock(draft, _("Which stock do you mean?"), [])
    instrument = instruments.get(draft["symbol"])
    if draft.get("price_currency") not in (None, instrument.currency):
        return wrong_currency(instrument.label, instrument.currency)
    if needed is None and _could_be_price(draft, instrument):
        return _price_or_amount(draft, instrument)
    if needed is None:
        listed_under = draft.get("listed_under")
        return parse_request(draft | {listed_under: [draft["symbol"]]} if listed_under else draft)
    text, options = _question(draft, needed, instrument.label)
    return Reply(
        text=f"{preface} {text}".strip(),
        choices=[Choice(label=option, message=option) for option in options],
        pending={"draft": jsonable(draft)},
        symbol=instrument.symbol,
    )


def which_stock(draft: Draft, text: str, symbols: list[str]) -> Reply:
    options = [instruments.get(symbol) for symbol in symbols]
    return Reply(
        text=text,
        choices=[Choice(label=option.label, message=f"{option.label} ({option.code})") for option in options],
        pending={"draft": jsonable(draft | {"symbol": None}), "options": symbols},
    )


def confirm(order: Order, reason: str) -> Reply:
    """Places nothing, and says what a yes would prepare."""
    words = describe(order)
    return Reply(
        text=say("{reason} Shall I prepare this? {order}", reason=reason, order=words).strip(),
        choices=[Choice(label=words, message=words), Choice(label=_("No, thanks"), message=_("No, thanks"))],
        pending={"offer": order.model_dump(mode="json")},
        symbol=order.symbol,
    )


def offer(order: Order) -> Reply:
    """As `confirm`, where another size is as good an answer as a yes."""
    question = confirm(order, "")
    question.pending = {"draft": order.model_dump(mode="json")}
    return question


def describe(order: Order) -> str:
    """The order in words that read back as the same order."""
    instrument = instruments.get(order.symbol)
    if order.quantity:
        size = shares(order.quantity)
    elif order.amount:
        size = say("{amount} worth", amount=money(order.amount, order.amount_currency))
    else:
        size = percent(order.fraction or 0, 4).rstrip("0%").rstrip(".") + "%"
        size = say("{share} of my cash", share=size) if order.side == "BUY" else size
    limit = (
        say(" at {price}", price=money(order.limit_price, instrument.currency)) if order.limit_price else ""
    )
    if order.side == "BUY":
        return say("Buy {size} of {name}{limit}", size=size, name=instrument.label, limit=limit)
    return say("Sell {size} of {name}{limit}", size=size, name=instrument.label, limit=limit)


def _could_be_price(draft: Draft, instrument: Instrument) -> bool:
    """A sale's limit can be any figure, while a purchase's is not far above the quote."""
    if draft["kind"] != "order" or not draft.get("could_be_price") or draft.get("limit_price"):
        return False
    if draft["side"] == "SELL" or draft.get("quantity") or draft.get("fraction"):
        return True
    if draft["amount_currency"] != instrument.currency:
        return False
    try:
        return Decimal(draft["amount"]) < store.view().quote(instrument.symbol).price * _HIGHEST_BID
    except MarketError:
        return True


def _price_or_amount(draft: Draft, instrument: Instrument) -> Reply:
    figure = money(Decimal(draft["amount"]), draft["amount_currency"])
    options = [say("At {price} per share", price=figure), say("{amount} worth", amount=figure)]
    return Reply(
        text=say(
            "Is {figure} the price for one share of {name}, or the amount in all?",
            figure=figure,
            name=instrument.label,
        ),
        choices=[Choice(label=option, message=option) for option in options],
        pending={"draft": jsonable(draft)},
        symbol=instrument.symbol,
    )


def _question(draft: Draft, needed: str, name: str) -> tuple[str, list[str]]:
    if needed == "side":
        return say("Do you want to buy {name} or sell it?", name=name), [_("Buy it"), _("Sell it")]
    if draft["kind"] == "watch":
        return say("At what price of {name} should I tell you?", name=name), []
    if draft.get("entry") == "dividend":
        return say("How much was the dividend from {name}?", name=name), []
    if draft["kind"] == "record_entry" and needed == "size":
        return say("How many shares of {name} was it?", name=name), []
    if draft["kind"] == "record_entry":
        return say("What was the price of one share of {name}?", name=name), []
    if draft["side"] == "BUY":
        text = say("How many shares of {name} shall I buy? An amount of money works too.", name=name)
        return text, [shares(1), shares(10), _("₩1,000,000 worth")]
    return say("How many shares of {name} shall I sell?", name=name), [_("Half of them"), _("All of them")]


def wrong_currency(name: str, currency: str) -> Reply:
    if currency == "KRW":
        return Reply(text=say("{name} is priced in won. Please give the price in won.", name=name))
    return Reply(text=say("{name} is priced in dollars. Please give the price in dollars.", name=name))
