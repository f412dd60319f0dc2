"""Stops trading, or offers to in one tap, on words that `stop_words` did not take for a stop."""

from django.utils.translation import gettext as _

from agents.runs import stop_words
from agents.runs.requests import Cancel, ChangeSettings, Choice, Reply, Request, Revise, StopTrading
from agents.understanding import reactions, stop_classifier
from agents.understanding.asking import reading as asking
from agents.understanding.clauses import Clause
from agents.understanding.memory import Memory

_UNANSWERED = ("help", "reply")
# What a stop may be mistaken for.
_LOOKALIKES = (*_UNANSWERED, "ask", "query", "research", "revise", "cancel", "show_orders", "show_approvals")
_AS_A_SETTING = ChangeSettings(profile={"trading_halted": True})


def heeded(message: Clause, requests: list[Request]) -> list[Request]:
    stop = StopTrading(everything=True)
    if stop in requests or reactions.is_content(message):
        return requests
    chance = stop_classifier.chance(message.typed) if _is_worth_a_look(message, requests) else 0
    if chance >= stop_classifier.SURE and _says_nothing_else(message, requests):
        return [stop]
    if _AS_A_SETTING in requests or not _may_mean_it(message, requests, chance):
        return requests
    label = _("Stop all trading")
    offer = Reply(
        text=_("Trading is not stopped. If you meant to stop it, tap below."),
        choices=[Choice(label=label, message=label, requests=[stop.model_dump(mode="json")])],
    )
    return [*requests, offer]


def _is_worth_a_look(message: Clause, requests: list[Request]) -> bool:
    if any(each.kind not in (*_LOOKALIKES, "change_settings", "end_alerts") for each in requests):
        return False
    if stop_words.only_talks_of_stopping(message.typed) and asking.asks(message):
        return any(each.kind in (*_UNANSWERED, "revise") for each in requests)
    if stop_words.hints_at_stopping(message.typed):
        return True
    reading = asking.read(message.typed, Memory())
    return not (reading.asks_for_data and reading.topic != "orders" and reading.chance >= asking.SURE)


def _says_nothing_else(message: Clause, requests: list[Request]) -> bool:
    return (
        all(each.kind in _LOOKALIKES or each == _AS_A_SETTING for each in requests)
        and not (message.stocks or message.figures("SHARES", "MONEY", "PERCENT"))
        and not stop_words.only_talks_of_stopping(message.typed)
    )


def _may_mean_it(message: Clause, requests: list[Request], chance: float) -> bool:
    """A button too many costs nothing, so the less of a message was understood, the less it takes."""
    if any(isinstance(each, Revise) and (each.doubted or each.unclear) for each in requests):
        return True
    if any(isinstance(each, Cancel) and each.everything for each in requests):
        return True
    is_hinted = chance > 0 and not message.stocks and stop_words.hints_at_stopping(message.typed)
    is_unread = all(each.kind in _UNANSWERED for each in requests) and not asking.asks(message)
    return is_hinted or chance >= (stop_classifier.FAINT if is_unread else stop_classifier.POSSIBLE)
