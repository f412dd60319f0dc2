"""A trade, deposit or dividend that the investor made elsewhere and records by hand."""

import uuid
from dataclasses import dataclass
from datetime import date, datetime
from decimal import Decimal

from django.db import transaction
from django.utils.translation import gettext as _

from accounts import events
from accounts.models import User
from foundation.errors import Refusal
from foundation.words import SEOUL, fill, number, say, shares
from market import instruments, store
from market.models import Instrument
from portfolio import actions, late_trades, ledger
from portfolio.imports import tracked
from portfolio.imports.booking import moment_on
from portfolio.imports.rates import Rates, is_plausible
from portfolio.imports.reading.dates import EARLIEST
from portfolio.imports.reading.numbers import LARGEST
from portfolio.imports.timeline import ONE, ZERO
from portfolio.models import Entry, Portfolio

Kind = Entry.Kind
TRADES = (Kind.BUY, Kind.SELL)
KINDS = (*TRADES, Kind.DEPOSIT, Kind.WITHDRAWAL, Kind.DIVIDEND)


@dataclass(frozen=True)
class Draft:
    """A record that has passed its checks. `amount` is in `currency`; `fee` and `tax` are in won."""

    kind: str
    instrument: Instrument | None
    day: date
    quantity: Decimal
    amount: Decimal
    currency: str
    rate: Decimal
    fee: Decimal
    tax: Decimal
    # The date of the market's rate, where the investor gave none.
    rate_day: date | None


def draft(
    kind: str,
    *,
    symbol: str | None = None,
    quantity: Decimal | None = None,
    price: Decimal | None = None,
    amount: Decimal | None = None,
    currency: str | None = None,
    day: date | None = None,
    rate: Decimal | None = None,
    fee: Decimal | None = None,
    tax: Decimal | None = None,
) -> Draft:
    view = store.view()
    today = view.at.astimezone(SEOUL).date()
    day = day or today
    if not EARLIEST <= day <= today:
        raise _invalid("day", _("The date must be today or in the past."))
    instrument = _instrument(symbol) if kind in (*TRADES, Kind.DIVIDEND) else None
    if instrument and kind in TRADES:
        if not quantity or quantity <= 0:
            raise _invalid("quantity", _("The quantity is missing."))
        if instrument.currency == "KRW" and quantity % 1:
            raise _invalid(
                "quantity", _("Korean shares are usually whole, but this quantity has a fraction.")
            )
        if not (price or amount):
            raise _invalid("price", _("The price is missing."))
        if currency not in (None, "", instrument.currency):
            reason = _("The price is in {given}, but {name} trades in {currency}. Enter it in {currency}.")
            raise _invalid(
                "price", fill(reason, given=currency, name=instrument.label, currency=instrument.currency)
            )
        amount, currency = price * quantity if price else amount, instrument.currency
    if not amount or amount <= 0:
        raise _invalid("amount", _("The amount is missing."))
    if amount >= LARGEST:
        raise _invalid("amount", _("The amount is too large."))

    currency, rate_day = currency or (instrument.currency if instrument else "KRW"), None
    if currency == "KRW":
        rate = ONE
    elif rate is None:
        if not (found := Rates(view).on(day)):
            raise _invalid(
                "rate", say("No exchange rate is known for {day}. Enter the one that applied.", day=day)
            )
        rate_day, rate = found
    elif not is_plausible(rate):
        raise _invalid("rate", say("{rate} is not a likely rate of won to the dollar.", rate=number(rate, 2)))
    quantity = (quantity if kind in TRADES else None) or ZERO
    return Draft(kind, instrument, day, quantity, amount, currency, rate, fee or ZERO, tax or ZERO, rate_day)


def require_shares(portfolio: Portfolio | None, record: Draft) -> None:
    if record.kind != Kind.SELL or record.instrument is None:
        return
    position = portfolio.positions.filter(symbol=record.instrument.symbol).first() if portfolio else None
    held = position.quantity if position else ZERO
    splits = _splits_since(portfolio, record)
    if late_trades.in_todays_shares(record.quantity, splits) > held:
        held_then = late_trades.in_shares_before(held, splits)
        detail = say(
            "Your records hold {held} of {name}. Record the purchase or import your balance first.",
            held=shares(held_then),
            name=record.instrument.label,
        )
        raise Refusal("not_enough_shares", detail, fields={"quantity": [detail]})


@transaction.atomic
def book(user: User, record: Draft, portfolio_id: int | None = None, key: str = "") -> Entry:
    """Moves the stated cash too. A `key` that is already booked gives its entry again."""
    key = f"manual:{key or uuid.uuid4()}"
    with ledger.locked(tracked.find_or_open(user, portfolio_id).pk) as portfolio:
        if entry := portfolio.entries.filter(key=key).first():
            return entry
        if record.instrument:
            actions.apply_splits(portfolio, record.instrument.symbol, store.view())
        require_shares(portfolio, record)
        posting = ledger.Posting(
            record.kind,
            key,
            record.instrument.symbol if record.instrument else "",
            record.quantity,
            record.amount,
            record.currency,
            record.rate,
            record.fee,
            record.tax,
            at=_moment(record),
        )
        entry = late_trades.book(portfolio, posting, _splits_since(portfolio, record))
        events.record(
            user.pk,
            "entry.recorded",
            portfolio_id=portfolio.pk,
            kind=entry.kind,
            symbol=entry.symbol,
            quantity=record.quantity,
            amount=entry.amount,
            currency=entry.currency,
        )
    return entry


def split_notices(portfolio: Portfolio | None, record: Draft) -> list[str]:
    if not (record.instrument and (splits := _splits_since(portfolio, record))):
        return []
    notice = say(
        "{name} has split since that day, so these {then} count as {now} today.",
        name=record.instrument.label,
        then=shares(record.quantity),
        now=shares(late_trades.in_todays_shares(record.quantity, splits)),
    )
    return [notice]


def _splits_since(portfolio: Portfolio | None, record: Draft) -> list[late_trades.Split]:
    if record.instrument is None or record.kind not in TRADES:
        return []
    return late_trades.splits_since(portfolio, record.instrument.symbol, _moment(record), store.view())


def _moment(record: Draft) -> datetime:
    view = store.view()
    at = moment_on(record.day, view.at)
    return late_trades.moment_of(record.instrument.symbol, record.day, at, view) if record.instrument else at


def _instrument(symbol: str | None) -> Instrument:
    if not symbol:
        raise _invalid("symbol", _("Say which stock."))
    instrument = instruments.resolve(symbol)
    if not instrument.tradable:
        raise _invalid(
            "symbol", say("{name} is not a stock or ETF that HAMA can hold.", name=instrument.label)
        )
    return instrument


def _invalid(field: str, detail: str) -> Refusal:
    return Refusal("invalid", detail, fields={field: [detail]})
