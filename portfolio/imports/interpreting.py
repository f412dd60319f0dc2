"""From a row's cells to a record. Whatever is missing, contradictory or unlikely becomes a fault."""

import hashlib
from collections.abc import Collection
from contextlib import suppress
from datetime import date
from decimal import Decimal
from functools import cache

from django.utils.translation import gettext as _

from foundation.errors import Refusal
from foundation.words import SEOUL, say
from market import rules, sessions
from market.store import MarketView
from portfolio.imports.cash_rows import CashReader
from portfolio.imports.corrections import Corrections, Fix
from portfolio.imports.naming import Match, Namer
from portfolio.imports.overlaps import DAILY
from portfolio.imports.pricing import Pricer, best_figure
from portfolio.imports.reading.actions import CASH_ACTIONS, Action, Hint, Said
from portfolio.imports.reading.cancellations import mark_cancelled
from portfolio.imports.reading.columns import Field
from portfolio.imports.reading.dates import EARLIEST
from portfolio.imports.reading.halves import join_halves
from portfolio.imports.reading.layouts import Layout
from portfolio.imports.reading.numbers import Unreadable, is_negative, looks_numeric
from portfolio.imports.reading.records import RawRecord, Spelling, records_of
from portfolio.imports.reading.tables import Table
from portfolio.imports.rows import Row, Status
from portfolio.imports.split_rows import published_splits, read_split
from portfolio.records import checks
from portfolio.records.record import Kind, Record
from portfolio.rounding import to_shares

NO_FIX = Fix()
SOURCE = "import"
US_SETTLES_IN_A_DAY = date(2024, 5, 29)
_PRICED = (Action.BUY, Action.SELL, Action.BALANCE, Action.TRANSFER_IN)
_NEVER_NEGATIVE = (Action.BALANCE, Action.BUY, Action.TRANSFER_IN)
_SPLITS = (Hint.NEW_SHARES, Hint.BONUS_SHARES)
_LONE_HALVES = (Hint.OLD_SHARES, Hint.OLD_NAME, Hint.NEW_NAME)
_NOT_SHARES = ("option", "optn", "future", "bond", "warrant", "cfd", "crypto")


class Interpreter:
    """Reads one table's rows. `recorded` are the symbols that the account already has records of."""

    def __init__(
        self,
        table: Table,
        layout: Layout,
        separator: str,
        corrections: Corrections,
        view: MarketView,
        namer: Namer,
        recorded: Collection[str],
    ) -> None:
        self.table, self.layout, self.separator, self.corrections = table, layout, separator, corrections
        self.view, self.namer, self.recorded = view, namer, recorded
        self.today = view.at.astimezone(SEOUL).date()
        self.spelling = Spelling(table, layout, self.today, corrections.date_order)
        self.balance_day = corrections.day or min(table.as_of or self.today, self.today)
        self.pricer = Pricer(view, corrections.rate)
        self.width = max((i + 1 for i, heading in enumerate(table.headings) if heading), default=0)
        self.in_english = all(heading.isascii() for heading in table.headings)
        digest = hashlib.sha256(" ".join(sorted(layout.columns)).encode()).hexdigest()[:8]
        self.signature = (DAILY if layout.shape == "daily" else "") + digest
        self.used_settlement_days = self.has_signs = False
        self._splits_of = cache(lambda symbol: published_splits(view, [symbol]))
        self._renamed: dict[tuple[str, str], Match] = {}

    def rows(self) -> list[Row]:
        raws = records_of(self.table, self.layout, self.spelling)
        rows = [Row(raw.ref, raw.line, raw.cells, self.corrections.rows.get(raw.ref, NO_FIX)) for raw in raws]
        if self.layout.is_usable:
            self._read_all(raws, rows)
        for row in rows:
            if not self.layout.is_usable:
                row.fault("columns", _("Choose which columns hold the stock and the quantity."))
            if row.fix.include is False:
                row.status, row.record = Status.LEFT_OUT, None
            elif row.record:
                row.record.layout, row.record.source = self.signature, SOURCE
                _require_sound(row, row.record)
                row.is_position = self.layout.shape == "holdings"
        return rows

    def _read_all(self, raws: list[RawRecord], rows: list[Row]) -> None:
        mark_cancelled(raws)
        join_halves(raws)
        self._follow_renames(raws)
        self.has_signs = any(is_negative(raw.text(f)) for raw in raws for f in (Field.AMOUNT, Field.QUANTITY))
        cash_rows = []
        for raw, row in zip(raws, rows, strict=True):
            said = row.fix.action or raw.said
            self._read_balances(raw, row)
            if reason := self._why_skipped(raw, row, said):
                row.mark(Status.IGNORED, reason)
                continue
            if said in CASH_ACTIONS or (said == Hint.MOVED and not raw.has_figure(Field.QUANTITY)):
                cash_rows.append((raw, row))
            else:
                self._read_shares(raw, row, said)
            if raw.doubt:
                row.doubt(raw.doubt)
            if raw.line in self.table.unsure and row.status != Status.IGNORED:
                row.doubt(_("A cell of this line is empty, and it is not clear which. Check the figures."))
        only_dollars = self.in_english and {row.currency for row in rows} - {None} == {"USD"}
        reader = CashReader(self.pricer, "USD" if only_dollars else "KRW", has_signs=self.has_signs)
        for raw, row in cash_rows:
            self._read_cash(raw, row, reader)

    def _why_skipped(self, raw: RawRecord, row: Row, said: Said | None) -> str:
        if raw.skipped and not row.fix.force:
            row.name, row.is_cancelled = raw.stock[1] or raw.stock[0], raw.is_cancelled
            return raw.skipped
        if said == Hint.INTERNAL_CASH:
            return _("Cash that stays in the account, or belongs to another row.")
        kind = raw.text(Field.ASSET_CLASS).lower()
        if kind and any(word in kind for word in _NOT_SHARES):
            return _("Only stocks and ETFs are booked.")
        return ""

    def _follow_renames(self, raws: list[RawRecord]) -> None:
        """Rows under a name that is no longer listed are booked under the new one, which has prices."""
        for raw in raws:
            if raw.said == Action.RENAME and raw.leaving:
                old = self._match(raw.leaving)
                if old.problem and not (old.instrument and old.instrument.symbol in self.recorded):
                    self._renamed[raw.leaving.stock] = self._match(raw)

    def _match(self, raw: RawRecord, fix: Fix = NO_FIX) -> Match:
        if fix.symbol:
            return self.namer.match("", fix.symbol, name_may_be_ticker=True)
        stock = raw.stock
        return self._renamed.get(stock) or self.namer.match(*stock, name_may_be_ticker=self.in_english)

    def _name(self, raw: RawRecord, row: Row) -> Match:
        match, (code, name) = self._match(raw, row.fix), raw.stock
        row.instrument = match.instrument
        row.unknown_as = (self._match(raw) if row.fix.symbol else match).unknown_as
        row.name = (
            match.instrument.label
            if match.instrument and not match.problem
            else row.fix.symbol or name or code
        )
        return match

    def _judge_name(self, row: Row, match: Match) -> None:
        if not match.problem or (match.instrument and match.instrument.symbol in self.recorded):
            return
        if match.instrument is None:
            row.fault("symbol", match.problem)
        else:
            # Whether it is taken for a delisted stock depends on its other rows.
            row.unlisted = match

    def _read_cash(self, raw: RawRecord, row: Row, reader: CashReader) -> None:
        said = row.fix.action or raw.said
        row.action = said if isinstance(said, Action) else reader.direction(raw)
        if row.action is None:
            return _leave_unclear_cash(raw, row)
        if row.action in (Action.DIVIDEND, Action.WITHHOLDING) and (row.fix.symbol or any(raw.stock)):
            self._judge_name(row, self._name(raw, row))
        self._read_day(raw, row)
        if row.day and "day" not in row.faults:
            record = reader.read(raw, row, row.action, row.day)
            row.record = None if row.faults else record
        return None

    def _read_shares(self, raw: RawRecord, row: Row, said: Said | None) -> None:
        match = self._name(raw, row)
        is_split = said == Action.SPLIT or said in _SPLITS
        quantity = None if is_split else self._quantity(raw, row)
        if not is_split and self._moves_no_shares(raw, row, quantity):
            if raw.has_figure(Field.AMOUNT) and raw.text(Field.ACTION):
                return _leave_unclear_cash(raw, row)
            return row.mark(Status.IGNORED, _("No shares are in this row."))
        self._judge_name(row, match)
        if self.separator in (",", " ") and self.width and any(raw.cells[self.width :]):
            self._doubt_split_cells(row)
        if is_split:
            row.action = Action.SPLIT
        else:
            self._read_action(raw, row, said)
            self._check_quantity(row, quantity)
        self._read_day(raw, row)
        if not (row.instrument and row.day and row.action and (is_split or row.quantity is not None)):
            return self._show_price(raw, row)
        stock = row.instrument
        record = Record(
            Kind(row.action), row.day, stock.symbol, row.quantity or Decimal(0), currency=stock.currency
        )
        if is_split:
            read_split(raw, row, record, self._splits_of(stock.symbol))
        elif row.action == Action.RENAME:
            self._read_rename(raw, row, record)
        elif row.action in _PRICED and row.quantity:
            self._read_price(raw, row, record)
        elif row.action == Action.TRANSFER_OUT:
            record.earlier_price = row.fix.earlier_price
        row.counts_from = row.attempt("day", raw.day, Field.COUNTS_FROM)
        row.record = None if row.faults or row.status == Status.IGNORED else record
        return None

    def _quantity(self, raw: RawRecord, row: Row) -> Decimal | None:
        return row.fix.quantity or row.attempt(
            "quantity", raw.number, Field.QUANTITY, usually_whole=row.currency != "USD"
        )

    def _moves_no_shares(self, raw: RawRecord, row: Row, quantity: Decimal | None) -> bool:
        if quantity == 0:
            # A balance of nothing says that the holding is gone.
            return not (row.instrument and (raw.said == Action.BALANCE or raw.has_figure(Field.AMOUNT)))
        if quantity is not None:
            return False
        if row.instrument:
            # A stock that is only watched has neither a quantity nor a price.
            is_empty = not (row.faults or any(map(raw.text, (Field.PRICE, Field.AMOUNT, Field.ACTION))))
            return is_empty and (self.layout.only_purchases and self.layout.shape == "trades")
        return not any(looks_numeric(raw.text(field)) for field in (Field.PRICE, Field.CODE)) and (
            not row.faults or not any(map(looks_numeric, raw.cells))
        )

    def _doubt_split_cells(self, row: Row) -> None:
        if not (row.fix.quantity and row.fix.price):
            reason = _(
                "The row has more cells than the header, so a name or a number like 71,000 may be split."
            )
            row.fault("quantity", reason)
            row.faults.setdefault("price", _("Enter its quantity and price."))

    def _read_action(self, raw: RawRecord, row: Row, said: Said | None) -> None:
        word = " ".join(filter(None, raw.texts(Field.ACTION)))
        if said in _LONE_HALVES or (said == Action.RENAME and not raw.leaving):
            row.fault("action", say("“{text}” takes two rows, and the other is not in this file.", text=word))
        elif said == Hint.MOVED and is_negative(raw.text(Field.QUANTITY)):
            row.action = Action.TRANSFER_OUT
        elif said == Hint.MOVED and self.has_signs:
            row.action = Action.TRANSFER_IN
        elif isinstance(said, Action):
            row.action = said
        else:
            unclear = say("It is not clear what “{text}” did to the holding.", text=word)
            row.fault("action", unclear if word else _("The row does not say whether it bought or sold."))

    def _check_quantity(self, row: Row, quantity: Decimal | None) -> None:
        if quantity is None or (quantity == 0 and row.action != Action.BALANCE):
            row.fault("quantity", _("The quantity is missing."))
        elif quantity < 0 and row.action in _NEVER_NEGATIVE:
            row.fault("quantity", _("The quantity is negative."))
        elif quantity and not to_shares(quantity):
            row.fault("quantity", _("The quantity is too small to record."))
        else:
            row.quantity = to_shares(abs(quantity))
            if row.currency == "KRW" and quantity % 1:
                row.doubt(_("Korean shares are usually whole, but this quantity has a fraction."))

    def _read_day(self, raw: RawRecord, row: Row) -> None:
        fallback = self.balance_day if row.action == Action.BALANCE else self.corrections.day
        row.day = row.fix.day or row.attempt("day", raw.day) or self._from_settlement(raw, row)
        row.day = row.day or (None if "day" in row.faults else fallback)
        if row.day is None:
            row.fault("day", _("The date is missing."))
        elif row.day < EARLIEST:
            row.fault("day", say("“{text}” is not a date.", text=row.day))
        elif row.day > self.today:
            row.fault("day", say("{day} has not come yet.", day=row.day))

    def _from_settlement(self, raw: RawRecord, row: Row) -> date | None:
        settled = None if "day" in row.faults else row.attempt("day", raw.day, Field.SETTLED)
        if (
            not (settled and row.instrument and row.action in (Action.BUY, Action.SELL))
            or settled.year > self.today.year + 1
        ):
            return settled
        self.used_settlement_days = True
        if row.instrument.exchange == "US":
            return sessions.shift("US", settled, -1 if settled >= US_SETTLES_IN_A_DAY else -2)
        return sessions.shift("KRX", settled, -rules.KRX_SETTLEMENT_DAYS)

    def _read_price(self, raw: RawRecord, row: Row, record: Record) -> None:
        states_cost = row.fix.price is not None or self.spelling.is_own_export
        states_cost |= raw.has_figure(Field.AVERAGE_COST) or raw.has_figure(Field.COST)
        row.lacks_cost = row.action == Action.TRANSFER_IN and not states_cost
        if not row.lacks_cost or raw.has_figure(Field.PRICE) or raw.has_figure(Field.AMOUNT):
            self.pricer.price(raw, row, record)

    def _show_price(self, raw: RawRecord, row: Row) -> None:
        """Of a row that has another fault, so that the investor can recognise it."""
        with suppress(Unreadable):
            price = best_figure(raw.money(Field.PRICE), row.currency or "USD")
            row.price = price.value if price and row.fix.price is None else row.fix.price

    def _read_rename(self, raw: RawRecord, row: Row, record: Record) -> None:
        assert raw.leaving
        old = self._match(raw.leaving).instrument
        before = abs(row.attempt("quantity", raw.leaving.number, Field.QUANTITY) or record.quantity)
        if old and old.symbol != record.symbol:
            record.symbol, record.new_symbol = old.symbol, record.symbol
            record.quantity = Decimal(0) if before == record.quantity else record.quantity
        elif before != record.quantity:
            record.kind, record.ratio = Kind.SPLIT, to_shares(record.quantity / before)
            record.quantity -= before
        else:
            row.mark(Status.IGNORED, say("A new name. The earlier rows are booked as {name}.", name=row.name))

    def _read_balances(self, raw: RawRecord, row: Row) -> None:
        with suppress(Unreadable):  # They only serve as a check.
            if Field.HELD in raw.columns:
                row.stated_shares = raw.number(Field.HELD)
            if Field.CASH_BALANCE in raw.columns:
                # A skipped row may be the last to tell the cash.
                row.day, figures = raw.day(), raw.money(Field.CASH_BALANCE)
                row.stated_cash = figures.get("KRW", figures.get(""))


def _leave_unclear_cash(raw: RawRecord, row: Row) -> None:
    """It changes no holding, so it need not hold up the rest of the file."""
    note = say(
        "It is not clear what “{text}” did to the cash. Say what it was to book it.",
        text=raw.text(Field.ACTION),
    )
    row.mark(Status.IGNORED, note)


def _require_sound(row: Row, record: Record) -> None:
    try:
        checks.require_sound(record)
    except Refusal as refusal:
        field = next(iter(refusal.extra["fields"]))
        row.fault(field if field in Fix.model_fields else "amount", refusal.detail)
        row.record = None
