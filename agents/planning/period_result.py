"""Portfolio's card of gains by day, week, month and year: the `performance` query, and links that vary it."""

from collections.abc import Mapping
from decimal import Decimal
from typing import Any
from urllib.parse import urlencode

from django.utils.translation import pgettext_lazy

from queries import registry
from queries.money.scope import Scope

PERIODS = {
    "today": pgettext_lazy("period", "Day"),
    "this_week": pgettext_lazy("period", "Week"),
    "this_month": pgettext_lazy("period", "Month"),
    "ytd": pgettext_lazy("period", "Year"),
}
SPLITS = {
    "holding": pgettext_lazy("split", "Holdings"),
    "account": pgettext_lazy("split", "Accounts"),
    "cause": pgettext_lazy("split", "Price and exchange rate"),
}
SHOWN_AT_FIRST = 5


def of(scope: Scope, asked: Mapping[str, Any]) -> dict[str, Any]:
    """`asked` is the page's query string. A choice that does not exist falls back to the first."""
    splits = {key: label for key, label in SPLITS.items() if key != "account" or len(scope.accounts) > 1}
    chosen = {
        name: asked[name] if asked.get(name) in choices else next(iter(choices))
        for name, choices in (("period", PERIODS), ("by", splits))
    }
    result = registry.run("performance", scope.context.user, scope.chosen_by | chosen, scope.view)
    place = chosen | ({"account": scope.chosen_by["portfolio_id"]} if scope.chosen_by else {})

    def links(name: str, choices: Mapping[str, Any]) -> list[dict[str, Any]]:
        return [
            {
                "key": key,
                "label": label,
                "query": urlencode(place | {name: key}),
                "current": key == chosen[name],
            }
            for key, label in choices.items()
        ]

    rows = sorted(result["rows"], key=lambda row: -abs(Decimal(row["gain"])))
    return {
        "query": urlencode(place),
        "periods": links("period", PERIODS),
        "splits": links("by", splits),
        "figures": result | {"blocks": result["blocks"][:1]},
        "largest": result | {"blocks": result["blocks"][1:], "rows": rows[:SHOWN_AT_FIRST]},
        "rest": result
        | {
            "blocks": [block | {"kind": "table"} for block in result["blocks"][1:]],
            "rows": rows[SHOWN_AT_FIRST:],
        },
    }
