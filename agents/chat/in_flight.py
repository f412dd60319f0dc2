"""Reading a message against the cards and orders that are in flight."""

from collections.abc import Callable
from typing import cast

from django.utils.translation import gettext as _

from accounts.models import Level
from agents.chat import recall
from agents.runs import stop_words
from agents.runs.models import Run
from agents.runs.requests import (
    Cancel,
    ChangeSettings,
    Order,
    Reply,
    Request,
    Revise,
    Side,
    StopTrading,
)
from agents.understanding import amendments, new_terms, questions, rules, second_thoughts, several_orders
from agents.understanding.clauses import Clause
from agents.understanding.cues import cue
from agents.understanding.memory import Earlier, Memory
from trading import commitments
from trading.models import Leg, Proposal
from trading.states import ProposalStatus

_FOR_GOOD = cue("앞으로|절대|다시는|영원히", "never(?! ?mind)|ever|from now on")
_BOTH = cue("둘 다|두 (?:개|건) 다|전부|모두|(?<![가-힣])다 ", "both|all|everything|either")
_THE_FIRST = cue("첫|처음|앞[에의]|먼저 (?:한|낸|넣은)", "first|earlier")
_ACTING = {"watch", "set_exit", "end_alerts", "record_entry", "rebalance", "strategy"}


def second_thought(
    run: Run, message: Clause, earlier: list[Run], asked_in: Callable[[Run], list[Request]]
) -> list[Request]:
    """What the message takes back or corrects. Nothing, where it is to be read as it stands."""
    memory = recall.memory(earlier)
    known = _orders_in_mind(run, message, earlier, asked_in)
    open_ones = [each for each in known if each.in_flight]
    if stop_words.is_bare_stop(run.message):
        return _bare_stop(open_ones, earlier, memory)
    if not known:
        return []
    offered = _offered_in_its_place(memory)
    subject = offered[0] if offered and not message.stocks else _subject(message, known)
    amended = memory.has_proposal and not memory.pending and amendments.read(message, memory)
    if amended and (len(amended) > 1 or not new_terms.needs_the_order(message, subject)):
        return []
    named = any(mention.symbol == subject.symbol for mention in message.stocks)
    strict = rules.read(run.message, memory)
    has_order = any(isinstance(request, Order) for request in strict.requests)
    if not has_order and not memory.pending and (draft := second_thoughts.sequel(message, subject)):
        order = questions.complete(draft)
        return [questions.offer(order) if isinstance(order, Order) else order]
    revision = second_thoughts.read(message, subject)
    if revision is None and subject.in_flight and not message.stocks:
        revision = second_thoughts.hesitation(message, subject, is_understood=strict.sure)
    if revision is None:
        return []
    # A question about another stock in between does not put the order out of a take-back's reach.
    reaches_back = (
        revision.takes_back
        and message.has(second_thoughts.TAKE_BACK)
        and memory.symbol != subject.symbol
        and open_ones == [subject]
        and _only_looked_since(subject, earlier)
    )
    if not (named or reaches_back) and _talk_moved_on(message, subject, memory):
        return []
    if strict.sure and _stands_as_read(strict.requests, revision, subject, reaches_back, run):
        return []
    orders = [request for request in strict.requests if isinstance(request, Order)]
    if revision.keeps:
        return [revision] if subject.approval_id and not orders else []
    if offered and subject == offered[0] and not revision.takes_back:
        return [_on_top_of(offered[1], revision)]
    if subject.approval_id is None:
        return _overtake(subject, revision, orders)
    if revision.takes_back:
        bans = [each for each in strict.requests if isinstance(each, ChangeSettings)]
        if (
            bans
            and not subject.in_flight
            and (named or message.has(_FOR_GOOD))
            and not message.has(amendments.NO)
        ):
            return []
        meant = open_ones if message.has(_BOTH) and not named and open_ones else [subject]
        return [*map(_take_back, meant), *(bans if message.has(_FOR_GOOD) else [])]
    if orders and (not revision.corrects or revision.change_by or _is_dropped(subject)):
        # A plain order, which `checked` sets against whatever is in flight.
        return []
    terse = revision.corrects or subject.in_flight or revision.change_by or revision.multiple
    return [revision] if terse else []


def checked(run: Run, requests: list[Request], portfolio_id: int) -> list[Request]:
    """With a correction or a question in place of each order that would double one in flight."""
    if not any(isinstance(request, Order) for request in requests):
        return requests
    legs = list(commitments.in_flight(run.user_id).filter(proposal__portfolio_id=portfolio_id))
    here = (
        set(Run.objects.filter(conversation_id=run.conversation_id).values_list("pk", flat=True))
        if legs
        else ()
    )
    # Elsewhere than at Pilot, an order from another conversation gets its own card, which places nothing.
    if run.user.profile.intervention_level != Level.PILOT:
        legs = [leg for leg in legs if leg.proposal.run_id in here]

    def check(order: Order) -> Request:
        same = [leg for leg in legs if (leg.symbol, leg.side) == (order.symbol, order.side)]
        if order.checked or not same:
            return order.model_copy(update={"checked": True})
        card = same[-1].proposal
        is_this_card = card.pending and card.run_id in here and card.kind == Proposal.Kind.TRADE
        if is_this_card and not order.additional:
            terms = order.model_dump(
                include={"quantity", "amount", "amount_currency", "limit_price", "origin"}
            )
            if order.fraction is None or order.side == "SELL":
                return Revise(approval_id=str(card.pk), fraction=order.fraction, **terms)
        elif is_this_card and order.quantity and order.limit_price is None:
            return Revise(approval_id=str(card.pk), change_by=order.quantity, origin=order.origin)
        return Revise(approval_id=str(card.pk), beside=order)

    return [check(request) if isinstance(request, Order) else request for request in requests]


def _orders_in_mind(
    run: Run, message: Clause, earlier: list[Run], asked_in: Callable[[Run], list[Request]]
) -> list[Earlier]:
    """Oldest first: those in flight elsewhere for a stock that is named, and then this conversation's."""
    named = [mention.symbol for mention in message.stocks if mention.symbol]
    trades = recall.proposals(earlier).filter(kind=Proposal.Kind.TRADE, replacement=None)
    legs = list(Leg.objects.filter(proposal__in=trades).select_related("proposal")) if earlier else []
    may_take_back = named and message.has(second_thoughts.TAKE_BACK)
    flying = list(commitments.in_flight(run.user_id)) if legs or may_take_back else []
    elsewhere = [
        leg
        for leg in flying
        if may_take_back
        and leg.symbol in named
        and leg not in legs
        and leg.proposal.kind == Proposal.Kind.TRADE
    ]
    known = [
        Earlier(
            leg.symbol,
            cast(Side, leg.side),
            leg.quantity,
            leg.limit_price,
            leg in flying,
            str(leg.proposal_id),
        )
        for leg in [*elsewhere, *legs]
    ]
    if earlier and earlier[0].busy and not recall.proposals(earlier[:1]).exists():
        coming = [each for each in asked_in(earlier[0]) if isinstance(each, Order)]
        known += [Earlier(each.symbol, each.side, each.quantity, each.limit_price, True) for each in coming]
    return known


def _offered_in_its_place(memory: Memory) -> tuple[Earlier, Order] | None:
    """The order that HAMA has just asked about, having cancelled the one that was corrected."""
    pending = memory.pending or {}
    if "about_order" not in pending or "draft" not in pending:
        return None
    order = Order.model_validate(pending["draft"])
    return Earlier(
        order.symbol, order.side, order.quantity, order.limit_price, False, pending["about_order"]
    ), order


def _on_top_of(offered: Order, revision: Revise) -> Revise:
    """A second correction keeps the first."""
    kept = offered.model_dump(include={"symbol", "side"} | (set() if revision.at_market else {"limit_price"}))
    changes = revision.model_dump(exclude_defaults=True)
    if offered.quantity and not {"quantity", "amount", "fraction", "leaves"} & changes.keys():
        kept["quantity"] = int(offered.quantity * changes.pop("multiple", 1)) + changes.pop("change_by", 0)
        changes["unclear"] = revision.unclear or kept["quantity"] < 1
    elif not offered.quantity and not {"quantity", "amount", "fraction", "leaves"} & changes.keys():
        kept |= offered.model_dump(include={"amount", "amount_currency", "fraction"})
    return Revise.model_validate(kept | changes)


def _subject(message: Clause, known: list[Earlier]) -> Earlier:
    symbols = {mention.symbol for mention in message.stocks}
    symbols = symbols - several_orders.kept(message) or symbols
    if named := [each for each in known if each.symbol in symbols]:
        return next((each for each in reversed(named) if each.in_flight), named[-1])
    return known[0] if message.has(_THE_FIRST) else known[-1]


def _talk_moved_on(message: Clause, subject: Earlier, memory: Memory) -> bool:
    """After a question or another stock, bare words are about that, unless they speak of the order."""
    if message.has(cue("주문|매[수도]|아까|사는 거|파는 거", "order|purchase|sale")) or message.has(
        _THE_FIRST
    ):
        return False
    if memory.pending:
        return "about_order" not in memory.pending or not message.cut().without(amendments.NO).leftover()
    return subject.approval_id is not None and memory.symbol not in (None, subject.symbol)


def _only_looked_since(subject: Earlier, earlier: list[Run]) -> bool:
    for run in earlier:
        if any(answer.get("approval_id") == subject.approval_id for answer in run.answers):
            return True
        if any(
            request["kind"] in _ACTING | {"order", "reply", "change_settings"} for request in run.requests
        ):
            return False
    return False


def _stands_as_read(
    strict: list[Request], revision: Revise, subject: Earlier, reaches_back: bool, run: Run
) -> bool:
    """Whether the strict rules, which read every word, have the better reading."""
    if any(request.kind in _ACTING | {"estimate"} for request in strict):
        return True
    cancels = [request for request in strict if isinstance(request, Cancel)]
    if not cancels or len(strict) > 1 or cancels[0].everything:
        return bool(cancels)
    is_too_late = (
        not (subject.in_flight or _is_dropped(subject)) and not commitments.in_flight(run.user_id).exists()
    )
    return not (reaches_back or is_too_late or revision.change_by)


def _is_dropped(subject: Earlier) -> bool:
    """It is over and traded nothing, so there is nothing left of it to correct."""
    traded = Proposal.objects.filter(
        pk=subject.approval_id or "", status=ProposalStatus.APPROVED, orders__filled_quantity__gt=0
    )
    return not subject.in_flight and not traded.exists()


def _take_back(subject: Earlier) -> Request:
    if subject.approval_id is None:
        return Cancel(symbol=subject.symbol, side=subject.side)
    return Revise(approval_id=subject.approval_id)


def _bare_stop(open_ones: list[Earlier], earlier: list[Run], memory: Memory) -> list[Request]:
    if open_ones:
        return [_take_back(each) for each in open_ones]
    if memory.has_proposal or (earlier and earlier[0].busy):
        return [Cancel()]
    return [] if memory.pending and "about_order" not in memory.pending else [StopTrading(everything=True)]


def _overtake(subject: Earlier, revision: Revise, orders: list[Order]) -> list[Request]:
    """The order has no card yet, so it is dropped, and the investor is asked for the one that they mean."""
    if revision.change_by and revision.change_by > 0:
        return []
    if revision.takes_back:
        return [_take_back(subject)]
    again = (
        questions.confirm(orders[0], "") if orders else Reply(text=_("Please give the whole order again."))
    )
    return [_take_back(subject), again]
