"""Which agent serves each kind of request. The web process reads it without loading any graph."""

from collections.abc import Mapping
from typing import Any, NamedTuple


class Route(NamedTuple):
    agent: str
    may_pause: bool = False
    # It takes seconds of the processor, so it runs apart from what an investor is waiting for.
    is_long: bool = False
    # It changes nothing and is quick, so after a crash it is simply served again.
    only_reads: bool = False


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
    "estimate": Route("trading", only_reads=True),
    "show_approvals": Route("trading", only_reads=True),
    "show_orders": Route("trading", only_reads=True),
    "research": Route("research", is_long=True),
    "query": Route("research", only_reads=True),
    "price": Route("research", only_reads=True),
    "metric": Route("research", only_reads=True),
    "ask": Route("research"),
    "holdings": Route("portfolio", only_reads=True),
    "rebalance": Route("portfolio", may_pause=True),
    "change_settings": Route("portfolio"),
    "show_settings": Route("portfolio", only_reads=True),
    "record_entry": Route("portfolio"),
    "tax_estimate": Route("portfolio", only_reads=True),
    "export": Route("portfolio", only_reads=True),
    "track_record": Route("portfolio"),
    "risk": Route("risk", only_reads=True),
    "strategy": Route("strategy", may_pause=True, is_long=True),
    "briefing": Route("briefing", is_long=True),
    "watch": Route("general"),
    "show_watches": Route("general", only_reads=True),
    "end_alerts": Route("general"),
    "set_exit": Route("general"),
    "star": Route("general"),
    "add_note": Route("general"),
    "standing": Route("trading", may_pause=True),
    "edit_standing": Route("trading"),
    "manage_standing": Route("general"),
    "follow_approval": Route("trading", may_pause=True),
    "explain": Route("general", only_reads=True),
    "market_hours": Route("general", only_reads=True),
    "help": Route("general", only_reads=True),
    "reply": Route("general", only_reads=True),
}

# A query is the research agent's unless it is named here.
_AGENT_OF_QUERY = {
    **dict.fromkeys(("holdings", "performance", "trades", "what_if", "simulate", "tax"), "portfolio"),
    "risk": "risk",
    **dict.fromkeys(("calendar", "watchlist", "notes", "explain"), "general"),
}


def agent_of(request: Mapping[str, Any]) -> str:
    agent = ROUTES[request["kind"]].agent
    return _AGENT_OF_QUERY.get(request["name"], agent) if request["kind"] == "query" else agent
