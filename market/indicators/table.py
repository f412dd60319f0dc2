"""An analysis as text, for a terminal."""

from collections.abc import Iterator
from typing import Any

from market.indicators.timeframes import TIMEFRAMES


def as_table(payload: dict[str, Any], name: str) -> str:
    columns = [dict(_figures(payload[timeframe])) for timeframe in TIMEFRAMES]
    rows = [
        ("", *TIMEFRAMES),
        *((label, *(_cell(each.get(label)) for each in columns)) for label in columns[0]),
    ]
    stale = ", stale" if payload["stale"] else ""
    return "\n".join(
        [
            f"{name} ({payload['symbol']}) as of {payload['as_of']}, source: {payload['source']}{stale}",
            *(f"{label:<18}" + "".join(f"{cell:>16}" for cell in cells) for label, *cells in rows),
            f"{'summation':<18}" + "".join(f"{leaning:>+16.6f}" for leaning in payload["summation"]),
        ]
    )


def _figures(section: dict[str, Any]) -> Iterator[tuple[str, float | None]]:
    yield from ((name, section[name]) for name in ("cost", "rsi", "rsi_wilder"))
    yield from ((name, section["macd"][name]) for name in ("macd", "signal", "histogram"))
    yield from ((f"bollinger {name}", value) for name, value in section["bollinger_band"].items())
    yield from ((name, values[-1] if values else None) for name, values in section["ma_av"].items())
    levels = section.get("fibonacci_retracement", {}).get("levels", {})
    yield from ((f"fibonacci {ratio}", level) for ratio, level in levels.items())


def _cell(value: float | None) -> str:
    return "-" if value is None else f"{value:,.2f}"
