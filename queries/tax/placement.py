"""Which holdings gain from the account that they are in."""

from collections.abc import Sequence

from django.utils.translation import gettext as _

from foundation.words import say
from market.models import Instrument
from market.store import MarketView
from portfolio import mine
from portfolio.models import AccountType, Portfolio
from portfolio.tax.account_types import is_taxed_as_dividend
from queries import cells
from queries.money.scope import names_of
from queries.results import Column, Items, Result


def answer(accounts: Sequence[Portfolio], view: MarketView) -> Result:
    placed: dict[str, list[Instrument]] = {}
    rows = []
    for part in mine.snapshots(accounts, view):
        sheltered = part.portfolio.account_type != AccountType.GENERAL
        for stock in (held.instrument for held in part.holdings):
            effect = _effect(stock, sheltered)
            placed.setdefault(effect, []).append(stock)
            rows.append(cells.about(stock) | {"note": part.portfolio.name, "effect": effect})
    lead = _(
        "An ISA or a pension helps most with dividends and with Korean-listed overseas or bond funds. A "
        "gain on "
        "Korean shares is untaxed anywhere, so holding them there loses nothing but uses up room."
    )
    exposed = placed.get(_effect_of_a_taxed_fund())
    verdict = (
        say("{names} would be taxed less in an ISA or a pension.", names=names_of(exposed))
        if exposed
        else _("You hold no such fund in a general account.")
    )
    return Result(
        title=_("ISA and pension"),
        understood=f"{', '.join(each.name for each in accounts)} · {_('What is held where')}",
        sentence=f"{lead} {verdict}",
        rows=rows,
        columns={"effect": Column(_("Tax"))},
        blocks=[Items(["effect"])] * bool(rows),
    )


def _effect(stock: Instrument, sheltered: bool) -> str:
    if stock.currency != "KRW":
        return _("Only a general account can hold it")
    if is_taxed_as_dividend(stock):
        return _("Gains and dividends are sheltered") if sheltered else _effect_of_a_taxed_fund()
    return _("Only its dividends gain from the account") if sheltered else _("Only its dividends are taxed")


def _effect_of_a_taxed_fund() -> str:
    return _("Gains and dividends are both taxed")
