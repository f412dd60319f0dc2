"""The one rounding rule: an amount is cut down to the won, or to the cent."""

from decimal import ROUND_DOWN, Decimal


def to_won(amount: Decimal) -> Decimal:
    return amount.quantize(Decimal(1), ROUND_DOWN)


def to_cents(amount: Decimal) -> Decimal:
    return amount.quantize(Decimal("0.01"), ROUND_DOWN)


def to_stored(amount: Decimal) -> Decimal:
    """Cut to the six places that the database keeps, so that sums agree with what was saved."""
    return amount.quantize(Decimal("0.000001"), ROUND_DOWN)


def to_shares(quantity: Decimal) -> Decimal:
    return quantity.quantize(Decimal("1e-12"), ROUND_DOWN)
