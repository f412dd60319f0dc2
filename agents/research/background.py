"""What research's writers get beyond the findings: distinct stories, returns, quarters and peers."""

import logging
from typing import Any

from agents.research import cache, peers
from agents.research.findings import Subject
from foundation.errors import Refusal
from llm.facts import Fact
from market.errors import MarketError
from market.models import Instrument
from queries import citable, registry

logger = logging.getLogger(__name__)

STORIES, QUARTERS = 12, 4
RETURNS = ["return_1m", "return_3m", "return_1y", "from_high"]


def stories(subject: Subject) -> list[Fact]:
    """The copies of a story count once."""
    arguments = {"symbols": [subject.symbol], "period": "2w", "limit": STORIES}
    return [fact for fact in _facts(subject, "story", "news", arguments) if fact.kind == "headline"]


def figures(subject: Subject) -> list[Fact]:
    key = cache.finding_key(subject, "background")
    if stored := cache.take([key]):
        return [Fact.from_json(fact) for fact in stored[key]["facts"]]
    stock, symbols = subject.instrument, {"symbols": [subject.symbol]}
    found = _facts(subject, "returns", "compare", symbols | {"measures": RETURNS})
    if stock.type == Instrument.Type.STOCK:
        found += _facts(subject, "quarter", "financials", symbols | {"by": "quarter", "count": QUARTERS})
    if others := peers.of(stock).symbols:
        compared = {"symbols": others, "measures": ["per", "operating_margin", "return_3m"]}
        found += [fact for fact in _facts(subject, "peer", "compare", compared) if fact.series]
    found = [fact for fact in found if fact.value is not None]
    cache.put(key, "background", {"facts": [fact.to_json() for fact in found]})
    return found


def _facts(subject: Subject, key: str, query: str, arguments: dict[str, Any]) -> list[Fact]:
    try:
        return citable.facts(key, registry.run(query, None, arguments, subject.view))
    except (Refusal, MarketError) as error:
        logger.info("Research on %s goes without %s: %s", subject.symbol, query, error.code)
        return []
