"""Stopping trading, or leaving Pilot, on a message's word."""

from accounts import profiles
from accounts.models import Level, Profile, User
from agents.runs import stop_words
from agents.runs.requests import StopTrading
from trading import stopping


def obey(user: User, message: str) -> StopTrading | None:
    """Do what the message says, and return the request that reports it, unless there is more to read."""
    everything, pilot = stop_words.stops_trading(message), stop_words.leaves_pilot(message)
    if not (everything or pilot):
        return None
    done = act(user, StopTrading(everything=everything, pilot=pilot))
    return done if everything or not stop_words.besides_pilot(message) else None


def act(user: User, request: StopTrading) -> StopTrading:
    done: dict[str, object] = {"done": True}
    if request.everything:
        done["order_ids"] = list(stopping.open_orders(user.pk).values_list("pk", flat=True))
        profiles.update(user.profile, trading_halted=True)
        done["approval_ids"] = [str(card.pk) for card in stopping.withdraw_cards(user.pk)]
    if request.pilot and Profile.objects.filter(pk=user.pk, intervention_level=Level.PILOT).exists():
        profiles.update(user.profile, intervention_level=Level.COPILOT)
    return request.model_copy(update=done)
