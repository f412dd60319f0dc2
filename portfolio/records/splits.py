"""The market's splits, as records of an account."""

from collections.abc import Collection, Iterable, Sequence
from datetime import date
from decimal import Decimal

from market import instruments
from market.models import CorporateAction
from market.store import MarketView
from portfolio.records.ordering import is_same_split
from portfolio.records.record import PUBLISHED, Kind, Record
from portfolio.records.replay import Replay


def key_of(action: CorporateAction) -> str:
    return f"{action.kind}:{action.symbol}:{action.date}"


def published(records: Iterable[Record], view: MarketView) -> list[CorporateAction]:
    """Those that follow the first record of their stock."""
    first: dict[str, date] = {}
    for record in records:
        for symbol in (record.symbol, record.new_symbol):
            if symbol and record.day < first.get(symbol, date.max):
                first[symbol] = record.day
    actions = view.actions(first, min(first.values())) if first else []
    return [a for a in actions if a.kind == CorporateAction.Kind.SPLIT and a.date > first[a.symbol]]


def missing(
    portfolio_id: int, records: Sequence[Record], actions: Sequence[CorporateAction], keys: Collection[str]
) -> list[Record]:
    """A record for each action that is not booked under its key, nor told of by one of `records`."""
    told = set()
    for record in records:
        if record.kind == Kind.SPLIT and record.source != PUBLISHED:
            near = [action for action in actions if is_same_split(record, action.symbol, action.date)]
            if near:
                same = min(near, key=lambda action: abs(action.date - record.day))
                told.add(key_of(same))
                if not record.id and record.ratio is None:
                    record.ratio = same.value
    added = []
    for action in actions:
        if key_of(action) not in told and key_of(action) not in keys:
            added.append(
                Record(
                    Kind.SPLIT,
                    action.date,
                    action.symbol,
                    currency=instruments.get(action.symbol).currency,
                    ratio=action.value,
                    key=key_of(action),
                    source=PUBLISHED,
                    portfolio_id=portfolio_id,
                )
            )
    return added


def keep_ratios(result: Replay) -> None:
    """Give a new split of "90 more shares" its ratio, so that a purchase entered later splits too."""
    for step in result.steps:
        record = step.record
        if record.kind == Kind.SPLIT and not record.id and record.ratio is None and step.quantity:
            record.ratio = plain_ratio(step.held - step.quantity, step.held)


def plain_ratio(before: Decimal, after: Decimal) -> Decimal | None:
    """Ten for one, or one for five. Any other may come of shares that the records lack."""
    is_plain = before > 0 and after > 0 and not max(before, after) % min(before, after)
    return round(after / before, 12) if is_plain else None
