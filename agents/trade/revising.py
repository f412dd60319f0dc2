"""Correcting or taking back one order, by what has become of it. Nothing here places an order."""

from typing import Any, cast

from django.utils.translation import gettext as _

from agents.planning.choices import button
from agents.runs import outcomes
from agents.runs.answers import Answer, from_reply
from agents.runs.context import RunContext
from agents.runs.outcomes import Outcome
from agents.runs.requests import Cancel, EditOrder, Order, Revise, Side
from agents.trade import cancelling, follow_ups, sizing
from agents.understanding import questions
from foundation.words import say
from market import instruments, refresh, store
from trading import proposals
from trading.models import Leg, Proposal


def answer(request: Revise, run: RunContext) -> Answer:
    proposal = proposals.latest_version(run.user.proposals.get(pk=request.approval_id or ""))
    if request.reminds:
        return _as_it_stands(proposal)
    if request.beside:
        return _replace_or_add(proposal, request.beside)
    leg = proposal.legs.get()
    return {"symbol": request.symbol or leg.symbol, **_revise(request, leg, run)}


def _revise(request: Revise, leg: Leg, run: RunContext) -> Answer:
    proposal, instrument = leg.proposal, instruments.get(request.symbol or leg.symbol)
    if request.price_currency not in (None, instrument.currency) and request.limit_price:
        if not request.corrects or proposal.pending:
            return from_reply(questions.wrong_currency(instrument.label, instrument.currency), run)
        request = Revise(unclear=True)
    if request.doubted:
        return _set_aside(leg, takes_changes=request.pauses)
    if request.keeps or (request.pauses and proposal.pending):
        return _as_it_stands(proposal)
    wanted = None if request.takes_back or request.unclear else _wanted(request, leg)
    same_trade = wanted is not None and (wanted.symbol, wanted.side) == (leg.symbol, leg.side)
    # More shares at another price are another order, and no change to this one.
    adds = (request.change_by or 0) > 0 and (not proposal.pending or request.limit_price)
    if proposal.pending and wanted and same_trade and not adds and _is_plain(request, leg):
        size = wanted.model_dump(include={"quantity", "amount", "amount_currency", "fraction"})
        origin = "model" if request.origin == "model" else "user"
        change = {"approval_id": str(proposal.pk), "at_market": request.at_market, "origin": origin}
        return follow_ups.edit(EditOrder(limit_price=request.limit_price, **size | change), run)
    if wanted and same_trade and adds:
        more = Order(
            symbol=leg.symbol, side=wanted.side, quantity=request.change_by, limit_price=wanted.limit_price
        )
        return _offer(_state(proposal), more)

    # Whatever is wanted now, it is not this order.
    lines = cancelling.take_back(proposal, Cancel()) if _is_open(proposal) else _state(proposal)
    filled = sum(order.filled_quantity for order in proposal.orders.all())
    if filled:
        return _after_a_fill(lines, leg, filled, wanted, same_trade)
    if wanted:
        return _offer(lines, wanted, in_place_of=proposal)
    if request.unclear:
        lines.append(_("I could not tell what you want in its place. Please give the whole order again."))
    return {"text": "\n".join(lines)}


def _is_plain(request: Revise, leg: Leg) -> bool:
    """Whether the change may go straight onto the card. A guess may only give it a smaller count."""
    if request.leaves is not None and _held_before(leg) - request.leaves > leg.quantity:
        return False
    return not request.guessed or (request.quantity or leg.quantity + 1) <= leg.quantity


def _held_before(leg: Leg) -> int:
    held = leg.proposal.portfolio.positions.filter(symbol=leg.symbol).first()
    sold = sum(order.filled_quantity for order in leg.proposal.orders.all())
    return (int(held.quantity) if held else 0) + sold


def _set_aside(leg: Leg, *, takes_changes: bool) -> Answer:
    """Takes the order out of flight, and offers again whatever of it has not filled."""
    proposal = leg.proposal
    if not _is_open(proposal):
        return _as_it_stands(proposal)
    lines = [
        _("I could not tell whether you still want this order, so I asked for it to be taken back."),
        *cancelling.take_back(proposal, Cancel()),
    ]
    unfilled = leg.quantity - sum(order.filled_quantity for order in proposal.orders.all())
    again = _wanted(Revise(quantity=unfilled), leg) if unfilled else None
    answer: Answer = {"text": "\n".join(lines)}
    if again:
        answer["choices"] = [button(again, say("Order again: {order}", order=questions.describe(again)))]
    if again and takes_changes:
        # A typed "ok" may only acknowledge the cancel.
        draft = again.model_dump(mode="json")
        answer["pending"] = {"draft": draft, "about_order": str(proposal.pk), "needs_a_tap": True}
    return answer


def _wanted(request: Revise, leg: Leg) -> Order | None:
    """The old order with the changes. None if they leave no share of it."""
    symbol, side = request.symbol or leg.symbol, request.side or cast(Side, leg.side)
    keeps_limit = leg.limit_was_named and (symbol, side) == (leg.symbol, leg.side) and not request.at_market
    size: dict[str, Any]
    if request.leaves is not None:
        # "Keep one" may be of the holding or of the order. The smaller sale is the safer guess.
        sales = [_held_before(leg) - request.leaves, leg.quantity - request.leaves]
        size = {"quantity": min(sales) if sales[0] > leg.quantity > request.leaves else sales[0]}
        if size["quantity"] < 1 or symbol != leg.symbol:
            return None
    elif request.amount is not None:
        size = {"amount": request.amount, "amount_currency": request.amount_currency}
    elif request.fraction is not None and side == "SELL" and not leg.proposal.orders.exists():
        size = {"fraction": request.fraction}
    else:
        times = request.multiple or request.fraction or 1
        size = {"quantity": request.quantity or int(leg.quantity * times) + (request.change_by or 0)}
        if request.fraction == 1 and side == "SELL":
            size = {"fraction": request.fraction}
        elif size["quantity"] < 1:
            return None
    limit = request.limit_price or (leg.limit_price if keeps_limit else None)
    return Order(symbol=symbol, side=side, limit_price=limit, **size)


def _state(proposal: Proposal) -> list[str]:
    if proposal.pending:
        return [say("A card is waiting for you: {what}", what=cancelling.wording(proposal))]
    return [outcomes.describe(order) for order in proposal.orders.all()] or [
        outcomes.report(Outcome.of(proposal.pk))["text"]
    ]


def _as_it_stands(proposal: Proposal) -> Answer:
    is_one_order = proposal.kind == Proposal.Kind.TRADE
    undoing = (
        Revise(approval_id=str(proposal.pk)) if is_one_order else Cancel(approval_ids=[str(proposal.pk)])
    )
    undo = button(undoing, say("Cancel: {what}", what=cancelling.wording(proposal)))
    return {"text": "\n".join(_state(proposal)), "choices": [undo] if _is_open(proposal) else []}


def _is_open(proposal: Proposal) -> bool:
    return proposal.pending or any(order.live for order in proposal.orders.all())


def _offer(lines: list[str], order: Order, in_place_of: Proposal | None = None) -> Answer:
    question = from_reply(questions.offer(order), None)
    question["text"] = "\n".join([*lines, question["text"]])
    if in_place_of:
        question["pending"]["about_order"] = str(in_place_of.pk)
    return question


def _after_a_fill(lines: list[str], leg: Leg, filled: int, wanted: Order | None, same_trade: bool) -> Answer:
    """The orders that would bring the holding to what is wanted, as buttons."""
    undo = Order(symbol=leg.symbol, side="SELL" if leg.side == "BUY" else "BUY", quantity=filled)
    options = [undo, wanted] if wanted else [undo]
    if wanted and same_trade and wanted.fraction is None:
        refresh.ensure([leg.symbol, store.USD_KRW])
        short = sizing.quantity_for(wanted, leg.proposal.portfolio, store.view()) - filled
        rest = Order(symbol=leg.symbol, side=wanted.side, quantity=short, limit_price=wanted.limit_price)
        options = [rest] if short > 0 else [undo.model_copy(update={"quantity": -short})] if short else []
    elif wanted and same_trade:
        options = [wanted]
    lines.append(_("What has filled cannot be cancelled or changed, and I have ordered nothing more."))
    if options:
        lines.append(_("You can make up for it with a new order, at today's price and with its own costs."))
    return {
        "text": "\n".join(lines),
        "choices": [button(each, "" if each.quantity else questions.describe(each)) for each in options],
    }


def _replace_or_add(proposal: Proposal, order: Order) -> Answer:
    order = order.model_copy(update={"checked": True})
    if not _is_open(proposal):
        return _offer([*_state(proposal), _("I have made no new order, in case you meant that one.")], order)
    legs = proposal.legs.filter(symbol=order.symbol)
    side = order.side if legs.filter(side=order.side).exists() else None
    cancel = Cancel(approval_ids=[str(proposal.pk)], symbol=order.symbol, side=side)
    replace = _("Replace the earlier one")
    question = say(
        "I have made no new order. Is this in its place, or as well? {order}", order=questions.describe(order)
    )
    return {
        "text": "\n".join([*_state(proposal), question]),
        "choices": [
            {
                "label": replace,
                "message": replace,
                "requests": [r.model_dump(mode="json") for r in (cancel, order)],
            },
            button(order, _("Order this as well")),
        ],
        "pending": {"about_order": str(proposal.pk)},
        "symbol": order.symbol,
    }
