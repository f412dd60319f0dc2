"""A year's tax on overseas gains."""

from collections.abc import Iterator
from datetime import date

from django.utils.translation import gettext as _

from foundation.words import SEOUL, say, won
from market.store import MarketView
from portfolio.models import Portfolio
from portfolio.tax import gains
from portfolio.tax.gains import Estimate
from queries.results import Column, Figures, Result, Table

FILING_MONTH = 5


def answer(account: Portfolio, view: MarketView, year: int, sell_everything: bool) -> Result:
    estimate, today = (
        gains.estimate(account, view, year, sell_everything=sell_everything),
        view.at.astimezone(SEOUL).date(),
    )
    shown = ["realised", "unrealised"] if estimate.sell_everything else ["realised"]
    sentences = list(_sentences(estimate, today))
    if (
        year == today.year
        and today.month <= FILING_MONTH
        and (due := gains.estimate(account, view, year - 1).tax)
    ):
        sentences.append(
            say("For {year}, about {tax} is to be filed and paid in May.", year=year - 1, tax=won(due))
        )
    return Result(
        title=_("Overseas gains tax"),
        understood=f"{', '.join(estimate.portfolios)} · {say('Overseas gains tax for {year}', year=year)}",
        sentence=" ".join(sentences),
        rows=[
            {"name": each.name, "symbol": each.symbol} | {key: getattr(each, key) for key in shown}
            for each in estimate.stocks
        ],
        totals={key: getattr(estimate, key) for key in ("tax", *shown, "deduction", "taxable", "room")},
        columns={
            "tax": Column(_("Estimated tax"), "won"),
            "realised": Column(_("Gains on what was sold"), "won", signed=True),
            "unrealised": Column(_("Gains on what is still held"), "won", signed=True),
            "deduction": Column(_("Yearly deduction"), "won"),
            "taxable": Column(_("Taxable gain"), "won"),
            "room": Column(_("Deduction left"), "won"),
        },
        blocks=[
            Figures(["tax", *shown, "taxable" if estimate.taxable else "room"]),
            *[Table(shown, _("Stock by stock"))] * bool(estimate.stocks),
        ],
        gaps=estimate.warnings,
        notes=[*_difference(account, estimate, today), *estimate.assumptions],
        arguments={"sell_everything": estimate.sell_everything},
        subject=", ".join(estimate.portfolios),
        period=str(year),
    )


def _sentences(estimate: Estimate, today: date) -> Iterator[str]:
    figures = {"year": estimate.year, "tax": won(estimate.tax)}
    if estimate.sell_everything:
        yield say("If you sold every overseas holding, the tax for {year} would be about {tax}.", **figures)
    elif not estimate.sales:
        yield say("No overseas sale of {year} is on record, so there is no gains tax for it.", **figures)
    elif estimate.year < today.year:
        yield say("The overseas gains tax for {year} is about {tax}, filed in the May after it.", **figures)
    else:
        yield say(
            "On what you have sold so far, the overseas gains tax for {year} is about {tax}.", **figures
        )
    net = won(estimate.realised + estimate.unrealised, signed=True)
    if estimate.taxable:
        yield say(
            "The net gain is {gain}, and {taxable} of it is above the deduction.",
            gain=net,
            taxable=won(estimate.taxable),
        )
    elif estimate.stocks:
        yield say("The net gain is {gain}, within the deduction.", gain=net)
    if estimate.room and estimate.year >= today.year and not estimate.sell_everything:
        yield say("You can take {room} more in gains free of tax.", room=won(estimate.room))


def _difference(account: Portfolio, estimate: Estimate, today: date) -> Iterator[str]:
    recorded = gains.gain_as_recorded(account, estimate.year, today)
    if recorded != estimate.realised:
        yield say(
            "At the moving average and your own exchange rates, as earlier estimates and the "
            "other pages count it, the gain on sales is {gain} and its tax {tax}. "
            "The law uses the rules below.",
            gain=won(recorded, signed=True),
            tax=won(gains.tax_on(recorded, estimate.year)),
        )
