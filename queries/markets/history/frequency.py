"""How often a move has happened, and what followed it."""

from collections.abc import Sequence

import numpy as np
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from foundation.words import number, percent, say
from market.bars import Floats
from queries import changes
from queries.markets.history.past import Past, no_promise
from queries.periods import dated
from queries.results import Column, Row, Table

HORIZONS, IN_THE_SENTENCE = (1, 5, 20, 60), 20
FEWEST_DAYS, FEW_CASES = 60, 10


def describe(past: Past, change: float | None, days: int, streak: int | None) -> list[str]:
    result, stock = past.result, past.listed[0]
    result.title, bars = _("How often, and what followed"), past.bars(stock)
    closes = bars.close
    if len(bars) < FEWEST_DAYS + days:
        return []
    if streak:
        events = _streaks(closes, streak)
        what = (
            say("rose {count} sessions running", count=streak)
            if streak > 0
            else say("fell {count} sessions running", count=-streak)
        )
    else:
        # Rounded towards zero, so that the latest move itself counts.
        size = change or float(np.trunc((closes[-1] / closes[-1 - days] - 1) * 1000) / 1000) or -0.02
        events, result.arguments["change"] = _moves(closes, size, days), size
        values = {
            "size": percent(abs(size)),
            "span": _("in a day") if days == 1 else say("in {count} sessions", count=days),
        }
        what = (
            say("rose {size} or more {span}", **values)
            if size > 0
            else say("fell {size} or more {span}", **values)
        )
    years = (bars.last_day - bars.day(0)).days / 365.25
    last = bars.day(events[-1]) if events else None
    result.totals = {
        "times": len(events),
        "times_a_year": len(events) / years,
        "sessions": len(bars) - 1,
        "last_time": last,
    }
    result.rows = [row for horizon in HORIZONS if (row := _after(closes, events, horizon))]
    result.columns = {
        "times": Column(_("Number of such days"), "number"),
        "times_a_year": Column(_("Times a year"), "number", places=1),
        "last_time": Column(_("The last time"), "date"),
        "median": Column(_("Median return"), "percent", signed=True),
        "share_up": Column(_("Share that rose"), "percent", places=0),
        "usual_share_up": Column(_("On any day"), "percent", places=0),
        "worst": Column(_("Worst return"), "percent", signed=True),
    }
    result.blocks = [Table(["median", "share_up", "usual_share_up"], _("What followed"))]
    result.notes += [no_promise(), *[_("Only the first stock named is counted.")] * (len(past.listed) > 1)]
    count = number(years, 1).removesuffix(".0")
    span = ngettext("{count} year", "{count} years", 1 if count == "1" else 2).format(count=count)
    about = {"name": stock.label, "what": what, "span": span}
    if last is None:
        result.rows = [{"name": stock.label, "group": "none", "times": 0}]
        result.blocks = []
        return [say("In {span}, {name} never {what}.", **about)]
    counts = {"count": len(events), "yearly": number(len(events) / years, 1), "day": dated(last, past.today)}
    told = [
        say(
            "In {span}, {name} {what} {count} times: about {yearly} a year, last on {day}.",
            **about,
            **counts,
        )
    ]
    for row in (row for row in result.rows if row["sessions"] == IN_THE_SENTENCE):
        shares = {
            "share": percent(row["share_up"], 0),
            "usual": percent(row["usual_share_up"], 0),
            "median": percent(row["median"], signed=True),
        }
        told.append(
            say(
                "20 sessions on it was higher {share} of the time (usually {usual}). The median: {median}.",
                **shares,
            )
        )
    return told + [_("That is too few cases to lean on.")] * (len(events) < FEW_CASES)


def _moves(closes: Floats, size: float, days: int) -> list[int]:
    """The days on which such a move was complete. Stretches that overlap count once."""
    rates = closes[days:] / closes[:-days] - 1
    events: list[int] = []
    for at in np.flatnonzero(rates >= size if size > 0 else rates <= size) + days:
        if not events or at - events[-1] >= days:
            events.append(int(at))
    return events


def _streaks(closes: Floats, streak: int) -> list[int]:
    """The days on which a run reached that length. A longer run counts once."""
    events, length = [], 0
    for at, rate in enumerate(changes.daily_returns(closes), start=1):
        length = length + 1 if rate * streak > 0 else 0
        if length == abs(streak):
            events.append(at)
    return events


def _after(closes: Floats, events: Sequence[int], horizon: int) -> Row | None:
    ahead = closes[horizon:] / closes[:-horizon] - 1
    followed = ahead[[at for at in events if at < len(ahead)]]
    if not len(followed):
        return None
    return {
        "name": _("The next session") if horizon == 1 else say("{count} sessions later", count=horizon),
        "sessions": horizon,
        "cases": len(followed),
        "median": float(np.median(followed)),
        "share_up": float((followed > 0).mean()),
        "usual_share_up": float((ahead > 0).mean()),
        "worst": float(followed.min()),
    }
