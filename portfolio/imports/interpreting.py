"""From a record's cells to an event. Whatever is missing, contradictory or unlikely becomes a fault."""

import hashlib
from decimal import Decimal

from django.utils.translation import gettext as _

from foundation.words import SEOUL, fill, money, number, say
from market.store import MarketView
from portfolio.imports.corrections import Corrections, Fix
from portfolio.imports.naming import Namer
from portfolio.imports.reading.actions import CASH_ONLY, Action, action_named
from portfolio.imports.reading.columns import Field
from portfolio.imports.reading.dates import EARLIEST
from portfolio.imports.reading.layouts import Layout
from portfolio.imports.reading.numbers import LARGEST, Unreadable, currency_in, looks_numeric
from portfolio.imports.reading.records import Record, Spelling, records_of
from portfolio.imports.reading.tables import Table
from portfolio.imports.rows import Row, Status
from portfolio.records.rates import Rates, is_plausible
from portfolio.records.record import DEPARTURES, ONE, ZERO, Cash, Kind, rate_between
from portfolio.records.record import Record as Event
from portfolio.rounding import to_shares, to_stored, to_won

NO_FIX = Fix()
# An amount may have the commission and tax in it; further than this from quantity × price, one is misread.
AMOUNT_TOLERANCE = Decimal("0.02")
DAILY = "daily:"
_NEEDS_NO_PRICE = (Action.SPLIT, Action.TRANSFER_OUT)


class Interpreter:
    """Reads one table's rows."""

    def __init__(
        self, table: Table, layout: Layout, separator: str, corrections: Corrections, view: MarketView
    ) -> None:
        self.table, self.layout, self.corrections = table, layout, corrections
        self.today = view.at.astimezone(SEOUL).date()
        self.spelling = Spelling(table, layout, self.today, corrections.date_order)
        self.balance_day = corrections.day or min(table.as_of or self.today, self.today)
        self.namer, self.rates = Namer(), Rates(view)
        self.separator = separator
        self.width = max((i + 1 for i, heading in enumerate(table.headings) if heading), default=0)
        digest = hashlib.sha256(" ".join(sorted(layout.columns)).encode()).hexdigest()[:8]
        self.signature = (DAILY if layout.shape == "daily" else "") + digest

    def rows(self) -> list[Row]:
        return [self._row(record) for record in records_of(self.table, self.layout, self.spelling)]

    def _row(self, record: Record) -> Row:
        row = Row(record.ref, record.line, record.cells, self.corrections.rows.get(record.ref, NO_FIX))
        if self.layout.is_usable:
            self._read(record, row)
        else:
            row.fault("columns", _("Choose which columns hold the stock and the quantity."))
        if row.fix.include is False:
            row.status, row.event = Status.LEFT_OUT, None
        return row

    def _read(self, record: Record, row: Row) -> None:
        fix, code, name = row.fix, record.text(Field.CODE), record.text(Field.NAME)
        said = fix.action or record.action or action_named(record.text(Field.ACTION))
        if said == CASH_ONLY:
            return row.mark(Status.IGNORED, _("Only cash moved."))
        match = self.namer.match(*((fix.symbol, "") if fix.symbol else (code, name)))
        row.instrument, row.name = (
            match.instrument,
            match.instrument.label if match.instrument else name or code,
        )
        in_won = row.currency != "USD"
        quantity = fix.quantity or row.attempt(
            "quantity", record.number, Field.QUANTITY, usually_whole=in_won
        )
        if self._moves_no_shares(record, row, quantity):
            return row.mark(Status.IGNORED, _("No shares are in this row."))

        if match.problem:
            row.fault("symbol", match.problem)
        if self.separator in (",", " ") and self.width and any(record.cells[self.width :]):
            self._doubt_split_cells(row)
        self._read_action(record, row, said, quantity)
        self._read_day(record, row)
        amount = self._read_price(record, row)
        if row.instrument and row.day and row.action and row.quantity is not None and amount is not None:
            event = Event(
                Kind(row.action),
                row.day,
                row.instrument.symbol,
                row.quantity,
                amount,
                row.instrument.currency,
            )
            event.layout, event.cash, event.source = self.signature, Cash.OUTSIDE, "import"
            self._read_currency(record, row, event)
            self._read_charges(record, row, event)
            row.event = None if row.faults else event
        return None

    def _moves_no_shares(self, record: Record, row: Row, quantity: Decimal | None) -> bool:
        if quantity == 0:
            # A balance of nothing says that the holding is gone.
            is_balance = (record.action or action_named(record.text(Field.ACTION))) == Action.BALANCE
            has_amount = any(digit in record.text(Field.AMOUNT) for digit in "123456789")
            return not (row.instrument and (is_balance or has_amount))
        if quantity is not None or row.instrument:
            return False
        return not any(looks_numeric(record.text(field)) for field in (Field.PRICE, Field.CODE)) and (
            not row.faults or not any(map(looks_numeric, record.cells))
        )

    def _doubt_split_cells(self, row: Row) -> None:
        if not (row.fix.quantity and row.fix.price):
            reason = _(
                "The row has more cells than the header, so a name or a number like 71,000 may be split."
            )
            row.fault("quantity", reason)
            row.faults.setdefault("price", _("Enter its quantity and price."))

    def _read_action(self, record: Record, row: Row, said: str | None, quantity: Decimal | None) -> None:
        word = record.text(Field.ACTION)
        row.action = Action(said) if said else None
        if row.action is None:
            unclear = say("It is not clear what “{text}” did to the holding.", text=word)
            row.fault("action", unclear if word else _("The row does not say whether it bought or sold."))
        if quantity is None or (quantity == 0 and row.action != Action.BALANCE):
            row.fault("quantity", _("The quantity is missing."))
        elif quantity < 0 and row.action in (Action.BALANCE, Action.BUY, Action.TRANSFER_IN):
            row.fault("quantity", _("The quantity is negative."))
        elif quantity and not to_shares(quantity):
            row.fault("quantity", _("The quantity is smaller than a millionth of a share."))
        else:
            row.quantity = to_shares(quantity if row.action == Action.SPLIT else abs(quantity))
            if row.currency == "KRW" and quantity % 1:
                row.doubt(_("Korean shares are usually whole, but this quantity has a fraction."))

    def _read_day(self, record: Record, row: Row) -> None:
        fallback = self.balance_day if row.action == Action.BALANCE else self.corrections.day
        row.day = row.fix.day or row.attempt("day", record.day) or (None if "day" in row.faults else fallback)
        if row.day is None:
            row.fault("day", _("The date is missing."))
        elif row.day < EARLIEST:
            row.fault("day", say("“{text}” is not a date.", text=row.day))
        elif row.day > self.today:
            row.fault("day", say("{day} has not come yet.", day=row.day))

    def _read_price(self, record: Record, row: Row) -> Decimal | None:
        """Set the price and give the amount. The file's own amount is preferred, since prices are rounded."""
        if row.action in _NEEDS_NO_PRICE or row.quantity == 0:
            return ZERO
        in_won = row.currency != "USD"
        price, stated = row.fix.price, None
        if price is None:
            price = row.attempt("price", record.number, Field.PRICE, usually_whole=in_won)
            stated = abs(row.attempt("price", record.number, Field.AMOUNT, usually_whole=in_won) or ZERO)
        if price is not None and price < 0:
            row.fault("price", _("The price is negative."))
        elif not price and not stated and row.fix.price is None:
            if price is None:
                row.fault("price", _("The price is missing."))
            else:
                row.doubt(_("The price is 0, which is right only for shares that cost nothing."))
        row.price = price
        if "price" in row.faults or not row.quantity:
            return None
        amount = (price or ZERO) * abs(row.quantity)
        if stated and not price:
            amount, row.price = stated, (stated / row.quantity).quantize(Decimal("0.0001"))
        elif stated and price:
            rounding = row.quantity * Decimal(1).scaleb(
                min(int(price.as_tuple().exponent), 0 if in_won else -2)
            )
            if abs(stated - amount) < rounding:
                amount = stated
            elif not in_won and is_plausible(stated / amount):
                row.rate = rate_between(stated, amount)
            elif abs(stated - amount) > amount * AMOUNT_TOLERANCE and not row.fix.quantity:
                product = money(amount, row.currency or "KRW")
                text = record.text(Field.AMOUNT)
                row.doubt(
                    say("Quantity × price is {product}, but the row says {text}.", product=product, text=text)
                )
        if amount >= LARGEST:
            row.fault("price", _("The amount is too large."))
            return None
        return to_stored(amount)

    def _read_currency(self, record: Record, row: Row, event: Event) -> None:
        named = record.text(Field.CURRENCY)
        priced_in = (
            event.currency
            if row.fix.price is not None
            else (
                record.currency_of(Field.PRICE if record.text(Field.PRICE) else Field.AMOUNT)
                or currency_in(named)
                or named
            )
        )
        if priced_in not in ("", event.currency) and event.amount:
            reason = _("The price is in {given}, but {name} trades in {currency}. Enter it in {currency}.")
            row.fault("price", fill(reason, given=priced_in, name=row.name, currency=event.currency))
        if event.currency == "KRW":
            return
        won_cost = row.attempt("rate", record.number, Field.WON_COST) if row.fix.price is None else None
        is_cost = event.action != Action.SELL and won_cost and event.amount
        rate = (
            row.fix.rate
            or (rate_between(won_cost or ZERO, event.amount) if is_cost else None)
            or row.attempt("rate", record.number, Field.RATE, usually_whole=True)
            or row.rate
            or self.corrections.rate
        )
        if not event.amount and not (rate and is_plausible(rate)):
            return
        row.rate = rate or self._market_rate(row, event)
        if row.rate and not is_plausible(row.rate):
            row.fault(
                "rate", say("{rate} is not a likely rate of won to the dollar.", rate=number(row.rate, 2))
            )
        event.rate = to_stored(row.rate or ONE)

    def _market_rate(self, row: Row, event: Event) -> Decimal | None:
        day = event.day
        if not (found := self.rates.on(day)):
            row.fault(
                "rate", say("No exchange rate is known for {day}. Enter the one that applied.", day=day)
            )
            return None
        event.rate_assumed = True
        row.note = say("No rate in the file: the market's for {day} is used.", day=found[0])
        return found[1]

    def _read_charges(self, record: Record, row: Row, event: Event) -> None:
        def in_won(field: Field) -> Decimal:
            try:
                charge = record.number(field, usually_whole=event.currency == "KRW")
            except Unreadable as error:
                row.doubt(say("{reason} Keeping the row leaves this charge out.", reason=error))
                return ZERO
            return to_won(abs(charge or ZERO) * (ONE if record.currency_of(field) == "KRW" else event.rate))

        if event.action in (Action.BUY, Action.SELL):
            event.fee, event.tax = in_won(Field.FEE), in_won(Field.TAX)
        if event.currency == "USD" and event.fee + event.tax > event.value > 0:
            row.doubt(_("Read as dollars, the fee and tax come to more than the trade."))
        if event.action in DEPARTURES:
            event.earlier_price = row.fix.earlier_price
            if event.earlier_price is None:
                stated = row.attempt("earlier_price", record.number, Field.AVERAGE_COST)
                event.earlier_price = to_stored(stated) if stated and stated > 0 else None
