"""Rates, consumer prices and the won from ECOS, the Bank of Korea's statistics."""

from datetime import date, timedelta
from typing import NamedTuple
from urllib.parse import quote

from django.conf import settings

from market import releases
from market.errors import SourceFailure
from market.health import Status
from market.models import MacroPoint
from market.providers import http, replies

SOURCE = "ecos"
WON = "kr_usd_krw"
STATUSES = {"INFO-100": Status.BAD_KEY, "INFO-200": Status.NO_DATA, "ERROR-602": Status.QUOTA}
# Over a year, so that prices can be compared with the same month a year before.
SPAN = timedelta(days=500)
LOCKED_FOR_SECONDS = 1800


class Statistic(NamedTuple):
    table: str
    item: str
    frequency: str
    unit: str


SERIES = {
    "kr_base_rate": Statistic("722Y001", "0101000", "daily", "percent"),
    "kr_treasury_10y": Statistic("817Y002", "010210000", "daily", "percent"),
    "kr_cpi": Statistic("901Y009", "0", "monthly", "index"),
    WON: Statistic("731Y001", "0000001", "daily", "won per dollar"),
}


def is_configured() -> bool:
    return bool(settings.ECOS_API_KEY)


@replies.understood()
def points(series: str, today: date) -> list[MacroPoint]:
    table, item, frequency, unit = SERIES[series]
    cycle, written = ("D", "%Y%m%d") if frequency == "daily" else ("M", "%Y%m")
    key, period = quote(settings.ECOS_API_KEY, safe=""), f"{today - SPAN:{written}}/{today:{written}}"
    reply = http.get_json(
        f"{settings.ECOS_URL}/StatisticSearch/{key}/json/kr/1/{SPAN.days + 1}/{table}/{cycle}/{period}/{item}"
    )
    if "RESULT" in reply:
        code = replies.text(reply["RESULT"]["CODE"])[:9]
        status = STATUSES.get(code, Status.OUTAGE)
        raise SourceFailure(status, code, retry_after=LOCKED_FOR_SECONDS if status == Status.QUOTA else None)
    return [
        MacroPoint(
            series=series,
            date=(day := replies.day(row["TIME"] if frequency == "daily" else f"{row['TIME']}01")),
            known_at=releases.of_macro(series, day, frequency),
            value=value,
            unit=unit,
            frequency=frequency,
            source=SOURCE,
        )
        for row in reply["StatisticSearch"]["row"]
        if (value := replies.number(row["DATA_VALUE"])) is not None
    ]
