"""Which agent serves each kind of request. Handlers are named by path, so the web process loads none."""

from typing import NamedTuple


class Route(NamedTuple):
    agent: str
    handler: str
    # A graph's handler returns its state as well as its answer.
    is_graph: bool = False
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
    "order": Route("trading", "agents.trade.graph.handle", is_graph=True, may_pause=True),
    "edit_order": Route("trading", "agents.trade.follow_ups.edit"),
    "cancel": Route("trading", "agents.trade.cancelling.cancel"),
    "estimate": Route("trading", "agents.trade.estimate.answer"),
    "show_approvals": Route("trading", "agents.trade.follow_ups.show_approvals"),
    "show_orders": Route("trading", "agents.general.orders.answer"),
    "research": Route("research", "agents.research.graph.handle", is_graph=True),
    "price": Route("research", "agents.general.price.answer"),
    "metric": Route("research", "agents.general.metric.answer"),
    "holdings": Route("portfolio", "agents.planning.portfolio_graph.handle", is_graph=True),
    "rebalance": Route("portfolio", "agents.planning.portfolio_graph.handle", is_graph=True, may_pause=True),
    "change_settings": Route("portfolio", "agents.planning.settings.change"),
    "show_settings": Route("portfolio", "agents.planning.settings.show"),
    "record_entry": Route("portfolio", "agents.records.entries.answer"),
    "tax_estimate": Route("portfolio", "agents.records.tax.answer"),
    "export": Route("portfolio", "agents.records.export.answer"),
    "track_record": Route("portfolio", "agents.score.chat.answer"),
    "risk": Route("risk", "agents.planning.risk_graph.handle", is_graph=True),
    "strategy": Route("strategy", "agents.planning.strategy_graph.handle", is_graph=True, may_pause=True),
    "briefing": Route("briefing", "agents.briefings.handler.handle", is_graph=True),
    "watch": Route("general", "agents.watch.chat.answer"),
    "show_watches": Route("general", "agents.watch.chat.show"),
    "end_alerts": Route("general", "agents.watch.chat.end_alerts"),
    "set_exit": Route("general", "agents.watch.chat.set_exit"),
    "explain": Route("general", "agents.general.glossary.answer"),
    "market_hours": Route("general", "agents.general.hours.answer"),
    "help": Route("general", "agents.general.help.answer"),
    "reply": Route("general", "agents.answers.from_reply"),
}
