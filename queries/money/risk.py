"""How much the investor's holdings swing, where that comes from, and what past crashes would have cost."""

from decimal import Decimal
from typing import Literal

from django.utils.translation import gettext as _
from pydantic import Field

from foundation.words import number, percent, say, short_won
from market import instruments
from portfolio.risk import report, stress
from portfolio.risk.returns import BENCHMARKS
from queries.arguments import Symbols
from queries.context import Context
from queries.money import likeness
from queries.money.scope import AccountArguments, Scope
from queries.registry import register
from queries.results import Column, Figures, Result, Row, Table


class RiskArguments(AccountArguments):
    focus: Literal["overall", "swings", "overlap"] = Field(
        "overall", description="Or which holding swings most, or which move alike"
    )
    symbols: Symbols = Field([], description="With swings or overlap: only these holdings")


@register("risk")
def risk(arguments: RiskArguments, context: Context) -> Result:
    """How risky my holdings are together: volatility, beta, the loss on a bad day, the stocks that add most
    risk, the limits that I am over, and what past crashes would cost me. Also which holdings swing most,
    and which move most and least with the rest.
    """
    scope = Scope.of(arguments, context, BENCHMARKS)
    if arguments.focus != "overall" and scope.whole.holdings:
        return likeness.answer(scope, arguments.symbols, arguments.focus)
    assessed = report.assess(scope.whole, scope.view)
    swings = assessed["volatility_risk"]
    result = Result(
        title=_("Risk"),
        understood=scope.understood(_("Risk")),
        sentence=_("There is too little price history to measure the risk."),
        subject=scope.subject,
        columns=_columns(),
        sources=scope.sources(held.symbol for held in scope.whole.holdings),
        notes=assessed["warnings"],
    )
    if not scope.whole.holdings:
        result.sentence = _("This portfolio is all cash, so no price can hurt it.")
        return result
    if swings["unmeasured"]:
        names = ", ".join(each.label for each in instruments.get_many(swings["unmeasured"]).values())
        result.gaps.append(say("(without {names}, for want of prices)", names=names))
    if swings["volatility"] is None:
        return result
    bad_day = Decimal(swings["var"])
    result.sentence = say(
        "It swings {volatility} a year, and would lose {loss} or more on the worst day in twenty, "
        "going by the last {days} trading days.",
        volatility=percent(swings["volatility"]),
        loss=short_won(bad_day),
        days=number(swings["days"]),
    )
    result.totals = {"volatility": swings["volatility"], "beta": swings["beta"], "bad_day": bad_day}
    result.rows = [
        *(
            {"group": "sources", "name": each["name"], "symbol": each["symbol"], "risk_share": each["share"]}
            for each in swings["contributors"]
        ),
        *_crashes(scope),
    ]
    result.blocks = [
        Figures(list(result.totals)),
        Table(["risk_share"], group="sources"),
        Table(["crash_loss"], group="crashes"),
    ]
    return result


def _crashes(scope: Scope) -> list[Row]:
    return [
        {
            "group": "crashes",
            "name": test["label"],
            "crash_loss": Decimal(test["loss"]),
            "note": say("(without {names}, for want of prices)", names=", ".join(test["left_out"]))
            if test["left_out"]
            else "",
        }
        for test in stress.stress_tests(scope.whole, scope.view)
    ]


def _columns() -> dict[str, Column]:
    return {
        "volatility": Column(_("Volatility, a year"), "percent"),
        "beta": Column(_("Beta against KOSPI"), "number", places=2),
        "bad_day": Column(_("Loss on the worst day in twenty"), "short_won"),
        "risk_share": Column(_("Share of the risk"), "percent"),
        "crash_loss": Column(_("Loss on today's holdings"), "short_won"),
    }
