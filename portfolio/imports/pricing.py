"""What a row's shares cost or fetched: price, amount, currency, exchange rate and charges."""

from dataclasses import dataclass
from decimal import Decimal

from django.utils.translation import gettext as _

from foundation.words import fill, money, number, say
from market.store import MarketView
from portfolio.imports.reading.columns import Field
from portfolio.imports.reading.numbers import LARGEST, Unreadable, currency_in
from portfolio.imports.reading.records import RawRecord
from portfolio.imports.rows import Row
from portfolio.records.rates import Rates, is_plausible
from portfolio.records.record import ONE, TRADES, ZERO, Kind, Record, rate_between
from portfolio.rounding import to_stored, to_won

# An amount may have the commission and tax in it; further than this from quantity × price, one is misread.
AMOUNT_TOLERANCE = Decimal("0.02")
# A US price this many times the day's close, beside an exchange rate, is in won. No split is so large.
WON_MULTIPLE = 300


@dataclass(frozen=True, slots=True)
class Figure:
    value: Decimal
    # Empty where neither the cell nor its heading names one.
    currency: str


def best_figure(figures: dict[str, Decimal], currency: str) -> Figure | None:
    """The one in `currency` if the row fills it, since brokers put 0 in the other currency's column."""
    found = [Figure(figures[each], each) for each in (currency, "", "KRW", "USD") if each in figures]
    return next((figure for figure in found if figure.value), found[0] if found else None)


class Pricer:
    """Prices one table's rows."""

    def __init__(self, view: MarketView, given_rate: Decimal | None) -> None:
        self._view, self._rates, self._given_rate = view, Rates(view), given_rate
        # Set once a US trade shows that the table's unmarked figures are in won.
        self.counts_in_won = False

    def price(self, raw: RawRecord, row: Row, record: Record) -> None:
        """Fill in the record's money. The file's own amount is preferred, since prices are rounded."""
        price, stated = self._figures(raw, row, record)
        given = price if price and price.value else stated or price
        if given is None or "price" in row.faults:
            row.fault("price", _("The price is missing."))
            return
        unit = self._unit(raw, row, record, given, price)
        if given.value < 0 and given is price:
            row.fault("price", _("The price is negative."))
        elif not given.value and row.fix.price is None:
            row.doubt(_("The price is 0, which is right only for shares that cost nothing."))
        elif given.value and unit not in (record.currency, "KRW"):
            row.fault("price", _other_currency(unit, row, record))
        amount = self._amount(raw, row, record, price, stated, unit)
        if amount >= LARGEST:
            row.fault("price", _("The amount is too large."))
        if "price" in row.faults:
            return
        record.amount = amount
        if record.currency == "USD":
            self._read_dollars(raw, row, record, in_won=unit == "KRW")
        record.amount = to_stored(record.amount)
        row.price = price.value if price and price.value and unit == record.currency else record.price
        plain = unit if given.currency == "" else named_currency(raw) or record.currency
        if record.kind in TRADES:
            self.read_charges(raw, row, record, plain)
        if record.kind == Kind.SELL:
            self.read_earlier_cost(raw, row, record, plain)

    def _figures(self, raw: RawRecord, row: Row, record: Record) -> tuple[Figure | None, Figure | None]:
        def read(*fields: Field) -> Figure | None:
            for field in fields:
                figures = row.attempt("price", raw.money, field, usually_whole=record.currency == "KRW")
                if figures and (any(figures.values()) or field == fields[-1]):
                    return best_figure(figures, record.currency)
            return None

        if row.fix.price is not None:
            return Figure(row.fix.price, record.currency), None
        if record.kind == Kind.TRANSFER_IN and (
            raw.has_figure(Field.AVERAGE_COST) or raw.has_figure(Field.COST)
        ):
            return read(Field.AVERAGE_COST), read(Field.COST)
        price, stated = read(Field.PRICE), read(Field.AMOUNT)
        if not (price or stated) and record.kind != Kind.SELL and (won := read(Field.WON_COST)):
            stated = won
        return price, stated

    def _unit(self, raw: RawRecord, row: Row, record: Record, given: Figure, price: Figure | None) -> str:
        """The currency that the row's price is really in."""
        if row.fix.price is not None:
            return record.currency
        named = named_currency(raw)
        if named not in ("", "KRW", "USD"):
            return named
        if unit := given.currency or named:
            return unit
        if record.currency == "USD" and raw.has_figure(Field.RATE) and record.quantity:
            each = abs(given.value) if given is price else abs(given.value) / record.quantity
            if self._looks_like_won(record, each):
                self.counts_in_won = True
                return "KRW"
        return record.currency

    def _looks_like_won(self, record: Record, price: Decimal) -> bool:
        known = self._view.prices([record.symbol]).get(record.symbol)
        if known and (bars := known.finished.through(record.day) or known.finished):
            return float(price) > WON_MULTIPLE * bars.close[-1]
        return self.counts_in_won

    def _amount(
        self, raw: RawRecord, row: Row, record: Record, price: Figure | None, stated: Figure | None, unit: str
    ) -> Decimal:
        total = abs(stated.value) if stated else ZERO
        if not (price and price.value):
            return total
        amount = price.value * record.quantity
        if not total or amount <= 0:
            return amount
        exponent = min(int(price.value.as_tuple().exponent), 0 if unit == "KRW" else -2)
        if abs(total - amount) < record.quantity * ONE.scaleb(exponent):
            return total
        if unit == "USD" and is_plausible(total / amount):
            row.rate = rate_between(total, amount)
        elif unit == "KRW" and record.currency == "USD" and is_plausible(amount / total):
            row.rate = rate_between(amount, total)
        elif not (row.fix.quantity or _is_explained(raw, abs(total - amount), amount)):
            product, text = money(amount, "USD" if unit == "USD" else "KRW"), raw.text(Field.AMOUNT)
            row.doubt(
                say("Quantity × price is {product}, but the row says {text}.", product=product, text=text)
            )
        return amount

    def _read_dollars(self, raw: RawRecord, row: Row, record: Record, *, in_won: bool) -> None:
        won_cost = None
        if row.fix.price is None and record.kind != Kind.SELL and record.amount and not in_won:
            won_cost = row.attempt("rate", raw.number, Field.WON_COST) or self._won_beside(raw, row, record)
        self.read_rate(raw, row, record, rate_between(won_cost, record.amount) if won_cost else None)
        if not (in_won and record.amount) or "rate" in row.faults:
            return
        if record.rate_assumed and _only_the_cell_says_won(raw):
            advice = _("Or keep the row, and it is changed at the market's rate.")
            row.ask("price", f"{_other_currency('KRW', row, record)} {advice}")
        # The won are what the file knows for certain, so the dollars round up to give them back whole.
        record.amount = rate_between(record.amount, record.rate)
        row.note = f"{_('The price in won was changed to dollars.')} {row.note}".strip()
        record.rate_assumed = False

    def _won_beside(self, raw: RawRecord, row: Row, record: Record) -> Decimal | None:
        """A balance may give its cost in both currencies."""
        figures = row.attempt("rate", raw.money, Field.AMOUNT) if record.kind == Kind.BALANCE else None
        won = (figures or {}).get("KRW") or (figures or {}).get("")
        return won if won and is_plausible(won / record.amount) else None

    def read_rate(self, raw: RawRecord, row: Row, record: Record, implied: Decimal | None = None) -> None:
        """The file's, else the investor's, else the market's."""
        fields = (Field.PURCHASE_RATE, Field.RATE) if record.kind == Kind.TRANSFER_IN else (Field.RATE,)
        stated = (row.attempt("rate", raw.number, field, usually_whole=True) for field in fields)
        # A file kept in dollars gives 1 as the rate of its own currency.
        in_file = (rate for rate in stated if rate != ONE)
        rate = row.fix.rate or implied or next(filter(None, in_file), None) or row.rate or self._given_rate
        if not record.amount and not (rate and is_plausible(rate)):
            return
        row.rate = rate or self._market_rate(row, record)
        if row.rate and not is_plausible(row.rate):
            row.fault(
                "rate", say("{rate} is not a likely rate of won to the dollar.", rate=number(row.rate, 2))
            )
        record.rate = to_stored(row.rate or ONE)

    def _market_rate(self, row: Row, record: Record) -> Decimal | None:
        if not (found := self._rates.on(record.day)):
            row.fault(
                "rate",
                say("No exchange rate is known for {day}. Enter the one that applied.", day=record.day),
            )
            return None
        record.rate_assumed = True
        row.note = say("No rate in the file: the market's for {day} is used.", day=found[0])
        return found[1]

    def read_charges(self, raw: RawRecord, row: Row, record: Record, plain: str) -> None:
        """`plain` is the currency of a figure that names none."""

        def in_won(field: Field) -> Decimal:
            try:
                charges = raw.money(field, usually_whole=plain == "KRW")
            except Unreadable as error:
                row.doubt(say("{reason} Keeping the row leaves this charge out.", reason=error))
                return ZERO
            rates = {"KRW": ONE, "USD": record.rate}
            return to_won(sum((abs(value) * rates[unit or plain] for unit, value in charges.items()), ZERO))

        record.fee, record.tax = in_won(Field.FEE), in_won(Field.TAX)
        if record.currency == "USD" and record.fee + record.tax > record.value > 0:
            row.doubt(_("Read as dollars, the fee and tax come to more than the trade."))

    def read_earlier_cost(self, raw: RawRecord, row: Row, record: Record, plain: str) -> None:
        """What the shares of a sale had cost, in case the records lack their purchase."""
        rate = row.attempt("rate", raw.number, Field.PURCHASE_RATE) if record.currency == "USD" else None
        record.earlier_rate = rate if rate and is_plausible(rate) else None
        record.earlier_price = row.fix.earlier_price
        if record.earlier_price is not None:
            return
        for field, count in ((Field.AVERAGE_COST, ONE), (Field.COST, record.quantity)):
            cost = best_figure(row.attempt("earlier_price", raw.money, field) or {}, record.currency)
            if cost and cost.value > 0:
                in_won = record.currency == "USD" and (cost.currency or plain) == "KRW"
                per_share = cost.value / count / ((record.earlier_rate or record.rate) if in_won else ONE)
                record.earlier_price = to_stored(per_share)
                return


def named_currency(raw: RawRecord) -> str:
    named = raw.text(Field.CURRENCY)
    return named and (currency_in(named) or named)


def _other_currency(unit: str, row: Row, record: Record) -> str:
    reason = _("The price is in {given}, but {name} trades in {currency}. Enter it in {currency}.")
    return fill(reason, given=unit, name=row.name, currency=record.currency)


def _only_the_cell_says_won(raw: RawRecord) -> bool:
    """A broker heads a whole column in won. One typed cell may as well be a slip."""
    return currency_in(raw.text(Field.PRICE) or raw.text(Field.AMOUNT)) == "KRW" and not named_currency(raw)


def _is_explained(raw: RawRecord, gap: Decimal, amount: Decimal) -> bool:
    """A small trade's amount is rounded to the cent, and a flat commission may be much of it."""
    tolerance = max(amount * AMOUNT_TOLERANCE, Decimal("0.01"))
    try:
        charges = sum(abs(value) for field in (Field.FEE, Field.TAX) for value in raw.money(field).values())
    except Unreadable:
        charges = ZERO
    return min(gap, abs(gap - charges)) <= tolerance
