"""Filter and rank a market, a sector, my holdings or my watchlist."""

from collections.abc import Sequence
from datetime import date
from typing import Annotated, Literal, Self

from django.utils.translation import gettext as _
from pydantic import AfterValidator, Field, model_validator

from foundation.words import number, say
from market import instruments, refresh, sectors
from market.models import Instrument
from market.store import MarketView
from portfolio.watchlist import lists
from queries import cells, groups, measures
from queries.arguments import Arguments, Symbols
from queries.context import Context
from queries.markets.held import MineArguments
from queries.markets.presets import PRESETS, PresetName
from queries.measures import CATALOGUE, Key, Readings, kept
from queries.measures import rows as measured
from queries.measures.stocks import VALUATION_GOES_OLD
from queries.periods import Period
from queries.registry import register
from queries.results import Column, Next, Result, Row, Table

# A list this short is brought up to date first. A longer one is read as the store has it.
FETCHED_UP_TO = 30
IN_THE_SENTENCE, USUAL_COLUMNS = 3, 3
TYPES = {"stock": ("stock",), "etf": ("etf", "bond_etf"), "any": ("stock", "etf", "bond_etf")}

Word = Annotated[str, Field(min_length=1, max_length=60)]
Bound = Annotated[float, Field(ge=-1e18, le=1e18)]


def _sort_key(text: str) -> str:
    return "-" * text.startswith("-") + measures.known_key(text.removeprefix("-"))


class Filter(Arguments):
    measure: Key
    min: Bound | None = Field(None, description="Included. A return, yield or margin is a fraction: 0.04")
    max: Bound | None = Field(None, description="Included. Money is in won, or in dollars if market is US")

    @model_validator(mode="after")
    def _in_order(self) -> Self:
        if self.min is not None and self.max is not None and self.min > self.max:
            raise ValueError(_("min must not be above max."))
        return self

    def passes(self, value: float) -> bool:
        return (self.min is None or value >= self.min) and (self.max is None or value <= self.max)

    def shortfall(self, value: float) -> float:
        """How far outside the bounds it is, as a share of the nearer one."""
        bound = self.min if self.min is not None and value < self.min else self.max
        return 0 if self.passes(value) or bound is None else abs(value - bound) / (abs(bound) or 1)


class ScreenArguments(MineArguments):
    filters: list[Filter] = Field([], max_length=10)
    market: Literal["KRX", "US", "KOSPI", "KOSDAQ"] | None = None
    sectors: list[Word] = Field(
        [], max_length=10, description="Sectors, industries or themes: 반도체, banks, AI"
    )
    exclude_sectors: list[Word] = Field([], max_length=10)
    exclude: Symbols = []
    among: Literal["holdings", "watchlist"] | None = None
    symbols: Symbols = Field([], description="Only these")
    type: Literal["stock", "etf", "any"] | None = Field(None, description="Left out: stocks, or all of mine")
    sort: Annotated[Word, AfterValidator(_sort_key)] | None = Field(
        None,
        description="A measure, in its natural order (lowest PER, highest yield); -per for highest first",
    )
    ascending: bool | None = Field(None, description="Overrides the order")
    limit: int = Field(10, ge=1, le=200)
    measures: list[Key] = Field([], max_length=10, description="More columns")
    preset: PresetName | None = None


@register("screen")
def screen(arguments: ScreenArguments, context: Context) -> Result:
    """Find and rank stocks by measures, in a market, sector or theme, or among my holdings or watchlist.

    It says how many stocks it could judge. The period is that of `return`, risk measures and net buying.
    """
    today, preset = context.today, PRESETS.get(arguments.preset or "")
    period = asked.until(today) if (asked := arguments.asked_period(today)) else None
    own = {each.measure for each in arguments.filters}
    ready_made = [
        Filter(measure=key, min=low, max=high) for key, low, high in (preset.filters if preset else ())
    ]
    filters = [each for each in ready_made if each.measure not in own] + arguments.filters
    sort, ascending = _order(arguments, filters, period)
    judged_by = list(dict.fromkeys([*(each.measure for each in filters), sort]))
    keys = list(dict.fromkeys([sort, *judged_by, *arguments.measures]))
    keys += [key for key in ("price", "day_change") if key not in keys][: max(USUAL_COLUMNS - len(keys), 0)]

    stocks = _universe(arguments, context)
    symbols = [stock.symbol for stock in stocks]
    view = context.fetch(symbols, measures.parts(keys)) if len(stocks) <= FETCHED_UP_TO else context.view
    readings = kept.read(view, symbols, judged_by, period)
    values = _comparable(view, stocks, readings, arguments.market)
    judged = [
        symbol
        for symbol in symbols
        if all(each.measure in values[symbol] for each in filters) and (filters or sort in values[symbol])
    ]
    set_aside = _too_old(arguments, readings, judged, filters, today)
    judged = [symbol for symbol in judged if symbol not in set_aside]
    passed = [
        symbol for symbol in judged if all(each.passes(values[symbol][each.measure]) for each in filters)
    ]
    passed.sort(
        key=lambda symbol: (
            sort not in values[symbol],
            values[symbol].get(sort, 0) * (1 if ascending else -1),
        )
    )

    shown = measures.read(view, passed[: arguments.limit], keys, period)
    rows = [row | {"note": _group_of(row["symbol"])} for row in measured.rows(shown)]
    columns = measured.columns(keys, period, today)
    currency = "USD" if arguments.market == "US" else "KRW"
    conditions = [_condition(each, columns[each.measure], currency) for each in filters]
    order = _order_label(columns[sort], ascending)
    totals = {"listed": len(stocks), "judged": len(judged), "passed": len(passed)}
    covered = dict.fromkeys(columns[key].period for key in judged_by if columns[key].period)
    return Result(
        title=str(preset.label) if preset else _("Stock screen"),
        understood=" · ".join([*_scope(arguments), *conditions, order, *covered]),
        sentence=_sentence(rows, totals, bool(filters), sort, columns[sort], order)
        + ("" if passed else _near_misses(judged, values, filters, readings, columns)),
        rows=rows,
        totals=totals,
        columns=columns
        | {
            "listed": Column(_("Stocks in the list"), "number"),
            "judged": Column(_("Stocks with these figures"), "number"),
            "passed": Column(_("Stocks that passed"), "number"),
        },
        blocks=[Table([key for key in keys if any(row[key] is not None for row in rows)])],
        gaps=[*_coverage(totals, len(set_aside)), *measured.old(shown, today)],
        notes=[*_age(readings, judged), *measured.notes(shown), *_theme_note(arguments)],
        sources=measured.sources(shown),
        next=_next(arguments, rows, totals, ascending),
        arguments=period.arguments if period else {},
        subject=", ".join(_scope(arguments)),
    )


def _order(arguments: ScreenArguments, filters: Sequence[Filter], period: Period | None) -> tuple[str, bool]:
    usual = filters[0].measure if filters else "return" if period else "market_cap"
    sort = arguments.sort or (PRESETS[arguments.preset].sort if arguments.preset else usual)
    key = sort.removeprefix("-")
    if arguments.ascending is not None:
        return key, arguments.ascending
    if (
        not (arguments.sort or arguments.preset)
        and filters
        and (filters[0].min is None) != (filters[0].max is None)
    ):
        return key, filters[0].min is None
    return key, CATALOGUE[key].lowest_first and sort == key


def _universe(arguments: ScreenArguments, context: Context) -> list[Instrument]:
    if arguments.symbols:
        stocks = list(instruments.get_many(arguments.symbols).values())
    elif arguments.among:
        stocks = arguments.held(context) if arguments.among == "holdings" else lists.watched_by(context.user)
    else:
        stocks = instruments.screenable()
    types = TYPES[arguments.type or ("any" if arguments.symbols or arguments.among else "stock")]
    wanted, unwanted = (
        [groups.get(word) for word in words] for words in (arguments.sectors, arguments.exclude_sectors)
    )
    return [
        stock
        for stock in stocks
        if stock.type in types
        and arguments.market in (None, stock.market, stock.exchange)
        and stock.symbol not in arguments.exclude
        and (not wanted or any(group.holds(stock) for group in wanted))
        and not (unwanted and any(group.holds(stock) for group in unwanted))
    ]


def _comparable(
    view: MarketView, stocks: list[Instrument], readings: Readings, market: str | None
) -> dict[str, dict[str, float]]:
    """The known values, with dollars in won unless only US stocks are asked for."""
    values = {
        symbol: {key: each.value for key, each in found.items() if each} for symbol, found in readings.items()
    }
    in_dollars = [values[stock.symbol] for stock in stocks if stock.currency == "USD" and market != "US"]
    of_money = {key for found in in_dollars for key in found if CATALOGUE[key].unit in ("money", "amount")}
    rate = measures.value(view, "KRW=X", "price") if of_money else None
    for found in in_dollars:
        for key in of_money & found.keys():
            if rate:
                found[key] *= rate
            else:
                del found[key]
    return values


def _too_old(
    arguments: ScreenArguments, readings: Readings, judged: list[str], filters: Sequence[Filter], today: date
) -> set[str]:
    """Across both markets, stocks with old multiples must not crowd out those with today's."""
    keys = [each.measure for each in filters if CATALOGUE[each.measure].parts[0] == "valuation"]
    if arguments.market or arguments.among or arguments.symbols:
        return set()
    oldest = today - VALUATION_GOES_OLD
    old = {
        symbol for symbol in judged for key in keys if (found := readings[symbol][key]) and found.day < oldest
    }
    return old if len(old) < len(judged) else set()


def _group_of(symbol: str) -> str:
    stock = instruments.get(symbol)
    if stock.industry:
        return sectors.industry_label(stock.industry)
    return sectors.sector_label(stock.sector) if stock.sector else ""


def _scope(arguments: ScreenArguments) -> list[str]:
    markets = {"KRX": _("Korean stocks"), "US": _("US stocks"), "KOSPI": "KOSPI", "KOSDAQ": "KOSDAQ"}
    owners = {"holdings": _("My holdings"), "watchlist": _("My watchlist")}
    chosen, left_out = (
        [each.label for each in instruments.get_many(symbols).values()]
        for symbols in (arguments.symbols, arguments.exclude)
    )
    left_out += [groups.get(word).label for word in arguments.exclude_sectors]
    scope = [owners.get(arguments.among or ""), measured.names(chosen), markets.get(arguments.market or "")]
    if not any(scope):
        scope = [_("Korean and US stocks")]
    scope += [
        "ETF" * (arguments.type == "etf"),
        ", ".join(groups.get(word).label for word in arguments.sectors),
    ]
    scope.append(say("without {names}", names=measured.names(left_out)) if left_out else "")
    return [part for part in scope if part]


def _condition(wanted: Filter, column: Column, currency: str) -> str:
    low, high = (cells.show(bound, column, {"currency": currency}) for bound in (wanted.min, wanted.max))
    if wanted.min is not None and wanted.max is not None:
        return say("{measure} from {low} to {high}", measure=column.label, low=low, high=high)
    if wanted.min is not None:
        return say("{measure} at least {low}", measure=column.label, low=low)
    return (
        column.label
        if wanted.max is None
        else say("{measure} at most {high}", measure=column.label, high=high)
    )


def _order_label(column: Column, ascending: bool) -> str:
    if ascending:
        return say("{measure}, lowest first", measure=column.label)
    return say("{measure}, highest first", measure=column.label)


def _sentence(rows: list[Row], totals: Row, filtered: bool, sort: str, column: Column, order: str) -> str:
    counts = {name: number(count) for name, count in totals.items()}
    if not totals["listed"]:
        return _("There are no stocks in that list.")
    if not totals["judged"]:
        return say("I have these figures for none of the {listed} stocks, so I cannot tell.", **counts)
    if not rows:
        return say("None of the {judged} stocks that I could judge meets the conditions.", **counts)
    first = ", ".join(
        cells.aside(row["name"], cells.show(row[sort], column, row)) for row in rows[:IN_THE_SENTENCE]
    )
    if filtered:
        return say(
            "{passed} of the {judged} stocks that I could judge pass. First ({order}) come {first}.",
            order=order,
            first=first,
            **counts,
        )
    return say("Among {judged} stocks ({order}), first come {first}.", order=order, first=first, **counts)


def _near_misses(
    judged: list[str],
    values: dict[str, dict[str, float]],
    filters: Sequence[Filter],
    readings: Readings,
    columns: dict[str, Column],
) -> str:
    nearest = sorted(
        judged, key=lambda symbol: sum(each.shortfall(values[symbol][each.measure]) for each in filters)
    )
    told = [
        cells.aside(
            row["name"],
            ", ".join(
                f"{columns[f.measure].label} {cells.show(row[f.measure], columns[f.measure], row)}"
                for f in filters
            ),
        )
        for row in measured.rows({symbol: readings[symbol] for symbol in nearest[:IN_THE_SENTENCE]})
    ]
    return " " + say("The nearest are {names}.", names=", ".join(told)) if told else ""


def _coverage(totals: Row, too_old: int) -> list[str]:
    if totals["judged"] == totals["listed"]:
        return []
    counts = {"listed": number(totals["listed"]), "left": number(totals["listed"] - totals["judged"])}
    gap = say("{left} of the {listed} stocks are left out, since I lack these figures for them.", **counts)
    if too_old:
        gap += " " + say(
            "For {count} of them mine are old. Name a market to see those too.", count=number(too_old)
        )
    return [f"{gap} {_('HAMA keeps fetching more in the background.')}" if refresh.is_live() else gap]


def _age(readings: Readings, judged: list[str]) -> list[str]:
    days = sorted({each.day for symbol in judged for each in readings[symbol].values() if each})
    return [say("The figures that were judged date from {days}.", days=measured.span(days))] if days else []


def _theme_note(arguments: ScreenArguments) -> list[str]:
    is_themed = any(groups.get(word).is_theme for word in arguments.sectors)
    return [_("A theme is HAMA's own short list of its best-known stocks, not an official one.")] * is_themed


def _next(arguments: ScreenArguments, rows: list[Row], totals: Row, ascending: bool) -> list[Next]:
    given = arguments.model_dump(mode="json", exclude_defaults=True)
    if not rows:
        looser = given | {"filters": given["filters"][:-1]} if given.get("filters") else None
        largest = Next(_("Show the largest companies"), "screen", {"preset": "large"})
        return [Next(_("Drop the last condition"), "screen", looser), largest] if looser else [largest]
    leaders = [row["symbol"] for row in rows[:IN_THE_SENTENCE]]
    questions = [Next(_("Compare the top ones"), "compare", {"symbols": leaders})]
    if totals["passed"] > len(rows) and arguments.limit < 30:
        questions.append(Next(_("Show more"), "screen", given | {"limit": 30}))
    return [*questions, Next(_("The other way round"), "screen", given | {"ascending": not ascending})]
