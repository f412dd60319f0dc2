"""Checking the result against the shares and cash that the file itself says were left."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from datetime import date
from decimal import Decimal

from portfolio.imports.rows import Row, Status
from portfolio.records.record import ZERO, Cash, Kind
from portfolio.records.replay import Replay

# Files cut fractions short, and brokers round each trade's charges their own way.
SAME_SHARES = Decimal("0.0001")
SAME_CASH_A_ROW = 2
_LENT = {Kind.LEND: 1, Kind.RETURN: -1}
_COUNTED = (Status.NEW, Status.DUPLICATE)


@dataclass(frozen=True)
class Difference:
    """At the end of a row's day. `symbol` is None for the cash in won."""

    line: int
    symbol: str | None
    name: str
    stated: Decimal
    computed: Decimal


@dataclass(frozen=True)
class Check:
    rows: int
    differences: list[Difference]


def check(rows: list[Row], result: Replay) -> Check:
    """`rows` come oldest first. Only a stock's first difference is given: the later ones follow from it."""
    shares = [row for row in rows if row.stated_shares is not None and _moves_shares(row)]
    # A column of zeros is one that this broker does not fill.
    shares = shares if any(row.stated_shares for row in shares) else []
    cash = [row for row in rows if row.stated_cash is not None and row.day]
    in_won = all(row.record.cash == Cash.WON and row.currency == "KRW" for row in rows if row.record)
    # While a row is in doubt its money is left out, so the cash cannot agree yet.
    is_settled = all(row.status != Status.PROBLEM for row in rows)
    cash = cash if in_won and is_settled and any(row.stated_cash for row in cash) else []
    differences = [*_share_differences(shares, result), *_cash_difference(cash, result)]
    return Check(len({row.ref for row in shares + cash}), differences)


def _moves_shares(row: Row) -> bool:
    return bool(
        row.record and row.status in _COUNTED and row.amount is None and row.record.kind != Kind.BALANCE
    )


def _share_differences(rows: list[Row], result: Replay) -> Iterable[Difference]:
    days: dict[tuple[str, date], list[Row]] = defaultdict(list)
    for row in rows:
        assert row.symbol and row.record
        days[row.symbol, row.record.day].append(row)
    held: dict[tuple[str, date], tuple[Decimal, Decimal]] = {}
    lent: dict[str, Decimal] = defaultdict(Decimal)
    for step in result.steps if days else ():
        lent[step.symbol] += _LENT.get(step.record.kind, 0) * step.record.quantity
        # Some brokers count lent shares in the balance, and some do not.
        held[step.symbol, step.record.day] = step.held, step.held - lent[step.symbol]
    found: dict[str, Difference] = {}
    for (symbol, day), same_day in days.items():
        computed = held.get((symbol, day))
        # Nothing says which of a day's rows came last, so any of them may hold its closing figure.
        stated = [row.stated_shares or ZERO for row in same_day]
        if computed and not any(abs(one - other) < SAME_SHARES for one in stated for other in computed):
            last = same_day[-1]
            found.setdefault(symbol, Difference(last.line, symbol, last.name, stated[-1], computed[0]))
    return found.values()


def _cash_difference(rows: list[Row], result: Replay) -> Iterable[Difference]:
    """Only at the file's end, since cash settles days after its trade."""
    if not rows:
        return []
    last_day = max(row.day for row in rows if row.day)
    last = [row for row in rows if row.day == last_day]
    computed = sum((step.cash for step in result.steps if step.record.day <= last_day), ZERO)
    if any(abs((row.stated_cash or ZERO) - computed) <= SAME_CASH_A_ROW * len(rows) for row in last):
        return []
    return [Difference(last[-1].line, None, "", last[-1].stated_cash or ZERO, computed)]
