"""A portfolio's mode picks its broker, and the mode never changes."""

from typing import TYPE_CHECKING

from django.utils.module_loading import import_string

if TYPE_CHECKING:
    from portfolio.models import Portfolio
    from trading.brokers.base import Broker

# By path, because Django imports this package before any model may be.
BROKERS = {
    "paper": "trading.brokers.paper.PaperBroker",
    "tracked": "trading.brokers.tracked.TicketBroker",
    "kis_mock": "trading.brokers.kis.broker.KisBroker",
    "kis_live": "trading.brokers.kis.broker.KisBroker",
}


def for_portfolio(portfolio: "Portfolio") -> "Broker":
    return import_string(BROKERS[portfolio.mode])(portfolio)
