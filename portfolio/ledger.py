"""Booking what a broker or the market reports. Each posting becomes a record and its ledger entry."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from datetime import date, datetime
from decimal import Decimal

from django.db import transaction

from market import clock, sessions
from portfolio.models import Entry, Mode, Portfolio, Position
from portfolio.records import booking, entries, record
from portfolio.records.record import FROM_BALANCE, ONE, ZERO, Cash, Record

Kind = Entry.Kind
POSITION_BALANCES = entries.POSITION_BALANCES


@dataclass(frozen=True)
class Posting:
    """Something that happened. `key` names it, and a key that is already booked is skipped.

    `amount` is in `currency`, before `fee` and `tax`, which are in won. `quantity` is positive, except that
    a split gives the change in shares. Transfers and splits never move cash; a trade need not.
    """

    kind: str
    key: str
    symbol: str = ""
    quantity: Decimal = ZERO
    amount: Decimal = ZERO
    currency: str = "KRW"
    fx_rate: Decimal = ONE
    fee: Decimal = ZERO
    tax: Decimal = ZERO
    moves_cash: bool = True
    at: datetime | None = None
    source: str = "manual"
    note: str = ""
    # Unused: the replay carries a sale through the splits that followed it.
    part_of_holding: tuple[Decimal, Decimal] | None = None
    # The trading day, where it is not that of `at`.
    day: date | None = None
    # For a split, in place of the change in shares.
    ratio: Decimal | None = None


@contextmanager
def locked(portfolio_id: int) -> Iterator[Portfolio]:
    """A transaction holding the portfolio's lock, which is taken before any other row's."""
    with transaction.atomic():
        yield Portfolio.objects.select_for_update(no_key=True).get(pk=portfolio_id)


def book(portfolio: Portfolio, postings: Iterable[Posting]) -> list[Entry]:
    """Book the postings, all or none, and return their new entries. `portfolio` is kept current."""
    now = clock.now()
    return booking.append(portfolio, [_record(posting, portfolio, now) for posting in postings])


def deposit(portfolio: Portfolio, amount: Decimal, key: str, source: str = "manual") -> list[Entry]:
    """Pay won in, or with a negative amount take them out."""
    kind = Kind.DEPOSIT if amount >= 0 else Kind.WITHDRAWAL
    return book(portfolio, [Posting(kind, key, amount=abs(amount), source=source)])


def post(posting: Posting, portfolio: Portfolio, position: Position, now: datetime) -> Entry:
    """The arithmetic of booking, which saves nothing. A backtest keeps its whole ledger this way."""
    return entries.next_entry(booking.as_stored(_record(posting, portfolio, now)), portfolio, position, now)


def _record(posting: Posting, portfolio: Portfolio, now: datetime) -> Record:
    at, abroad = posting.at or now, posting.currency == "USD"
    # A broker's day is its exchange's. An investor's own records go by the day in Seoul.
    exchange = "US" if abroad and posting.symbol and portfolio.mode != Mode.TRACKED else "KRX"
    purse = Cash.DOLLARS if portfolio.pays_in_dollars(posting.currency) else Cash.WON
    return Record(
        record.Kind(str(posting.kind)),
        posting.day or sessions.local_day(exchange, at),
        posting.symbol,
        ZERO if posting.ratio else Decimal(posting.quantity),
        posting.amount,
        posting.currency,
        posting.fx_rate,
        posting.fee,
        posting.tax,
        purse if posting.moves_cash else Cash.OUTSIDE,
        rate_assumed=abroad and posting.source == FROM_BALANCE and posting.kind == Kind.TRANSFER_IN,
        ratio=posting.ratio,
        at=at,
        note=posting.note,
        key=posting.key,
        source=posting.source,
    )
