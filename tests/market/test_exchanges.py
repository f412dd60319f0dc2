"""Sessions, ticks, price bands and the sale tax."""

from datetime import date, datetime, timedelta
from decimal import Decimal

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from market import bundled, rules, sessions, special_days
from market.models import Instrument

STOCK = Instrument(name="삼성전자", type="stock", market="KOSPI")
KONEX = Instrument(name="본시스템즈", type="stock", market="KONEX")
FUND = Instrument(name="KODEX 200", type="etf", market="KOSPI")
DOUBLED = Instrument(name="KODEX 레버리지", type="etf", market="KOSPI")
AMERICAN = Instrument(name="애플", type="stock", market="US")


def seoul(text):
    return datetime.fromisoformat(f"{text}+09:00")


def test_the_bundled_table_is_what_exchange_calendars_gives():
    assert (bundled.FOLDER / "special_days.csv").read_text() == special_days.table()


@pytest.mark.parametrize(
    ("exchange", "year", "closed"),
    [
        ("KRX", 2026, "0101 0216 0217 0218 0302 0501 0505 0525 0603 0717 0817 0924 0925 1005 1009 1225 1231"),
        ("KRX", 2027, "0101 0208 0209 0301 0503 0505 0513 0719 0816 0914 0915 0916 1004 1011 1227 1231"),
        ("US", 2026, "0101 0119 0216 0403 0525 0619 0703 0907 1126 1225"),
    ],
)
def test_weekday_closures(exchange, year, closed):
    days = (date(year, 1, 1) + timedelta(offset) for offset in range(365))
    assert [
        f"{day:%m%d}" for day in days if day.weekday() < 5 and not sessions.on(exchange, day)
    ] == closed.split()


@pytest.mark.parametrize(
    ("exchange", "opens", "closes"),
    [
        ("KRX", "2026-01-02T10:00", "2026-01-02T15:30"),
        ("KRX", "2026-11-19T10:00", "2026-11-19T16:30"),
        ("US", "2025-12-24T23:30", "2025-12-25T03:00"),
        ("US", "2026-07-01T22:30", "2026-07-02T05:00"),
    ],
)
def test_a_session_holds_its_open_and_not_its_close(exchange, opens, closes):
    session = sessions.current(exchange, seoul(opens))
    assert (session.opens, session.closes) == (seoul(opens), seoul(closes))
    assert sessions.current(exchange, session.closes) is None
    assert (
        sessions.last_closed(exchange, session.closes)
        == sessions.upcoming(exchange, session.opens)
        == session
    )
    assert sessions.next_open(exchange, session.opens) > session.closes


def test_counting_sessions_skips_holidays():
    assert sessions.shift("KRX", date(2025, 12, 30), 1) == date(2026, 1, 2)
    assert sessions.shift("KRX", date(2025, 12, 28), -2) == date(2025, 12, 24)
    assert sessions.boundaries(seoul("2025-12-24T09:00"), seoul("2025-12-26T09:00")) == [
        seoul(f"2025-12-{moment}") for moment in ("24T15:30", "24T23:30", "25T03:00", "26T09:00")
    ]


def test_an_operator_can_declare_a_holiday():
    day = date(2099, 3, 3)
    assert sessions.on("KRX", day)
    sessions.declare_closed("KRX", [day])
    assert (sessions.on("KRX", day), bool(sessions.on("US", day))) == (None, True)


@pytest.mark.parametrize(
    ("instrument", "price", "floor", "ceiling"),
    [
        (STOCK, "1999.5", "1999", "2000"),
        (STOCK, "19995", "19990", "20000"),
        (STOCK, "113524", "113500", "113600"),
        (STOCK, "200001", "200000", "200500"),
        (STOCK, "500001", "500000", "501000"),
        (FUND, "58156", "58155", "58160"),
        (AMERICAN, "191.1021", "191.10", "191.11"),
        (AMERICAN, "0.54321", "0.5432", "0.5433"),
    ],
)
def test_rounding_to_ticks(instrument, price, floor, ceiling):
    assert str(rules.floor_to_tick(instrument, Decimal(price))) == floor
    assert str(rules.ceil_to_tick(instrument, Decimal(price))) == ceiling


@pytest.mark.parametrize(
    ("instrument", "base", "band"),
    [
        (STOCK, 65_600, (46_000, 85_200)),
        (STOCK, 160_100, (112_100, 208_000)),
        (KONEX, 10_000, (8_500, 11_500)),
        (DOUBLED, 10_000, (4_000, 16_000)),
        (AMERICAN, 100, None),
    ],
)
def test_the_daily_band(instrument, base, band):
    assert rules.price_band(instrument, Decimal(base)) == band


@settings(derandomize=True)
@given(st.integers(10, 3_000_000), st.sampled_from([STOCK, FUND]))
def test_a_band_lies_on_ticks_and_within_thirty_percent(base, instrument):
    low, high = rules.price_band(instrument, Decimal(base))
    assert base * Decimal("0.7") <= low < base < high <= base * Decimal("1.3")
    assert low % rules.tick(instrument, low) == high % rules.tick(instrument, high) == 0


@pytest.mark.parametrize(
    ("instrument", "day", "rate"),
    [
        (STOCK, "2024-12-26", "0.0018"),
        (STOCK, "2024-12-27", "0.0015"),
        (STOCK, "2025-12-26", "0.0015"),
        (STOCK, "2025-12-29", "0.0020"),
        (KONEX, "2026-01-05", "0.0010"),
        (FUND, "2026-01-05", "0"),
        (AMERICAN, "2026-01-05", "0"),
    ],
)
def test_the_sale_tax_follows_the_settlement_date(instrument, day, rate):
    assert rules.sale_tax_rate(instrument, date.fromisoformat(day)) == Decimal(rate)
