"""Telling a split from shares that came or went. KIS's balance gives only a quantity and a cost."""

from decimal import Decimal

from market.store import MarketView
from portfolio import actions
from portfolio.models import Position
from portfolio.records import stored
from trading.brokers.kis.service import Held

# Of what the shares would have cost, had they come or gone: room for the broker's own rounding.
COST_SLACK = Decimal("0.05")


def is_awaited(position: Position, change: Decimal, view: MarketView) -> bool:
    """Whether KIS differs by just the shares of a recent split, which it may credit weeks later."""
    since = (view.at - actions.SAME_SPLIT).date()
    booked = sum(
        step.quantity
        for step in stored.replayed(position.portfolio).steps
        if step.symbol == position.symbol and step.record.source == actions.SOURCE and step.record.day > since
    )
    return booked == -change


def is_published(position: Position, held: Held, view: MarketView) -> bool:
    """Whether a recent split gives KIS's quantity, with or without the part of a share."""
    recent = actions.published_splits(position.symbol, view, view.at - actions.SAME_SPLIT)
    split_to = [actions.after_split(position.quantity, split.value) for split in recent]
    return any(held.quantity in (shares, shares // 1) for shares in split_to)


def kept_its_cost(position: Position, held: Held) -> bool:
    moved = min(abs(held.quantity - position.quantity) / position.quantity, Decimal(1))
    return abs(held.cost - position.native_cost) < position.native_cost * moved * COST_SLACK
