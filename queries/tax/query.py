from decimal import Decimal
from typing import Literal

from django.utils.translation import gettext as _
from pydantic import Field

from foundation.words import say
from market import instruments
from market.store import USD_KRW
from portfolio import mine
from queries.arguments import Arguments, Symbols
from queries.context import Context
from queries.registry import register
from queries.results import Next, Result, cite
from queries.tax import financial_income, leaving, overseas_gains, placement, sheltered_accounts, year_end


class TaxArguments(Arguments):
    year: int | None = Field(None, ge=2000, le=2100)
    focus: Literal["year", "harvest", "dividends", "accounts"] = "year"
    sell_everything: bool = Field(False, description="As if every overseas holding were sold now")
    account_type: Literal["general", "isa", "pension", "irp"] | None = None
    symbols: Symbols = Field([], description="Whether an account may hold these, or the only ones to harvest")
    about: Literal["closing", "maturity", "transfer", "payout", "placement", "eligibility"] | None = Field(
        None,
        description="Of an ISA or a pension. A transfer is from the one to the other",
    )
    korean_shares: bool = Field(False, description="Also say how Korean shares count")
    deposit: Decimal | None = Field(
        None, gt=0, le=10**12, description="The credit on so much more in a pension"
    )
    portfolio_id: int | None = Field(None, ge=1, lt=2**63)


@register("tax")
def tax(arguments: TaxArguments, context: Context) -> Result:
    """My Korean tax. By `focus`: a year's overseas gains tax and the room left in its deduction (year); what
    to sell before the last safe day (harvest); dividends against the threshold for comprehensive taxation
    (dividends); an ISA's or pension's room, credit and tax, and what it may hold (accounts). `about` asks
    what closing one costs, when an ISA matures, how a pension is taxed, or what is best held where.
    """
    accounts = mine.accounts(context.user, arguments.portfolio_id)
    view = context.fetch([*mine.held_symbols(accounts), USD_KRW], ["bars", "macro"])
    year, wanted = arguments.year or context.today.year, arguments.account_type
    focus = "accounts" if wanted not in (None, "general") or arguments.about else arguments.focus
    named = instruments.get_many(arguments.symbols).values()
    abroad = [stock.symbol for stock in named if stock.currency != "KRW"]
    if arguments.about == "placement":
        result = placement.answer(accounts, view)
    elif arguments.about == "eligibility" and not arguments.symbols:
        result = sheltered_accounts.what_they_hold()
    elif arguments.about and arguments.about != "eligibility":
        result = leaving.answer(accounts, view, wanted, arguments.about)
    elif focus == "accounts":
        result = sheltered_accounts.answer(accounts, view, year, wanted, arguments.symbols, arguments.deposit)
    elif focus == "harvest":
        result = year_end.answer(accounts[0], view, year, abroad)
    elif focus == "dividends":
        result = financial_income.answer(accounts[0], view, year)
    else:
        result = overseas_gains.answer(accounts[0], view, year, arguments.sell_everything)
    if focus in ("year", "harvest") and (
        korean := [stock.label for stock in named if stock.currency == "KRW"]
    ):
        lead = say(
            "{names} is listed in Korea, so neither its gain nor its loss counts in the overseas gains tax.",
            names=", ".join(korean),
        )
        result.sentence = f"{lead} {result.sentence}"
    elif focus in ("year", "harvest") and arguments.korean_shares:
        lead = _("A gain on Korean shares is not taxed, and a loss on them offsets no overseas gain.")
        result.sentence = f"{lead} {result.sentence}"
    result.arguments = {"year": year, "focus": focus} | result.arguments
    result.sources = cite(_("Trades and balances"), ["ledger"])
    chosen = arguments.model_dump(include={"portfolio_id"}, exclude_none=True)
    questions = {
        "year": _("How much overseas gains tax do I owe?"),
        "harvest": _("How can I lower my gains tax?"),
        "dividends": _("How close are my dividends to the tax threshold?"),
        "accounts": _("How much room is left in my ISA and pension?"),
    }
    result.next = [
        Next(label, "tax", chosen | {"focus": key}) for key, label in questions.items() if key != focus
    ]
    return result
