"""Each indicator in a plain sentence. They describe the chart, and advise nothing."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, NamedTuple

from django.utils.translation import gettext as _

from foundation.words import number, say
from market.indicators.timeframes import Timeframe
from market.indicators.windows import Windows

OVERBOUGHT, OVERSOLD = 70, 30


class Reading(NamedTuple):
    name: str
    verdict: str
    direction: str
    sentence: str


@dataclass(frozen=True)
class Reader:
    """Reads one timeframe of an analysis. `price` words a price in the instrument's unit."""

    section: dict[str, Any]
    timeframe: Timeframe
    windows: Windows
    price: Callable[[float], str]

    def readings(self) -> list[Reading]:
        retracement = [self.fibonacci()] if "fibonacci_retracement" in self.section else []
        return [self.averages(), self.rsi(), self.macd(), self.bands(), *retracement]

    def averages(self) -> Reading:
        name, cost = _("Moving averages"), self.section["cost"]
        known = {
            n: values[-1] for n in self.windows.ma_windows if (values := self.section["ma_av"][f"ma{n}"])
        }
        if not known:
            return _too_short(name)
        above = self._spans([window for window, average in known.items() if cost > average])
        below = self._spans([window for window, average in known.items() if cost < average])
        if above and below:
            text = say(
                "The price is above its average over {above}, and below that over {below}.",
                above=above,
                below=below,
            )
            return Reading(name, _("Mixed"), "flat", text)
        if above:
            return Reading(
                name, _("Uptrend"), "up", say("The price is above its average over {spans}.", spans=above)
            )
        if below:
            return Reading(
                name, _("Downtrend"), "down", say("The price is below its average over {spans}.", spans=below)
            )
        return Reading(name, _("Flat"), "flat", _("The price is level with its averages."))

    def rsi(self) -> Reading:
        rsi = self.section["rsi"]
        if rsi is None:
            return _too_short("RSI")
        if rsi >= OVERBOUGHT:
            verdict, direction, meaning = _("Overbought"), "up", _("The price has risen unusually fast.")
        elif rsi <= OVERSOLD:
            verdict, direction, meaning = _("Oversold"), "down", _("The price has fallen unusually fast.")
        else:
            verdict, direction, meaning = (
                _("Normal range"),
                "flat",
                _("That is neither overbought nor oversold."),
            )
        figure = say(
            "RSI over {span} is {rsi}.", span=self._spans([self.windows.rsi_window]), rsi=number(rsi, 1)
        )
        wilder = say(
            "Brokers' charts, which use Wilder's method, show {rsi}.",
            rsi=number(self.section["rsi_wilder"], 1),
        )
        return Reading("RSI", verdict, direction, f"{figure} {meaning} {wilder}")

    def macd(self) -> Reading:
        line, histogram = self.section["macd"]["macd"], self.section["macd"]["histogram"]
        if histogram == 0:
            return Reading("MACD", _("Flat"), "flat", _("MACD is level with its signal line."))
        verdict, sentence = {
            (True, True): (
                _("Gaining pace"),
                _("MACD is above zero and its signal line: the rise is gaining pace."),
            ),
            (True, False): (
                _("Losing pace"),
                _("MACD is above zero but below its signal line: the rise is losing pace."),
            ),
            (False, True): (
                _("Fall easing"),
                _("MACD is below zero but above its signal line: the fall is easing."),
            ),
            (False, False): (
                _("Fall deepening"),
                _("MACD is below zero and its signal line: the fall is gaining pace."),
            ),
        }[line > 0, histogram > 0]
        return Reading("MACD", verdict, "up" if histogram > 0 else "down", sentence)

    def bands(self) -> Reading:
        name, cost, band = _("Bollinger bands"), self.section["cost"], self.section["bollinger_band"]
        if band["middle"] is None:
            return _too_short(name)
        limits = {"lower": self.price(band["lower"]), "upper": self.price(band["upper"])}
        if band["lower"] <= 0:
            sentence = say(
                "The price has swung so widely that the band has no floor. Its top is {upper}.", **limits
            )
            if cost > band["upper"]:
                return Reading(name, _("Above the band"), "up", sentence)
            return Reading(name, _("Inside the band"), "flat", sentence)
        if cost > band["upper"]:
            return Reading(
                name,
                _("Above the band"),
                "up",
                say("The price is above its usual range of {lower} to {upper}.", **limits),
            )
        if cost < band["lower"]:
            return Reading(
                name,
                _("Below the band"),
                "down",
                say("The price is below its usual range of {lower} to {upper}.", **limits),
            )
        return Reading(
            name,
            _("Inside the band"),
            "flat",
            say("The price is within its usual range of {lower} to {upper}.", **limits),
        )

    def fibonacci(self) -> Reading:
        name, cost, swing = _("Fibonacci levels"), self.section["cost"], self.section["fibonacci_retracement"]
        if swing["high"] == swing["low"]:
            return Reading(name, _("Flat"), "flat", _("The price has not moved, so there are no levels."))
        depth = (swing["high"] - cost) / (swing["high"] - swing["low"])
        ratio, level = min(swing["levels"].items(), key=lambda pair: abs(pair[1] - cost))
        sentence = say(
            "Over {span} the price ranged from {low} to {high}. The nearest level is {ratio}, at {level}.",
            span=say("{count} months", count=6)
            if self.timeframe == "daily"
            else say("{count} years", count=5),
            low=self.price(swing["low"]),
            high=self.price(swing["high"]),
            ratio=f"{float(ratio) * 100:g}%",
            level=self.price(level),
        )
        verdict = (
            _("Near the high") if depth < 0.236 else _("Near the low") if depth > 0.786 else _("Mid-range")
        )
        return Reading(name, verdict, "flat", sentence)

    def _spans(self, windows: list[int]) -> str:
        return span(self.timeframe, "·".join(map(str, windows))) if windows else ""


def span(timeframe: Timeframe, count: int | str) -> str:
    if timeframe == "daily":
        return say("{count} days", count=count)
    return say("{count} weeks", count=count) if timeframe == "weekly" else say("{count} months", count=count)


def _too_short(name: str) -> Reading:
    return Reading(name, _("Unknown"), "flat", _("There is too little history for this yet."))
