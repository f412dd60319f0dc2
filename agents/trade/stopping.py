"""The answer to "stop everything" and "turn Pilot off": what was stopped, and what was not."""

from django.urls import reverse
from django.utils.translation import gettext as _

from agents.planning.choices import button
from agents.runs import outcomes, stop_switch
from agents.runs.answers import Answer
from agents.runs.context import RunContext
from agents.runs.requests import Cancel, StopTrading
from agents.trade import cancelling, upcoming
from foundation.words import say
from trading import execution, stopping
from trading.models import Order
from trading.states import LIVE


def answer(request: StopTrading, run: RunContext) -> Answer:
    if not request.done:
        request = stop_switch.act(run.user, request)
    run.user.profile.refresh_from_db()
    level = say(
        "Pilot is off. You are on {level}, so every order asks you first.",
        level=run.user.profile.get_intervention_level_display(),
    )
    lines, choices = [level] if request.pilot else [], []
    if request.everything:
        lines = [*_stopped(request, run), *lines]
    elif still_open := list(stopping.open_orders(run.user.pk).select_related("leg")):
        lines += [_("These orders are still open:"), *map(outcomes.describe, still_open)]
        ids = [str(order.proposal_id) for order in still_open]
        choices = [button(Cancel(approval_ids=ids), _("Cancel them all"))]
    link = {"label": _("Trading settings"), "url": reverse("trading_settings")}
    return {"text": "\n".join(lines), "choices": choices, "links": [link]}


def _stopped(request: StopTrading, run: RunContext) -> list[str]:
    for coming in upcoming.covered_by(Cancel(everything=True, only_orders=True), run):
        upcoming.drop(coming)
    mine = Order.objects.filter(portfolio__user=run.user).select_related("leg", "portfolio")
    stopped = mine.filter(pk__in=request.order_ids)
    for portfolio_id in set(stopped.values_list("portfolio_id", flat=True)):
        execution.settle(portfolio_id)
    cards = run.user.proposals.filter(pk__in=request.approval_ids)
    return [
        _("All your trading is stopped."),
        *map(outcomes.describe, stopped),
        *(say("Card withdrawn: {what}", what=cancelling.wording(card)) for card in cards),
        *(
            say(
                "Cancel this at your own broker if you placed it: {what}",
                what=cancelling.wording(each.proposal),
            )
            for each in mine.filter(status__in=LIVE, cancel_requested=False)
            if not stopping.open_orders().filter(pk=each.pk).exists()
        ),
        _("What has filled stands. Nothing trades until you resume, not even a stop or a target."),
    ]
