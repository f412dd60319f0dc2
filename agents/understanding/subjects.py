"""Which stock a request is about: the one named, else the one under discussion, else a question."""

from django.utils.translation import gettext as _

from agents.runs.requests import Reply, Request
from agents.understanding import questions
from agents.understanding.clauses import Clause
from agents.understanding.companies import Mention
from agents.understanding.directory import MOST_SUGGESTIONS, directory
from agents.understanding.memory import Memory
from agents.understanding.questions import Draft
from agents.understanding.vocabulary import EVERYDAY, Vocabulary, is_known, without_particle
from foundation.words import say

_LONGEST_ECHO = 40


def for_each_stock(
    clause: Clause, memory: Memory, draft: Draft, vocabulary: Vocabulary = EVERYDAY
) -> list[Request]:
    """Call this once the clause's other words are taken: any that remain may be an unknown name."""
    if clause.stocks:
        return [about(mention, draft) for mention in clause.stocks]
    if unknown := clause.leftover(vocabulary):
        return [not_found(unknown, draft, memory)]
    return [questions.complete(draft | {"symbol": memory.symbol})]


def about(mention: Mention, draft: Draft) -> Request:
    # LG is a listed company, which will do for a quote; money does not move on so loose a name.
    if mention.symbol and not (mention.group and draft["kind"] in ("order", "record_entry")):
        return questions.complete(draft | {"symbol": mention.symbol})
    options = list(mention.rivals) or directory().members(mention.group)
    if mention.symbol and mention.symbol not in options:
        options[-1] = mention.symbol
    if not options:
        return not_found([mention.typed], draft, Memory())
    return questions.which_stock(draft, say("Which {name} do you mean?", name=mention.typed), options)


def not_found(words: list[str], draft: Draft, memory: Memory) -> Reply:
    names = [without_particle(word) for word in words if not is_known(word.lower())][:3]
    if not names:
        return questions.which_stock(
            draft, _("Which stock do you mean?"), [memory.symbol] if memory.symbol else []
        )
    name = echo(names)
    options = directory().resembling(name) or [
        each for word in names for each in directory().resembling(word)
    ]
    if options:
        text = say("I don't know a stock called “{name}”. Did you mean one of these?", name=name)
    else:
        text = say(
            "I don't know a stock called “{name}”. Please give its listed name or its code.", name=name
        )
    return questions.which_stock(draft, text, list(dict.fromkeys(options))[:MOST_SUGGESTIONS])


def echo(words: list[str]) -> str:
    text = " ".join(words)
    return text if len(text) <= _LONGEST_ECHO else text[:_LONGEST_ECHO] + "…"
