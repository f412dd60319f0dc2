"""An order as it is asked for, and the same order priced against the market."""

from dataclasses import dataclass, replace
from decimal import Decimal
from typing import Any

from django.utils.translation import gettext as _

from foundation.errors import Conflict, Refusal
from foundation.rest import plain
from foundation.words import moment, money, say, shares
from market import instruments
from market.models import Instrument
from market.store import MarketView, Quote
from portfolio import costs
from portfolio.costs import BUY, Trade

MAX_QUANTITY = 1_000_000_000
MAX_PRICE = Decimal(1_000_000_000)


class NotNow(Conflict):
    """A refusal whose cause will pass, so a proposal that meets it stays open."""


@dataclass(frozen=True)
class Ticket:
    symbol: str
    side: str
    quantity: int
    limit_price: Decimal | None = None

    @property
    def wording(self) -> str:
        values = {"name": instruments.get(self.symbol).label, "shares": shares(self.quantity)}
        if self.limit_price is None:
            if self.side == BUY:
                return say("Buy {shares} of {name}", **values)
            return say("Sell {shares} of {name}", **values)
        values["price"] = money(self.limit_price, instruments.get(self.symbol).currency)
        if self.side == BUY:
            return say("Buy {shares} of {name} at {price}", **values)
        return say("Sell {shares} of {name} at {price}", **values)

    def as_suggestion(self) -> dict[str, Any]:
        return {
            "symbol": self.symbol,
            "side": self.side,
            "quantity": self.quantity,
            "limit_price": plain(self.limit_price) if self.limit_price else None,
            "label": self.wording,
        }


@dataclass(frozen=True)
class PricedTicket:
    ticket: Ticket
    quote: Quote
    limit_price: Decimal
    # What is expected to happen: a fill at the quote, or at a limit that the quote has yet to reach.
    trade: Trade

    @property
    def instrument(self) -> Instrument:
        return self.trade.instrument

    @property
    def is_purchase(self) -> bool:
        return self.ticket.side == BUY

    @property
    def max_cost(self) -> Decimal:
        if not self.is_purchase:
            return Decimal(0)
        return costs.most_it_can_cost(
            self.instrument, self.ticket.quantity, self.limit_price, self.trade.fx_rate
        )

    def resized(self, quantity: int) -> "PricedTicket":
        return replace(
            self, ticket=replace(self.ticket, quantity=quantity), trade=replace(self.trade, quantity=quantity)
        )

    def at_rate(self, fx_rate: Decimal) -> "PricedTicket":
        return replace(self, trade=replace(self.trade, fx_rate=fx_rate))


def price(ticket: Ticket, view: MarketView) -> PricedTicket:
    instrument = instruments.get(ticket.symbol)
    if not instrument.tradable:
        raise Refusal("not_tradable", say("{name} cannot be traded here.", name=instrument.label))
    if not 0 < ticket.quantity <= MAX_QUANTITY:
        raise Refusal("bad_quantity", _("An order is for 1 to 1,000,000,000 whole shares."))
    if ticket.limit_price is not None and not 0 < ticket.limit_price <= MAX_PRICE:
        raise Refusal("bad_price", _("A limit price is above 0 and at most 1,000,000,000."))
    quote = view.quote(ticket.symbol)
    _require_fresh(quote, instrument.label)
    if instrument.currency != "KRW":
        _require_fresh(view.usd_krw(), _("the dollar"))
    limit = ticket.limit_price or costs.default_limit(instrument, ticket.side, view)
    expected = min(quote.price, limit) if ticket.side == BUY else max(quote.price, limit)
    trade = replace(costs.at_quote(instrument, ticket.side, ticket.quantity, view), price=expected)
    return PricedTicket(ticket, quote, limit, trade)


def _require_fresh(quote: Quote, name: str) -> None:
    if quote.stale:
        raise NotNow(
            "stale_price",
            say(
                "The last price for {name} is from {time}, too old to trade on. Try again later.",
                name=name,
                time=moment(quote.at),
            ),
        )
