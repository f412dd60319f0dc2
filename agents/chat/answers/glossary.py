"""A term's meaning, with its figure for the stock under discussion where it has one."""

from agents.chat.answers import metric
from agents.runs.answers import Answer
from agents.runs.context import RunContext
from agents.runs.requests import Explain, Metric
from queries import lexicon

_WITH_A_FIGURE = ("per", "pbr", "roe", "dividend_yield", "market_cap", "rsi", "macd")


def answer(request: Explain, run: RunContext) -> Answer:
    meaning = lexicon.terms()[request.term].meaning
    if request.symbol is None or request.term not in _WITH_A_FIGURE:
        return {"text": meaning}
    figure = metric.answer(Metric(symbol=request.symbol, metric=request.term), run)
    return {**figure, "text": f"{meaning}\n\n{figure['text']}"}
