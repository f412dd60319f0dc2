"""Counting the shares of a trade that is reported only after a split which followed it."""

from datetime import date
from decimal import Decimal

from portfolio.models import Portfolio
from portfolio.records import stored
from portfolio.records.holding import after_split
from portfolio.records.record import Kind


def in_todays_shares(portfolio: Portfolio, symbol: str, quantity: Decimal, traded: date) -> Decimal:
    """Through the splits that the account has booked since that day."""
    for split in (
        stored.live(portfolio).filter(symbol=symbol, kind=Kind.SPLIT, day__gt=traded).order_by("day")
    ):
        quantity = after_split(quantity, split.ratio) if split.ratio else quantity
    return quantity
