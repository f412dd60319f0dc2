"""What any record must satisfy, whether it is typed, corrected or read back from an export."""

from datetime import date

from django.utils.translation import gettext as _

from foundation.errors import Refusal
from foundation.words import SEOUL, number, say
from market import clock
from portfolio.records.rates import is_plausible
from portfolio.records.record import EARLIEST, LARGEST, TRADES, TRANSFERS, Cash, Kind, Record
from portfolio.rounding import to_shares

PRICED = (*TRADES, Kind.TRANSFER_IN, Kind.BALANCE)
_NEED_SHARES = (*TRADES, *TRANSFERS, Kind.LEND, Kind.RETURN)
WITH_SHARES = (*_NEED_SHARES, Kind.BALANCE, Kind.RENAME)
OF_A_STOCK = (*WITH_SHARES, Kind.SPLIT, Kind.DIVIDEND)
_NEED_AN_AMOUNT = (
    Kind.DIVIDEND,
    Kind.WITHHOLDING,
    Kind.DEPOSIT,
    Kind.WITHDRAWAL,
    Kind.INTEREST,
    Kind.FEE,
    Kind.EXCHANGE,
)
WITH_AN_AMOUNT = (*PRICED, *_NEED_AN_AMOUNT, Kind.CASH_BALANCE)
_MOST_SHARES = 10**12
_RATIOS = (0.0001, 10_000)


def invalid(field: str, detail: str) -> Refusal:
    return Refusal("invalid", detail, fields={field: [detail]})


def require_past(day: date, field: str = "day", today: date | None = None) -> None:
    if not EARLIEST <= day <= (today or clock.now().astimezone(SEOUL).date()):
        raise invalid(field, _("The date must be today or in the past."))


def require_sound(record: Record) -> None:
    if record.acquired_on and not EARLIEST <= record.acquired_on <= record.day:
        raise invalid("acquired_on", _("Shares cannot be bought after the day that they arrive."))
    _require_shares(record)
    _require_money(record)


def _require_shares(record: Record) -> None:
    kind, quantity = record.kind, record.quantity
    if not record.symbol and kind in OF_A_STOCK and kind != Kind.DIVIDEND:
        raise invalid("symbol", _("Say which stock."))
    if abs(quantity) > _MOST_SHARES:
        raise invalid("quantity", _("The amount is too large."))
    if (kind in _NEED_SHARES and not to_shares(quantity)) or (quantity < 0 and kind != Kind.SPLIT):
        raise invalid("quantity", _("The quantity is missing."))
    # A split can leave a part of a Korean share, so one may be sold.
    if kind == Kind.BUY and record.currency == "KRW" and quantity % 1 and record.source == "manual":
        raise invalid("quantity", _("Korean shares are usually whole, but this quantity has a fraction."))
    if kind == Kind.SPLIT and not (_RATIOS[0] <= record.ratio <= _RATIOS[1] if record.ratio else quantity):
        raise invalid("ratio", _("Give the new shares for each old one, from 0.0001 to 10,000."))
    if kind == Kind.RENAME and record.new_symbol in ("", record.symbol):
        raise invalid("new_symbol", _("The new code must differ from the old."))


def _require_money(record: Record) -> None:
    kind, amount = record.kind, record.amount
    if kind in TRADES and not amount and record.source == "manual":
        raise invalid("price", _("The price is missing."))
    if (kind in _NEED_AN_AMOUNT and not amount) or (amount < 0 and kind != Kind.EXCHANGE):
        raise invalid("amount", _("The amount is missing."))
    if record.quantity and abs(amount / record.quantity) >= LARGEST:
        raise invalid("amount", _("The amount is too large."))
    if max(abs(amount), record.fee, record.tax, (record.earlier_price or 0) * record.quantity) >= LARGEST:
        raise invalid("amount", _("The amount is too large."))
    if record.currency == "KRW" and (record.cash == Cash.DOLLARS or kind == Kind.EXCHANGE):
        raise invalid("currency", _("Only an amount in dollars can move the dollar balance."))
    for rate in (record.rate if amount else None, record.earlier_rate):
        if record.currency != "KRW" and rate is not None and not is_plausible(rate):
            raise invalid(
                "rate", say("{rate} is not a likely rate of won to the dollar.", rate=number(rate, 2))
            )
    if kind in (Kind.DIVIDEND, Kind.INTEREST) and record.fee + record.tax > record.value:
        raise invalid(
            "tax", _("The tax is more than the amount. Give the amount before tax, and the tax in won.")
        )
