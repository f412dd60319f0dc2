"""Correcting or voiding a record, and undoing an import. Each can be previewed, and leaves an audit row."""

from dataclasses import asdict, replace
from datetime import date
from decimal import Decimal
from typing import Any
from uuid import UUID

from django.shortcuts import get_object_or_404
from django.utils.translation import gettext as _

from accounts import events
from accounts.models import User
from foundation.errors import Conflict, Refusal
from foundation.rest import jsonable
from foundation.words import SEOUL
from market import clock
from portfolio.models import Mode, Portfolio
from portfolio.records import booking, checks, manual, stored
from portfolio.records.booking import Effect
from portfolio.records.checks import invalid
from portfolio.records.models import StoredRecord
from portfolio.records.record import ONE, PUBLISHED, TRADES, ZERO, Kind, Record

_OPPOSITES = (set(TRADES), {Kind.DEPOSIT, Kind.WITHDRAWAL})
_AUDITED = (
    "kind",
    "day",
    "symbol",
    "quantity",
    "amount",
    "currency",
    "rate",
    "fee",
    "tax",
    "ratio",
    "new_symbol",
    "acquired_on",
    "earlier_price",
    "note",
)


def owned(user: User, record_id: int) -> StoredRecord:
    mine = StoredRecord.objects.filter(portfolio__user=user).select_related("portfolio")
    return get_object_or_404(mine, pk=record_id)


def editable(record: Record) -> list[str]:
    """The fields that mean something for its kind, in the order of a form."""
    kind = record.kind
    offered = {
        "kind": any(kind in pair for pair in _OPPOSITES),
        "symbol": (kind in checks.OF_A_STOCK or bool(record.symbol)) and record.source != PUBLISHED,
        "new_symbol": kind == Kind.RENAME,
        "day": True,
        "quantity": kind in checks.WITH_SHARES,
        "price": kind in checks.PRICED,
        "amount": kind in checks.WITH_AN_AMOUNT,
        "currency": kind in checks.WITH_AN_AMOUNT and kind not in checks.PRICED,
        "ratio": kind == Kind.SPLIT,
        "rate": kind in checks.WITH_AN_AMOUNT,
        "fee": kind in TRADES,
        "tax": kind in (*TRADES, Kind.DIVIDEND, Kind.INTEREST),
        "acquired_on": kind in (Kind.TRANSFER_IN, Kind.BALANCE),
        "earlier_price": kind == Kind.SELL,
        "note": True,
    }
    return [name for name, applies in offered.items() if applies]


def opposites(kind: Kind) -> list[Kind]:
    return sorted(next((pair for pair in _OPPOSITES if kind in pair), {kind}))


def correct(row: StoredRecord, changes: dict[str, Any], *, preview: bool = False) -> tuple[Record, Effect]:
    """Only what `changes` names is changed. A new quantity keeps the price."""
    with booking.locked(row.portfolio.user_id):
        before = _current(row)
        after = booking.as_stored(_changed(before, changes))
        if preview or after == before:
            return after, booking.preview(row.portfolio, correct=[after])
        effect = booking.book(row.portfolio, correct=[after])
        _audit(
            row.portfolio,
            "record.corrected",
            record_id=row.pk,
            before=_audited(before),
            after=_audited(after),
        )
    return after, effect


def void(row: StoredRecord, *, preview: bool = False) -> Effect:
    with booking.locked(row.portfolio.user_id):
        before = _current(row)
        if preview:
            return booking.preview(row.portfolio, void=[row.pk])
        effect = booking.book(row.portfolio, void=[row.pk])
        _audit(row.portfolio, "record.voided", record_id=row.pk, before=_audited(before))
    return effect


def undo_batch(portfolio: Portfolio, batch: UUID, *, preview: bool = False) -> tuple[int, Effect]:
    """Void what one import booked, and say how many records that is."""
    with booking.locked(portfolio.user_id):
        ids = list(stored.live(portfolio).filter(batch=batch).values_list("id", flat=True))
        return len(ids), (booking.preview if preview else booking.book)(portfolio, void=ids)


def _current(row: StoredRecord) -> Record:
    if row.portfolio.mode != Mode.TRACKED:
        raise Refusal(
            "not_tracked", _("Only a tracked account's records can be changed. These are a broker's.")
        )
    if found := stored.read(stored.live(row.portfolio).filter(pk=row.pk)):
        return found[0]
    raise Conflict("already_voided", _("This record is already void."))


def _changed(record: Record, changes: dict[str, Any]) -> Record:
    changes = dict(changes)
    is_unlisted = changes.pop("unlisted", False)
    for name in changes.keys() - editable(record):
        # A client may send back what it read.
        if changes.pop(name) not in (None, "", getattr(record, name)):
            raise invalid(name, _("This cannot be changed in a record of this kind."))
    new = replace(
        record, **{name: changes[name] for name in ("acquired_on", "earlier_price") if name in changes}
    )
    given = {name: value for name, value in changes.items() if value is not None}
    for name in given.keys() & {"quantity", "amount", "currency", "fee", "tax", "note"}:
        setattr(new, name, given[name])
    new.kind = Kind(given.get("kind", record.kind))
    if new.kind not in opposites(record.kind):
        raise invalid("kind", _("Void this record, and make a new one of that kind."))
    if "ratio" in given:
        new.ratio, new.quantity = given["ratio"], ZERO
    _change_stock(new, given, is_unlisted)
    _change_day(new, given.get("day", record.day))
    _change_amount(new, record, given)
    _change_rate(new, record, given.get("rate"))
    checks.require_sound(new)
    return new


def _change_stock(new: Record, given: dict[str, Any], is_unlisted: bool) -> None:
    if given.get("symbol", new.symbol) != new.symbol:
        stock = manual.stock_named(given["symbol"], None, is_unlisted)
        if new.kind not in (Kind.DIVIDEND, Kind.WITHHOLDING, Kind.FEE) and stock.currency != new.currency:
            if new.amount and not given.keys() & {"price", "amount"}:
                raise invalid("price", _("That stock trades in another currency. Enter its price again."))
            new.currency = stock.currency
        new.symbol = stock.symbol
    if given.get("new_symbol", new.new_symbol) != new.new_symbol:
        new.new_symbol = manual.new_code(given["new_symbol"], new.currency, is_unlisted)


def _change_day(new: Record, day: date) -> None:
    if day != new.day:
        checks.require_past(day)
        now = clock.now()
        is_now = day == now.astimezone(SEOUL).date() and new.kind != Kind.SPLIT
        new.day, new.at, new.sequence = day, now if is_now else None, 0


def _change_amount(new: Record, old: Record, given: dict[str, Any]) -> None:
    if given.get("price", old.price) != old.price:
        new.amount = given["price"] * new.quantity
    elif new.amount == old.amount and old.quantity and new.kind in checks.PRICED:
        new.amount = old.amount * new.quantity / old.quantity if new.quantity != old.quantity else old.amount


def _change_rate(new: Record, old: Record, rate: Decimal | None) -> None:
    if new.currency == "KRW":
        new.rate, new.rate_assumed = ONE, False
    elif rate is not None and rate != old.rate:
        new.rate, new.rate_assumed = rate, False
    elif new.amount and (
        old.rate == ONE or (old.rate_assumed and (new.day, new.acquired_on) != (old.day, old.acquired_on))
    ):
        new.rate, new.rate_assumed = manual.rate_for(new.currency, new.acquired_on or new.day, None)[0], True


def _audited(record: Record) -> dict[str, Any]:
    figures: dict[str, Any] = jsonable(
        {name: value for name, value in asdict(record).items() if name in _AUDITED}
    )
    return figures


def _audit(portfolio: Portfolio, event: str, **data: Any) -> None:
    events.record(portfolio.user_id, event, portfolio_id=portfolio.pk, **data)
