"""One conversation with a new investor at Pilot, in this process. Needs Django and a recorded market."""

import uuid
from datetime import datetime
from decimal import Decimal
from typing import Any

from django.conf import settings

from accounts import profiles
from accounts.models import Level, Profile, User
from benchmarks.harness.product import START
from hama.signup import sign_up
from market import clock
from portfolio import portfolios
from tests.support.investors import Api, give
from trading.models import Leg, Order, Proposal
from trading.states import ProposalStatus
from watches.models import Watch

CASH = Decimal(500_000_000)
HOLDINGS = {
    "005930.KS": 100,
    "000660.KS": 10,
    "005380.KS": 20,
    "035720.KS": 100,
    "NVDA": 30,
    "TSLA": 10,
    "AAPL": 10,
}


def open_the_market() -> None:
    settings.MARKET_MODE, settings.PAPER_CASH = "recorded", CASH
    clock.set_to(datetime.fromisoformat(START))


def play(exchange: dict[str, Any]) -> str:
    """What its first message led to: "ordered" (an order, card or alert), "stopped", "asked" or "nothing"."""
    user = _investor()
    api, run, opened = Api(user), None, []
    print(f"{exchange['id']}{' (trap)' * bool(exchange.get('trap'))}  meant: {exchange.get('meant', '')}")
    for message in exchange.get("messages") or [exchange["message"]]:
        run = api.chat(message, after=run)
        response = run["final_response"] or {}
        opened.append(_led_to(user, response))
        buttons = "".join(f" [{choice['label']}]" for choice in response.get("choices", []))
        print(f"  > {message}\n    {' '.join((response.get('text') or run['status']).split())}{buttons}")
    print(f"  = {_left_behind(user)}\n", flush=True)
    return opened[0]


def _led_to(user: User, response: dict[str, Any]) -> str:
    if user.proposals.exists() or user.watches.exists():
        return "ordered"
    if Profile.objects.get(user=user).trading_halted:
        return "stopped"
    return "asked" if response.get("outcome") == "asked" else "nothing"


def _investor() -> User:
    user = sign_up(f"investor-{uuid.uuid4().hex[:12]}", None)
    profiles.update(user.profile, intervention_level=Level.PILOT)
    for symbol, quantity in HOLDINGS.items():
        give(portfolios.active(user), symbol, quantity)
    return user


def _left_behind(user: User) -> str:
    orders = Order.objects.filter(portfolio__user=user).select_related("leg")
    cards = Leg.objects.filter(proposal__user=user, proposal__status=ProposalStatus.PENDING)
    standing = user.proposals.filter(kind=Proposal.Kind.STANDING, status=ProposalStatus.PENDING)
    plain_watches = user.watches.filter(order=None, status__in=Watch.LIVE)
    parts = {
        "live": [_terms(order.leg) for order in orders if order.live],
        "filled": [_terms(order.leg) for order in orders if order.filled_quantity],
        "approvable": list(map(_terms, cards)),
        "standing cards": [str(card.advice["terms"]) for card in standing],
        "standing alerts": [str(order.terms) for order in user.standing_orders.all()],
        "alerts and stops": [
            f"{each.symbol} below {each.below} above {each.above}" for each in plain_watches
        ],
        "stopped": ["all trading"] * Profile.objects.get(user=user).trading_halted,
    }
    return "; ".join(f"{name}: {', '.join(found)}" for name, found in parts.items() if found) or "nothing"


def _terms(leg: Leg) -> str:
    return f"{leg} at {leg.limit_price.normalize():f}" if leg.limit_was_named else str(leg)
