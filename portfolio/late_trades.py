"""Booking a trade that is reported only after a split which followed it."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import date, datetime
from decimal import Decimal
from functools import reduce
from typing import NamedTuple

from django.db.models import Sum

from market.store import MarketView
from portfolio import actions, ledger
from portfolio.ledger import Kind, Posting
from portfolio.models import Entry, Portfolio


class Split(NamedTuple):
    at: datetime
    ratio: Decimal
    key: str


def moment_of(symbol: str, day: date, at: datetime, view: MarketView) -> datetime:
    """A trade on an ex-date is in the new shares, even if `at` is before that day's open."""
    return max([at, *(s.known_at for s in actions.published_splits(symbol, view) if s.date == day)])


def splits_since(portfolio: Portfolio | None, symbol: str, at: datetime, view: MarketView) -> list[Split]:
    """Those that the market published, and those that only the portfolio's own records tell of."""
    published = [
        Split(action.known_at, action.value, actions.key_of(action))
        for action in actions.published_splits(symbol, view)
    ]
    unpublished = [
        own
        for own in (_recorded_splits(portfolio, symbol) if portfolio else [])
        if all(abs(own.at - split.at) >= actions.SAME_SPLIT for split in published)
    ]
    return sorted(split for split in (*published, *unpublished) if split.at > at)


def in_todays_shares(quantity: Decimal, splits: Sequence[Split]) -> Decimal:
    return reduce(actions.after_split, (split.ratio for split in splits), quantity)


def in_shares_before(quantity: Decimal, splits: Sequence[Split]) -> Decimal:
    return reduce(actions.after_split, (1 / split.ratio for split in reversed(splits)), quantity)


def book(portfolio: Portfolio, trade: Posting, splits: Sequence[Split]) -> Entry:
    """The trade as it was, and what each split made of its shares. Apply the splits that are due first."""
    selling, shares, changes = trade.kind == Kind.SELL, trade.quantity, []
    for split in splits:
        before, shares = shares, actions.after_split(shares, split.ratio)
        # With no shares to split until now, this entry is the split's own, so that no job books it again.
        booked = portfolio.entries.filter(key=split.key).exists()
        changes.append(
            Posting(
                Kind.SPLIT,
                f"{split.key}:{trade.key}" if booked else split.key,
                trade.symbol,
                before - shares if selling else shares - before,
                currency=trade.currency,
                at=split.at,
                source=actions.SOURCE,
            )
        )
    if selling and splits:
        trade = replace(
            trade, part_of_holding=(shares, portfolio.positions.get(symbol=trade.symbol).quantity)
        )
    # Shares arrive before any leave, so that the holding never goes below nothing on the way.
    arriving, leaving = [c for c in changes if c.quantity > 0], [c for c in changes if c.quantity < 0]
    return ledger.book(portfolio, [*arriving, trade, *leaving])[len(arriving)]


def _recorded_splits(portfolio: Portfolio, symbol: str) -> list[Split]:
    entries, splits = portfolio.entries.filter(symbol=symbol), []
    for at, added in entries.filter(kind=Kind.SPLIT).values_list("at").annotate(Sum("quantity")):
        held = entries.filter(at__lt=at).aggregate(held=Sum("quantity", default=0))["held"]
        if held > 0 and held + added > 0:
            splits.append(Split(at, 1 + added / held, f"split:{symbol}:{at.isoformat()}"))
    return splits
