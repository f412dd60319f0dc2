"""Writing a briefing in the test's own process."""

from datetime import date, datetime

from agents.briefings import setup
from briefing import days
from briefing.context import ShowContext
from briefing.graph import graph
from llm.client import Model
from market import clock, sessions
from tests.support.model_server import Allowance

AFTER_THE_RECORDING = datetime.fromisoformat("2026-01-31T09:00+09:00")
RECORDED_DAYS = [
    days.stamp(each.day) for each in sessions.between("US", date(2025, 12, 22), date(2026, 1, 29))
]


def day_of(stamp):
    with clock.pinned(AFTER_THE_RECORDING):
        return days.resolve(stamp)


def write(stamp, *, with_model=False, tickers=("NVDA", "AAPL", "TSLA"), korean=("005930.KS", "005380.KS")):
    state = {
        "date": stamp,
        "as_of": day_of(stamp).as_of.isoformat(),
        "user_tickers": list(tickers),
        "tickers_named": False,
        "korean_holdings": list(korean),
    }
    return graph.invoke(state, context=ShowContext(Model(Allowance()) if with_model else None))


def write_for(user, stamp, market="US", kind=days.DAILY, named=(), *, with_model=False):
    """A show as that investor would get it, or as nobody's."""
    with clock.pinned(AFTER_THE_RECORDING):
        state = setup.opening_state(days.resolve(stamp, market, kind), user, list(named))
        return graph.invoke(state, context=ShowContext(Model(Allowance()) if with_model else None))


def said(show, section=None):
    return " ".join(turn["text"] for turn in show["scripts"] if section in (None, turn.get("section")))
