"""The questions of release 0.1.0, which its stored runs and buttons still ask, as the queries of today."""

from typing import Any

from agents.runs.requests import Explain, Holdings, MarketHours, Metric, Price, Query, Request, TaxEstimate
from foundation.rest import jsonable
from queries.periods import DAY

_MEASURES = {
    "rsi": ["rsi", "rsi_wilder"],
    "macd": ["macd", "macd_signal"],
    "year_range": ["price", "high_52w", "low_52w"],
}


def current(request: Request) -> Request:
    match request:
        case Price():
            return _query("quote", symbols=[request.symbol], start=request.since and request.since + DAY)
        case Metric(metric="flow" | "news"):
            return _query("flows" if request.metric == "flow" else "news", symbols=[request.symbol])
        case Metric():
            measures = _MEASURES.get(request.metric, [request.metric])
            return _query("compare", symbols=[request.symbol], measures=measures)
        case Explain():
            return _query("explain", term=request.term, symbol=request.symbol)
        case MarketHours():
            return _query("calendar", kinds=["hours"], start=request.day, end=request.day)
        case TaxEstimate():
            return _query("tax", sell_everything=request.sell_everything)
        case Holdings():
            return _query("holdings", symbols=request.symbol and [request.symbol])
    return request


def _query(name: str, **arguments: Any) -> Query:
    return Query.of(name, jsonable({key: value for key, value in arguments.items() if value is not None}))
