"""What to sell before the year ends, and by when."""

from collections.abc import Sequence

from django.urls import reverse
from django.utils.translation import gettext as _

from foundation.words import day, say, shares, won
from market.store import MarketView
from portfolio.models import Portfolio
from portfolio.tax import gains, settlement, year_end
from portfolio.tax.year_end import Plan, Step
from queries import cells
from queries.money.scope import selection_label
from queries.results import Block, Column, Figures, Items, Result, Row, Table


def answer(account: Portfolio, view: MarketView, asked_year: int, only: Sequence[str] = ()) -> Result:
    plan = year_end.plan(account, view, only)
    estimate, names = (
        gains.estimate(account, view, plan.year),
        [each.name for each in gains.taxed_together(account)],
    )
    closed = [say("It is too late for a sale to count in {year}.", year=asked_year)] * (
        asked_year < plan.year
    )
    days = {"safe": day(plan.last_safe_day), "last": day(settlement.last_day(plan.year)), "year": plan.year}
    deadline = say("To count in {year}, sell by {safe} in New York.", **days)
    rows, blocks = [_row(step) for step in plan.steps], list[Block]()
    # The page makes its proposal from the plan for all stocks.
    if rows and not only:
        page = f"{reverse('overseas_tax')}?focus=harvest"
        rows.append({"group": "next", "name": _("Make this plan a proposal"), "url": page})
    if rows:
        blocks = [
            Figures(["saved", "cost"]),
            Table(["quantity", "gain", "tax_saved"], group="sales"),
            Items([], group="next"),
        ]
    among = [say("Only {names} is considered.", names=selection_label(only, None))] * bool(only)
    return Result(
        title=_("Year-end tax plan"),
        understood=f"{', '.join(names)} · {say('Lowering the gains tax for {year}', year=plan.year)}",
        sentence=" ".join([*closed, *among, _sentence(plan), deadline]),
        rows=rows,
        totals={
            "saved": plan.saved,
            "cost": plan.cost,
            "tax": estimate.tax,
            "tax_after": gains.tax_on(plan.realised + plan.gain, plan.year),
            "room": estimate.room,
            "last_safe_day": plan.last_safe_day,
        },
        columns={
            "quantity": Column(_("Shares to sell"), "shares"),
            "gain": Column(_("Gain or loss realised"), "won", signed=True),
            "tax_saved": Column(_("Tax saved"), "won"),
            "saved": Column(_("Saved after costs"), "won"),
            "cost": Column(_("Cost of selling and buying back"), "won"),
            "tax": Column(_("Estimated tax"), "won"),
            "tax_after": Column(_("Tax after the plan"), "won"),
            "room": Column(_("Deduction left"), "won"),
            "last_safe_day": Column(_("Last safe day"), "date"),
        },
        blocks=blocks,
        gaps=estimate.warnings,
        notes=[
            say("A sale on {last} may still count, but some brokers settle it in the next year.", **days),
            _(
                "The plan only sells. If you buy back, wait a day: some brokers count a same-day "
                "purchase first."
            ),
            _("Prices and the exchange rate will move before a sale settles, so the figures are estimates."),
        ],
        arguments={"year": plan.year},
        subject=", ".join(names),
        period=str(plan.year),
    )


def _row(step: Step) -> Row:
    about = {"group": "sales", "note": step.account.name, "portfolio_id": step.account.pk}
    figures = {"quantity": step.sale.quantity, "gain": step.gain, "tax_saved": step.tax_saved}
    return cells.about(step.sale.instrument) | about | figures


def _sentence(plan: Plan) -> str:
    sales = ", ".join(f"{step.sale.instrument.label} {shares(step.sale.quantity)}" for step in plan.steps)
    tax, gain, saved = won(gains.tax_on(plan.realised, plan.year)), won(abs(plan.gain)), won(plan.saved)
    if plan.takes_losses and plan.steps:
        return say(
            "The tax stands at about {tax}. Selling {sales} takes a loss of {loss}, and saves "
            "{saved} after costs.",
            tax=tax,
            sales=sales,
            loss=gain,
            saved=saved,
        )
    if plan.takes_losses:
        return say(
            "The tax stands at about {tax}, and no overseas holding has a loss worth taking against it.",
            tax=tax,
        )
    if plan.steps:
        return say(
            "No tax is due so far. Selling {sales} takes a gain of {gain} free of tax, which "
            "saves up to {saved} in a later year, after costs.",
            sales=sales,
            gain=gain,
            saved=saved,
        )
    return _("No tax is due so far, and no overseas gain is worth taking within the deduction.")
