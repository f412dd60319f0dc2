"""Any measures of any stocks, side by side."""

from datetime import date, timedelta

import numpy as np
from django.utils.translation import gettext as _
from pydantic import Field

from foundation.words import say
from market import instruments
from market.models import Instrument
from market.store import MarketView
from queries import cells, changes, measures, periods
from queries.arguments import PeriodArguments, Symbols
from queries.context import Context
from queries.measures import Key, Readings
from queries.measures import rows as measured
from queries.periods import Period
from queries.registry import register
from queries.results import Block, Column, LineChart, Next, Result, Row, Table

OF_COMPANIES = (
    "price",
    "return",
    "market_cap",
    "per",
    "pbr",
    "roe",
    "dividend_yield",
    "revenue_growth",
    "operating_margin",
    "volatility",
    "max_drawdown",
)
OF_FUNDS = ("price", "return", "dividend_yield", "volatility", "max_drawdown")
# What a figure is hard to read without.
COMPANIONS = {
    "rsi": ("rsi_wilder",),
    "macd": ("macd_signal",),
    "high_52w": ("low_52w", "price", "from_high"),
    "low_52w": ("high_52w", "price", "from_low"),
    "from_high": ("high_52w", "price"),
    "volume": ("volume_ratio",),
    **{f"ma_{days}": ("price", f"vs_ma_{days}") for days in measures.of_prices.AVERAGES},
}
OVERBOUGHT, OVERSOLD = 70, 30
FEW_MEASURES = 5
MEASURES_IN_THE_SENTENCE, MOST_LINES, FIT_SIDEWAYS = 3, 5, 3


class CompareArguments(PeriodArguments):
    symbols: Symbols = Field(min_length=1)
    measures: list[Key] = Field([], max_length=20, description="Left out: a standard set")


@register("compare")
def compare(arguments: CompareArguments, context: Context) -> Result:
    """Any measures (PER, yield, return, RSI, margins...) of stocks, funds or indices, side by side.

    The period is that of `return`, `volatility`, `max_drawdown`, `beta` (a year if left out) and net buying.
    """
    listed, today = list(instruments.get_many(arguments.symbols).values()), context.today
    standard = OF_COMPANIES if all(each.type == Instrument.Type.STOCK for each in listed) else OF_FUNDS
    asked = list(dict.fromkeys(arguments.measures or standard))
    extra = [more for key in asked for more in COMPANIONS.get(key, ())] if len(listed) == 1 else []
    # Side by side, the usual figures follow those that were asked for.
    extra += standard if len(listed) > 1 and len(asked) < FEW_MEASURES else ()
    keys = list(dict.fromkeys([*asked, *extra]))
    period = asked_period.until(today) if (asked_period := arguments.asked_period(today)) else None
    view = context.fetch(arguments.symbols, measures.parts(keys))
    readings = measures.read(view, arguments.symbols, keys, period)
    if "per" in asked and "per_ttm" not in keys and _lacks_a_recent_per(readings, today):
        keys.insert(keys.index("per") + 1, "per_ttm")
        asked.insert(asked.index("per") + 1, "per_ttm")
        readings = measures.read(view, arguments.symbols, keys, period)
    rows, columns = measured.rows(readings), measured.columns(keys, period, today)
    shown = [key for key in keys if any(row[key] is not None for row in rows)]
    told = [
        key for key in asked if key in shown and (arguments.measures or key not in ("price", "market_cap"))
    ]
    # One stock's sentence gives a figure's companions with it.
    said_with = {
        more for key in told for more in COMPANIONS.get(key, ())[-1:] if len(rows) == 1 and key != "from_high"
    }
    told = [key for key in told if key not in said_with] or told
    sentences = [_sentence(key, rows, columns) for key in told[:MEASURES_IN_THE_SENTENCE]]
    gaps = _missing(asked if arguments.measures else shown or asked, rows, columns)
    if period and any(columns[key].period for key in shown):
        gaps += _short_records(view, listed, period)
    blocks: list[Block] = []
    if len(rows) * len(shown) > 1:
        blocks.append(Table(shown, sideways=len(rows) <= FIT_SIDEWAYS and len(shown) >= len(rows)))
    if "return" in shown and "return" in asked:
        blocks += _chart(view, rows, period or periods.named("1y", today))
    covered = dict.fromkeys(columns[key].period for key in asked if columns[key].period)
    labels = [columns[key].label for key in asked] if arguments.measures else []
    names = measured.names([row["name"] for row in rows])
    return Result(
        title=_("Comparison") if len(rows) > 1 else rows[0]["name"],
        understood=" · ".join(filter(None, [names, measured.names(labels), *covered])),
        sentence=" ".join(sentences or gaps[:1]),
        rows=rows,
        columns=columns,
        blocks=blocks,
        gaps=[*(gaps if sentences else gaps[1:]), *measured.old(readings, today)],
        notes=measured.notes(readings)
        + (
            [_("Only returns, risk and net buying follow the period. The rest are the latest.")]
            if period and not all(columns[key].period for key in asked)
            else []
        ),
        sources=measured.sources(readings),
        next=_next(listed, asked),
        arguments={"measures": asked if arguments.measures else None, **(period.arguments if period else {})},
    )


def _lacks_a_recent_per(readings: Readings, today: date) -> bool:
    return any(measured.old({symbol: {"per": found["per"]}}, today) for symbol, found in readings.items())


def _sentence(key: str, rows: list[Row], columns: dict[str, Column]) -> str:
    column, known = columns[key], [row for row in rows if row[key] is not None]
    label = cells.aside(column.label, column.period) if key == "return" else column.label

    def shown(row: Row) -> str:
        return cells.show(row[key], column, row)

    if len(known) == 1:
        row, values = known[0], {"measure": label, "name": known[0]["name"], "figure": shown(known[0])}
        if day := row.get(f"{key}_as_of"):
            text = say(
                "{measure} of {name}: {figure}, as of {day}.", day=periods.short_day(day, True), **values
            )
        else:
            text = say("{measure} of {name}: {figure}.", **values)
        return " ".join(filter(None, [text, _meaning(key, row, columns)]))
    ranked = sorted(known, key=lambda row: row[key], reverse=True)
    top, bottom = ranked[0], ranked[-1]
    in_two_currencies = column.unit in ("money", "amount") and len({row["currency"] for row in known}) > 1
    if in_two_currencies or column.unit == "money" or shown(top) == shown(bottom):
        each = measured.names([f"{row['name']} {shown(row)}" for row in known])
        return say("{measure}: {figures}.", measure=label, figures=each)
    values = {
        "measure": label,
        "top": top["name"],
        "high": shown(top),
        "bottom": bottom["name"],
        "low": shown(bottom),
    }
    if len(known) > 2:
        return say("{measure} is highest for {top} ({high}) and lowest for {bottom} ({low}).", **values)
    if column.unit == "percent":
        gap = cells.show(top[key] - bottom[key], Column("", "points", places=column.places))
        return say(
            "{measure} is {gap} higher for {top} ({high}) than for {bottom} ({low}).", gap=gap, **values
        )
    return say("{measure} is higher for {top} ({high}) than for {bottom} ({low}).", **values)


def _meaning(key: str, row: Row, columns: dict[str, Column]) -> str:
    """What one stock's figure says, from its companions."""
    companion = COMPANIONS.get(key, ("",))[-1]
    if row.get(companion) is None:
        return ""
    other = cells.show(row[companion], columns[companion], row)
    if key == "rsi":
        text = say("By Wilder's method it is {figure}.", figure=other)
        if row[key] > OVERBOUGHT:
            return f"{text} {_('By our figure it is overbought.')}"
        return f"{text} {_('By our figure it is oversold.')}" if row[key] < OVERSOLD else text
    if key == "macd" and row[key] >= row[companion]:
        return say("That is above its signal line, at {figure}.", figure=other)
    if key == "macd":
        return say("That is below its signal line, at {figure}.", figure=other)
    if key == "volume":
        return say("That is {figure} its 20-day average.", figure=other)
    if key == "from_high":
        return ""
    price = cells.show(row["price"], columns["price"], row)
    return say("The price, {price}, is {figure} from there.", price=price, figure=other)


def _missing(keys: list[str], rows: list[Row], columns: dict[str, Column]) -> list[str]:
    gaps = []
    for row in rows:
        if lacking := [key for key in keys if row[key] is None]:
            labels = ", ".join(columns[key].label for key in lacking)
            gap = say("I have no {metric} for {name}.", metric=labels, name=row["name"])
            is_a_company = instruments.get(row["symbol"]).type == Instrument.Type.STOCK
            gaps.append(
                f"{gap} {_('A company that made a loss has no PER.')}"
                if "per" in lacking and is_a_company
                else gap
            )
    return gaps


def _short_records(view: MarketView, listed: list[Instrument], period: Period) -> list[str]:
    prices = view.prices(each.symbol for each in listed)
    firsts = {each.label: bars.day(0) for each in listed if (bars := prices[each.symbol].finished)}
    return [
        say(
            "My prices of {name} begin on {day}, within that period.",
            name=name,
            day=periods.short_day(day, True),
        )
        for name, day in firsts.items()
        if day > period.start + timedelta(days=7)
    ]


def _chart(view: MarketView, rows: list[Row], period: Period) -> list[LineChart]:
    """Each line is the return so far. On a day when only another market traded, a line stays level."""
    drawn = [row for row in rows if row["return"] is not None][:MOST_LINES]
    prices = view.prices(row["symbol"] for row in drawn)
    moved = {row["name"]: changes.over(changes.so_far(prices[row["symbol"]]), period) for row in drawn}
    paths = {name: change.bars for name, change in moved.items() if change}
    every_day = np.unique(np.concatenate([bars.dates for bars in paths.values()]))
    days = every_day[changes.thinned(len(every_day))]
    lines = {
        name: (bars.close[np.maximum(bars.dates.searchsorted(days, "right") - 1, 0)] / bars.close[0] - 1)
        .round(5)
        .tolist()
        for name, bars in paths.items()
    }
    return [LineChart("return", days.tolist(), lines, _("Price return"), mark=0)] * (len(days) > 2)


def _next(listed: list[Instrument], asked: list[str]) -> list[Next]:
    first, symbols = listed[0], [each.symbol for each in listed]
    measure = next((key for key in asked if key in ("per", "pbr", "dividend_yield", "rsi")), "price")
    past = say("Is {name} high or low against its past?", name=first.label)
    questions = [Next(past, "history", {"symbols": [first.symbol], "measure": measure})]
    if first.type == Instrument.Type.STOCK:
        questions.append(Next(_("How are the results?"), "financials", {"symbols": symbols[:MOST_LINES]}))
    if len(listed) == 1 and first.industry:
        peers = {"sectors": [first.industry], "market": first.exchange, "measures": asked[:2]}
        return [*questions, Next(_("How do its peers compare?"), "screen", peers)]
    longer = {"symbols": symbols, "measures": ["return", "volatility", "max_drawdown"], "period": "3y"}
    return [*questions, Next(_("And over three years?"), "compare", longer)]
