"""Which question, button or card a message continues, and so which portfolio it is about."""

from collections.abc import Callable
from copy import copy
from dataclasses import dataclass, replace

from django.db import transaction
from django.utils.translation import gettext as _

from accounts.models import Level
from agents.chat import after_an_order, in_flight, possible_stop, recall
from agents.routing import ROUTES
from agents.runs import buttons, stop_words
from agents.runs.buttons import Button, Said
from agents.runs.context import RunContext
from agents.runs.models import Run
from agents.runs.requests import (
    ChangeSettings,
    Choice,
    Order,
    Rebalance,
    Reply,
    Request,
    Revise,
    SetExit,
    Standing,
    StopTrading,
    parse_request,
)
from agents.understanding import amendments, clauses, followups, loose_orders, reader, rules
from agents.understanding.clauses import Clause
from agents.understanding.families import notes, orders
from agents.understanding.memory import Memory
from agents.understanding.standing import corrections
from foundation.words import say
from portfolio import mine
from watches.standing import cards

MOST_CARDS = 20
Reader = Callable[[str, Memory], list[Request]]


@dataclass(frozen=True)
class Meaning:
    requests: list[Request]
    portfolio_id: int
    # The question that it answers.
    question: Said | None = None


def settle(context: RunContext) -> list[Request]:
    """The requests in the order of serving. They go on the row, where a replay or a cancel finds them."""
    run = Run.objects.get(pk=context.run_id)
    run.user = context.user
    if not run.requests:
        _record(run, meaning(run, lambda text, memory: reader.understand(text, memory, context)))
    if run.portfolio_id != context.portfolio.pk:
        context.portfolio = run.portfolio
    return [parse_request(request) for request in run.requests]


def by_rule(text: str, memory: Memory) -> list[Request]:
    return rules.read(text, memory).requests


def meaning(run: Run, read: Reader) -> Meaning:
    """Changes nothing."""
    if run.request:
        return Meaning([parse_request(run.request)], run.portfolio_id)
    if run.choice_id:
        return _tapped(buttons.find(run.user, run.choice_id), read)
    if stop_words.leaves_pilot(run.message):
        return _besides_leaving_pilot(run, read)
    earlier = recall.runs_before(run.conversation_id, run.pk)
    message = clauses.parse(run.message)
    # A note's words answer no question and correct no order.
    if notes.read(run.message, Memory()):
        return Meaning(notes.read(run.message, recall.memory(earlier)), run.portfolio_id)
    if answer := _typed_button(run, earlier, read) or _typed_answer(run, message, earlier):
        return answer
    meant = (
        _under_a_standing_card(message, earlier)
        or _second_thought(run, message, earlier)
        or _new_words(run, message, earlier, read)
    )
    requests = after_an_order.with_the_others(run, message, earlier, meant.requests)
    return replace(meant, requests=possible_stop.heeded(message, requests))


@transaction.atomic
def _record(run: Run, meant: Meaning) -> None:
    if meant.question and not _is_unanswered(meant.question):
        text = _("That question has been answered already, so I did nothing more.")
        if meant.question.place is not None:
            text = _("That button has been used, so I did nothing more. To order again, type the order.")
        meant = Meaning([Reply(text=text, questions_stay_open=True)], run.portfolio_id)
    if not run.request:
        meant = replace(meant, requests=in_flight.checked(run, meant.requests, meant.portfolio_id))
    if not (run.request or run.choice_id):
        meant = replace(meant, requests=after_an_order.reminded(run, meant.requests))
    meant = replace(meant, requests=[each for one in meant.requests for each in _per_holding(run, one)])
    # Whatever can be answered now comes before whatever may have to wait for the investor.
    requests = sorted(meant.requests, key=lambda request: ROUTES[request.kind].may_pause)
    if meant.portfolio_id != run.portfolio_id:
        run.portfolio = run.user.portfolios.get(pk=meant.portfolio_id)
        requests.insert(0, Reply(text=say("This goes on in {portfolio}.", portfolio=run.portfolio.name)))
    run.requests = [request.model_dump(mode="json") for request in requests]
    run.replies_to = meant.question.key if meant.question else ""
    run.save(update_fields=["requests", "portfolio", "replies_to"])


def _per_holding(run: Run, request: Request) -> list[Request]:
    """A standing sale over all holdings is one for each, so that every card can show its own most."""
    if (
        not isinstance(request, Standing)
        or request.terms.action != "sell"
        or request.terms.symbol
        or run.request
    ):
        return [request]
    held = run.portfolio.held_symbols()
    if not 0 < len(held) <= MOST_CARDS:
        return [
            Reply(
                text=say(
                    "That takes a card for each holding, and works for 1 to {count} holdings.",
                    count=MOST_CARDS,
                )
            )
        ]
    return [request.model_copy(update={"terms": request.terms.but(symbol=symbol)}) for symbol in sorted(held)]


def _is_unanswered(question: Said) -> bool:
    # The lock puts the two runs of a double tap one after the other.
    Run.objects.select_for_update(no_key=True).only("pk").get(pk=question.run.pk)
    replies = Run.objects.filter(conversation_id=question.run.conversation_id, replies_to=question.key)
    return not replies.exists()


def _tapped(button: Button, read: Reader) -> Meaning:
    """A button is read against the answer that it stands under, whatever has been said since."""
    under = button.under
    memory = Memory(symbol=under.answer.get("symbol"), pending=under.pending)
    requests = button.requests or read(button.choice["message"], memory)
    return Meaning(requests, button.portfolio_id, button.uses_up)


def _typed_button(run: Run, earlier: list[Run], read: Reader) -> Meaning | None:
    """A program may send a button's message in place of its id."""
    answered = {each.replies_to for each in earlier}
    for offering in earlier:
        same = [
            button
            for button in buttons.of(offering)
            if button.requests
            and button.choice["message"] == run.message
            and button.under.key not in answered
        ]
        if any(button.requests != same[0].requests for button in same):
            return _undecided(run)
        if same:
            meant = _tapped(same[0], read)
            # The same words may have been typed afresh, for the portfolio that is now active.
            return meant if same[0].choice.get("portfolio_id") else _in_either_portfolio(run, meant)
    return None


def _typed_answer(run: Run, message: Clause, earlier: list[Run]) -> Meaning | None:
    fitting = [
        Meaning([request], question.run.portfolio_id, question)
        for question in recall.open_questions(earlier)
        if (request := followups.answer(message, question.pending))
        # After a correction, a figure is one more correction, and is offered again.
        and not ("about_order" in question.pending and message.figures())
    ]
    if not fitting:
        return None
    meant = fitting[0]
    # Once a card has come between, a bare figure may as well be a change to that.
    behind_a_card = meant.question not in buttons.said_in(earlier[0]) and recall.pending_proposal(earlier)
    if len(fitting) > 1 or (behind_a_card and not message.stocks):
        return _undecided(run)
    stands_alone = meant.portfolio_id != run.portfolio_id and by_rule(run.message, Memory()) == meant.requests
    return _in_either_portfolio(run, meant) if stands_alone else meant


def _besides_leaving_pilot(run: Run, read: Reader) -> Meaning:
    """Pilot was left as the message arrived. What remains is to serve the rest of it, and to say so."""
    rest = copy(run)
    rest.message = stop_words.besides_pilot(run.message)
    readable = rest.message and not stop_words.leaves_pilot(rest.message)
    meant = meaning(rest, read) if readable else Meaning([], run.portfolio_id)
    understood = [request for request in meant.requests if request.kind != "help"]
    return replace(meant, requests=[*understood, StopTrading(pilot=True, done=True)])


def _under_a_standing_card(message: Clause, earlier: list[Run]) -> Meaning | None:
    card = recall.pending_proposal(earlier)
    if card is None or card.kind != "standing":
        return None
    requests = corrections.read(message, cards.terms_of(card), str(card.pk))
    return Meaning(requests, card.portfolio_id) if requests else None


def _second_thought(run: Run, message: Clause, earlier: list[Run]) -> Meaning | None:
    requests = in_flight.second_thought(run, message, earlier, asked_in)
    about = [each.approval_id for each in requests if isinstance(each, Revise)]
    if not requests:
        return None
    return Meaning(
        requests, run.user.proposals.get(pk=about[0] or "").portfolio_id if about else run.portfolio_id
    )


def asked_in(run: Run) -> list[Request]:
    """What a run asks for, though it may not have been read yet."""
    return [parse_request(each) for each in run.requests] or meaning(run, by_rule).requests


def _new_words(run: Run, message: Clause, earlier: list[Run], read: Reader) -> Meaning:
    memory = replace(recall.memory(earlier), held=mine.held_symbols(mine.accounts(run.user)))
    requests = [_leaving_pilot_confirmed(run, request) for request in read(run.message, memory)]
    if message.has(orders.MORE):
        more = {"additional": True}
        requests = [each.model_copy(update=more) if isinstance(each, Order) else each for each in requests]
    requests = loose_orders.offered(message, memory, requests)
    requests = after_an_order.guarded(run, message, earlier, memory, requests)
    card = recall.pending_proposal(earlier)
    if card and amendments.read(message, memory):
        return Meaning(requests, card.portfolio_id)
    if any(isinstance(request, Order) for request in requests):
        if message.has(orders.MORE) and (last := recall.last_trade(earlier)):
            return _in_either_portfolio(run, Meaning(requests, last.portfolio_id))
        if earlier and not message.stocks:
            return _in_either_portfolio(run, Meaning(requests, earlier[0].portfolio_id))
    return Meaning(requests, run.portfolio_id)


def _leaving_pilot_confirmed(run: Run, request: Request) -> Request:
    """Going from Pilot to a level that asks can place no order, so it needs no yes."""
    if run.user.profile.intervention_level != Level.PILOT:
        return request
    for level in (Level.COPILOT, Level.ADVISOR):
        if request == ChangeSettings(profile={"intervention_level": level}):
            return request.model_copy(update={"confirmed": True})
    return request


def _in_either_portfolio(run: Run, meant: Meaning) -> Meaning:
    """For words that may go on in an earlier portfolio or start anew in the active one. Trades ask which."""
    if meant.portfolio_id == run.portfolio_id:
        return meant
    if not any(isinstance(request, Order | Rebalance | SetExit) for request in meant.requests):
        return replace(meant, portfolio_id=run.portfolio_id)
    requests = [request.model_dump(mode="json") for request in meant.requests]
    choices = [
        Choice(label=label, message=label, requests=requests, portfolio_id=portfolio.pk)
        for portfolio in run.user.portfolios.filter(pk__in=[meant.portfolio_id, run.portfolio_id])
        for label in [say("In {portfolio}", portfolio=portfolio.name)]
    ]
    text = _("We were talking about another portfolio than the active one. Which is this for?")
    question = Reply(text=text, choices=choices, pending={"choose": "portfolio"})
    return Meaning([question], run.portfolio_id, meant.question)


def _undecided(run: Run) -> Meaning:
    text = _(
        "I can't tell which question that answers, so I did nothing. Tap a button under the one that you "
        "mean, or name the stock."
    )
    return Meaning([Reply(text=text, questions_stay_open=True)], run.portfolio_id)
