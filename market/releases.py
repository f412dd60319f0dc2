"""When a figure counts as known, where its source gives only the period that it describes."""

from datetime import date, datetime, time, timedelta

from market.sessions import ZONES

EVENING = time(18)
# Days from the end of the month to its figure's release.
MONTHLY_LAGS = {
    "kr_cpi": 7,
    "kr_ppi": 24,
    "kr_exports": 15,
    "us_cpi": 18,
    "us_core_cpi": 18,
    "us_unemployment": 16,
    "us_fed_funds": 3,
}
OTHER_MONTHLY_LAG = 30
# Days from a quarter's end to the legal deadline of its report. In the US it is the annual report's.
QUARTER_LAGS = {"KRX": 45, "US": 60}
# A recording does not say when an earnings date was announced. Most are, about a month ahead.
EARNINGS_DATE_LEAD = timedelta(days=30)
# An hour after New York's close, which is what undated US headlines are about.
UNTIMED_HEADLINES = time(17)


def evening_of(day: date, exchange: str) -> datetime:
    return datetime.combine(day, EVENING, ZONES[exchange])


def end_of(day: date, exchange: str) -> datetime:
    return datetime.combine(day, time(23, 59, 59), ZONES[exchange])


def of_macro(series: str, day: date, frequency: str) -> datetime:
    exchange = "KRX" if series.startswith("kr_") else "US"
    if frequency == "daily":
        return evening_of(day, exchange)
    month_end = (day.replace(day=1) + timedelta(days=31)).replace(day=1) - timedelta(days=1)
    return evening_of(month_end + timedelta(MONTHLY_LAGS.get(series, OTHER_MONTHLY_LAG)), exchange)


def of_statement(fiscal_year: int) -> datetime:
    """Annual reports are due 90 days after the year's end."""
    return end_of(date(fiscal_year + 1, 3, 31), "KRX")


def of_quarter(period_end: date, released: date | None, exchange: str) -> datetime:
    """Without the day of its release, the last day on which it could lawfully have come."""
    if released:
        return evening_of(released, exchange)
    if exchange == "KRX" and period_end.month == 12:
        return of_statement(period_end.year)
    return end_of(period_end + timedelta(QUARTER_LAGS[exchange]), exchange)


def of_earnings_date(day: date, exchange: str) -> datetime:
    return evening_of(day - EARNINGS_DATE_LEAD, exchange)


def of_untimed_headline(day: date) -> datetime:
    return datetime.combine(day, UNTIMED_HEADLINES, ZONES["US"])
