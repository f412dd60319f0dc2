"""Rows that move only cash: deposits, dividends, interest, fees and exchanges of currency."""

import re
from collections.abc import Sequence
from datetime import date
from decimal import Decimal

from django.utils.translation import gettext as _

from foundation.words import number, say
from portfolio.imports.pricing import Figure, Pricer, best_figure, named_currency
from portfolio.imports.reading.actions import Action
from portfolio.imports.reading.columns import Field
from portfolio.imports.reading.numbers import is_negative
from portfolio.imports.reading.records import RawRecord
from portfolio.imports.rows import Row, Status
from portfolio.records.rates import is_plausible
from portfolio.records.record import ZERO, Cash, Kind, Record, rate_between
from portfolio.rounding import to_stored

_BUYS_DOLLARS = re.compile(r"외화매[수입]|외화입금|원화출금|매수")
_SELLS_DOLLARS = re.compile(r"외화매[도각]|외화출금|원화입금|매도")
_REFUND = re.compile(r"환급|refund", re.IGNORECASE)
_IN_DOLLARS = re.compile(r"외화|달러")
_WHEN_NEGATIVE = {
    Action.DEPOSIT: Action.WITHDRAWAL,
    Action.INTEREST: Action.FEE,
    Action.DIVIDEND: Action.WITHHOLDING,
}
_CHARGES = (Action.FEE, Action.WITHHOLDING)


class CashReader:
    """Reads one table's cash rows, once its trades have shown which currency it counts in."""

    def __init__(self, pricer: Pricer, usual_currency: str, *, has_signs: bool) -> None:
        self._pricer, self._usual_currency = pricer, usual_currency
        self._has_signs = has_signs

    def direction(self, raw: RawRecord) -> Action | None:
        """Of a row that only says "transfer". Without signs, nothing tells."""
        if is_negative(raw.text(Field.AMOUNT) or raw.text(Field.NET)):
            return Action.WITHDRAWAL
        return Action.DEPOSIT if self._has_signs else None

    def read(self, raw: RawRecord, row: Row, action: Action, day: date) -> Record | None:
        words, currency = " ".join(raw.texts(Field.ACTION)), self._currency(raw, row)
        if currency not in ("KRW", "USD"):
            row.mark(Status.IGNORED, say("Cash in {currency} is not booked.", currency=currency))
            return None
        figure, field = self._figure(raw, row, "USD" if action == Action.EXCHANGE else currency, action)
        if figure is None:
            if not row.faults:
                row.mark(Status.IGNORED, _("The row gives no amount."))
            return None
        if action in _CHARGES and (
            _REFUND.search(words) or (self._has_signs and figure.value > 0 and field == Field.AMOUNT)
        ):
            row.mark(Status.IGNORED, _("A refund of a fee or tax is not booked."))
            return None
        if action == Action.DIVIDEND and figure.value < 0:
            row.doubt(_("A dividend is negative here. Keeping the row books it as tax on a dividend."))
        row.action = _WHEN_NEGATIVE.get(action, action) if figure.value < 0 else action
        record = Record(
            Kind(row.action), day, row.symbol or "", ZERO, abs(figure.value), figure.currency or currency
        )
        if action == Action.EXCHANGE:
            return self._exchange(raw, row, record, words, figure)
        plain = record.currency if figure.currency == "" else currency
        if record.currency == "USD" or (row.instrument and row.instrument.currency == "USD"):
            in_won, record.currency = record.currency == "KRW", "USD"
            self._pricer.read_rate(raw, row, record)
            record.amount = rate_between(record.amount, record.rate) if in_won else record.amount
        if plain == "USD" and _may_be_won(raw, figure, words) and not row.fix.amount:
            row.doubt(
                say(
                    "{amount} is read as dollars. If it is won, enter the dollars.",
                    amount=number(figure.value),
                )
            )
        if row.action in (Action.DIVIDEND, Action.INTEREST):
            self._pricer.read_charges(raw, row, record, plain)
            if field == Field.NET:
                record.amount += ((record.fee + record.tax) / record.rate).quantize(Decimal("0.01"))
        row.amount = record.amount = to_stored(record.amount)
        return record

    def _currency(self, raw: RawRecord, row: Row) -> str:
        if named := named_currency(raw):
            return named
        if self._pricer.counts_in_won:
            return "KRW"
        if any(map(_IN_DOLLARS.search, raw.texts(Field.ACTION))):
            return "USD"
        return row.instrument.currency if row.instrument else self._usual_currency

    def _figure(self, raw: RawRecord, row: Row, currency: str, action: Action) -> tuple[Figure | None, Field]:
        if row.fix.amount:
            return Figure(row.fix.amount, ""), Field.NET if action in _CHARGES else Field.AMOUNT
        # A row of tax or fee may leave the amount at 0, and fill its own column.
        for field in (Field.AMOUNT, Field.NET, *((Field.TAX, Field.FEE) if action in _CHARGES else ())):
            figures = row.attempt("amount", raw.money, field, usually_whole=currency == "KRW")
            if figures and any(figures.values()):
                return best_figure(figures, currency), field
        count = row.attempt("amount", raw.number, Field.QUANTITY)
        each = best_figure(row.attempt("amount", raw.money, Field.PRICE) or {}, currency)
        if action == Action.DIVIDEND and count and each and each.value:
            return Figure(each.value * count, each.currency), Field.AMOUNT
        return None, Field.AMOUNT

    def _exchange(
        self, raw: RawRecord, row: Row, record: Record, words: str, figure: Figure
    ) -> Record | None:
        """Booked from the row that gives the dollars, since the won may have a row of their own."""
        says_dollars = figure.currency == "USD" or (not figure.currency and named_currency(raw) == "USD")
        buys, sells = bool(_BUYS_DOLLARS.search(words)), bool(_SELLS_DOLLARS.search(words))
        if not says_dollars or (buys == sells and not self._has_signs):
            row.action = None
            row.mark(Status.IGNORED, _("An exchange that does not say how many dollars came or went."))
            return None
        # 단가/환율 holds the rate on such a row.
        price = best_figure(row.attempt("rate", raw.money, Field.PRICE) or {}, "KRW")
        self._pricer.read_rate(raw, row, record, price.value if price and is_plausible(price.value) else None)
        if sells if buys != sells else figure.value < 0:
            record.amount = -record.amount
        row.amount = record.amount
        return record


def _may_be_won(raw: RawRecord, figure: Figure, words: str) -> bool:
    """A Korean broker may give a US dividend in either currency, and a large round figure suggests won."""
    is_named = figure.currency or named_currency(raw) or _IN_DOLLARS.search(words)
    return not (is_named or words.isascii()) and abs(figure.value) >= 1000 and not figure.value % 1


def choose_cash(records: Sequence[Record]) -> None:
    """Trades move the account's cash only if the file also tells where that cash came from."""
    funding = [record for record in records if record.kind in (Kind.DEPOSIT, Kind.WITHDRAWAL, Kind.EXCHANGE)]
    has_dollars = any(record.currency == "USD" for record in funding)
    has_won = any(record.currency == "KRW" or record.kind == Kind.EXCHANGE for record in funding)
    for record in records:
        if record.currency == "USD" and has_dollars:
            record.cash = Cash.DOLLARS
        else:
            record.cash = Cash.WON if has_won else Cash.OUTSIDE
