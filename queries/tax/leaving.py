"""Leaving an ISA or a pension: closing it now, the ISA's three years, a transfer, and drawing a pension."""

from collections.abc import Iterator, Sequence
from datetime import date

from django.utils.translation import gettext as _

from foundation.words import SEOUL, percent, say, short_won, won
from market.store import MarketView
from portfolio import valuation
from portfolio.models import AccountType, Portfolio
from portfolio.records import stored
from portfolio.rounding import to_won
from portfolio.tax import rules, withdrawals
from portfolio.tax.account_types import PENSIONS
from queries.money.scope import price_gaps
from queries.periods import short_day
from queries.results import Column, Result, Row, Table
from queries.tax.sheltered_accounts import SHELTERED, isa_row


def answer(accounts: Sequence[Portfolio], view: MarketView, wanted: str | None, about: str) -> Result:
    today = view.at.astimezone(SEOUL).date()
    types = [AccountType(wanted)] if wanted in SHELTERED else list(SHELTERED)
    if about in ("maturity", "transfer"):
        types = [AccountType.ISA]
    elif about == "payout":
        types = [each for each in types if each in PENSIONS] or list(PENSIONS)
    labels = ", ".join(str(each.label) for each in types)
    result = Result(_("ISA and pension"), f"{labels} · {_('Taking money out')}", "", columns=_columns())
    lines = [_payout(today)] if about == "payout" else [_transfer(today)] if about == "transfer" else []
    for account in (each for each in accounts if each.account_type in types):
        snapshot, replay = valuation.snapshot(account, view), stored.replayed(account)
        result.gaps += price_gaps(snapshot.holdings)
        row: Row = {"name": account.name, "value": snapshot.total_value}
        if account.account_type != AccountType.ISA:
            row["tax_now"] = withdrawals.pension_tax(row["value"], replay, account.account_type, today)
            lines.append(_closing_a_pension(row, today))
            result.notes.append(
                _("Each earlier year's deposits are taken to have earned their credit, up to its limit.")
            )
        elif replay.records:
            isa = isa_row(account, view, today.year, today)
            row |= {"three_years": isa["three_years"], "tax_later": isa["tax"]}
            row["tax_now"] = isa["early_tax"] if today < isa["three_years"] else isa["tax"]
            row["principal"] = withdrawals.principal(replay, today)
            lines += _closing_an_isa(row, today, about)
            result.notes.append(
                _(
                    "The ISA is taken to have opened on the day of its first record. Check it with your "
                    "broker."
                )
            )
        else:
            continue
        result.rows.append(row | {"left": row["value"] - row["tax_now"]})
    if not result.rows:
        lines.append(say("I have no records of an account of this type: {types}.", types=labels))
    result.sentence = " ".join(lines)
    result.blocks = [Table(["value", "tax_now", "left"])] * bool(result.rows)
    return result


def _closing_a_pension(row: Row, today: date) -> str:
    return say(
        "Closing {name} now would cost about {tax} of its {value}, and leave {left}: {rate} is taken from "
        "its "
        "gains and from deposits that earned a credit.",
        name=row["name"],
        tax=won(row["tax_now"]),
        value=short_won(row["value"]),
        left=short_won(row["value"] - row["tax_now"]),
        rate=percent(rules.for_year(today.year).pension_early_rate),
    )


def _closing_an_isa(row: Row, today: date, about: str) -> Iterator[str]:
    law = rules.for_year(today.year)
    terms = {
        "name": row["name"],
        "day": short_day(row["three_years"], with_year=True),
        "tax": won(row["tax_now"]),
    }
    if today < row["three_years"]:
        yield say("{name} reaches three years on {day}.", **terms)
        if about != "transfer":
            yield say(
                "Closing it before then forfeits the relief: about {tax} in tax, against {later} afterwards. "
                "You may take out up to the {principal} that you paid in and keep the relief, but that "
                "room is lost.",
                later=won(row["tax_later"]),
                principal=short_won(row["principal"]),
                **terms,
            )
    else:
        yield say(
            "{name} reached three years on {day}, so closing it now keeps the relief: about {tax} in tax.",
            **terms,
        )
    if about == "maturity":
        yield say(
            "You need not close it then. Closing and opening anew gives a fresh {free} free of tax, and "
            "starts the three years again.",
            free=short_won(law.isa_tax_free),
        )


def _transfer(today: date) -> str:
    law = rules.for_year(today.year)
    return say(
        "After its three years, an ISA's money that is moved into a pension within 60 days of closing "
        "earns a "
        "credit on {part} of it, up to {most}, beyond the usual limit: at most {credit} back, or {higher} "
        "with "
        "pay up to {pay}. It then falls under a pension's rules.",
        part=percent(law.isa_transfer_part, 0),
        most=short_won(law.isa_transfer_most),
        credit=won(to_won(law.isa_transfer_most * law.pension_credit_rate)),
        higher=won(to_won(law.isa_transfer_most * law.pension_credit_rate_low_pay)),
        pay=short_won(law.pension_low_pay),
    )


def _payout(today: date) -> str:
    law = rules.for_year(today.year)
    return say(
        "Drawn as a pension from 55, it is taxed at {high}, falling with age to {low} from 80. Above "
        "{limit} a "
        "year, the whole is taxed at {rate} or with your other income. Deposits that earned no credit are "
        "not taxed.",
        high=percent(law.pension_income_rates[0]),
        low=percent(law.pension_income_rates[1]),
        limit=short_won(law.pension_income_limit),
        rate=percent(law.pension_early_rate),
    )


def _columns() -> dict[str, Column]:
    return {
        "value": Column(_("Worth"), "short_won"),
        "tax_now": Column(_("Tax if closed now"), "won"),
        "tax_later": Column(_("Tax if closed after three years"), "won"),
        "left": Column(_("Left after tax"), "short_won"),
        "principal": Column(_("Paid in, less taken out"), "short_won"),
        "three_years": Column(_("Three years are up"), "date"),
    }
