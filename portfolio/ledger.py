"""The only writer of cash and positions. Each changes with its entry, under the portfolio's lock."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from datetime import datetime
from decimal import Decimal

from django.db import transaction

from foundation.errors import Refusal
from foundation.words import say, shares, won
from market import clock
from portfolio.models import Entry, Mode, Portfolio, Position
from portfolio.rounding import to_cents, to_stored, to_won

Kind = Entry.Kind
ZERO = Decimal(0)
POSITION_BALANCES = ("quantity", "cost", "native_cost", "realised")


@dataclass(frozen=True)
class Posting:
    """Something that happened. `key` names it, and a key that is already booked is skipped.

    `amount` is in `currency`, before `fee` and `tax`, which are in won. `quantity` is positive, except that
    a split gives the change in shares. Transfers and splits never move cash; an imported trade need not.
    """

    kind: str
    key: str
    symbol: str = ""
    quantity: Decimal = ZERO
    amount: Decimal = ZERO
    currency: str = "KRW"
    fx_rate: Decimal = Decimal(1)
    fee: Decimal = ZERO
    tax: Decimal = ZERO
    moves_cash: bool = True
    at: datetime | None = None
    source: str = "manual"
    note: str = ""
    # For a sale from before a split: the shares sold and the shares held, both as they are counted now.
    part_of_holding: tuple[Decimal, Decimal] | None = None


@contextmanager
def locked(portfolio_id: int) -> Iterator[Portfolio]:
    """A transaction holding the portfolio's lock, which is taken before any other row's."""
    with transaction.atomic():
        yield Portfolio.objects.select_for_update(no_key=True).get(pk=portfolio_id)


def book(portfolio: Portfolio, postings: Iterable[Posting]) -> list[Entry]:
    """Book the postings in order, all or none, and return the new entries. `portfolio` is kept current."""
    postings = list(postings)
    with locked(portfolio.pk) as current:
        booked = set(current.entries.filter(key__in=[p.key for p in postings]).values_list("key", flat=True))
        symbols = {posting.symbol for posting in postings} - {""}
        positions = {held.symbol: held for held in current.positions.filter(symbol__in=symbols)}
        now = clock.now()
        entries = []
        for posting in postings:
            if posting.key in booked:
                continue
            booked.add(posting.key)
            if posting.symbol not in positions:
                positions[posting.symbol] = Position(portfolio=current, symbol=posting.symbol)
            entries.append(post(posting, current, positions[posting.symbol], now))
        Entry.objects.bulk_create(entries, batch_size=2000)
        for position in positions.values():
            if position.symbol:
                position.save()
        current.save(update_fields=["cash", "dollars"])
    portfolio.cash, portfolio.dollars = current.cash, current.dollars
    return entries


def deposit(portfolio: Portfolio, amount: Decimal, key: str, source: str = "manual") -> list[Entry]:
    """Pay won in, or with a negative amount take them out."""
    kind = Kind.DEPOSIT if amount >= 0 else Kind.WITHDRAWAL
    return book(portfolio, [Posting(kind, key, amount=abs(amount), source=source)])


def post(posting: Posting, portfolio: Portfolio, position: Position, now: datetime) -> Entry:
    """The arithmetic of booking, which saves nothing. A backtest keeps its whole ledger this way."""
    entry = _entry_for(posting, portfolio, position, now)
    _apply(entry, portfolio, position)
    return entry


def _entry_for(posting: Posting, portfolio: Portfolio, position: Position, now: datetime) -> Entry:
    amount, quantity = to_stored(posting.amount), to_stored(posting.quantity)
    entry = Entry(
        portfolio=portfolio,
        kind=posting.kind,
        key=posting.key,
        at=posting.at or now,
        source=posting.source,
        note=posting.note,
        symbol=posting.symbol,
        currency=posting.currency,
        amount=amount,
        fx_rate=to_stored(posting.fx_rate),
        fee=to_won(posting.fee),
        tax=to_won(posting.tax),
    )
    in_won, charges = to_won(amount * entry.fx_rate), entry.fee + entry.tax
    if posting.kind in (Kind.BUY, Kind.TRANSFER_IN):
        entry.quantity, entry.cost, entry.native_cost, entry.realised = quantity, in_won, amount, -charges
    elif posting.kind in (Kind.SELL, Kind.TRANSFER_OUT):
        _require_shares(position, quantity)
        entry.quantity = -quantity
        leaving, held = posting.part_of_holding or (quantity, position.quantity)
        entry.cost = -to_won(position.cost * leaving / held)
        entry.native_cost = -to_stored(position.native_cost * leaving / held)
        if posting.kind == Kind.SELL:
            entry.realised = in_won - charges + entry.cost
    elif posting.kind == Kind.SPLIT:
        if quantity < 0:
            _require_shares(position, -quantity)
        entry.quantity = quantity
    elif posting.kind == Kind.DIVIDEND:
        entry.realised = in_won - charges

    if posting.moves_cash and posting.kind not in (Kind.TRANSFER_IN, Kind.TRANSFER_OUT, Kind.SPLIT):
        sign = -1 if posting.kind in (Kind.BUY, Kind.WITHDRAWAL) else 1
        if portfolio.pays_in_dollars(posting.currency):
            entry.dollars = sign * amount - to_cents(charges / entry.fx_rate)
        else:
            entry.cash = sign * in_won - charges
    return entry


def _require_shares(position: Position, quantity: Decimal) -> None:
    if not 0 < quantity <= position.free:
        raise Refusal(
            "not_enough_shares",
            say(
                "{symbol}: {wanted} cannot leave the portfolio, which has {free} outside open orders.",
                symbol=position.symbol,
                wanted=shares(quantity),
                free=shares(position.free),
            ),
        )


def _apply(entry: Entry, portfolio: Portfolio, position: Position) -> None:
    portfolio.cash += entry.cash
    portfolio.dollars += entry.dollars
    if portfolio.mode == Mode.PAPER and portfolio.free_cash < 0:
        raise Refusal("not_enough_cash", say("You are {amount} short.", amount=won(-portfolio.free_cash)))
    for balance in POSITION_BALANCES:
        setattr(position, balance, getattr(position, balance) + getattr(entry, balance))
