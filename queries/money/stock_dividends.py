"""A stock's dividends: what it paid, what it yields, and by when to buy it."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from decimal import Decimal

from django.utils.translation import gettext as _

from foundation.words import money, percent, say, shares, short_won, won
from market.models import Instrument
from portfolio import withholding
from portfolio.rounding import to_won
from queries import cells
from queries.context import Context
from queries.money import dividend_outlook
from queries.money.dividend_outlook import Outlook
from queries.money.scope import Scope, total
from queries.periods import Period, dated, short_day
from queries.results import Block, Column, Next, Result, Row, Table, cite

PAYMENTS_SHOWN = 8
IN_THE_SENTENCE = 3
SUPPOSED_YIELDS = (Decimal("0.03"), Decimal("0.04"), Decimal("0.05"))


@dataclass(frozen=True)
class Size:
    """A holding that is only supposed: so many shares, so many won, or enough for a monthly income."""

    quantity: Decimal | None
    amount: Decimal | None
    monthly_income: Decimal | None


def answer(
    stocks: Sequence[Instrument],
    size: Size,
    period: Period | None,
    dates_first: bool,
    own: Scope | None,
    context: Context,
) -> Result:
    outlooks = list(dividend_outlook.of(stocks, context.view).values())
    summaries = [each.row() | _income(each, size, own) for each in outlooks]
    alone, names = len(outlooks) == 1, ", ".join(stock.label for stock in stocks)
    lines = [
        line
        for outlook, row in list(zip(outlooks, summaries, strict=True))[:IN_THE_SENTENCE]
        for line in _sentences(outlook, row, period, dates_first, alone, context)
    ]
    yields = sorted(
        (each for each in outlooks if each.dividend_yield is not None),
        key=lambda each: -(each.dividend_yield or 0),
    )
    if len(yields) > 1 and not (dates_first or period):
        ranked = ", ".join(
            f"{each.stock.label} {percent(each.dividend_yield or 0, 2)}" for each in yields[:IN_THE_SENTENCE]
        )
        lines.insert(0, say("Highest yield first: {names}.", names=ranked))
    gaps, columns = list(dividend_outlook.gaps(outlooks)), dividend_outlook.columns()
    if size.monthly_income and not any("needed" in row for row in summaries):
        lines += [*gaps[:1], _at_a_supposed_yield(size.monthly_income, stocks[0])]
    blocks: list[Block] = [Table(["per_share", "dividend_yield", "last_day_to_buy"])]
    rows = summaries
    if alone and outlooks[0].paid:
        rows, blocks = _payments(outlooks[0], period), [Table(["dividend"], _("By ex-dividend day"))]
    symbols = [stock.symbol for stock in stocks]
    return Result(
        title=_("Dividends"),
        understood=" · ".join([names, _("Dividends"), *([period.label(context.today)] if period else [])]),
        sentence=" ".join(lines) or gaps.pop(0),
        rows=rows,
        totals=summaries[0] if alone else {},
        columns=columns | {"dividend": Column(_("Dividend a share"), "money")},
        blocks=blocks * (len(rows) > 1 or bool(outlooks[0].paid)),
        gaps=gaps,
        notes=[dividend_outlook.caveat()] * any(each.coming for each in outlooks),
        sources=[
            *cite(_("Dividends"), (payment.source for each in outlooks for payment in each.paid)),
            *cite(_("Prices"), (each.source for each in context.view.prices(symbols).values())),
        ],
        next=[
            Next(_("What dividends will I get?"), "dividends"),
            Next(_("Which stocks yield most?"), "screen", {"sort": "-dividend_yield"}),
            Next(_("What is its price now?"), "quote", {"symbols": symbols}),
        ],
        arguments=period.arguments if period else {},
        subject=names,
    )


def _at_a_supposed_yield(monthly: Decimal, stock: Instrument) -> str:
    kept = 1 - withholding.rate(None, stock)
    sums = (f"{percent(rate, 0)} {short_won(12 * monthly / kept / rate)}" for rate in SUPPOSED_YIELDS)
    return say(
        "For {monthly} a month after tax, by the yield that you suppose: {sums}.",
        monthly=short_won(monthly),
        sums=", ".join(sums),
    )


def _income(outlook: Outlook, size: Size, own: Scope | None) -> Row:
    """A year's dividends on the supposed holding, or else on the investor's own."""
    if not (outlook.per_share and outlook.price and outlook.rate):
        return {}
    one_share = outlook.price * outlook.rate
    quantity = size.amount // one_share if size.amount else size.quantity
    if size.monthly_income:
        net = outlook.per_share * outlook.rate * (1 - withholding.rate(None, outlook.stock))
        quantity = (12 * size.monthly_income / net).to_integral_value("ROUND_CEILING")
        return {
            "quantity": float(quantity),
            "needed": to_won(quantity * one_share),
            **outlook.income(quantity, None),
        }
    if quantity is not None:
        return {"quantity": float(quantity), **outlook.income(quantity, None)}
    holders = own.holders(outlook.stock.symbol) if own else []
    incomes = [outlook.income(held.quantity, part.portfolio) for part, held in holders]
    sums = {key: total(income[key] for income in incomes) for key in ("gross", "tax", "net")}
    return (
        {"quantity": float(total(held.quantity for _part, held in holders)), "held": True, **sums}
        if holders
        else {}
    )


def _payments(outlook: Outlook, period: Period | None) -> list[Row]:
    paid = (
        [each for each in outlook.paid if each.ex_date in period]
        if period
        else outlook.paid[-PAYMENTS_SHOWN:]
    )
    return [
        cells.about(outlook.stock)
        | {
            "name": short_day(each.ex_date, with_year=True),
            "subject": outlook.stock.label,
            "period": short_day(each.ex_date, with_year=True),
            "url": "",
            "day": each.ex_date,
            "dividend": each.per_share,
        }
        for each in reversed(paid)
    ]


def _sentences(
    outlook: Outlook, row: Row, period: Period | None, dates_first: bool, alone: bool, context: Context
) -> Iterator[str]:
    stock = outlook.stock
    dates = [dividend_outlook.next_date(outlook, context.view)] if outlook.coming else []
    if period and outlook.paid:
        paid = [each.per_share for each in outlook.paid if each.ex_date in period]
        amount = money(total(paid), stock.currency)
        yield say(
            "In that period, {name} has {count} dividends on record, {amount} a share in all.",
            name=stock.label,
            count=len(paid),
            amount=amount,
        )
        return
    if dates_first and dates:
        yield from dates
        last = outlook.paid[-1]
        terms = {"amount": money(last.per_share, stock.currency), "day": dated(last.ex_date, context.today)}
        yield say("Its last was {amount} a share, ex-dividend on {day}.", **terms)
        return
    if "net" in row and not row.get("held"):
        yield _on_the_holding(row)
    if outlook.per_share and outlook.dividend_yield is not None:
        figures = {
            "name": stock.label,
            "amount": money(outlook.per_share, stock.currency),
            "rate": percent(outlook.dividend_yield, 2),
        }
        if outlook.coming:
            yield say(
                "{name} paid {amount} a share in a year (payments: {count}), a yield of {rate} today.",
                count=len(outlook.coming),
                **figures,
            )
        else:
            yield say("{name} pays about {amount} a share a year, a yield of {rate}.", **figures)
    if row.get("held"):
        yield _on_the_holding(row)
    if alone:
        yield from dates


def _on_the_holding(row: Row) -> str:
    figures = {"name": row["name"], "shares": shares(row["quantity"]), "net": won(row["net"])}
    if "needed" in row:
        figures |= {"sum": short_won(row["needed"]), "monthly": short_won(row["net"] / 12)}
        return say(
            "For {monthly} a month after tax you would need {shares} of {name}, about {sum}.", **figures
        )
    if row.get("held"):
        return say("Your {shares} would bring {net} a year after tax.", **figures)
    return say("{shares} of {name} would bring about {net} a year after tax.", **figures)
