"""A year's dividends and interest against the threshold for comprehensive taxation."""

from collections import defaultdict
from datetime import date
from decimal import Decimal

from django.utils.translation import gettext as _

from foundation.words import SEOUL, percent, say, short_won, won
from market import instruments
from market.store import MarketView
from portfolio.models import AccountType, Portfolio
from portfolio.records import stored
from portfolio.records.record import ZERO
from portfolio.tax import gains, income, rules
from queries.results import BarChart, Column, Figures, Result


def answer(account: Portfolio, view: MarketView, year: int) -> Result:
    law, accounts = rules.for_year(year), gains.taxed_together(account)
    span = date(year, 1, 1), min(date(year, 12, 31), view.at.astimezone(SEOUL).date())
    taxed = [each for each in accounts if each.account_type == AccountType.GENERAL]
    incomes = [income.between(stored.replayed(each), *span) for each in taxed]
    by_payer: dict[str, Decimal] = defaultdict(Decimal)
    for record in (record for each in incomes for record in each.payments):
        by_payer[instruments.get(record.symbol).label if record.symbol else _("Interest")] += record.value
    if fund_gains := sum((each.fund_gains for each in incomes), ZERO):
        by_payer[_("Gains on overseas and bond funds, at most")] = fund_gains
    total = sum(by_payer.values(), ZERO)
    figures = {"year": year, "total": won(total), "threshold": short_won(law.income_threshold)}
    if total > law.income_threshold:
        sentence = say(
            "Your financial income of {year} is {total}, over the {threshold} above which it is "
            "taxed with your other income.",
            **figures,
        )
    else:
        sentence = say(
            "Your financial income of {year} is {total} before tax, {room} under the {threshold} "
            "above which it would be taxed with your other income.",
            room=won(law.income_threshold - total),
            **figures,
        )
    names = ", ".join(each.name for each in taxed or accounts)
    return Result(
        title=_("Dividend tax"),
        understood=f"{names} · {say('Dividends and interest of {year}', year=year)}",
        sentence=sentence,
        rows=[
            {"name": name, "income": paid}
            for name, paid in sorted(by_payer.items(), key=lambda pair: -pair[1])
        ],
        totals={
            "income": total,
            "withheld": sum((each.withheld for each in incomes), ZERO),
            "threshold": law.income_threshold,
        },
        columns={
            "income": Column(_("Income before tax"), "won"),
            "withheld": Column(_("Tax withheld"), "won"),
            "threshold": Column(_("Threshold"), "short_won"),
        },
        blocks=[Figures(["income", "withheld", "threshold"]), *[BarChart(["income"])] * bool(by_payer)],
        gaps=[_("Only what is on record here is counted. Interest at your bank counts too.")],
        notes=[
            say(
                "Korea withholds {rate}. The United States withholds 15%, and Korea then takes no more.",
                rate=percent(law.dividend_rate),
            ),
            _(
                "Income inside an ISA or a pension does not count. Separate taxation of high "
                "dividends is left out."
            ),
        ],
        subject=names,
        period=str(year),
    )
