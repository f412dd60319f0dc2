"""The investor's own dividends: those received, those expected, and the days that they depend on."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from datetime import date
from decimal import Decimal

from django.utils.translation import gettext as _

from foundation.words import in_korean, percent, say, shares, short_won, won
from market import instruments
from portfolio import due_dividends
from portfolio.records.record import Kind
from portfolio.rounding import to_won
from queries import cells
from queries.money import dividend_outlook
from queries.money.dividend_outlook import Outlook
from queries.money.scope import Scope, names_of, ratio, selection_label, total
from queries.periods import EARLIEST, Period, named, short_day
from queries.results import BarChart, Column, Next, Result, Row, Table, cite

SUMS = ("gross", "tax", "net")
PAYMENTS_SHOWN = 8


def expected(scope: Scope, by: str, period: Period | None, monthly_income: Decimal | None) -> Result:
    outlooks, today = _outlooks(scope), scope.context.today
    payments = [
        row for row in _coming(scope, outlooks) if period is None or (row["day"] and row["day"] in period)
    ]
    sums, when = _sums(payments), period.label(today) if period else _("next twelve months")
    result = _result(scope, when, outlooks)
    result.totals = sums if payments or not scope.whole.holdings else dict.fromkeys(SUMS)
    result.totals["received"] = _sums(_paid(scope, [], named("1y", today)))["net"]
    result.rows = _by_month(payments) if by == "month" else _by_stock(payments, scope, outlooks)
    result.blocks = [BarChart(["net"]) if by == "month" else Table(["net", "dividend_yield"])]
    result.notes.append(_("Tax is 15.4% in Korea and 15% in the US. An ISA or a pension pays it later."))
    if not payments:
        result.sentence = _("I know of no dividend to come on what you hold.")
        return result
    amounts = {key: won(amount) for key, amount in sums.items()}
    if period:
        result.arguments = period.arguments
        lines = [
            say(
                "Shares that go ex-dividend then should bring about {net} after tax ({gross} before).",
                **amounts,
            )
        ]
    else:
        invested = total(held.value for held in scope.whole.holdings)
        result.totals |= {
            "monthly": to_won(sums["net"] / 12),
            "dividend_yield": ratio(sums["gross"], invested),
        }
        lines = [
            say(
                "Over the next twelve months you can expect about {net} after tax ({gross} before), "
                "or {monthly} a month.",
                monthly=won(result.totals["monthly"]),
                **amounts,
            )
        ]
        if monthly_income and sums["net"]:
            needed = result.totals["needed"] = to_won(invested * 12 * monthly_income / sums["net"])
            wanted = {"monthly": short_won(monthly_income), "sum": short_won(needed)}
            lines.append(
                say("For {monthly} a month from the same mix, you would need about {sum}.", **wanted)
            )
    largest = _by_stock(payments, scope, outlooks)[0]
    share = percent(ratio(largest["net"], sums["net"]) or 0, 0)
    lines.append(say("The largest part is from {name} ({share}).", name=largest["name"], share=share))
    if result.totals["received"]:
        lines.append(say("In the last twelve months you received {net}.", net=won(result.totals["received"])))
    result.sentence = " ".join(lines)
    return result


def dates(scope: Scope, period: Period | None) -> Result:
    outlooks = _outlooks(scope)
    dated = sorted(
        (each for each in outlooks.values() if each.coming), key=lambda each: each.coming[0].ex_date
    )
    dated = [each for each in dated if period is None or each.coming[0].ex_date in period]
    result = _result(
        scope, period.label(scope.context.today) if period else _("Likely ex-dividend day"), outlooks
    )
    result.rows, result.blocks = [each.row() for each in dated], [Table(["last_day_to_buy", "ex_date"])]
    if dated:
        keep = _("What you hold through that day's close is paid, even if you sell on the ex-dividend day.")
        result.sentence = f"{dividend_outlook.next_date(dated[0], scope.view)} {keep}"
    else:
        result.sentence = _("I know of no dividend to come on what you hold.")
    return result


def received(scope: Scope, symbols: Sequence[str], period: Period, by: str) -> Result:
    payments, when = list(_paid(scope, symbols, period)), period.label(scope.context.today)
    result = _result(scope, " · ".join(filter(None, [selection_label(symbols, None), when])), {})
    result.totals, result.arguments = _sums(payments), period.arguments | {"focus": "received"}
    if by == "month":
        result.rows = _by_month(payments)
    else:
        rows = [
            cells.about(instruments.get(s)) | _sums(own) for s, own in _grouped(payments, _symbol).items()
        ]
        result.rows = sorted(rows, key=lambda row: -row["net"])
    result.blocks = [BarChart(["net"])]
    amounts = {key: won(amount) for key, amount in result.totals.items()}
    if payments:
        result.sentence = say(
            "You received {net} in dividends after tax: {gross}, less {tax} kept back.", **amounts
        )
    else:
        result.sentence = _("Your records hold no dividend in that period.")
    if payments and by == "stock" and len(result.rows) > 1:
        share = percent(ratio(result.rows[0]["net"], result.totals["net"]) or 0, 0)
        largest = say("The largest part is from {name} ({share}).", name=result.rows[0]["name"], share=share)
        result.sentence += f" {largest}"
    ever = list(_paid(scope, symbols, Period(EARLIEST, scope.context.today)))
    if len(ever) > len(payments):
        result.totals["ever"] = _sums(ever)["net"]
        result.sentence += " " + say("All your records come to {net}.", net=won(result.totals["ever"]))
    if ever and (not payments or symbols):
        result.sentence += f" {_latest(ever)}"
    due = due_dividends.find(scope.replays, scope.view)
    if waiting := [
        each.stock
        for each in due
        if each.ex_date <= period.end and each.stock.symbol in (symbols or [each.stock.symbol])
    ]:
        text = say(
            "Not counted: dividends from {names} that wait for you to confirm them on Home.",
            names=names_of(waiting),
        )
        result.gaps.append(text)
    return result


def last(scope: Scope, symbols: Sequence[str]) -> Result:
    ever = Period(EARLIEST, scope.context.today)
    payments = sorted(_paid(scope, symbols, ever), key=lambda row: row["day"], reverse=True)
    result = received(scope, symbols, ever, "stock")
    result.understood = scope.understood(selection_label(symbols, None), _("Latest dividends"))
    result.arguments, result.period = {}, _("all records")
    if payments:
        total_so_far = say("All your records come to {net}.", net=won(result.totals["net"]))
        result.sentence = f"{_latest(payments)} {total_so_far}"
        result.rows = [
            cells.about(instruments.get(row["symbol"]))
            | row
            | dict.fromkeys(("note", "period"), short_day(row["day"], True))
            for row in payments[:PAYMENTS_SHOWN]
        ]
        result.blocks = [Table(["net"])]
    else:
        what = selection_label(symbols, None) or _("stocks")
        result.sentence = say(
            "Your records hold no dividend from {what} at all. If one was paid, it has not been recorded.",
            what=what,
        )
    return result


def _latest(payments: Sequence[Row]) -> str:
    row = max(payments, key=lambda row: (row["gross"] > 0, row["day"]))
    terms = {"name": instruments.get(row["symbol"]).label, "day": short_day(row["day"], with_year=True)}
    return say("The last on record was {net} after tax from {name}, on {day}.", net=won(row["net"]), **terms)


def _outlooks(scope: Scope) -> dict[str, Outlook]:
    stocks = [held.instrument for held in scope.whole.holdings]
    return dividend_outlook.of(stocks, scope.context.fetch([each.symbol for each in stocks], ["valuation"]))


def _result(scope: Scope, when: str, outlooks: dict[str, Outlook]) -> Result:
    offers: dict[bool, list[Next]] = {
        True: [
            scope.ask(_("What have I received this year?"), "dividends", focus="received"),
            scope.ask(_("And by month?"), "dividends", by="month"),
        ],
        False: [scope.ask(_("What dividends will I get?"), "dividends")],
    }
    published = (payment.source for each in outlooks.values() for payment in each.paid)
    return Result(
        title=_("Your dividends"),
        understood=scope.understood(_("Dividends"), when),
        sentence="",
        columns=dividend_outlook.columns() | {"ever": Column(_("Received in all"), "won")},
        gaps=list(dividend_outlook.gaps(outlooks.values())),
        notes=[dividend_outlook.caveat()] * bool(outlooks),
        sources=[*scope.sources(outlooks), *cite(_("Dividends"), published)],
        next=[
            *offers[bool(outlooks)],
            scope.ask(_("When are the ex-dividend days?"), "dividends", focus="dates"),
        ],
        subject=scope.subject,
        period=when,
    )


def _coming(scope: Scope, outlooks: dict[str, Outlook]) -> Iterator[Row]:
    """Each expected payment to each account. One known only from a yield has no day."""
    for part in scope.parts:
        for held in part.holdings:
            outlook = outlooks[held.symbol]
            dated: list[tuple[date | None, Decimal | None]] = [
                (p.ex_date, p.per_share) for p in outlook.coming
            ]
            for day, per_share in dated or [(None, outlook.from_yield)]:
                if per_share and outlook.rate:
                    income = outlook.income(held.quantity, part.portfolio, per_share)
                    yield {"symbol": held.symbol, "day": day, **income}


def _paid(scope: Scope, symbols: Sequence[str], period: Period) -> Iterator[Row]:
    for _account, replay in scope.replays:
        for record in replay.dividends:
            wanted = record.symbol in symbols if symbols else record.symbol
            if wanted and record.day in period and record.day <= scope.context.today:
                gross, tax = (
                    (record.value, record.tax) if record.kind == Kind.DIVIDEND else (Decimal(0), record.value)
                )
                yield {
                    "symbol": record.symbol,
                    "day": record.day,
                    "gross": gross,
                    "tax": tax,
                    "net": gross - tax - record.fee,
                }


def _sums(payments: Iterable[Row]) -> Row:
    rows = list(payments)
    return {key: total(row[key] for row in rows) for key in SUMS}


def _symbol(payment: Row) -> str:
    return str(payment["symbol"])


def _grouped(payments: Sequence[Row], key: Callable[[Row], str]) -> dict[str, list[Row]]:
    groups = defaultdict(list)
    for payment in payments:
        groups[key(payment)].append(payment)
    return groups


def _by_stock(payments: Sequence[Row], scope: Scope, outlooks: dict[str, Outlook]) -> list[Row]:
    held = {holding.symbol: holding.quantity for holding in scope.whole.holdings}
    rows = [
        outlooks[symbol].row() | _sums(own) | {"quantity": float(held[symbol]), "note": shares(held[symbol])}
        for symbol, own in _grouped(payments, _symbol).items()
    ]
    return sorted(rows, key=lambda row: -row["net"])


def _by_month(payments: Sequence[Row]) -> list[Row]:
    def name(day: date | None) -> str:
        if day is None:
            return _("Date unknown")
        return f"{day.year}년 {day.month}월" if in_korean() else f"{day:%b %Y}"

    in_order = sorted(payments, key=lambda row: row["day"] or date.max)
    return [
        {"name": month, "note": names_of(instruments.get(row["symbol"]) for row in own)} | _sums(own)
        for month, own in _grouped(in_order, lambda row: name(row["day"])).items()
    ]
