"""What became of the latest orders, as their rows have it."""

from django.urls import reverse
from django.utils.translation import gettext as _

from agents.runs import outcomes
from agents.runs.answers import Answer
from agents.runs.context import RunContext
from agents.runs.requests import ShowOrders

SHOWN = 5


def answer(request: ShowOrders, run: RunContext) -> Answer:
    orders = run.portfolio.orders.select_related("leg").order_by("-pk")
    if request.symbol:
        orders = orders.filter(leg__symbol=request.symbol)
    lines = [outcomes.describe(order) for order in orders[:SHOWN]]
    if not lines:
        text = _("There is no such order yet. A proposal becomes an order only once it is approved.")
        return {"text": text, "links": [{"label": _("Proposals awaiting you"), "url": reverse("approvals")}]}
    return {"text": "\n".join(lines), "links": [{"label": _("Your orders"), "url": reverse("orders")}]}
