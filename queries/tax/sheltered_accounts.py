"""An ISA's and a pension's room, credit and tax, and what they may hold."""

from collections.abc import Iterator, Sequence
from datetime import date
from decimal import Decimal

from django.utils.translation import gettext as _

from foundation.words import SEOUL, percent, say, short_won, won
from market import instruments
from market.store import MarketView
from portfolio import valuation
from portfolio.models import AccountType, Portfolio
from portfolio.records import stored
from portfolio.records.record import ZERO
from portfolio.rounding import to_won
from portfolio.tax import account_types, income, rules
from portfolio.tax.account_types import PENSIONS
from queries.results import Column, Result, Row, Table

SHELTERED = (AccountType.ISA, *PENSIONS)


def answer(
    accounts: Sequence[Portfolio], view: MarketView, year: int, wanted: str | None, symbols: Sequence[str]
) -> Result:
    types = [AccountType(wanted)] if wanted in SHELTERED else list(SHELTERED)
    through = min(date(year, 12, 31), view.at.astimezone(SEOUL).date())
    labels = ", ".join(str(each.label) for each in types)
    result = Result(
        title=_("ISA and pension"),
        understood=f"{labels} · {year}",
        sentence=" ".join(_eligibility(types, symbols)),
        columns={
            "paid_in": Column(_("Paid in this year"), "won"),
            "room": Column(_("Room left"), "won"),
            "taxable_income": Column(_("Taxable income so far"), "won"),
            "tax": Column(_("Tax if closed now"), "won"),
            "credit": Column(_("Tax credit earned"), "won"),
            "credit_room": Column(_("More that would earn a credit"), "won"),
        },
        period=str(year),
    )
    if AccountType.ISA in types:
        _add_isa(
            result, [each for each in accounts if each.account_type == AccountType.ISA], view, year, through
        )
    if set(PENSIONS) & set(types):
        _add_pensions(result, [each for each in accounts if each.account_type in PENSIONS], year, through)
    if result.rows:
        result.notes.append(
            _("Deposits are those on record here. Where cash is not recorded, purchases stand for them.")
        )
    result.sentence = result.sentence.strip()
    return result


def _eligibility(types: Sequence[AccountType], symbols: Sequence[str]) -> Iterator[str]:
    for instrument in instruments.get_many(symbols).values():
        for each in types:
            yield account_types.why_not(each, instrument) or say(
                "{type} accounts may hold {name}.", type=each.label, name=instrument.label
            )


def _add_isa(
    result: Result, accounts: Sequence[Portfolio], view: MarketView, year: int, through: date
) -> None:
    law = rules.for_year(year)
    terms = say(
        "An ISA takes {room} a year, and unused room carries over. Kept for {years} years, its "
        "first {free} of dividends and fund gains is free of tax ({more} with pay up to {pay}), "
        "and the rest is taxed at {rate}.",
        room=short_won(law.isa_yearly_room),
        years=law.isa_least_years,
        free=short_won(law.isa_tax_free),
        more=short_won(law.isa_tax_free_low_pay),
        pay=short_won(law.isa_low_pay),
        rate=percent(law.isa_rate),
    )
    if not accounts:
        result.sentence += f" {terms}"
        result.gaps.append(_("None of your accounts is marked as an ISA."))
        return
    for account in accounts:
        row = _isa(account, view, year, through)
        result.rows.append(row)
        result.sentence += " " + say(
            "{name} can take {room} more in {year}. Its taxable income so far is {income}, so closing it at "
            "maturity would cost about {tax} in tax.",
            name=account.name,
            year=year,
            room=won(row["room"]),
            income=won(row["taxable_income"]),
            tax=won(row["tax"]),
        )
    result.blocks.append(Table(["paid_in", "room", "taxable_income", "tax"], group="isa", sideways=True))
    result.notes += [
        terms,
        _(
            "The ISA is taken to have opened in the year of its first record. Gains on Korean "
            "shares are untaxed."
        ),
    ]


def _isa(account: Portfolio, view: MarketView, year: int, through: date) -> Row:
    law, replay = rules.for_year(year), stored.replayed(account)
    deposits = income.deposits(replay, through)
    years = min(year - min(deposits, default=year) + 1, law.isa_years_of_room)
    earned = income.between(replay, date.min, through)
    funds = [
        held.value - held.cost
        for held in valuation.snapshot(account, view).holdings
        if held.value is not None and account_types.is_taxed_as_dividend(held.instrument)
    ]
    taxable = max(earned.paid + earned.fund_gains - earned.fund_losses + sum(funds, ZERO), ZERO)
    return {
        "group": "isa",
        "name": account.name,
        "paid_in": deposits.get(year, ZERO),
        "room": max(law.isa_yearly_room * years - sum(deposits.values(), ZERO), ZERO),
        "taxable_income": taxable,
        "tax": to_won(max(taxable - law.isa_tax_free, ZERO) * law.isa_rate),
    }


def _add_pensions(result: Result, accounts: Sequence[Portfolio], year: int, through: date) -> None:
    law = rules.for_year(year)
    terms = say(
        "Pension savings and an IRP take {room} a year together. The first {alone} in pension "
        "savings, or {both} with an IRP, earns a tax credit of {rate} ({more} with pay up to {pay}).",
        room=short_won(law.pension_yearly_room),
        alone=short_won(law.pension_credit_on),
        both=short_won(law.pension_credit_on_with_irp),
        rate=percent(law.pension_credit_rate),
        more=percent(law.pension_credit_rate_low_pay),
        pay=short_won(law.pension_low_pay),
    )
    if not accounts:
        result.sentence += f" {terms}"
        result.gaps.append(_("None of your accounts is marked as pension savings or an IRP."))
        return
    paid = dict.fromkeys(map(str, PENSIONS), Decimal(0))
    for account in accounts:
        paid[account.account_type] += income.deposits(stored.replayed(account), through).get(year, ZERO)
    has_irp = any(account.account_type == AccountType.IRP for account in accounts)
    most = law.pension_credit_on_with_irp if has_irp else law.pension_credit_on
    credited = min(min(paid[AccountType.PENSION], law.pension_credit_on) + paid[AccountType.IRP], most)
    row: Row = {
        "group": "pension",
        "name": ", ".join(account.name for account in accounts),
        "paid_in": sum(paid.values(), ZERO),
        "room": max(law.pension_yearly_room - sum(paid.values(), ZERO), ZERO),
        "credit": to_won(credited * law.pension_credit_rate),
        "credit_room": most - credited,
    }
    result.rows.append(row)
    result.sentence += " " + say(
        "You paid {paid} into {name} in {year}, for a tax credit of about {credit}. The part "
        "that can still earn a credit is {more}.",
        name=row["name"],
        year=year,
        paid=won(row["paid_in"]),
        credit=won(row["credit"]),
        more=won(row["credit_room"]),
    )
    result.blocks.append(Table(["paid_in", "room", "credit", "credit_room"], group="pension", sideways=True))
    result.notes.append(terms)
