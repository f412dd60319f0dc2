"""What the investor did elsewhere and records by hand."""

import uuid
from dataclasses import dataclass
from datetime import date
from decimal import Decimal

from django.db import transaction
from django.utils.translation import gettext as _

from accounts import events
from accounts.models import User
from foundation.words import SEOUL, fill, number, say, shares
from market import clock, instruments, store
from market.errors import UnknownSymbol
from market.models import UNLISTED, Instrument
from portfolio.models import Entry, Portfolio
from portfolio.records import booking, checks, ordering, prices, record, stored, tracked, unlisted
from portfolio.records.checks import invalid
from portfolio.records.holding import after_split
from portfolio.records.rates import Rates
from portfolio.records.record import ONE, ZERO, Record

Kind = Entry.Kind
TRADES = (Kind.BUY, Kind.SELL)
# The everyday ones, and then the rest.
KINDS = (*TRADES, Kind.DEPOSIT, Kind.WITHDRAWAL, Kind.DIVIDEND)
ALL_KINDS = (
    *KINDS,
    Kind.TRANSFER_IN,
    Kind.TRANSFER_OUT,
    Kind.SPLIT,
    Kind.RENAME,
    Kind.BALANCE,
    Kind.LEND,
    Kind.RETURN,
    Kind.INTEREST,
    Kind.FEE,
)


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
    ratio: Decimal | None = None
    new_symbol: str = ""
    acquired_on: date | None = None
    note: str = ""

    def as_record(self, key: str = "") -> Record:
        now = clock.now()
        # A split takes effect before its day's trading, whenever it is recorded.
        is_now = self.day >= now.astimezone(SEOUL).date() and self.kind != Kind.SPLIT
        return Record(
            record.Kind(str(self.kind)),
            self.day,
            self.instrument.symbol if self.instrument else "",
            self.quantity,
            self.amount,
            self.currency,
            self.rate,
            self.fee,
            self.tax,
            rate_assumed=self.rate_day is not None,
            acquired_on=self.acquired_on,
            ratio=self.ratio,
            new_symbol=self.new_symbol,
            at=now if is_now else None,
            note=self.note,
            key=key,
        )


def today() -> date:
    return clock.now().astimezone(SEOUL).date()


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
    unlisted: bool = False,
    ratio: Decimal | None = None,
    new_symbol: str | None = None,
    acquired_on: date | None = None,
    note: str | None = None,
) -> Draft:
    """A stock that the listing lacks is taken if `unlisted` says so, or its `currency` is given."""
    day = day or today()
    checks.require_past(day)
    stock = stock_named(symbol, currency, unlisted) if kind in checks.OF_A_STOCK else None
    if stock and kind in checks.PRICED:
        if currency not in (None, "", stock.currency):
            reason = _("The price is in {given}, but {name} trades in {currency}. Enter it in {currency}.")
            raise invalid("price", fill(reason, given=currency, name=stock.label, currency=stock.currency))
        if kind == Kind.BALANCE and quantity and price is None and amount is None:
            raise invalid("price", _("The price is missing."))
        amount = price * quantity if price and quantity else amount
    if stock and kind != Kind.DIVIDEND:
        currency = stock.currency
    currency = currency or (stock.currency if stock else "KRW")
    amount = (amount if kind in checks.WITH_AN_AMOUNT else None) or ZERO
    rate, rate_day = rate_for(currency, acquired_on or day, rate) if amount else (ONE, None)
    drafted = Draft(
        kind,
        stock,
        day,
        (quantity if kind in checks.WITH_SHARES else None) or ZERO,
        amount,
        currency,
        rate,
        fee or ZERO,
        tax or ZERO,
        rate_day,
        ratio if kind == Kind.SPLIT else None,
        new_code(new_symbol, currency, unlisted) if kind == Kind.RENAME else "",
        acquired_on if kind in (Kind.TRANSFER_IN, Kind.BALANCE) else None,
        note or "",
    )
    checks.require_sound(drafted.as_record())
    if stock and kind == Kind.DIVIDEND:
        _require_likely_dividend(stock, drafted)
    return drafted


def rate_for(currency: str, day: date, given: Decimal | None) -> tuple[Decimal, date | None]:
    """With the date of the market's rate, where that has to stand in."""
    if currency == "KRW" or given is not None:
        return (ONE if currency == "KRW" or given is None else given), None
    if not (found := Rates(store.view()).on(day)):
        raise invalid(
            "rate", say("No exchange rate is known for {day}. Enter the one that applied.", day=day)
        )
    return found[1], found[0]


def stock_named(text: str | None, currency: str | None = None, is_unlisted: bool = False) -> Instrument:
    if not text:
        raise invalid("symbol", _("Say which stock."))
    try:
        instrument = instruments.resolve(text)
    except UnknownSymbol as error:
        if not (is_unlisted or currency):
            hint = _("If it is delisted or unlisted, give its code and mark it as unlisted.")
            raise UnknownSymbol(f"{error.detail} {hint}") from error
        return unlisted.instrument(text, currency or ("KRW" if text.strip()[1:2].isdigit() else "USD"))
    if not instrument.tradable:
        raise invalid(
            "symbol", say("{name} is not a stock or ETF that HAMA can hold.", name=instrument.label)
        )
    return instrument


def require_shares(portfolio: Portfolio | None, drafted: Draft) -> None:
    booking.refuse(booking.preview(portfolio, [drafted.as_record()]).problems)


@transaction.atomic
def book(user: User, record: Draft, portfolio_id: int | None = None, key: str = "") -> Entry:
    """Moves the stated cash too. A `key` that is already booked gives its entry again."""
    key = f"manual:{key or uuid.uuid4()}"
    portfolio = tracked.find_or_open(user, portfolio_id)
    if booking.book(portfolio, [record.as_record(key)]).entries_of(key):
        events.record(
            user.pk,
            "entry.recorded",
            portfolio_id=portfolio.pk,
            kind=record.kind,
            symbol=record.instrument.symbol if record.instrument else "",
            quantity=record.quantity,
            amount=record.amount,
            currency=record.currency,
        )
    return portfolio.entries.get(key=key)


def split_notices(portfolio: Portfolio | None, record: Draft) -> list[str]:
    """What the shares of a trade have become."""
    if not record.instrument or record.kind not in TRADES:
        return []
    symbol, now = record.instrument.symbol, record.quantity
    own = stored.read(stored.live(portfolio).filter(symbol=symbol, kind=Kind.SPLIT)) if portfolio else []
    # The published ones that booking will add, without the cost of a replay.
    due = booking.splits_due(portfolio, [*own, record.as_record()])
    replaced = ordering.replaced_splits(own)
    for split in (*own, *due):
        if split.day > record.day and id(split) not in replaced:
            now = after_split(now, split.ratio or ONE)
    notice = say(
        "{name} has split since that day, so these {then} count as {now} today.",
        name=record.instrument.label,
        then=shares(record.quantity),
        now=shares(now),
    )
    return [] if now == record.quantity else [notice]


def notices(portfolio: Portfolio | None, record: Draft) -> list[str]:
    """Whatever the investor might not expect of this record."""
    found, stock = split_notices(portfolio, record), record.instrument
    balances = portfolio.records.filter(kind=Kind.BALANCE, voided_at=None) if portfolio else None
    if stock and balances is not None and record.kind in TRADES:
        later = balances.filter(symbol=stock.symbol, day__gte=record.day).order_by("day").first()
        if later and not (record.as_record().at and later.at):
            found.append(say("The balance of {day} already counts this.", day=later.day))
    if stock and stock.source == UNLISTED:
        found.append(say("{name} has no price, so it is left out of the total.", name=stock.label))
    return [notice for notice in (*found, doubt(record.as_record())) if notice]


def doubt(record: Record) -> str:
    """A sentence if a trade's price is outside its day's range."""
    stock = instruments.get_many([record.symbol]).get(record.symbol) if record.kind in TRADES else None
    return prices.doubt(stock, record.day, record.price, store.view()) if stock else ""


def new_code(text: str | None, currency: str, is_unlisted: bool) -> str:
    if not text:
        raise invalid("new_symbol", _("Say which stock."))
    stock = stock_named(text, None, is_unlisted)
    if stock.currency != currency:
        raise invalid("new_symbol", _("The new code must trade in the same currency as the old."))
    return stock.symbol


def _require_likely_dividend(stock: Instrument, drafted: Draft) -> None:
    if drafted.currency == "KRW" and drafted.amount % 1:
        detail = say(
            "{amount} has a fraction, which won do not have. If it is in dollars, choose USD.",
            amount=number(drafted.amount, 2),
        )
        raise invalid("amount", detail)
    if (stock.currency, drafted.currency) == ("KRW", "USD"):
        raise invalid("currency", say("{name} pays its dividends in won.", name=stock.label))
