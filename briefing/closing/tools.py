"""The closing agent's two tools. Both read only what the show may know."""

from collections.abc import Sequence
from datetime import date
from functools import partial
from itertools import groupby
from typing import Any, Literal

import numpy as np
from django.utils.translation import gettext as _
from pydantic import BaseModel, ConfigDict, Field

from briefing.days import ShowDay, stamp
from briefing.evidence.moves import name_of
from briefing.prose import spoken
from foundation.words import number
from llm.errors import ToolError
from llm.facts import Fact
from llm.tools import Tool
from market import instruments
from market.bars import Bars
from market.errors import MarketError

MAX_ROWS = 200
_PERIODS = {"1d": "%Y-%m-%d", "1wk": "%G-%V", "1mo": "%Y-%m"}


class CalendarQuery(BaseModel):
    model_config = ConfigDict(coerce_numbers_to_str=True)

    id: str | None = Field(None, description="An event's id, from the calendar list.")
    date: str | list[str] | None = Field(None, description="YYYYMMDD: one, a list, or several with commas.")


class PriceQuery(BaseModel):
    model_config = ConfigDict(coerce_numbers_to_str=True)

    ticker: str = Field(description="As Yahoo spells it, such as ^GSPC or SPY.")
    start_date: str = Field(description="YYYY-MM-DD or YYYYMMDD.")
    end_date: str = Field(description="The last day, included.")
    interval: Literal["1d", "1wk", "1mo"] = "1d"


def for_run(day: ShowDay, calendar: Sequence[dict[str, Any]]) -> list[Tool]:
    return [
        Tool(
            "get_calendar",
            "An event's time, impact, forecast and previous figure, by id or by date.",
            CalendarQuery,
            partial(get_calendar, calendar),
        ),
        Tool(
            "get_ohlcv",
            f"Prices up to the show's day, at most {MAX_ROWS} rows.",
            PriceQuery,
            partial(get_ohlcv, day),
        ),
    ]


def get_calendar(calendar: Sequence[dict[str, Any]], query: CalendarQuery) -> dict[str, Any]:
    if query.id:
        wanted = query.id.strip().removeprefix("calendar#")
        event = next((event for event in calendar if event["id"] == wanted), None)
        return {"mode": "id", "found": event is not None, "event": event}
    given = query.date if isinstance(query.date, list) else [query.date or ""]
    dates = list(
        dict.fromkeys(stamp(_day(part)) for text in given for part in text.split(",") if part.strip())
    )
    if not dates:
        raise ToolError("Give an id, or a date as YYYYMMDD.")
    events = [event for event in calendar if event["est_date"] in dates]
    return {"mode": "date", "count": len(events), "dates": dates, "events": events}


def get_ohlcv(day: ShowDay, query: PriceQuery) -> dict[str, Any]:
    start, end = _day(query.start_date), _day(query.end_date)
    if start > end:
        raise ToolError("start_date is after end_date.")
    try:
        symbol = instruments.resolve(query.ticker).symbol
        bars = day.view.bars(symbol).through(min(end, day.date))
    except MarketError as error:
        raise ToolError(error.detail) from error
    bars = bars[bars.dates >= np.datetime64(start)]
    if not bars:
        raise ToolError(f"{symbol} has no prices in that range. The show knows nothing after {day.date}.")
    periods = groupby(range(len(bars)), key=lambda index: bars.day(index).strftime(_PERIODS[query.interval]))
    spans = [np.array(list(indices)) for _period, indices in periods]
    rows = [_row(bars[span]) for span in spans[-MAX_ROWS:]]
    return {"ticker": symbol, "interval": query.interval, "truncated": len(spans) > MAX_ROWS, "rows": rows}


def closes(reply: dict[str, Any]) -> list[Fact]:
    """What get_ohlcv told, as facts to point at. A longer row is dated by its first day, so it gives none."""
    name = name_of(instruments.get(reply["ticker"]))
    return [
        Fact(
            f"close#{reply['ticker']}@{row['date']}",
            _("closing level"),
            row["close"],
            shown=number(row["close"], 2),
            subject=name,
            measure=_("closing level"),
            period=spoken.day(date.fromisoformat(row["date"]), weekday=False),
        )
        for row in reply["rows"]
        if row["close"] is not None and reply["interval"] == "1d"
    ]


def _row(bars: Bars) -> dict[str, Any]:
    values = {
        "open": bars.open[0],
        "high": bars.high.max(),
        "low": bars.low.min(),
        "close": bars.close[-1],
        "volume": bars.volume.sum(),
    }
    known = {name: None if np.isnan(value) else round(float(value), 4) for name, value in values.items()}
    return {"date": bars.day(0).isoformat(), **known}


def _day(text: str) -> date:
    try:
        return date.fromisoformat(text.strip())
    except ValueError as error:
        raise ToolError(f"{text[:40]!r} is not a date. Write it as YYYYMMDD.") from error
