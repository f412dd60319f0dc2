"""A term's meaning, with its figure for the stock under discussion where it has one."""

from agents.answers import Answer
from agents.context import RunContext
from agents.general import lexicon, metric
from agents.requests import Explain, Metric

_WITH_A_FIGURE = ("per", "pbr", "roe", "dividend_yield", "market_cap", "rsi", "macd")


def answer(request: Explain, run: RunContext) -> Answer:
    meaning = lexicon.terms()[request.term].meaning
    if request.symbol is None or request.term not in _WITH_A_FIGURE:
        return {"text": meaning}
    figure = metric.answer(Metric(symbol=request.symbol, metric=request.term), run)
    return {**figure, "text": f"{meaning}\n\n{figure['text']}"}
