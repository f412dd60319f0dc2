"""The `reports` query: what earlier research said, why, what would change it, and how it turned out."""

import math
from collections.abc import Callable
from datetime import date
from decimal import Decimal
from typing import Literal

import numpy as np
from django.utils.translation import gettext as _
from pydantic import Field

from agents.research import consensus, verdict
from agents.research.analysts.cases import best_points
from agents.research.labels import PERIODS, WORKERS
from agents.research.models import Recommendation, Report
from foundation.words import SEOUL, money, percent, say
from market import instruments, sessions
from market.store import MarketView
from queries import cells, periods
from queries.arguments import Arguments, Symbols
from queries.context import Context
from queries.registry import register
from queries.results import Column, Items, Next, Result, Row, Table, cite
from trading import targets

Focus = Literal["why", "levels", "change", "summary", "outcome", "list"]
MOST_LISTED = 20


class ReportsArguments(Arguments):
    symbols: Symbols = Field([], description="The latest report on these; by default the latest of all")
    focus: Focus = Field(
        "why",
        description="why: the verdict's reasons; levels: how the target and stop were set; change: what "
        "would change the verdict; summary: three lines; outcome: the price since; list: every report",
    )


@register("reports")
def reports(arguments: ReportsArguments, context: Context) -> Result:
    """The investor's earlier research reports: why a verdict was given, how its target and stop were set,
    what would change it, and how it turned out. It runs no new research."""
    known = context.user.reports.filter(at__lte=context.view.at).order_by("-at", "-created_at")
    if arguments.symbols:
        known = known.filter(symbol__in=arguments.symbols)
    found = list(known[: MOST_LISTED if arguments.focus == "list" else 1])
    if not found:
        return _none(arguments.symbols)
    view = context.fetch({report.symbol for report in found})
    rows = [_row(report, view) for report in found]
    result = Result(_("Earlier research"), _("Every report so far"), "", rows=rows, columns=_columns())
    result.sources = cite(
        _("Prices"), [each.source for each in view.quotes([r.symbol for r in found]).values()]
    )
    if arguments.focus == "list":
        result.sentence = say("Reports so far: {count}. The newest come first.", count=known.count())
        result.blocks = [Table(["day", "verdict", "return_since"])]
        return result
    report, row = found[0], rows[0]
    when = periods.dated(row["day"], context.today)
    result.understood = say("The report on {name} of {day}", name=row["name"], day=when)
    result.arguments = {"symbols": [report.symbol]}
    _ANSWERS[arguments.focus](report, row, result)
    offered = {
        "change": _("What would change the verdict?"),
        "levels": _("How was the target set?"),
        "outcome": _("How has it done since?"),
    }
    result.next = [
        Next(label, "reports", {"symbols": [report.symbol], "focus": focus})
        for focus, label in offered.items()
        if focus != arguments.focus
    ]
    return result


def _none(symbols: list[str]) -> Result:
    names = ", ".join(instruments.get(symbol).label for symbol in symbols)
    text = (
        say("I have not researched {name} for you yet.", name=names)
        if names
        else _("I have not researched any stock for you yet.")
    )
    return Result(_("Earlier research"), _("Earlier research"), text, gaps=[_("There is no report.")])


def _columns() -> dict[str, Column]:
    return {
        "day": Column(_("Report date"), "date"),
        "verdict": Column(_("Verdict")),
        "buy_score": Column(_("Buy score, out of 10"), "number", places=0),
        "price_then": Column(_("Price then"), "money"),
        "target": Column(_("Target by the fixed rule"), "money"),
        "stop": Column(_("Stop by the fixed rule"), "money"),
        "return_since": Column(_("Since then"), "percent", signed=True),
        "score": Column(_("Score out of 10"), "number", places=0),
        "weight": Column(_("Share of the score"), "percent", places=0),
        "reason": Column(""),
    }


def _row(report: Report, view: MarketView) -> Row:
    instrument = instruments.get(report.symbol)
    day = report.at.astimezone(sessions.ZONES.get(instrument.exchange or "", SEOUL)).date()
    split = _splits_since(view, report.symbol, day)
    target, stop = (Decimal(report.consensus[key]) for key in ("target_price", "stop_loss"))
    quote, bars = view.quotes([report.symbol]).get(report.symbol), view.bars(report.symbol)
    # That day's high and low may have come before the report.
    later = bars[bars.dates > np.datetime64(day)]
    reached = {
        "target_reached": later.high >= float(target / split),
        "stop_reached": later.low <= float(stop / split),
    }
    return cells.about(instrument) | {
        "group": "reports",
        "url": report.get_absolute_url(),
        "day": report.at.astimezone(SEOUL).date(),
        "recommendation": report.recommendation,
        "verdict": str(Recommendation(report.recommendation).label),
        "buy_score": report.buy_score,
        "price_then": report.price,
        "target": target,
        "stop": stop,
        "return_since": float(quote.price * split / report.price - 1) if quote else None,
        **{key: later.day(int(days.argmax())) if days.any() else None for key, days in reached.items()},
    }


def _splits_since(view: MarketView, symbol: str, day: date) -> Decimal:
    """Today's prices allow for them, and the report's do not."""
    prices = view.prices([symbol]).get(symbol)
    splits = prices.series.splits if prices and prices.series else ()
    return Decimal(str(math.prod(ratio for when, ratio in splits if day < when <= view.at.date())))


def _verdict(report: Report, row: Row) -> str:
    return say(
        "The verdict on {name} at {price} is {verdict}: buy score {score}/10, confidence {confidence}/5.",
        name=row["name"],
        price=money(report.price, row["currency"]),
        verdict=row["verdict"],
        score=report.buy_score,
        confidence=report.confidence,
    )


def _exits(report: Report, row: Row) -> str:
    return say(
        "If you buy for the {period}, the target is {target} and the stop {stop}.",
        period=PERIODS[report.consensus["investment_period"]],
        target=money(row["target"], row["currency"]),
        stop=money(row["stop"], row["currency"]),
    )


def _summary(report: Report, row: Row, result: Result) -> None:
    reasons = consensus.reasons(report.findings, report.recommendation)
    either_side = " ".join(each["text"] for each in reasons[:1] + reasons[1:][-1:])
    result.sentence = "\n".join(filter(None, [_verdict(report, row), either_side, _exits(report, row)]))


def _why(report: Report, row: Row, result: Result) -> None:
    reasons = [each["text"] for each in consensus.reasons(report.findings, report.recommendation)]
    result.sentence = " ".join([_verdict(report, row), *reasons])
    _add_parts(report, result)


def _add_parts(report: Report, result: Result) -> None:
    scores = report.consensus["parts"]
    total = sum(weight for part, weight in verdict.WEIGHTS.items() if scores.get(part) is not None)
    for part, weight in verdict.WEIGHTS.items():
        name = str(WORKERS[consensus.WORKER_OF_PART[part]])
        if scores.get(part) is None:
            result.gaps.append(say("{part} had no score, and was left out.", part=name))
        else:
            result.rows.append(
                {"group": "parts", "name": name, "score": scores[part], "weight": weight / total}
            )
    result.blocks.append(Table(["score", "weight"], _("What the score is made of"), "parts"))
    result.notes.append(
        say(
            "A score of {buy} or more is a buy, and {sell} or less a sell.",
            buy=verdict.WORTH_CONSIDERING,
            sell=verdict.SELL_AT_MOST,
        )
    )


def _levels(report: Report, row: Row, result: Result) -> None:
    gain, loss = targets.RETURNS[report.consensus["investment_period"]]
    boosted = report.buy_score >= targets.STRONG_SCORE
    rule = say(
        "They come from a fixed rule, not from a forecast: {gain} above and {loss} below the price of "
        "{price} "
        "at the time, rounded to a price that can be ordered.",
        gain=percent(gain * targets.STRONG_SCORE_BOOST if boosted else gain, 0),
        loss=percent(loss, 0),
        price=money(report.price, row["currency"]),
    )
    result.sentence = f"{_exits(report, row)} {rule}"
    if boosted:
        result.notes.append(
            say(
                "The target is {gain} above for a score under {score}.",
                gain=percent(gain, 0),
                score=targets.STRONG_SCORE,
            )
        )
    result.blocks = [Table(["price_then", "target", "stop"], group="reports")]


def _change(report: Report, row: Row, result: Result) -> None:
    figures = {"score": report.buy_score, "buy": verdict.WORTH_CONSIDERING, "sell": verdict.SELL_AT_MOST}
    thresholds = {
        "BUY": say(
            "The score is {score}. Below {buy} it is no longer a buy, and at {sell} it is a sell.", **figures
        ),
        "HOLD": say("The score is {score}. At {buy} it becomes a buy, and at {sell} a sell.", **figures),
        "SELL": say(
            "The score is {score}. Above {sell} it is no longer a sell, and at {buy} it is a buy.", **figures
        ),
    }
    stop = say(
        "For a purchase, a fall to the stop of {stop} says that the idea was wrong.",
        stop=money(row["stop"], row["currency"]),
    )
    result.sentence = f"{thresholds[report.recommendation]} {stop}"
    for side, title in ((-1, _("It would rise if these turned")), (1, _("It would fall if these turned"))):
        points = best_points(report.findings, side, count=3)
        result.rows += [{"group": f"side{side}", "name": each["text"]} for each in points]
        result.blocks.append(Items([], title, f"side{side}"))
    _add_parts(report, result)


def _outcome(report: Report, row: Row, result: Result) -> None:
    if row["return_since"] is None:
        result.sentence = say("I have no price for {name}.", name=row["name"])
        return
    lines = [
        say(
            "The verdict was {verdict} at {price}. The price is {change} since.",
            verdict=row["verdict"],
            price=money(report.price, row["currency"]),
            change=percent(row["return_since"], signed=True),
        )
    ]
    if row["target_reached"]:
        lines.append(say("It reached the target on {day}.", day=periods.short_day(row["target_reached"])))
    if row["stop_reached"]:
        lines.append(say("It touched the stop on {day}.", day=periods.short_day(row["stop_reached"])))
    if len(lines) == 1:
        lines.append(_("No finished day since has reached the target or the stop."))
    result.sentence = " ".join(lines)
    result.blocks = [Table(["target", "stop", "return_since"], group="reports")]


_ANSWERS: dict[str, Callable[[Report, Row, Result], None]] = {
    "why": _why,
    "levels": _levels,
    "change": _change,
    "summary": _summary,
    "outcome": _outcome,
}
