"""A refusal's nearest working orders, as buttons."""

from typing import Any

from agents.runs.requests import EditOrder, Order, Request
from foundation.errors import Refusal


def as_choices(refusal: Refusal, refused: Request) -> list[dict[str, Any]]:
    return [
        {
            "label": order["label"],
            "message": order["label"],
            "request": _request(order, refused).model_dump(mode="json"),
        }
        for order in refusal.extra.get("suggestions", [])
    ]


def _request(order: dict[str, Any], refused: Request) -> Order | EditOrder:
    terms = {field: order[field] for field in ("symbol", "side", "quantity", "limit_price")}
    if isinstance(refused, EditOrder):
        return EditOrder(approval_id=refused.approval_id, **terms)
    period = refused.investment_period if isinstance(refused, Order) else None
    return Order(investment_period=period, **terms)
