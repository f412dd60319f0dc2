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
from queries.money.scope import selection_label
from queries.periods import add_months
from queries.results import Column, Result, Row, Table

SHELTERED = (AccountType.ISA, *PENSIONS)


def answer(
    accounts: Sequence[Portfolio],
    view: MarketView,
    year: int,
    wanted: str | None,
    symbols: Sequence[str],
    deposit: Decimal | None = None,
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
            "tax": Column(_("Tax if closed after three years"), "won"),
            "three_years": Column(_("Three years are up"), "date"),
            "credit": Column(_("Tax credit earned"), "won"),
            "credit_room": Column(_("More that would earn a credit"), "won"),
        },
        period=str(year),
    )
    if symbols:
        result.understood = f"{labels} · {selection_label(symbols, None)}"
        result.notes.append(_("This goes by the law and the fund's name. A broker may offer fewer."))
        return result
    if wanted == AccountType.IRP and not any(each.account_type == wanted for each in accounts):
        result.sentence = _without_an_irp(year)
    if AccountType.ISA in types:
        _add_isa(
            result, [each for each in accounts if each.account_type == AccountType.ISA], view, year, through
        )
    if set(PENSIONS) & set(types):
        _add_pensions(result, [each for each in accounts if each.account_type in PENSIONS], year, through)
        left = next((row["credit_room"] for row in result.rows if row["group"] == "pension"), ZERO)
        if year >= view.at.astimezone(SEOUL).year and left and wanted != AccountType.IRP:
            more = _credit_on(min(deposit or left, left), year)
            result.sentence = f"{more} {result.sentence.strip()}" if deposit else f"{result.sentence} {more}"
        elif year < view.at.astimezone(SEOUL).year:
            result.sentence += " " + say(
                "Money paid in now no longer counts for {year}: it counts for this year.", year=year
            )
    if result.rows:
        result.notes.append(
            _("Deposits are those on record here. Where cash is not recorded, purchases stand for them.")
        )
    result.sentence = result.sentence.strip()
    return result


def what_they_hold() -> Result:
    return Result(
        title=_("ISA and pension"),
        understood=_("What an ISA or a pension may hold"),
        sentence=_(
            "Pension savings and an IRP may hold ETFs listed in Korea, those on gold or overseas shares too, "
            "but no single stock and nothing leveraged or inverse. An IRP also bars most funds of futures. "
            "An ISA may hold Korean-listed stocks and ETFs. None may hold what is listed abroad."
        ),
    )


def _credit_on(amount: Decimal, year: int) -> str:
    law = rules.for_year(year)
    return say(
        "Paying in {amount} more would earn a credit of {credit}, or {higher} with pay up to {pay}.",
        amount=short_won(amount),
        credit=won(to_won(amount * law.pension_credit_rate)),
        higher=won(to_won(amount * law.pension_credit_rate_low_pay)),
        pay=short_won(law.pension_low_pay),
    )


def _without_an_irp(year: int) -> str:
    law = rules.for_year(year)
    more = law.pension_credit_on_with_irp - law.pension_credit_on
    return say(
        "None of your accounts here is an IRP. With one, {more} a year beyond the {alone} of pension savings "
        "earns a credit: {credit} more, or {higher} with pay up to {pay}. In return at most {risky} of it "
        "may be "
        "in risky assets, and before 55 it can mostly only be closed whole.",
        more=short_won(more),
        alone=short_won(law.pension_credit_on),
        credit=won(more * law.pension_credit_rate),
        higher=won(more * law.pension_credit_rate_low_pay),
        pay=short_won(law.pension_low_pay),
        risky=percent(law.irp_most_at_risk, 0),
    )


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
        row = isa_row(account, view, year, through)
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
    result.blocks.append(
        Table(["paid_in", "room", "taxable_income", "tax", "three_years"], group="isa", sideways=True)
    )
    result.notes += [
        terms,
        _(
            "The ISA is taken to have opened on the day of its first record. Gains on Korean "
            "shares are untaxed."
        ),
    ]


def isa_row(account: Portfolio, view: MarketView, year: int, through: date) -> Row:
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
        "three_years": add_months(replay.records[0].day, 12 * law.isa_least_years)
        if replay.records
        else None,
        # Closed early, it is taxed as a general account: no loss offsets a gain.
        "early_tax": to_won(
            (earned.paid + earned.fund_gains + sum(max(each, ZERO) for each in funds)) * law.dividend_rate
        ),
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
