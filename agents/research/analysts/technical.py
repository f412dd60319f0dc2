"""Reads the chart: the trend, momentum, crosses, and the levels where the price last turned."""

from decimal import Decimal
from typing import Any

import numpy as np
from django.utils.translation import gettext as _

from agents.research import verdict
from agents.research.findings import Finding, Notes, Subject, clamp, nothing, size
from foundation.words import say
from market import rules
from market.bars import Bars

MIN_DAYS = 61
# For each moving average: its weight, and the distance from it that counts in full.
AVERAGES = {20: (0.2, 0.05), 60: (0.25, 0.10), 120: (0.2, 0.15)}
MACD_WEIGHT, CROSS_WEIGHT, RSI_WEIGHT = 0.2, 0.15, 0.2
# As a fraction of the price.
FULL_HISTOGRAM = 0.01
CROSS_DAYS = 10
OVERBOUGHT, OVERSOLD = 70, 30
LEVEL_DAYS, TURN_DAYS = 120, 5


def study(subject: Subject) -> Finding:
    bars = subject.view.bars(subject.symbol)
    if len(bars) < MIN_DAYS:
        return nothing(_("The price history is too short to read a chart."))
    notes, daily, price = Notes(), subject.daily_indicators, float(subject.quote.price)
    notes.reading(subject.quote.source, subject.quote.at)
    lines = {days: line for days in AVERAGES if (line := daily["ma_av"].get(f"ma{days}"))}
    trend, strength = _trend(notes, price, lines)
    cross = _cross(notes, lines[20], lines[60])
    signals = {"rsi": _rsi(notes, daily["rsi"]), "macd": _macd(notes, daily["macd"], price)}
    return notes.finding(
        trend=trend,
        trend_strength=strength,
        technical_signals=signals,
        moving_average_analysis={**{f"ma{days}": line[-1] for days, line in lines.items()}, "cross": cross},
        support_resistance=_levels(notes, subject, bars[-LEVEL_DAYS:]),
        short_term_outlook=verdict.tone(notes.score),
    )


def _trend(notes: Notes, price: float, lines: dict[int, list[float]]) -> tuple[str, int]:
    distances = {days: price / line[-1] - 1 for days, line in lines.items()}
    pulls = {days: clamp(distance / AVERAGES[days][1]) for days, distance in distances.items()}
    pull = sum(pulls.values()) / len(pulls)
    trend = "uptrend" if pull > verdict.LEANING else "downtrend" if pull < -verdict.LEANING else "sideways"
    wording = {
        "uptrend": _("The trend is up."),
        "downtrend": _("The trend is down."),
        "sideways": _("The price is moving sideways."),
    }
    notes.state(wording[trend])
    for days, distance in distances.items():
        gap = notes.rate(f"ma{days}_gap", say("Price against its {days}-day average", days=days), distance)
        if distance >= 0:
            text = say("The price is {gap} above its {days}-day average.", gap=size(gap), days=days)
        else:
            text = say("The price is {gap} below its {days}-day average.", gap=size(gap), days=days)
        notes.point(AVERAGES[days][0] * pulls[days], text, gap, headline=days == 60)
    return trend, 1 + round(4 * abs(pull))


def _cross(notes: Notes, fast: list[float], slow: list[float]) -> str | None:
    days = min(CROSS_DAYS + 1, len(slow))
    above = np.array(fast[-days:]) > np.array(slow[-days:])
    if above.all() or not above.any():
        return None
    if above[-1]:
        text = _("The 20-day average has lately crossed above the 60-day: a golden cross.")
    else:
        text = _("The 20-day average has lately crossed below the 60-day: a death cross.")
    notes.point(
        CROSS_WEIGHT if above[-1] else -CROSS_WEIGHT, text, notes.quotation("cross", text), headline=True
    )
    return "golden" if above[-1] else "dead"


def _rsi(notes: Notes, value: float) -> dict[str, Any]:
    rsi = notes.level("rsi", _("14-day RSI"), value, "number")
    signal = "overbought" if value >= OVERBOUGHT else "oversold" if value <= OVERSOLD else "neutral"
    if signal == "overbought":
        text = say("RSI is {rsi}: after a quick climb, the stock may be overheated.", rsi=rsi.shown)
        notes.point(-RSI_WEIGHT, text, rsi, headline=True)
    elif signal == "oversold":
        text = say("RSI is {rsi}: after heavy selling, the stock may be oversold.", rsi=rsi.shown)
        notes.point(RSI_WEIGHT, text, rsi, headline=True)
    else:
        notes.state(say("RSI is {rsi}, neither overheated nor oversold.", rsi=rsi.shown), rsi)
    return {"value": value, "signal": signal}


def _macd(notes: Notes, macd: dict[str, float], price: float) -> dict[str, Any]:
    histogram = macd["histogram"]
    if histogram >= 0:
        text = _("MACD is above its signal line, so momentum is improving.")
    else:
        text = _("MACD is below its signal line, so momentum is fading.")
    notes.point(MACD_WEIGHT * clamp(histogram / price / FULL_HISTOGRAM), text, notes.quotation("macd", text))
    return {"histogram": histogram, "signal": "bullish" if histogram >= 0 else "bearish"}


def _levels(notes: Notes, subject: Subject, bars: Bars) -> dict[str, Decimal | None]:
    """The nearest closes below and above the price that were a low or a high for a week on either side."""
    windows = np.lib.stride_tricks.sliding_window_view(bars.close, 2 * TURN_DAYS + 1)
    middle, price = windows[:, TURN_DAYS], float(subject.quote.price)
    lows = [*middle[middle == windows.min(axis=1)], bars.close.min()]
    highs = [*middle[middle == windows.max(axis=1)], bars.close.max()]
    nearest = {
        "support": max((low for low in lows if low < price), default=None),
        "resistance": min((high for high in highs if high > price), default=None),
    }
    levels = {
        name: None if close is None else rules.floor_to_tick(subject.instrument, Decimal(f"{close:.4f}"))
        for name, close in nearest.items()
    }
    if support := levels["support"]:
        fact = notes.level("support", _("Support: the nearest recent low"), support, subject.money)
        notes.state(say("Support lies at {price}.", price=fact.shown), fact)
    if resistance := levels["resistance"]:
        fact = notes.level("resistance", _("Resistance: the nearest recent high"), resistance, subject.money)
        notes.state(say("Resistance lies at {price}.", price=fact.shown), fact)
    return levels
