"""The three kinds of investor whose trading KRX reports, and their net buying as cells."""

from collections.abc import Sequence
from decimal import Decimal

from django.utils.translation import gettext as _

from market.bars import Bars
from market.models import Flow
from queries.measures import CATALOGUE
from queries.measures.of_flows import net_in_won
from queries.results import Column, Row

FIELDS = {"foreign": "foreign_net", "institution": "institution_net", "individual": "individual_net"}


def label(investor: str) -> str:
    return {"foreign": _("Foreigners"), "institution": _("Institutions"), "individual": _("Individuals")}[
        investor
    ]


def columns() -> dict[str, Column]:
    in_shares = {
        f"{investor}_shares": Column(CATALOGUE[field].label, "shares", signed=True)
        for investor, field in FIELDS.items()
    }
    return {field: CATALOGUE[field].column() for field in FIELDS.values()} | in_shares


def nets(flows: Sequence[Flow], bars: Bars) -> Row:
    """Each kind's sum in won, and in shares where that is what the source counts."""
    row: Row = {}
    for investor, field in FIELDS.items():
        won, counts = net_in_won(flows, field, bars), [getattr(flow, field) for flow in flows]
        row[field] = None if won is None else Decimal(round(won))
        if flows and None not in counts and all(flow.unit == "shares" for flow in flows):
            row[f"{investor}_shares"] = sum(counts)
    return row
