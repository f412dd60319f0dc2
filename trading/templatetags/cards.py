from datetime import date, datetime
from decimal import Decimal
from typing import Any
from urllib.parse import urlencode

from django import template
from django.template import RequestContext

from accounts.requests import investor
from market import clock, sessions
from portfolio import costs
from trading import card, confirming
from trading.models import Order, Proposal

register = template.Library()
register.filter(card.wording)
register.filter(card.order_outcome)
register.filter(card.is_ticket)


@register.simple_tag(takes_context=True)
def card_for(context: RequestContext, proposal: Proposal) -> card.Card:
    known = context.request.META
    if proposal.pending and "hama.now" not in known:
        known["hama.now"] = clock.now()
    return card.Card(proposal, investor(context.request).profile, known.get("hama.now"))


@register.filter
def usual_day(order: Order) -> date:
    return confirming.usual_day(order, clock.now())


@register.filter
def as_typed(price: Decimal) -> str:
    return f"{price.normalize():,f}"


@register.filter
def opening(order: Order) -> datetime | None:
    session = order.session_day and sessions.on(costs.exchange_of(order.instrument), order.session_day)
    return session.opens if session else None


@register.filter
def edits(suggestion: dict[str, Any], proposal: Proposal) -> bool:
    order = (suggestion["symbol"], suggestion["side"])
    return proposal.pending and any((leg.symbol, leg.side) == order for leg in proposal.legs.all())


@register.filter
def as_query(suggestion: dict[str, Any], proposal: Proposal) -> str:
    terms = {term: suggestion.get(term) or "" for term in ("symbol", "side", "quantity", "limit_price")}
    return urlencode({**terms, "portfolio": proposal.portfolio_id, "card": proposal.pk})
