"""Whether a price or a measure is high or low against its own past."""

from datetime import date, timedelta

import numpy as np
from django.utils.translation import gettext as _

from foundation.words import percent, say
from market.models import Instrument
from market.prices import exact
from portfolio.risk.measures import TRADING_DAYS
from queries import cells, changes, measures
from queries.markets.history.past import Past, chart, share_of_days, spread, spread_columns
from queries.measures import CATALOGUE, Reading
from queries.measures import rows as measured
from queries.measures.stocks import VALUATION_GOES_OLD
from queries.periods import short_day
from queries.results import Column, Row, Table

SHORTEST_PAST = timedelta(days=120)
HIGH, LOW = 0.7, 0.3
WEEKLY = 5


def describe(past: Past, measure: str | None) -> list[str]:
    result, told = past.result, []
    result.title = _("Against its own past")
    result.columns = {"percentile": spread_columns(Column(""))["percentile"]}
    wants_price = measure in (None, "price")
    for stock in past.listed:
        told += _price(past, stock) if wants_price else []
        is_valued = stock.type == Instrument.Type.STOCK or stock.symbol in ("^KS11", "^KQ11")
        for key in ["per", "pbr"] * is_valued if wants_price else [measure or ""]:
            told.append(_measure(past, stock, key, drawn=not wants_price and len(past.listed) == 1))
    keys = ["shown_now", "shown_median", "percentile"]
    result.columns |= {"shown_now": Column(_("Latest")), "shown_median": Column(_("Median"))}
    result.blocks.append(Table(keys, group="measure"))
    return ["\n".join(filter(None, told))]


def _price(past: Past, stock: Instrument) -> list[str]:
    result, finished = past.result, past.bars(stock)
    if len(finished) < 2:
        return []
    every = changes.so_far(past.view.prices([stock.symbol])[stock.symbol]).through(past.period.end)
    price, peak = float(every.close[-1]), int(np.argmax(every.close))
    row: Row = cells.about(stock)
    row |= {"group": "price", "price": exact(price), "record": exact(every.close[peak])}
    row |= {
        "from_record": float(price / every.close[peak] - 1),
        "price_as_of": every.last_day,
        "record_as_of": every.day(peak),
    }
    row["percentile"] = spread(finished.close.tolist(), price)["percentile"]
    result.columns |= {
        "price": CATALOGUE["price"].column(),
        "record": Column(_("Highest close on record"), "money"),
        "from_record": Column(_("From the highest close"), "percent", signed=True),
        "year_return": CATALOGUE["return_1y"].column(),
    }
    values = {"name": stock.label, "price": cells.price(price, row), "since": every.day(0).year}
    if peak == len(every) - 1:
        told = [say("{name}, at {price}, is at its highest in my records, which start in {since}.", **values)]
    else:
        record = {
            "high": cells.price(row["record"], row),
            "day": short_day(every.day(peak), True),
            "gap": percent(-row["from_record"]),
        }
        told = [
            say(
                "{name}, at {price}, is {gap} below its highest close since {since}: {high} on {day}.",
                **values,
                **record,
            )
        ]
    yearly = (every.close[TRADING_DAYS:] / every.close[:-TRADING_DAYS] - 1)[-len(finished) :]
    if (
        len(yearly) > TRADING_DAYS
        and (year := measures.value(past.view, stock.symbol, "return_1y")) is not None
        and past.period.end == past.today
    ):
        row["year_return"] = year
        lower, rate = float((yearly < year).mean()), percent(year, signed=True)
        values = {"rate": rate, "share": percent(max(min(lower, 1 - lower), 0.01), 0)}
        if lower >= 0.5:
            told.append(
                say("Its last year's {rate} is in the best {share} of its one-year stretches.", **values)
            )
        else:
            told.append(
                say("Its last year's {rate} is in the worst {share} of its one-year stretches.", **values)
            )
    result.rows.append(row)
    if len(past.listed) == 1:
        result.totals = cells.about(stock)
        result.blocks.append(
            chart("price", _("Price"), finished.dates.tolist(), finished.close.tolist(), None)
        )
    return told


def _measure(past: Past, stock: Instrument, key: str, drawn: bool) -> str:
    result, now = past.result, _now(past, stock, key)
    days, values = _series(past, stock, key) if now else ([], [])
    is_usable = now and days and days[-1] - days[0] >= SHORTEST_PAST
    if (
        key == "per"
        and not (now and is_usable and past.period.end - now.day <= VALUATION_GOES_OLD)
        and _now(past, stock, "per_ttm")
    ):
        return _measure(past, stock, "per_ttm", drawn)
    measure = CATALOGUE[key]
    if not (now and is_usable):
        result.gaps.append(
            say(
                "I have too little past {measure} of {name} to compare with.",
                measure=measure.label,
                name=stock.label,
            )
        )
        return ""
    past.first_days.append(days[0])
    stats, about = spread(values, now.value), cells.about(stock)
    shown = {
        name: cells.show(stats[name], measure.column(), about) for name in ("now", "median", "low", "high")
    }
    several = len(past.listed) > 1
    row: Row = about | {
        "group": "measure",
        "measure": key,
        "subject": f"{stock.label} {measure.label}",
        "url": "",
    }
    row |= {"name": row["subject"] if several else measure.label, "note": f"{shown['low']} ~ {shown['high']}"}
    result.rows.append(
        row | stats | {"shown_now": shown["now"], "shown_median": shown["median"], "shown_now_as_of": now.day}
    )
    readings: measures.Readings = {stock.symbol: {key: now}}
    result.notes += measured.notes(readings)
    result.gaps += measured.old(readings, past.period.end)
    result.sources += measured.sources(readings)
    if drawn:
        result.totals, result.columns[key] = about, measure.column()
        result.blocks.append(chart(key, measure.label, days, values, stats["median"]))
    share = stats["percentile"]
    verdict = _("high for it") if share >= HIGH else _("low for it") if share <= LOW else _("usual for it")
    return say(
        "{name}'s {measure}, {now}, is {verdict}: above {share} of days since {since} (median {median}).",
        name=stock.label,
        measure=measure.label,
        verdict=verdict,
        since=short_day(days[0], True),
        share=share_of_days(share),
        **shown,
    )


def _now(past: Past, stock: Instrument, key: str) -> Reading | None:
    if past.period.end == past.today:
        return measures.read(past.view, [stock.symbol], [key])[stock.symbol][key]
    value = measures.past(past.view, stock.symbol, [key], [past.period.end])[key][0]
    return None if value is None else Reading(value, past.period.end, "")


def _series(past: Past, stock: Instrument, key: str) -> tuple[list[date], list[float]]:
    """A source's multiples on every weekday. What must be worked out, once a week."""
    every = np.arange(np.datetime64(past.period.start), np.datetime64(past.period.end) + 1)
    step = 1 if CATALOGUE[key].parts[0] == "valuation" else WEEKLY
    days = every[np.is_busday(every)][::-step][::-1].tolist()
    values = measures.past(past.view, stock.symbol, [key], days)[key]
    known = [(day, value) for day, value in zip(days, values, strict=True) if value is not None]
    return [day for day, _value in known], [value for _day, value in known]
