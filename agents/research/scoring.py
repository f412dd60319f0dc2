"""The buy score as a plain function of the market, for anyone who wants to test it on the past."""

from agents.research import consensus
from agents.research.analyst_pool import ANALYSTS
from agents.research.findings import Subject
from agents.research.planner import STANDARD
from agents.research.verdict import Verdict
from market import instruments
from market.errors import NoData
from market.store import MarketView


def score(view: MarketView, symbol: str) -> Verdict | None:
    """What standard research would say at `view.at`. It stores nothing, and needs no run, user or model."""
    subject = Subject(view, instruments.get(symbol))
    try:
        return consensus.verdict_on(subject, {worker: ANALYSTS[worker](subject) for worker in STANDARD})
    except NoData:
        return None
