"""What an ISA, pension savings or an IRP may hold, and how a Korean-listed fund is taxed elsewhere."""

import re

from foundation.errors import Refusal
from foundation.words import percent, say
from market.models import Instrument
from portfolio.models import AccountType
from portfolio.tax import rules
from portfolio.valuation import Snapshot

PENSIONS = (AccountType.PENSION, AccountType.IRP)
# The listing says of a fund only whether it holds bonds, so the rest is read from its name.
_GEARED = re.compile(r"레버리지|인버스|\dX\b")
_NOT_KOREAN_SHARES = re.compile(
    r"미국|나스닥|S&P|다우|필라델피아|차이나|중국|항셍|일본|인도|베트남|대만|유로|유럽|글로벌|선진국|신흥국|"
    r"월드|아시아|해외|금현물|골드|원유|선물|달러|채권|국고채|금리|머니마켓|리츠"
)


def why_not(account_type: str, instrument: Instrument) -> str:
    """Why that type of account may not hold it. Empty if it may."""
    named = {"name": instrument.label, "type": AccountType(account_type).label}
    if account_type == AccountType.GENERAL:
        return ""
    if instrument.currency != "KRW":
        return say("{name} is listed abroad, and {type} accounts hold only what is listed in Korea.", **named)
    if account_type in PENSIONS and instrument.type == Instrument.Type.STOCK:
        return say("{name} is a single stock, and {type} accounts hold only funds.", **named)
    if account_type in PENSIONS and _GEARED.search(instrument.name):
        return say("{name} is leveraged or inverse, which {type} accounts may not hold.", **named)
    return ""


def is_taxed_as_dividend(instrument: Instrument) -> bool:
    """A Korean-listed fund of anything but Korean shares: a gain on selling it is dividend income."""
    is_other_fund = instrument.type == Instrument.Type.ETF and _NOT_KOREAN_SHARES.search(instrument.name)
    return instrument.currency == "KRW" and bool(is_other_fund or instrument.type == Instrument.Type.BOND_ETF)


def share_at_risk(snapshot: Snapshot) -> float:
    return sum(
        held.weight or 0 for held in snapshot.holdings if held.instrument.type != Instrument.Type.BOND_ETF
    )


def enforce(before: Snapshot, after: Snapshot) -> None:
    """Refuse a purchase that the broker would. A breach by price forces no sale."""
    account_type = before.portfolio.account_type
    if account_type == AccountType.GENERAL:
        return
    owned = {held.symbol: held.quantity for held in before.holdings}
    bought = [held.instrument for held in after.holdings if held.quantity > owned.get(held.symbol, 0)]
    for instrument in bought:
        if reason := why_not(account_type, instrument):
            raise Refusal("not_in_this_account", reason)
    most, share = rules.for_year(after.at.year).irp_most_at_risk, share_at_risk(after)
    adds_risk = any(instrument.type != Instrument.Type.BOND_ETF for instrument in bought)
    if account_type == AccountType.IRP and adds_risk and share > max(most, share_at_risk(before)):
        raise Refusal(
            "not_in_this_account",
            say(
                "Risky assets would be {share} of this IRP, and the law allows {most}.",
                share=percent(share),
                most=percent(most, 0),
            ),
        )
