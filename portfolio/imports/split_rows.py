"""Splits as files tell them: two rows, a ratio, a number of shares, or a history that is already adjusted."""

import math
import re
from collections import defaultdict
from collections.abc import Iterable
from decimal import Decimal

from django.utils.translation import gettext as _

from foundation.words import money, say, shares
from market.models import CorporateAction
from market.store import MarketView
from portfolio.imports.reading.actions import Hint
from portfolio.imports.reading.columns import Field
from portfolio.imports.reading.records import RawRecord
from portfolio.imports.rows import Row, Status
from portfolio.records.ordering import is_same_split
from portfolio.records.record import ONE, TRADES, ZERO, Record
from portfolio.rounding import to_shares

# A price within this multiple of the day's adjusted close, and outside it from the traded one, is adjusted.
NEAR_THE_CLOSE = 1.25
_NEW_FOR_OLD = re.compile(
    r"(\d{1,4}(?:\.\d+)?)[- ]?(?:for|:)[- ]?(\d{1,4}(?:\.\d+)?)(?![\d:])", re.IGNORECASE
)
# Words after which the quantity is always the shares that were added.
_ADDS_SHARES = re.compile(r"^spl$|stock split|입고|분할", re.IGNORECASE)


def read_split(raw: RawRecord, row: Row, record: Record, splits: list[CorporateAction]) -> None:
    """Give the record its ratio, its change in shares, or both. `splits` are the stock's published ones."""
    told = _ratio_in(raw.text(Field.QUANTITY))
    count = row.fix.quantity or (None if told else row.attempt("quantity", raw.number, Field.QUANTITY))
    near = [a for a in splits if is_same_split(record, a.symbol, a.date)]
    published = min(near, key=lambda action: abs(action.date - record.day)).value if near else None
    if row.fix.ratio or row.fix.quantity:
        record.ratio, record.quantity = row.fix.ratio, ZERO if row.fix.ratio else row.fix.quantity or ZERO
    elif raw.leaving:
        _read_pair(row, record, row.attempt("quantity", raw.leaving.number, Field.QUANTITY), count, published)
    elif raw.said == Hint.BONUS_SHARES and count:
        record.quantity = count
    elif (
        ratio := told
        or published
        or _ratio_in(" ".join((*raw.texts(Field.ACTION), raw.text(Field.DESCRIPTION))))
    ):
        record.ratio = ratio
        record.quantity = count if count and count != ratio and count != row.stated_shares else ZERO
    elif not count:
        # With no shares in the row, its only figure is the ratio.
        record.ratio = row.attempt("ratio", raw.number, Field.AMOUNT) or row.attempt(
            "ratio", raw.number, Field.PRICE
        )
        if not record.ratio or record.ratio < 0:
            row.fault("ratio", _("Enter how many new shares each old one became."))
    elif _counts_added_shares(raw, row, count):
        record.quantity = count
    else:
        question = say(
            "Is {text} the split's ratio, or the shares that it added? Enter one.",
            text=raw.text(Field.QUANTITY),
        )
        row.fault("ratio", question)
        row.fault("quantity", "")
    row.quantity = record.quantity or None
    if record.ratio:
        row.note = say("Each share becomes {count}.", count=shares(record.ratio))


def _read_pair(
    row: Row, record: Record, old: Decimal | None, new: Decimal | None, published: Decimal | None
) -> None:
    if not (old and new):
        row.fault("ratio", _("Enter how many new shares each old one became."))
        return
    old, new = abs(old), abs(new)
    # A reverse split pays out what is less than a share, so the two counts alone give a wrong ratio.
    record.ratio = published if published and abs(old * published - new) < 1 else to_shares(new / old)
    record.quantity = new - old


def _counts_added_shares(raw: RawRecord, row: Row, count: Decimal) -> bool:
    if row.stated_shares:
        return row.stated_shares > count and (raw.said == Hint.NEW_SHARES or raw.has_figure(Field.PRICE))
    return count < 0 or raw.spelling.is_own_export or any(map(_ADDS_SHARES.search, raw.texts(Field.ACTION)))


def _ratio_in(text: str) -> Decimal | None:
    found = _NEW_FOR_OLD.search(text)
    return to_shares(Decimal(found[1]) / Decimal(found[2])) if found and Decimal(found[2]) else None


def undo_adjustments(rows: Iterable[Row], view: MarketView) -> list[str]:
    """Put trades that are already in today's shares back as they traded, or a split would count twice."""
    trades = [(row, row.record) for row in rows if row.record and row.record.kind in TRADES and row.price]
    splits = defaultdict(list)
    for action in published_splits(view, {record.symbol for _row, record in trades}):
        splits[action.symbol].append(action)
    prices, adjusted = view.prices(splits), {}
    for row, record in trades:
        later = [action for action in splits.get(record.symbol, ()) if action.date > record.day]
        if not later or row.fix.price or not (bars := prices[record.symbol].finished.through(record.day)):
            continue
        if (factor := _factor_applied(record.price, bars.close[-1], later)) != ONE:
            adjusted[row.name] = later[0].date
            record.quantity = (record.quantity / factor).quantize(Decimal("1e-12"))
            record.earlier_price = record.earlier_price and record.earlier_price * factor
            row.stated_shares = None
            if row.status == Status.NEW:
                row.note = say(
                    "Already adjusted for a later split. It is booked as it traded: {quantity} at {price}.",
                    quantity=shares(record.quantity),
                    price=money(record.price, record.currency),
                )
    return [
        say(
            "The prices of {name} already allow for its split of {day}, which is not applied twice.",
            name=name,
            day=day,
        )
        for name, day in adjusted.items()
    ]


def _factor_applied(price: Decimal, adjusted_close: float, later: list[CorporateAction]) -> Decimal:
    """A file saved between two splits allows for the first only."""
    traded = adjusted_close * float(math.prod(action.value for action in later))
    factor = ONE
    for action in (None, *later):
        factor *= action.value if action else ONE
        if 1 / NEAR_THE_CLOSE < float(price * factor) / traded < NEAR_THE_CLOSE:
            return factor
    return ONE


def published_splits(view: MarketView, symbols: Iterable[str]) -> list[CorporateAction]:
    return [action for action in view.actions(symbols) if action.kind == CorporateAction.Kind.SPLIT]
