"""Finding an account's records, and what the replay made of each."""

from collections.abc import Iterable
from decimal import Decimal
from typing import NamedTuple

from django.db.models import Q, QuerySet
from django.utils.translation import gettext as _

from accounts.models import User
from foundation.words import say
from market import instruments
from market.errors import UnknownSymbol
from portfolio import portfolios
from portfolio.models import Mode, Portfolio
from portfolio.records import stored, tracked, wording
from portfolio.records.models import StoredRecord
from portfolio.records.record import Cash, Kind, Record
from portfolio.records.replay import Replay


class Line(NamedTuple):
    row: StoredRecord
    title: str
    terms: str
    gain: Decimal | None
    remark: str


def account(user: User, portfolio_id: int | None) -> Portfolio:
    """The one named; else the active one, unless that is on paper and a tracked one exists."""
    chosen = portfolios.owned(user, portfolio_id)
    return (tracked.find(user) if portfolio_id is None and chosen.mode == Mode.PAPER else None) or chosen


def rows(portfolio: Portfolio, stock: str = "", *, voided: bool = False) -> QuerySet[StoredRecord]:
    found = portfolio.records.all() if voided else stored.live(portfolio)
    if stock:
        try:
            symbols = [instruments.resolve(stock).symbol]
        except UnknownSymbol:
            symbols = [stock.upper(), f"{stock.upper()}.KS"]
        found = found.filter(Q(symbol__in=symbols) | Q(new_symbol__in=symbols))
    return found.order_by("-day", "-id")


def lines(portfolio: Portfolio, page: list[StoredRecord]) -> list[Line]:
    result, wanted = stored.replayed(portfolio), {row.pk for row in page}
    counted = {record.id: record for record in result.records if record.id in wanted}
    gains = gains_of(result, (row.key for row in page if row.kind == Kind.SELL))
    return [
        Line(
            row,
            wording.title(record),
            wording.terms(record),
            gains.get(row.key),
            _remark(row, counted.get(row.pk), result),
        )
        for row, record in ((row, stored.from_row(row)) for row in page)
    ]


def gains_of(result: Replay, keys: Iterable[str]) -> dict[str, Decimal | None]:
    """The gain of each sale with one of these keys, as the history now stands."""
    wanted, gains = set(keys), dict[str, Decimal | None]()
    for sale in reversed(result.sales):
        if len(gains) == len(wanted):
            break
        if sale.record.key in wanted:
            gains[sale.record.key] = sale.gain
    return gains


def _remark(row: StoredRecord, record: Record | None, result: Replay) -> str:
    if row.voided_at:
        return ""
    if record is None:
        return _("Your own record of this split counts in its place.")
    if balance := result.covered_by(record):
        return say("The balance of {day} already counts this.", day=balance.day)
    if id(record) in result.carried:
        return _("Their cost and dates came with them from the account that they left.")
    if record.kind == Kind.TRANSFER_IN and not record.amount:
        return _("No cost is on record for these shares. Correct it, or their gain will be too high.")
    if record.kind == Kind.SELL and record.cash == Cash.OUTSIDE:
        return _("Its file showed no cash, so the proceeds are not in this account's cash.")
    return ""
