"""The `reports` query: what earlier research said, why, what would change it, and how it turned out."""

from collections.abc import Callable
from decimal import Decimal
from typing import Literal

import numpy as np
from django.utils.translation import gettext as _
from pydantic import Field

from agents.research import changes, consensus, rewording, turning, verdict
from agents.research.analysts.cases import best_points
from agents.research.labels import WORKERS
from agents.research.models import Recommendation, Report
from foundation.words import SEOUL, money, percent, say
from market import instruments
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
    report.findings = rewording.findings_of(report).findings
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
    day, split = changes.trading_day(report, view), changes.splits_since(report, view)
    target, stop = (Decimal(report.consensus[key]) for key in ("target_price", "stop_loss"))
    bars = view.bars(report.symbol)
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
        "return_since": changes.return_since(report, view),
        **{key: later.day(int(days.argmax())) if days.any() else None for key, days in reached.items()},
    }


def _verdict(report: Report, row: Row) -> str:
    return say(
        "The verdict on {name} at {price} is {verdict}: buy score {score}/10, confidence {confidence}/5.",
        name=row["name"],
        price=money(report.price, row["currency"]),
        verdict=row["verdict"],
        score=report.buy_score,
        confidence=report.confidence,
    )


def _exits(report: Report, rule: str = "") -> str:
    usual = consensus.implied_range(report.symbol, report.consensus)
    return " ".join(filter(None, [consensus.exits(report.consensus), rule, usual]))


def _summary(report: Report, row: Row, result: Result) -> None:
    reasons = consensus.reasons(report.findings, report.recommendation)
    either_side = " ".join(each["text"] for each in reasons[:1] + reasons[1:][-1:])
    result.sentence = "\n".join(filter(None, [_verdict(report, row), either_side, _exits(report)]))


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
        "The rule is {gain} above and {loss} below the price of {price} at the time, "
        "rounded to a price that can be ordered.",
        gain=percent(gain * targets.STRONG_SCORE_BOOST if boosted else gain, 0),
        loss=percent(loss, 0),
        price=money(report.price, row["currency"]),
    )
    result.sentence = _exits(report, rule)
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
    stop = say(
        "For a purchase, a fall to the fixed-rule stop of {stop} says that the idea was wrong.",
        stop=money(row["stop"], row["currency"]),
    )
    result.sentence = f"{turning.thresholds(report)} {stop}"
    result.rows += [
        {"group": "turns", "name": name, "note": note} for name, note in turning.conditions(report)
    ]
    result.blocks.append(Items([], group="turns"))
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
        lines.append(
            say("It reached the fixed-rule target on {day}.", day=periods.short_day(row["target_reached"]))
        )
    if row["stop_reached"]:
        lines.append(
            say("It touched the fixed-rule stop on {day}.", day=periods.short_day(row["stop_reached"]))
        )
    if len(lines) == 1:
        lines.append(_("No finished day since has reached the fixed-rule target or stop."))
    result.sentence = " ".join(lines)
    result.blocks = [Table(["target", "stop", "return_since"], group="reports")]


_ANSWERS: dict[str, Callable[[Report, Row, Result], None]] = {
    "why": _why,
    "levels": _levels,
    "change": _change,
    "summary": _summary,
    "outcome": _outcome,
}
