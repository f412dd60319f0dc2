"""A standing order that may still lack its stock or its size, and the questions that complete it."""

from decimal import Decimal
from typing import Any

from django.urls import reverse
from django.utils.translation import gettext as _
from pydantic import ValidationError

from agents.runs.requests import Choice, Reply, Request, Standing
from agents.understanding import questions
from agents.understanding.clauses import Clause
from agents.understanding.companies import Mention
from agents.understanding.directory import directory
from agents.understanding.mood import moods
from agents.understanding.standing import deeds
from agents.understanding.standing.sentence import Sentence, Unclear
from agents.understanding.vocabulary import COURTESY
from foundation.rest import jsonable
from foundation.words import money, say
from market import instruments, store
from queries import measures
from watches.standing import wording

# The terms, with `currency` where the levels were given in one, and `assumed` and `origin` for the card.
Draft = dict[str, Any]

_SIZES = ("quantity", "amount", "fraction", "rest")
_ANSWER = COURTESY.extended("로 으로 해줘 worth", "이요 로 으로 씩")
# A level this many times over or under the price is more likely a slip than a plan.
_FURTHEST = Decimal(8)
_FURTHEST_IF_IN_DOUBT = Decimal("1.5")


def not_understood(words: list[str] | None = None) -> Reply:
    if words:
        why = say("I did not understand “{words}”, so I set nothing up.", words=" ".join(words)[:60])
    else:
        why = _("I could not read that as one standing order, so I set nothing up.")
    how = _(
        "Give one stock, one condition or schedule, and a size, as in “buy 10 Kakao if it falls to ₩50,000”."
    )
    return Reply(
        text=f"{why} {how}", links=[{"label": _("New standing order"), "url": reverse("new_standing_order")}]
    )


def no_named_weights() -> Reply:
    return Reply(
        text=_(
            "A recurring rebalance follows your strategy and limits, not weights named in a message, "
            "so I set nothing up."
        )
    )


def no_trailing_purchase() -> Reply:
    return Reply(
        text=_(
            "I cannot follow a price down and buy on its rebound, so I set nothing up. Name a price to buy "
            "at."
        )
    )


def offer(requests: list[Request], unknown: list[str]) -> Reply | None:
    """Sets nothing up, and says what a yes would."""
    [request, *others] = requests
    if others or not isinstance(request, Standing):
        return None
    if request.terms.action == "tell" and request.terms.change is not None:
        return None  # "Tell me … if it falls 10%" with more words is usually a question.
    meaning = wording.sentence(request.terms)
    text = say(
        "I did not understand “{words}”, so I set nothing up. Without that, did you mean this? {order}",
        words=" ".join(unknown)[:60],
        order=meaning,
    )
    choices = [Choice(label=reply, message=reply) for reply in (_("Yes, please"), _("No, thanks"))]
    return Reply(
        text=text, choices=choices, pending={"offer": request.model_dump(mode="json")}, symbol=request.symbol
    )


def about(mention: Mention, draft: Draft) -> Request:
    if mention.symbol and not mention.group:
        return complete(draft | {"symbol": mention.symbol})
    options = list(mention.rivals) or directory().members(mention.group)
    if mention.symbol and mention.symbol not in options:
        options = [*options[:-1], mention.symbol]
    stocks = [instruments.get(symbol) for symbol in options]
    text = say("Which {name} do you mean?", name=mention.typed)
    return _ask(text, draft | {"symbol": None}, [f"{each.label} ({each.code})" for each in stocks])


def complete(draft: Draft) -> Request:
    """The request, or the question that brings it one step nearer."""
    if draft["action"] != "rebalance" and not (draft.get("symbol") or draft.get("over_holdings")):
        return _ask(_("Which stock do you mean?"), draft, [])
    if doubt := _doubt_of_the_levels(draft):
        return doubt
    if "reaches" in draft:
        # From whichever side the measure is on now.
        now, level = (
            measures.value(store.view(), draft.get("watched") or draft["symbol"], draft["measure"]),
            draft["reaches"],
        )
        draft = {name: value for name, value in draft.items() if name != "reaches"}
        draft["above" if now is not None and now < Decimal(level) else "below"] = level
    if draft["action"] in ("buy", "sell") and not (draft.get("steps") or any(map(draft.get, _SIZES))):
        name = instruments.get(draft["symbol"]).label
        if draft["action"] == "buy":
            return _ask(
                say("How many shares of {name} shall I buy? An amount of money works too.", name=name),
                draft,
                [],
            )
        return _ask(
            say("How many shares of {name} shall I sell?", name=name),
            draft,
            [_("Half of them"), _("All of them")],
        )
    try:
        return Standing.model_validate(
            {"terms": draft, "assumed": draft.get("assumed", []), "origin": draft.get("origin", "user")}
        )
    except ValidationError:
        return not_understood()


def answer(message: Clause, draft: Draft) -> Request | None:
    """None where the message does not give just what was asked for."""
    sentence = Sentence(message)
    try:
        sizes = deeds.sizes(sentence)
    except Unclear:
        return None
    if moods(message) or sentence.rest.leftover(_ANSWER):
        return None
    if not draft.get("symbol"):
        return about(message.stocks[0], draft) if len(message.stocks) == 1 and not sizes else None
    same_stock = all(mention.symbol == draft["symbol"] for mention in message.stocks)
    return complete(draft | sizes[0]) if len(sizes) == 1 and same_stock else None


def _ask(text: str, draft: Draft, options: list[str]) -> Reply:
    choices = [Choice(label=option, message=option) for option in options]
    return Reply(
        text=text, choices=choices, pending={"standing": jsonable(draft)}, symbol=draft.get("symbol")
    )


def _doubt_of_the_levels(draft: Draft) -> Reply | None:
    if not (symbol := draft.get("watched") or draft.get("symbol")):
        return None
    instrument = instruments.get(symbol)
    if instrument.tradable and draft.get("currency") not in (None, instrument.currency):
        return questions.wrong_currency(instrument.label, instrument.currency)
    quote = store.view().quotes([symbol]).get(symbol)
    if quote is None or draft.get("measure") not in (None, "price"):
        return None
    furthest = _FURTHEST_IF_IN_DOUBT if draft.get("may_be_a_change") else _FURTHEST
    for part in draft.get("steps") or [draft]:
        for level in (Decimal(part[side]) for side in ("below", "above", "price") if part.get(side)):
            if not quote.price / furthest < level < quote.price * furthest:
                text = say(
                    "{name} is {now}, far from {level}, so I set nothing up. Please say the price again.",
                    name=instrument.label,
                    now=money(quote.price, instrument.currency),
                    level=money(level, instrument.currency),
                )
                return Reply(text=text, symbol=symbol)
    return None
