"""A stock against its own past."""

from typing import Literal

from django.utils.translation import gettext as _
from pydantic import Field

from foundation.words import say
from market import instruments
from queries import measures
from queries.arguments import PeriodArguments, Symbols
from queries.context import Context
from queries.markets.history import correlation, falls, frequency, levels, preferred, seasons
from queries.markets.history.past import Past
from queries.measures import Key
from queries.measures import rows as measured
from queries.measures.stocks import INDEX_OF
from queries.registry import register
from queries.results import Next, Result, cite

USUAL_PERIODS = {
    "level": "5y",
    "frequency": "10y",
    "correlation": "1y",
    "preferred": "5y",
    "seasonality": "15y",
    "drawdown": "15y",
}


class HistoryArguments(PeriodArguments):
    symbols: Symbols = Field(min_length=1, max_length=5)
    kind: Literal["level", "frequency", "correlation", "preferred", "seasonality", "drawdown"] | None = None
    measure: Key | None = Field(None, description="level: left out, the price with PER and PBR")
    change: float | None = Field(None, gt=-1, le=10, description="frequency: -0.02 is a fall of 2% or more")
    days: int = Field(1, ge=1, le=250, description="frequency: the sessions that the change is over")
    streak: int | None = Field(None, ge=-20, le=20, description="frequency: -3 is three falls running")
    month: int | None = Field(None, ge=1, le=12, description="seasonality: left out, this month")


@register("history")
def history(arguments: HistoryArguments, context: Context) -> Result:
    """The past of a stock or index, by `kind`.

    level (the default): is a measure high or low for it. frequency: how often a move happens, and what
    followed. correlation: whether two move together. preferred: a preferred share's discount.
    seasonality: returns by month. drawdown: the worst falls, and how long they took to be made up.
    """
    kind = arguments.kind or ("frequency" if arguments.change or arguments.streak else "level")
    listed = list(instruments.get_many(arguments.symbols).values())
    if kind == "preferred":
        listed = preferred.pair_of(listed)
    elif kind == "correlation" and len(listed) == 1:
        index = INDEX_OF.get(listed[0].market, "^KS11")
        other = index if index != listed[0].symbol else "^KS11" if index == "^GSPC" else "^GSPC"
        listed += instruments.get_many([other]).values()
    symbols = [each.symbol for each in listed]
    parts = measures.parts([arguments.measure or "per", "per_ttm"]) if kind == "level" else ["bars"]
    view, today = context.fetch(symbols, parts), context.today
    period = arguments.period_or(USUAL_PERIODS[kind], today).until(today)
    result = Result("", "", "", subject=listed[0].label, next=_next(kind, symbols))
    if kind in ("frequency", "seasonality") and len(listed) > 1:
        others, listed = measured.names([each.label for each in listed[1:]]), listed[:1]
        result.gaps.append(say("This is about one stock at a time, so {names} is left out.", names=others))
    past = Past(view, listed, period, today, result)
    match kind:
        case "level":
            told = levels.describe(past, arguments.measure)
        case "frequency":
            told = frequency.describe(past, arguments.change, arguments.days, arguments.streak)
        case "correlation":
            told = correlation.describe(past)
        case "preferred":
            told = preferred.describe(past)
        case "seasonality":
            told = seasons.describe(past, arguments.month or today.month)
        case "drawdown":
            told = falls.describe(past)
    names = measured.names([each.label for each in listed])
    result.period = past.covered.label(today)
    result.understood = " · ".join([names, result.title, result.period])
    too_little = say("I have too little of the past of {name} to say.", name=names)
    result.sentence = " ".join(filter(None, told)) or " ".join(result.gaps) or too_little
    result.gaps = result.gaps or [too_little] * (not result.rows)
    result.sources += cite(_("Prices"), (each.source for each in view.prices(symbols).values()))
    result.arguments |= {"kind": kind, **period.arguments}
    return result


def _next(kind: str, symbols: list[str]) -> list[Next]:
    labels = {
        "drawdown": _("What were its worst falls?"),
        "level": _("Is it high or low against its past?"),
        "seasonality": _("How does it do month by month?"),
    }
    others = [
        Next(label, "history", {"symbols": symbols[:1], "kind": each})
        for each, label in labels.items()
        if each != kind
    ]
    return [*others[:2], Next(_("And over the last month?"), "move", {"symbol": symbols[0], "period": "1m"})]
