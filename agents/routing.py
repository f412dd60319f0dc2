"""Which agent serves each kind of request. The web process reads it without loading any graph."""

from collections.abc import Mapping
from typing import Any, NamedTuple


class Route(NamedTuple):
    agent: str
    may_pause: bool = False


# Each agent is a node of the master graph. Paused runs name them, so they cannot be renamed.
INTENTS = {
    "research": "analysis",
    "trading": "trading",
    "portfolio": "portfolio",
    "risk": "risk",
    "strategy": "strategy",
    "briefing": "briefing",
    "general": "general",
}

ROUTES = {
    "order": Route("trading", may_pause=True),
    "edit_order": Route("trading"),
    "cancel": Route("trading"),
    "revise": Route("trading"),
    "stop_trading": Route("trading"),
    "estimate": Route("trading"),
    "show_approvals": Route("trading"),
    "show_orders": Route("trading"),
    "research": Route("research"),
    "query": Route("research"),
    "price": Route("research"),
    "metric": Route("research"),
    "ask": Route("research"),
    "holdings": Route("portfolio"),
    "rebalance": Route("portfolio", may_pause=True),
    "change_settings": Route("portfolio"),
    "show_settings": Route("portfolio"),
    "record_entry": Route("portfolio"),
    "tax_estimate": Route("portfolio"),
    "export": Route("portfolio"),
    "track_record": Route("portfolio"),
    "risk": Route("risk"),
    "strategy": Route("strategy", may_pause=True),
    "briefing": Route("briefing"),
    "watch": Route("general"),
    "show_watches": Route("general"),
    "end_alerts": Route("general"),
    "set_exit": Route("general"),
    "standing": Route("trading", may_pause=True),
    "edit_standing": Route("trading"),
    "manage_standing": Route("general"),
    "follow_approval": Route("trading", may_pause=True),
    "explain": Route("general"),
    "market_hours": Route("general"),
    "help": Route("general"),
    "reply": Route("general"),
}

# A query is the research agent's unless it is named here.
_AGENT_OF_QUERY = {
    **dict.fromkeys(("holdings", "performance", "trades", "what_if", "simulate", "tax"), "portfolio"),
    **dict.fromkeys(("calendar", "explain"), "general"),
}


def agent_of(request: Mapping[str, Any]) -> str:
    agent = ROUTES[request["kind"]].agent
    return _AGENT_OF_QUERY.get(request["name"], agent) if request["kind"] == "query" else agent
