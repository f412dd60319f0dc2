"""What confirming would do: the new records, replayed among the old, and the holdings that result."""

from collections import defaultdict
from dataclasses import dataclass
from datetime import date, timedelta

from django.utils.translation import gettext as _

from foundation.words import SEOUL, money, say, shares
from market import clock, instruments
from market.models import Instrument
from portfolio.imports import overlaps, running_balances
from portfolio.imports.cash_rows import choose_cash
from portfolio.imports.interpreting import SOURCE
from portfolio.imports.overlaps import Pair
from portfolio.imports.rows import Row, Status
from portfolio.models import Portfolio
from portfolio.records import booking, unlisted, wording
from portfolio.records.record import DEPARTURES, ONE, ZERO, Cash, Kind, Record, rate_between
from portfolio.records.replay import Holding, Problem, Replay

# One sale of missing shares makes later ones look short too, so it is first taken out alone, this many times.
CAREFUL_ROUNDS = 2


@dataclass(frozen=True)
class Change:
    instrument: Instrument
    before: Holding
    after: Holding


@dataclass(frozen=True)
class Plan:
    records: list[Record]
    effect: booking.Effect
    changes: list[Change]
    # Held, though a balance file leaves them out.
    absent: list[Instrument]
    # Balances seen before, from which the holding has moved on since.
    outdated: list[Row]
    check: running_balances.Check

    @property
    def moves_cash(self) -> bool:
        return any(record.cash != Cash.OUTSIDE for record in self.records)


def plan(
    rows: list[Row], portfolio: Portfolio | None, booked: list[Record], *, dated: bool, whole_account: bool
) -> Plan:
    """Also settles each row's status. `dated` says that the file or investor gave the balance's date."""
    positions = portfolio.positions.all() if portfolio else []
    held = {each.symbol: Holding(each.quantity, each.cost, each.native_cost) for each in positions}
    ordered = _oldest_first(rows)
    choose_cash([row.record for row in rows if row.record and not row.is_exact])
    pairs = [(row, row.record) for row in ordered if row.record and row.status == Status.NEW]
    balances = [pair for pair in pairs if pair[1].kind == Kind.BALANCE]
    others = [pair for pair in pairs if pair[1].kind != Kind.BALANCE]
    only_balances = bool(balances) and not others
    if all(row.is_position for row, _record in balances):
        balances = _sum_lots(balances)
    overlaps.mark_repeated_balances(balances, booked, dated)
    overlaps.mark_repeated_trades(others, booked)

    pairs = [pair for pair in pairs if pair[0].status == Status.NEW and not pair[0].added_to]
    _place(pairs, booked)
    if others:
        pairs = _without_agreeing_positions(portfolio, pairs)
    mentioned = {row.symbol for row in rows}
    absent = instruments.get_many(
        s for s in held if only_balances and held[s].quantity and s not in mentioned
    )
    balance_day = max((record.day for _row, record in balances), default=date.min)
    gone = [
        Record(Kind.BALANCE, balance_day, symbol, currency=stock.currency, cash=Cash.OUTSIDE, source=SOURCE)
        for symbol, stock in (absent.items() if whole_account else ())
    ]
    pairs, effect = _replayed(portfolio, pairs, gone)
    _note_outcomes(pairs, effect.after, held)
    for row in rows:
        if row.added_to:
            row.status = row.added_to.status
    records = [*(record for _row, record in pairs), *gone]
    currencies = {symbol: r.currency for r in records for symbol in (r.symbol, r.new_symbol) if symbol}
    changes = [
        Change(
            unlisted.instrument_of(s, currencies[s]),
            held.get(s, Holding()),
            effect.after.holdings.get(s, Holding()),
        )
        for s in sorted(currencies)
    ]
    outdated = [
        row
        for row, record in (balances if only_balances else ())
        if row.status == Status.DUPLICATE and record.quantity != held.get(record.symbol, Holding()).quantity
    ]
    return Plan(
        records,
        effect,
        changes,
        list(absent.values()),
        outdated,
        running_balances.check(ordered, effect.after),
    )


def _oldest_first(rows: list[Row]) -> list[Row]:
    """A file that runs newest first does so within each day too."""
    days = [row.day for row in rows if row.record and row.day and not row.is_position]
    return sorted(rows, key=lambda row: -row.line) if days and days[0] > days[-1] else rows


def _sum_lots(balances: list[Pair]) -> list[Pair]:
    """Rows of one stock (two accounts, or cash and credit) are one balance."""
    groups: dict[tuple[str, date], list[Pair]] = defaultdict(list)
    for row, record in balances:
        groups[record.symbol, record.day].append((row, record))
    for (first, total), *others in groups.values():
        cost = total.value + sum(record.value for _row, record in others)
        for row, record in others:
            total.quantity += record.quantity
            total.amount += record.amount
            total.rate_assumed |= record.rate_assumed
            row.added_to, row.note = first, say("Added to the same stock on line {line}.", line=first.line)
        if others:
            total.rate = ONE if total.currency == "KRW" else rate_between(cost, total.amount)
    return [group[0] for group in groups.values()]


def _place(pairs: list[Pair], booked: list[Record]) -> None:
    """Keep the file's order within a day, and put a forced row after the balance that would cover it."""
    now = clock.now()
    today = now.astimezone(SEOUL).date()
    balance_days: dict[str, date] = defaultdict(lambda: date.min)
    for balance in (record for record in booked if record.kind == Kind.BALANCE):
        balance_days[balance.symbol] = max(balance.day, balance_days[balance.symbol])
    for sequence, (row, record) in enumerate(pairs, 1):
        record.sequence = record.sequence if row.is_exact else sequence
        follows = row.counts_from or (balance_days[record.symbol] if row.fix.force else date.min)
        if record.kind != Kind.BALANCE and follows >= record.day:
            record.acquired_on, record.day = record.day, min(follows + timedelta(1), today)
            record.at = now if follows >= today else None


def _without_agreeing_positions(portfolio: Portfolio | None, pairs: list[Pair]) -> list[Pair]:
    """A statement's closing position that its own trades arrive at would only hide their dates and rates."""
    if not any(row.is_position for row, _record in pairs):
        return pairs
    result = booking.preview(portfolio, [record for row, record in pairs if not row.is_position]).after
    short = {problem.record.symbol for problem in result.problems}
    held = {day: result.held_on(day) for day in {record.day for row, record in pairs if row.is_position}}
    for row, record in pairs:
        if (
            row.is_position
            and record.symbol not in short
            and held[record.day].get(record.symbol) == record.quantity
        ):
            row.mark(Status.DUPLICATE, _("The trades come to this balance."))
    return [pair for pair in pairs if pair[0].status == Status.NEW]


def _replayed(
    portfolio: Portfolio | None, pairs: list[Pair], gone: list[Record]
) -> tuple[list[Pair], booking.Effect]:
    """Takes out the rows that the replay faults, until it faults none."""
    asked: dict[str, Row] = {}
    rounds = 0
    while True:
        effect = booking.preview(portfolio, [*(record for _row, record in pairs), *gone])
        if not _ask_for_costs(pairs, effect.after, asked):
            _fault_short_rows(pairs, effect.problems, asked, first_only=rounds < CAREFUL_ROUNDS)
            rounds += 1
        remaining = [pair for pair in pairs if pair[0].status != Status.PROBLEM]
        if len(remaining) == len(pairs):
            return pairs, effect
        pairs = remaining


def _ask_for_costs(pairs: list[Pair], result: Replay, asked: dict[str, Row]) -> bool:
    """A broker prices arriving shares at that day's market, which would hide the gain made before."""
    found = False
    for row, record in pairs:
        if not row.lacks_cost or id(record) in result.carried or result.covered_by(record):
            continue
        question = _(
            "What did these shares first cost? Enter that price, or first import the account that they left."
        )
        if row.price:
            doubt = say(
                "{price} is usually their worth on the day of the move.",
                price=money(row.price, record.currency),
            )
            row.ask("price", f"{question} {doubt}")
        else:
            row.fault("price", question)
        if row.status == Status.PROBLEM:
            found = True
            asked.setdefault(record.symbol, row)
    return found


def _fault_short_rows(
    pairs: list[Pair], problems: list[Problem], asked: dict[str, Row], *, first_only: bool
) -> None:
    rows = {id(record): row for row, record in pairs}
    # A new sale or balance may take the shares that a stored sale needs.
    takers = defaultdict(list)
    for taker, record in pairs:
        if record.kind in (*DEPARTURES, Kind.BALANCE, Kind.SPLIT, Kind.RENAME):
            takers[record.symbol].append(taker)
    seen = set()
    for problem in problems:
        record = problem.record
        if first_only and record.symbol in seen:
            continue
        seen.add(record.symbol)
        if (row := rows.get(id(record))) is None:
            reason = wording.problem(problem)
            for taker in takers.pop(record.symbol, [])[-1 if first_only else 0 :]:
                taker.fault("quantity", reason)
        elif record.symbol in asked:
            row.waits_for = asked[record.symbol]
            row.fault("symbol", say("It needs the shares of line {line}.", line=row.waits_for.line))
        elif record.kind == Kind.SELL:
            reason = say(
                "The records show only {held} by then. Import the earlier trades or your balance first, "
                "or enter what the missing shares cost.",
                held=shares(max(problem.held, ZERO)),
            )
            row.fault("earlier_price", reason)
        else:
            row.fault("quantity", wording.problem(problem))


def _note_outcomes(pairs: list[Pair], result: Replay, held: dict[str, Holding]) -> None:
    opened = {
        id(sale.record)
        for sale in result.sales
        if any(lot.stated and lot.day == sale.record.day for lot in sale.lots)
    }
    for row, record in pairs:
        if balance := result.covered_by(record):
            row.mark(Status.COVERED, say("The balance of {day} already counts this.", day=balance.day))
        elif id(record) in result.carried:
            row.note = _("Keeps the cost and dates that these shares had before the move.")
        elif id(record) in opened and record.earlier_price is not None:
            row.note = _(
                "Sells shares bought before these records. Import a balance for any that you still hold."
            )
        elif record.kind == Kind.BALANCE and record.rate_assumed:
            known = held.get(record.symbol)
            if known and known.native_cost and record.quantity <= known.quantity:
                row.rate, row.note = None, _("No rate in the file: the one on record is kept.")
