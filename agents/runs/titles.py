"""The words that stand in a conversation for a request that nobody typed."""

from django.utils.translation import gettext as _

from agents.runs import requests
from foundation.words import say
from market import instruments
from trading.tickets import Ticket


def of(request: requests.Request) -> str:
    match request:
        case requests.Order(quantity=int(quantity)):
            return Ticket(request.symbol, request.side, quantity, request.limit_price).wording
        case requests.Order():
            return say("An order for {name}", name=instruments.get(request.symbol).label)
        case requests.Standing():
            return _("A standing order")
        case requests.FollowApproval():
            return request.title
        case requests.Research():
            return say("Research {name}", name=instruments.get(request.symbol).label)
        case requests.Risk():
            return _("Check my risk")
        case requests.Rebalance(for_tax=True):
            return _("Year-end tax plan")
        case requests.Rebalance():
            return _("Rebalance my portfolio")
        case requests.Strategy(revise=True):
            return _("Change the weights")
        case requests.Strategy():
            return _("Draw up a strategy")
        case requests.Briefing():
            return _("The market-close briefing")
        case _:
            return _("A request")
