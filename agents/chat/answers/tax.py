from django.urls import reverse
from django.utils.translation import gettext as _

from agents.runs.answers import Answer
from agents.runs.context import RunContext
from agents.runs.requests import TaxEstimate
from foundation.words import say, won
from market import refresh, store
from market.store import USD_KRW
from portfolio.tax import gains as tax


def answer(request: TaxEstimate, run: RunContext) -> Answer:
    refresh.ensure(
        [USD_KRW, *run.portfolio.positions.filter(quantity__gt=0).values_list("symbol", flat=True)]
    )
    estimate = tax.estimate(run.portfolio, store.view(), sell_everything=request.sell_everything)
    figures = {"year": estimate.year, "tax": won(estimate.tax), "names": ", ".join(estimate.portfolios)}
    if estimate.sell_everything:
        lines = [
            say("If you sold every overseas holding, the tax for {year} would be about {tax}.", **figures)
        ]
    else:
        lines = [
            say("On what you have sold so far, the overseas gains tax for {year} is about {tax}.", **figures)
        ]
    lines.append(
        say(
            "{names}: a net gain of {gain}, less the deduction of {deduction}, leaves {taxable} to be taxed.",
            gain=won(estimate.realised + estimate.unrealised),
            deduction=won(estimate.deduction),
            taxable=won(estimate.taxable),
            **figures,
        )
    )
    lines += [*estimate.warnings, "", _("Assumptions"), *(f"· {each}" for each in estimate.assumptions)]
    url = reverse("overseas_tax") + ("?case=everything" if estimate.sell_everything else "")
    return {"text": "\n".join(lines), "links": [{"label": _("See it stock by stock"), "url": url}]}
