"""What a trade costs. Plans, proposals, the paper broker and backtests all count it here."""

from dataclasses import dataclass
from datetime import date
from decimal import Decimal

from django.conf import settings

from market import rules, sessions
from market.models import Instrument
from market.store import MarketView
from portfolio.rounding import to_cents, to_won

BUY, SELL = "BUY", "SELL"


@dataclass(frozen=True)
class Trade:
    """A trade at one price, with its fee and tax in won."""

    instrument: Instrument
    side: str
    quantity: int
    price: Decimal
    fx_rate: Decimal
    day: date

    @property
    def amount(self) -> Decimal:
        return self.price * self.quantity

    @property
    def value(self) -> Decimal:
        return to_won(self.amount * self.fx_rate)

    @property
    def fee(self) -> Decimal:
        return fee(self.instrument, self.value)

    @property
    def tax(self) -> Decimal:
        return tax(self.instrument, self.side, self.value, self.day)

    @property
    def cash_change(self) -> Decimal:
        return (self.value if self.side == SELL else -self.value) - self.fee - self.tax


def at_quote(instrument: Instrument, side: str, quantity: int, view: MarketView) -> Trade:
    """The trade at the present price, in the session that is open or opens next."""
    day = sessions.upcoming(exchange_of(instrument), view.at).day
    return Trade(
        instrument, side, quantity, view.quote(instrument.symbol).price, fx_rate(instrument, view), day
    )


def exchange_of(instrument: Instrument) -> str:
    return "KRX" if instrument.currency == "KRW" else "US"


def fx_rate(instrument: Instrument, view: MarketView) -> Decimal:
    return Decimal(1) if instrument.currency == "KRW" else view.usd_krw().price


def fee(instrument: Instrument, value: Decimal) -> Decimal:
    return to_won(value * settings.COMMISSION[exchange_of(instrument)])


def tax(instrument: Instrument, side: str, value: Decimal, day: date) -> Decimal:
    return to_won(value * rules.sale_tax_rate(instrument, day)) if side == SELL else Decimal(0)


def default_limit(instrument: Instrument, side: str, view: MarketView) -> Decimal:
    """A little past the quote, on a tick and inside the day's band."""
    price = view.quote(instrument.symbol).price
    if side == BUY:
        limit = rules.floor_to_tick(instrument, price * (1 + settings.DEFAULT_LIMIT_MARGIN))
        limit = max(limit, rules.ceil_to_tick(instrument, price))
    else:
        limit = rules.ceil_to_tick(instrument, price * (1 - settings.DEFAULT_LIMIT_MARGIN))
        limit = min(limit, rules.floor_to_tick(instrument, price))
    band = price_band(instrument, view)
    return min(max(limit, band[0]), band[1]) if band else limit


def price_band(instrument: Instrument, view: MarketView) -> tuple[Decimal, Decimal] | None:
    base = view.base_price(instrument.symbol)
    return rules.price_band(instrument, base) if base else None


def most_it_can_cost(instrument: Instrument, quantity: int, limit: Decimal, rate: Decimal) -> Decimal:
    """In won: a purchase filled at its limit, with room for the dollar to rise, and the fee."""
    if instrument.currency != "KRW":
        rate *= 1 + settings.FX_MARGIN
    value = to_won(limit * quantity * rate)
    return value + fee(instrument, value)


def most_in_dollars(quantity: int, limit: Decimal) -> Decimal:
    """The same for an account that pays for US stocks in dollars."""
    return limit * quantity + to_cents(limit * quantity * settings.COMMISSION["US"])
