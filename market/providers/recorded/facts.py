"""The files of a recorded market beside its listing and bars, and the moment from which each row is known."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from decimal import Decimal
from typing import Any

from market import releases
from market.models import (
    CalendarEvent,
    Company,
    Consensus,
    CorporateAction,
    EarningsDate,
    Fact,
    Filing,
    Financial,
    Flow,
    Headline,
    Instrument,
    MacroPoint,
    Quarter,
    Valuation,
)
from market.providers.recorded.tables import Row
from market.sessions import Session
from market.timetables import ExchangeHours, timetable

Fields = dict[str, Any]
Listing = Mapping[str, Instrument]


@dataclass(frozen=True)
class FactFile:
    name: str
    model: type[Fact]
    required: tuple[str, ...]
    identity: tuple[str, ...]
    parse: Callable[[Row, Listing], Fields]


def _session(row: Row, column: str, listing: Listing) -> Session:
    instrument = listing.get(row.text("symbol"))
    # Of an unlisted symbol's possible closes, New York's is the later.
    return (timetable(instrument) if instrument else ExchangeHours("US")).session(row.day(column))


def _flow(row: Row, listing: Listing) -> Fields:
    session = _session(row, "date", listing)
    return {
        "symbol": row["symbol"],
        "date": session.day,
        "known_at": session.closes,
        "unit": row.text("unit"),
        "foreign_holding_pct": row.number("foreign_holding_pct"),
        **{name: row.whole(name) for name in ("foreign_net", "institution_net", "individual_net")},
    }


def _valuation(row: Row, listing: Listing) -> Fields:
    session = _session(row, "as_of", listing)
    return {
        "symbol": row["symbol"],
        "date": session.day,
        "known_at": session.closes,
        "market_cap": row.whole("market_cap"),
        **{name: row.number(name) for name in ("per", "pbr", "roe_pct", "dividend_yield_pct")},
    }


def _financial(row: Row, listing: Listing) -> Fields:
    year = int(row.text("fiscal_year"))
    amounts = ("revenue", "operating_income", "net_income", "equity", "liabilities")
    return {
        "symbol": row.text("symbol"),
        "fiscal_year": year,
        "basis": row.text("basis"),
        "known_at": row.moment("released_utc") or releases.of_statement(year),
        **{name: row.whole(name) for name in amounts},
    }


def _exchange(row: Row, listing: Listing) -> str:
    instrument = listing.get(row.text("symbol"))
    return (instrument and instrument.exchange) or "US"


def _quarter(row: Row, listing: Listing) -> Fields:
    end, released = row.day("period_end"), row.day("released") if row["released"] else None
    if released and released < end:
        raise ValueError("released is before period_end")
    return {
        "symbol": row.text("symbol"),
        "period_end": end,
        "released": released,
        "basis": row["basis"] or "CFS",
        "known_at": row.moment("released_utc") or releases.of_quarter(end, released, _exchange(row, listing)),
        **{name: row.whole(name) for name in ("revenue", "operating_income", "net_income")},
        **{name: row.number(name) for name in ("eps", "expected_eps", "adjusted_eps")},
    }


def _earnings_date(row: Row, listing: Listing) -> Fields:
    day = row.day("date")
    return {
        "symbol": row.text("symbol"),
        "date": day,
        "estimated": row["estimated"].lower() == "true",
        "known_at": row.moment("released_utc") or releases.of_earnings_date(day, _exchange(row, listing)),
    }


def _consensus(row: Row, listing: Listing) -> Fields:
    day = row.day("date")
    return {
        "symbol": row.text("symbol"),
        "date": day,
        "known_at": row.moment("released_utc") or releases.end_of(day, _exchange(row, listing)),
        **{name: row.whole(name) for name in ("analysts", "revenue")},
        **{name: row.number(name) for name in ("target", "target_low", "target_high", "eps")},
    }


def _macro_point(row: Row, listing: Listing) -> Fields:
    series, day, frequency = row.text("series"), row.day("date"), row.text("frequency")
    if row.number("value") is None:
        return {}
    return {
        "series": series,
        "date": day,
        "value": row.number("value"),
        "unit": row["unit"],
        "frequency": frequency,
        "known_at": row.moment("released_utc") or releases.of_macro(series, day, frequency),
    }


def _headline(row: Row, listing: Listing) -> Fields:
    day, published = row.day("date"), row.moment("published_utc")
    return {
        "key": Headline.key_for(day, row.text("title")),
        "date": day,
        "published_at": published,
        "known_at": published or releases.of_untimed_headline(day),
        "symbols": row["tickers"].split(),
        **{name: row[name] for name in ("title", "publisher", "url", "lang", "topic")},
    }


def _event(row: Row, listing: Listing) -> Fields:
    day, at = row.day("date_et"), row.moment("datetime_utc")
    return {
        "event_id": row.text("id"),
        "date": day,
        "at": at,
        "known_at": at or releases.end_of(day, "US"),
        "country": row["country"] or "US",
        "title": row.text("title"),
        "impact": row.whole("impact"),
        **{name: row[name] for name in ("time_note", "forecast", "previous", "actual")},
    }


def _action(row: Row, listing: Listing) -> Fields:
    session, value = _session(row, "date", listing), row.number("value")
    if row["kind"] not in CorporateAction.Kind.values:
        raise ValueError(f"kind is neither split nor dividend: {row['kind']!r}")
    if value is None or value <= 0:
        raise ValueError("value must be above 0")
    return {
        "symbol": row["symbol"],
        "date": session.day,
        "known_at": session.opens,
        "kind": row["kind"],
        "value": Decimal(str(value)),
    }


def _filing(row: Row, listing: Listing) -> Fields:
    day = row.day("date")
    return {
        "date": day,
        "known_at": row.moment("released_utc") or releases.end_of(day, "KRX"),
        **{name: row.text(name) for name in ("receipt", "symbol", "title")},
        **{name: row[name] for name in ("filer", "url")},
    }


def _company(row: Row, listing: Listing) -> Fields:
    return {
        "symbol": row.text("symbol"),
        "known_at": releases.end_of(row.day("as_of"), "KRX"),
        **{name: row.day(name) if row[name] else None for name in ("founded", "listed")},
        **{name: row[name] for name in ("ceo", "business", "address", "website")},
    }


FACT_FILES = (
    FactFile("flows", Flow, ("date", "symbol", "unit"), ("symbol", "date"), _flow),
    FactFile("fundamentals", Valuation, ("as_of", "symbol"), ("symbol", "date"), _valuation),
    FactFile(
        "financials",
        Financial,
        ("symbol", "fiscal_year", "basis"),
        ("symbol", "fiscal_year", "basis"),
        _financial,
    ),
    FactFile("quarterly", Quarter, ("symbol", "period_end"), ("symbol", "period_end"), _quarter),
    FactFile("earnings_dates", EarningsDate, ("symbol", "date"), ("symbol", "date"), _earnings_date),
    FactFile("consensus", Consensus, ("symbol", "date"), ("symbol", "date"), _consensus),
    FactFile("macro", MacroPoint, ("date", "series", "value", "frequency"), ("series", "date"), _macro_point),
    FactFile("headlines", Headline, ("date", "title"), ("key",), _headline),
    FactFile("calendar", CalendarEvent, ("id", "date_et", "title"), ("event_id",), _event),
    FactFile(
        "actions", CorporateAction, ("date", "symbol", "kind", "value"), ("symbol", "date", "kind"), _action
    ),
    FactFile("filings", Filing, ("date", "symbol", "receipt", "title"), ("symbol", "receipt"), _filing),
    FactFile("companies", Company, ("as_of", "symbol"), ("symbol",), _company),
)
