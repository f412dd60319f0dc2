"""What a lump sum, or a purchase each month, would have come to at the market's own closes."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from datetime import date
from decimal import Decimal
from itertools import count, islice, takewhile

import numpy as np
from django.utils.translation import gettext as _

from foundation.words import percent, say
from market import instruments
from market.bars import Bars, Floats
from market.models import Instrument
from market.store import USD_KRW, MarketView
from portfolio.condition import KOSPI
from portfolio.risk import measures
from portfolio.risk.returns import SP500, closes_on
from queries import cells, changes, dividend_schedule
from queries.context import Context
from queries.money.gains import bars_of
from queries.periods import DAY, Period, add_months, short_day
from queries.results import Block, Column, LineChart, Next, Result, Row, Table, cite

USUAL_SUM = {"KRW": 10_000_000, "USD": 10_000}


@dataclass(frozen=True)
class Plan:
    amount: float
    monthly: float
    currency: str
    # How many monthly purchases; to the period's end if None.
    months: int | None = None

    def show(self, amount: float | Decimal) -> str:
        return cells.amount(amount, self.currency)

    @property
    def label(self) -> str:
        lump, monthly = self.show(self.amount), say("{amount} a month", amount=self.show(self.monthly))
        return " + ".join([*[lump] * bool(self.amount), *[monthly] * bool(self.monthly)])


@dataclass(frozen=True)
class Path:
    """One stock's purchases, day by day, in the plan's currency."""

    stock: Instrument
    days: np.ndarray
    prices: Floats
    # What one unit of the stock's currency is in the plan's.
    rates: Floats
    paid: Floats

    @property
    def shares(self) -> Floats:
        return (self.paid / (self.prices * self.rates)).cumsum()

    @property
    def values(self) -> Floats:
        return self.shares * self.prices * self.rates


def answer(symbols: Sequence[str], plan: Plan, period: Period, context: Context) -> Result:
    view, today = context.view, context.today
    notes = [
        _("Bought at closing prices, in fractions of a share, before fees and tax. The past is no forecast.")
    ]
    if not (plan.amount or plan.monthly):
        plan = replace(plan, amount=USUAL_SUM[plan.currency])
        notes.insert(0, say("You named no sum, so I took {amount}.", amount=plan.label))
    # One day alone is the day of the purchase.
    one_day = period.start == period.end < today
    period = Period(period.start + DAY, today) if one_day else period.until(today)
    stocks = list(instruments.get_many(symbols).values())
    found = {stock: _path(stock, plan, period, view) for stock in stocks}
    paths = [path for path in found.values() if path]
    gaps = [gap for stock, path in found.items() for gap in _gaps(stock, path, period, today)]
    paid_out = dividend_schedule.past(stocks, view, period.start)
    rows = [_row(path, paid_out[path.stock.symbol], plan) for path in paths]
    names, when = ", ".join(stock.label for stock in stocks), period.label(today)
    return Result(
        title=_("Had you bought"),
        understood=f"{names} · {plan.label} · {when}",
        sentence=" ".join(_sentences(rows, plan)) if rows else gaps.pop(0),
        rows=rows,
        totals={key: rows[0][key] for key in ("currency", "paid", "value", "gain", "return")}
        if len(rows) == 1
        else {},
        columns=_columns(),
        blocks=_blocks(paths),
        gaps=gaps,
        notes=notes,
        sources=cite(_("Prices"), (each.source for each in view.prices(symbols).values())),
        next=_next(symbols, plan, period),
        arguments=period.arguments | {"amount": plan.amount or None, "years": None},
        subject=names,
        period=when,
    )


def at_once_or_spread(symbol: str, plan: Plan, months: int, period: Period, context: Context) -> Result:
    """The same sum either way. Parts whose day has not come, and those that wait, earn nothing."""
    lump = Plan(plan.amount or plan.monthly * months, 0, plan.currency)
    result, stock = answer([symbol], lump, period, context), instruments.get(symbol)
    amount, period = result.arguments["amount"], Period(result.arguments["start"], result.arguments["end"])
    parts = Plan(0, amount / months, plan.currency, months)
    if not (result.rows and (path := _path(stock, parts, period, context.view))):
        return result
    at_once, spread = result.rows[0], _row(path, [], parts)
    value = spread["value"] + at_once["paid"] - spread["paid"]
    spread |= {"paid": at_once["paid"], "value": value, "return": float(value / at_once["paid"] - 1)}
    result.rows = [
        at_once | {"name": _("All at once")},
        spread | {"name": say("In {count} monthly parts", count=months)},
    ]
    worth = [
        say("{amount} ({rate})", amount=lump.show(row["value"]), rate=percent(row["return"], signed=True))
        for row in result.rows
    ]
    result.sentence = say(
        "{sum} put into {name} at once on {day} would have come to {lump}, and in {count} monthly parts to "
        "{spread}.",
        sum=lump.show(amount),
        name=stock.label,
        day=short_day(at_once["first_day"], with_year=True),
        lump=worth[0],
        count=months,
        spread=worth[1],
    )
    better = max(result.rows, key=lambda row: row["value"])
    lead = lump.show(abs(at_once["value"] - value))
    result.sentence += " " + say("{way} is ahead by {amount}.", way=better["name"], amount=lead)
    result.totals, result.blocks = {}, [Table(["value", "return"])]
    result.arguments["monthly"] = None
    result.notes.append(_("Money that waits for its month earns nothing."))
    return result


def _path(stock: Instrument, plan: Plan, period: Period, view: MarketView) -> Path | None:
    """Each purchase is at the last close before its day, or at the first close that there is."""
    bars = bars_of(view, stock.symbol).through(period.end)
    rates = _rates(stock, plan, bars, period.end, view)
    bars, rates = bars[np.isfinite(rates)], rates[np.isfinite(rates)]
    first = max(len(bars.through(period.start - DAY)) - 1, 0)
    if len(bars) - first < 2:
        return None
    bars, rates, paid = bars[first:], rates[first:], np.zeros(len(bars) - first)
    start = max(period.start, bars.day(0) + DAY)
    paid[0] = plan.amount
    monthly = (add_months(start, months) for months in islice(count(), plan.months))
    for day in takewhile(lambda day: day <= period.end, monthly):
        paid[len(bars.through(day - DAY)) - 1] += plan.monthly
    return Path(stock, bars.dates, bars.close, rates, paid)


def _rates(stock: Instrument, plan: Plan, bars: Bars, end: date, view: MarketView) -> Floats:
    if stock.currency == plan.currency or not bars:
        return np.ones(len(bars))
    # The last price is valued at the period's last rate, as a holding is.
    won_a_dollar = closes_on(bars_of(view, USD_KRW), np.append(bars.dates[:-1], np.datetime64(end)))
    return won_a_dollar if plan.currency == "KRW" else 1 / won_a_dollar


def _row(path: Path, payments: Sequence[dividend_schedule.Payment], plan: Plan) -> Row:
    def amount(value: float) -> Decimal:
        return round(Decimal(float(value)), 0 if plan.currency == "KRW" else 2)

    shares, paid, value = path.shares, amount(path.paid.sum()), amount(path.values[-1])
    eves = [int(path.days.searchsorted(np.datetime64(each.ex_date))) - 1 for each in payments]
    dividends = [
        shares[eve] * float(each.per_share) * path.rates[eve]
        for each, eve in zip(payments, eves, strict=True)
        if 0 <= eve < len(path.days) - 1
    ]
    in_money = path.prices * path.rates
    return {
        "symbol": path.stock.symbol,
        "name": path.stock.label,
        "currency": plan.currency,
        "first_day": path.days[0].item(),
        "last_day": path.days[-1].item(),
        "purchases": int(np.count_nonzero(path.paid)),
        "paid": paid,
        "value": value,
        "gain": value - paid,
        "return": float(path.values[-1] / path.paid.sum() - 1),
        "fx_gain": amount(
            path.values[-1] * (1 - (path.paid.sum() / (path.paid / path.rates).sum()) / path.rates[-1])
        ),
        "dividends": amount(sum(dividends)) if dividends else None,
        "max_drawdown": measures.max_drawdown(in_money[1:] / in_money[:-1] - 1),
    }


def _sentences(rows: Sequence[Row], plan: Plan) -> Iterator[str]:
    for row in sorted(rows, key=lambda row: -row["return"]):
        rate = percent(row["return"], signed=True)
        figures = {
            "name": row["name"],
            "plan": plan.label,
            "day": short_day(row["first_day"], with_year=True),
            "paid": plan.show(row["paid"]),
            "value": say("{amount} ({rate})", amount=plan.show(row["value"]), rate=rate),
        }
        if len(rows) > 1 and row is not max(rows, key=lambda row: row["return"]):
            yield say("In {name} it would have come to {value}.", **figures)
        elif plan.monthly:
            yield say(
                "Putting {plan} into {name} from {day}, {paid} would have become {value}.",
                **figures,
            )
        else:
            yield say("{plan} put into {name} on {day} would have come to {value}.", **figures)
    if len(rows) == 1:
        yield say("On the way it fell as much as {fall} from a peak.", fall=percent(rows[0]["max_drawdown"]))
        if rows[0]["dividends"]:
            yield say(
                "The dividends on record would add {amount}, before tax.",
                amount=plan.show(rows[0]["dividends"]),
            )


def _gaps(stock: Instrument, path: Path | None, period: Period, today: date) -> Iterator[str]:
    if path is None:
        yield say("I have no price of {name} for {day}.", name=stock.label, day=period.label(today))
    elif (first := path.days[0].item()) >= period.start:
        day = short_day(first, with_year=True)
        yield say("My prices of {name} begin on {day}, so it counts from then.", name=stock.label, day=day)


def _blocks(paths: Sequence[Path]) -> list[Block]:
    if not paths:
        return []
    longest = max(paths, key=lambda path: len(path.days))
    days = longest.days[changes.thinned(len(longest.days))]

    def line(path: Path, values: Floats) -> list[float | None]:
        places = path.days.searchsorted(days, side="right") - 1
        return [round(float(values[place]), 2) if place >= 0 else None for place in places]

    lines = {path.stock.label: line(path, path.values) for path in paths}
    chart = LineChart(
        "value", days.tolist(), lines | {_("Amount paid"): line(longest, longest.paid.cumsum())}
    )
    return [chart, Table(["value", "return", "max_drawdown"])] if len(paths) > 1 else [chart]


def _next(symbols: Sequence[str], plan: Plan, period: Period) -> list[Next]:
    same = {"start": period.start, "end": period.end, "currency": plan.currency}
    sums = {"amount": plan.amount, "monthly": plan.monthly}
    with_indices = list(dict.fromkeys([*symbols[:3], KOSPI, SP500]))
    offers = [Next(_("And in the indices?"), "simulate", same | sums | {"symbols": with_indices})]
    if not plan.monthly:
        months = max((period.end - period.start).days // 30, 1)
        spread = {"symbols": symbols, "monthly": round(plan.amount / months)}
        offers.append(Next(_("And spread over each month?"), "simulate", same | spread))
    return [*offers, Next(_("What is its price now?"), "quote", {"symbols": symbols})]


def _columns() -> dict[str, Column]:
    return {
        "paid": Column(_("Amount paid"), "amount"),
        "value": Column(_("Worth"), "amount"),
        "gain": Column(_("Gain or loss"), "amount", signed=True),
        "return": Column(_("Return"), "percent", signed=True),
        "fx_gain": Column(_("From the exchange rate"), "amount", signed=True),
        "dividends": Column(_("Dividends before tax"), "amount"),
        "max_drawdown": Column(_("Deepest fall from a peak"), "percent"),
    }
