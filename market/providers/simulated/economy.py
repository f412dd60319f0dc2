"""Simulated rates, prices and releases. Each function yields CSV rows."""

from collections.abc import Iterator
from datetime import UTC, date, datetime, time
from typing import Any

import numpy as np

from market import sessions
from market.providers.simulated.prices import LAST_DAY, WEEKDAYS, dice

Rows = Iterator[dict[str, Any]]

MACRO_DAYS = WEEKDAYS[-520:]
MACRO_MONTHS = np.arange("2022-01", "2026-01", dtype="datetime64[M]").astype("datetime64[D]")
CALENDAR_FROM = date(2025, 9, 1)

# Each series with its last value, unit, and the mean and spread of a step.
DAILY = (
    ("kr_treasury_3y", 2.95, "percent", -0.0005, 0.02),
    ("kr_treasury_10y", 3.35, "percent", 0, 0.025),
    ("kr_corp_aa_3y", 3.5, "percent", -0.001, 0.018),
    ("kr_cd_91d", 2.8, "percent", -0.0018, 0.005),
    ("us_treasury_2y", 3.5, "percent", -0.0015, 0.03),
    ("us_treasury_10y", 4.15, "percent", 0, 0.03),
)
MONTHLY = (
    ("kr_cpi", 117.5, "index 2020=100", 0.22, 0.15),
    ("kr_ppi", 121.5, "index 2020=100", 0.15, 0.3),
    ("kr_exports", 62e6, "thousand USD", 2e5, 1.2e6),
    ("us_cpi", 326, "index 1982-84=100 SA", 0.75, 0.3),
    ("us_core_cpi", 332, "index 1982-84=100 SA", 0.78, 0.2),
    ("us_unemployment", 4.4, "percent", 0.015, 0.06),
    ("us_fed_funds", 3.75, "percent", -0.03, 0.04),
)
# Each release with its session of the month (or weekday), New York time, impact, level, spread and format.
MONTHLY_RELEASES = (
    ("ISM Manufacturing PMI", 0, time(10), 3, 49.0, 0.8, "{:.1f}"),
    ("ISM Services PMI", 2, time(10), 3, 52.0, 0.9, "{:.1f}"),
    ("Non-Farm Employment Change", 4, time(8, 30), 3, 90, 35, "{:.0f}K"),
    ("Unemployment Rate", 4, time(8, 30), 3, 4.4, 0.07, "{:.1f}%"),
    ("CPI y/y", 8, time(8, 30), 3, 2.8, 0.12, "{:.1f}%"),
    ("PPI m/m", 9, time(8, 30), 2, 0.2, 0.15, "{:.1f}%"),
    ("Retail Sales m/m", 11, time(8, 30), 3, 0.3, 0.25, "{:.1f}%"),
    ("Existing Home Sales", 14, time(10), 1, 4.1, 0.06, "{:.2f}M"),
    ("GDP q/q", 16, time(8, 30), 3, 2.6, 0.4, "{:.1f}%"),
    ("CB Consumer Confidence", 16, time(10), 2, 92, 2.5, "{:.1f}"),
    ("Core PCE Price Index m/m", 18, time(8, 30), 3, 0.2, 0.07, "{:.1f}%"),
)
WEEKLY_RELEASES = (
    ("Crude Oil Inventories", 2, time(10, 30), 1, -0.5, 2.0, "{:.1f}M"),
    ("Unemployment Claims", 3, time(8, 30), 2, 222, 8, "{:.0f}K"),
)


def macro(seed: int) -> Rows:
    for frequency, days, table in (("daily", MACRO_DAYS, DAILY), ("monthly", MACRO_MONTHS, MONTHLY)):
        for series, last, unit, drift, spread in table:
            walk = np.cumsum(dice(seed, series).normal(drift, spread, len(days)))
            for day, value in zip(days, np.round(last + walk - walk[-1], 2), strict=True):
                yield {"date": day, "series": series, "value": value, "unit": unit, "frequency": frequency}
    for index, day in enumerate(MACRO_DAYS):  # four quarter-point cuts, and then a pause
        rate = 3.5 - 0.25 * min(index // 90, 4)
        yield {"date": day, "series": "kr_base_rate", "value": rate, "unit": "percent", "frequency": "daily"}


def calendar(seed: int) -> Rows:
    days = [session.day for session in sessions.between("US", CALENDAR_FROM, LAST_DAY)]
    months = [[day for day in days if day.month == month] for month in dict.fromkeys(d.month for d in days)]
    schedule = [([month[each[1]] for month in months], each) for each in MONTHLY_RELEASES]
    schedule += [([day for day in days if day.weekday() == each[1]], each) for each in WEEKLY_RELEASES]
    for number, (dates, (title, _, hour, impact, level, spread, shape)) in enumerate(schedule, start=1):
        luck = dice(seed, title)
        figures = luck.normal(level, spread, len(dates) + 1)
        for day, previous, actual in zip(dates, figures, figures[1:], strict=False):
            yield {
                "id": f"{day:%y%m%d}{number:02}",
                "date_et": day,
                "datetime_utc": datetime.combine(day, hour, sessions.ZONES["US"]).astimezone(UTC).isoformat(),
                "title": title,
                "impact": impact,
                "forecast": shape.format(actual + luck.normal(0, spread / 2)),
                "previous": shape.format(previous),
                "actual": shape.format(actual),
            }
