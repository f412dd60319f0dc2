"""Stops trading, or offers to, on words that the stop words missed and the stop classifier did not."""

from django.utils.translation import gettext as _

from agents.runs import stop_words
from agents.runs.requests import ChangeSettings, Choice, Reply, Request, StopTrading
from agents.understanding import reactions, stop_classifier
from agents.understanding.asking import reading as asking
from agents.understanding.clauses import Clause
from agents.understanding.memory import Memory

# What a stop may be mistaken for.
_LOOKALIKES = ("help", "reply", "ask", "query", "research", "revise", "cancel", "show_orders", "show_approvals")
_AS_A_SETTING = ChangeSettings(profile={"trading_halted": True})


def heeded(message: Clause, requests: list[Request]) -> list[Request]:
    if not _is_worth_a_look(message, requests):
        return requests
    chance, stop = stop_classifier.chance(message.typed), StopTrading(everything=True)
    if chance >= stop_classifier.SURE and not stop_words.only_talks_of_stopping(message.typed):
        return [stop]
    if chance < stop_classifier.POSSIBLE or _AS_A_SETTING in requests:
        return requests
    label = _("Stop all trading")
    offer = Reply(
        text=_("Trading is not stopped. If you meant to stop it, tap below."),
        choices=[Choice(label=label, message=label, requests=[stop.model_dump(mode="json")])],
    )
    return [*requests, offer]


def _is_worth_a_look(message: Clause, requests: list[Request]) -> bool:
    if any(each.kind not in _LOOKALIKES and each != _AS_A_SETTING for each in requests):
        return False
    if message.figures("SHARES", "MONEY", "PERCENT") or reactions.is_content(message):
        return False
    if stop_words.only_talks_of_stopping(message.typed) and asking.asks(message):
        return False
    reading = asking.read(message.typed, Memory())
    return not (reading.asks_for_data and reading.topic != "orders" and reading.chance >= asking.SURE)
