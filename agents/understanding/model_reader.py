"""Where the rules are unsure, a model reads the message. If it fails or overreaches, their reading stands."""

import json
from pathlib import Path

from django.utils.translation import gettext as _

from agents.runs.requests import Ask, Help, Request, parse_request
from agents.understanding import agreement, clauses, questions, subjects
from agents.understanding.clauses import Clause
from agents.understanding.companies import Mention
from agents.understanding.cues import cue
from agents.understanding.interpretation import Intent, Interpretation
from agents.understanding.memory import Memory
from agents.understanding.questions import Draft
from agents.understanding.rules import Reading, without_repeats
from llm import prompts, writing
from llm.client import Model

PROMPT = Path(__file__).with_name("interpret.yaml")
# An investor is waiting, and the rules' reading is already at hand.
PATIENCE_SECONDS = 20
_REMEMBERED_CHARACTERS = 300

_ABOUT_A_STOCK = ("price", "metric", "research")
_ONLY_ANSWERING = (
    *_ABOUT_A_STOCK,
    *("query", "estimate", "holdings", "risk", "tax_estimate", "track_record", "explain", "market_hours"),
    *("show_orders", "show_approvals", "show_settings", "show_watches", "help", "reply"),
)
_PRONOUN = cue(
    "[이그저](?:거|것|건|게|걸| 종목| 회사| 주식)|[얘걔]", "it|its|(?:this|that|the) (?:one|stock|company)"
)


def read(text: str, by_rule: Reading, memory: Memory, model: Model, expertise: str = "") -> list[Request]:
    """`expertise` is unused, and stays for the callers of release 0.1.0."""
    conversation = {
        "earlier": [{role: said[:_REMEMBERED_CHARACTERS]} for role, said in memory.history[-4:]],
        "message": text,
    }
    prompt = prompts.render(PROMPT, conversation=json.dumps(conversation, ensure_ascii=False))

    def accept(reply: Interpretation) -> list[Request]:
        if reply.requests:
            return _requests(reply.requests, by_rule, memory)
        return [for_the_analyst(text, by_rule)] if reply.is_a_question else by_rule.requests

    written = writing.write(
        model,
        prompt,
        Interpretation,
        accept=accept,
        template=lambda: by_rule.requests,
        seconds=PATIENCE_SECONDS,
    )
    return written.value


def for_the_analyst(text: str, by_rule: Reading) -> Ask:
    """Should the model fail, the rules' reading is served in its place, but nothing of it that could act."""
    harmless = [each for each in by_rule.requests if each.kind in _ONLY_ANSWERING] or [Help(topic="unclear")]
    return Ask(question=text, fallback=[each.model_dump(mode="json") for each in harmless])


def _requests(intents: list[Intent], by_rule: Reading, memory: Memory) -> list[Request]:
    requests = []
    for intent in intents:
        request = _request(intent, by_rule.message, memory)
        if request is None:
            return by_rule.requests
        # Where both read the same thing, the rules have the detail: dates, exclusions, focus.
        same = (each for each in by_rule.requests if _is_same_request(each, request))
        requests.append(next(same, request))
    return without_repeats(requests)


def _is_same_request(by_rule: Request, by_model: Request) -> bool:
    if by_rule.kind != by_model.kind or by_rule.kind in (
        "reply",
        "help",
        "order",
        "standing",
        "cancel",
        "rebalance",
        "metric",
    ):
        return False
    return getattr(by_rule, "symbol", None) == getattr(by_model, "symbol", None)


def _request(intent: Intent, message: Clause, memory: Memory) -> Request | None:
    """None where the words typed do not bear the reading out."""
    stock = _typed_stock(intent, message)
    match intent.kind:
        case "order":
            return agreement.order(intent, stock, message) if stock else None
        case "standing_order":
            return agreement.standing(intent, stock, message) if stock else None
        case "watch":
            return agreement.watch(intent, stock, message) if stock else None
        case "never_buy" | "never_sell":
            return agreement.restriction(intent, stock, message) if stock else None
        case "cancel":
            return (
                agreement.cancel(stock, message) if stock or not (intent.company or message.stocks) else None
            )
        case "rebalance":
            return agreement.rebalance(message)
        case "metric" if intent.metric is None:
            return None
    draft: Draft = {
        "kind": intent.kind,
        "metric": intent.metric,
        "analysis_depth": intent.depth,
        "considering": intent.side,
        "strategy_type": intent.strategy_type,
    }
    if stock and intent.kind in (*_ABOUT_A_STOCK, "holdings"):
        return subjects.about(stock, draft)
    if intent.kind in _ABOUT_A_STOCK:
        return _without_a_typed_stock(intent, draft, message, memory)
    return parse_request(draft)


def _typed_stock(intent: Intent, message: Clause) -> Mention | None:
    """The stock that both the model and the message name."""
    named = clauses.parse(intent.company or "").stocks
    identities = {(mention.symbol, mention.group) for mention in named}
    return next((each for each in message.stocks if (each.symbol, each.group) in identities), None)


def _without_a_typed_stock(intent: Intent, draft: Draft, message: Clause, memory: Memory) -> Request | None:
    if message.stocks:
        return None
    guesses = [mention.symbol for mention in clauses.parse(intent.company or "").stocks if mention.symbol]
    if memory.symbol and message.has(_PRONOUN) and (guesses == [memory.symbol] or not intent.company):
        return questions.complete(draft | {"symbol": memory.symbol})
    if guesses:  # It mended a typo or knew the company by description, which is offered and not assumed.
        return questions.which_stock(draft, _("Is this the stock that you mean?"), guesses[:1])
    if intent.company and intent.company.lower() in message.typed.lower():
        return subjects.not_found([intent.company], draft, memory)
    return None
