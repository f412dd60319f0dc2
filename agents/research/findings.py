"""What an analyst hands in: facts, and the points that it draws from them."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from datetime import date, datetime
from functools import cached_property
from typing import Any, NotRequired, TypedDict

from agents.research.labels import source_label
from foundation import words
from foundation.rest import jsonable
from foundation.words import Number
from llm.facts import Fact, Unit
from market import indicators
from market.models import Instrument, Quarter
from market.store import MarketView, Quote
from market.updates.issuers import common_share
from queries import cells


class Statement(TypedDict):
    text: str
    # The ids of the facts that it rests on.
    facts: list[str]
    # The sentence as it was printed, where its figures cannot be found in `text`.
    spans: NotRequired[list[dict[str, Any]]]


class Point(Statement):
    # What it adds to its finding's score: for the stock if positive, against it if negative.
    weight: float


class Finding(TypedDict):
    # From -1 to 1, or None where there was nothing to judge by.
    score: float | None
    summary: list[Statement]
    points: list[Point]
    facts: list[dict[str, Any]]
    # The worker's fields of the research state.
    details: dict[str, Any]
    # What is missing, in words.
    gap: str
    written_by: str
    # A model's own account of the good and bad news.
    factors: NotRequired[list[Statement]]
    # Reasons that a case may use, and that add nothing to the score.
    unscored: NotRequired[list[Point]]
    # What the news says of results that are newer than the statements.
    results: NotRequired[list[Statement]]


Findings = Mapping[str, Finding]


@dataclass
class Subject:
    """One stock at one moment."""

    view: MarketView
    instrument: Instrument

    @property
    def symbol(self) -> str:
        return self.instrument.symbol

    @property
    def money(self) -> Unit:
        return "KRW" if self.instrument.currency == "KRW" else "USD"

    @property
    def home_index(self) -> str:
        return {"KOSDAQ": "^KQ11", "US": "^GSPC"}.get(self.instrument.market, "^KS11")

    @cached_property
    def company(self) -> Instrument:
        """A preferred share's results are its company's."""
        return common_share(self.instrument)

    @cached_property
    def quarters(self) -> list[Quarter]:
        return self.view.quarters([self.company.symbol]).get(self.company.symbol, [])

    @cached_property
    def quote(self) -> Quote:
        return self.view.quote(self.symbol)

    @cached_property
    def daily_indicators(self) -> dict[str, Any]:
        # The findings name these windows, so they do not follow the operator's settings.
        windows = indicators.Windows.configured(rsi_window=14, ma_windows=(20, 60, 120), ma_tail=60)
        return dict(indicators.analyze(self.view, self.symbol, windows)["daily"])


class Notes:
    """An analyst's working page. Facts take the date and source that were last set by `reading`."""

    def __init__(self) -> None:
        self._facts: dict[str, Fact] = {}
        self._points: list[Point] = []
        self._unscored: list[Point] = []
        self._summary: list[Statement] = []
        self._as_of = self._source = ""

    def reading(self, source: str, as_of: date | datetime) -> None:
        self._source, self._as_of = source_label(source), as_of.isoformat()

    def level(self, id: str, label: str, value: Number, unit: Unit, subject: str = "") -> Fact:
        """`subject` is whose figure it is, if not the stock's."""
        return self._add(Fact(id, label, float(value), unit, shown=_shown(value, unit), subject=subject))

    def change(self, id: str, label: str, value: Number, unit: Unit, subject: str = "") -> Fact:
        shown = _shown(value, unit, signed=True)
        return self._add(Fact(id, label, float(value), unit, change=True, shown=shown, subject=subject))

    def rate(self, id: str, label: str, fraction: float, subject: str = "") -> Fact:
        return self.change(id, label, fraction * 100, "percent", subject)

    def quotation(self, id: str, text: str) -> Fact:
        return self._add(Fact(id, text, kind="statement"))

    def headline(self, id: str, title: str, url: str) -> Fact:
        return self._add(Fact(id, title, url=url, kind="headline"))

    def state(self, text: str, *facts: Fact) -> None:
        """A sentence of the summary."""
        self._summary.append(statement(text, *facts))

    def point(self, weight: float, text: str, *facts: Fact, headline: bool = False) -> None:
        """A reason for or against. With `headline` it is a sentence of the summary too."""
        self.add_point(weight, statement(text, *facts))
        if headline:
            self.state(text, *facts)

    def add_point(self, weight: float, told: Statement) -> None:
        self._points.append({**told, "weight": round(float(weight), 4)})

    def unscored(self, weight: float, text: str, *facts: Fact) -> None:
        """A reason whose weight only ranks it among the others."""
        self._unscored.append({**statement(text, *facts), "weight": round(float(weight), 4)})

    @property
    def score(self) -> float | None:
        return round(clamp(sum(point["weight"] for point in self._points)), 4) if self._points else None

    def finding(self, *, gap: str = "", **details: Any) -> Finding:
        return {
            "score": self.score,
            "summary": self._summary,
            "points": self._points,
            "unscored": self._unscored,
            "facts": [fact.to_json() for fact in self._facts.values()],
            "details": jsonable(details),
            "gap": gap,
            "written_by": "template",
        }

    def _add(self, fact: Fact) -> Fact:
        self._facts[fact.id] = replace(fact, as_of=self._as_of, source=self._source)
        return self._facts[fact.id]


def nothing(because: str) -> Finding:
    return Notes().finding(gap=because)


def statement(text: str, *facts: Fact) -> Statement:
    return {"text": text, "facts": [fact.id for fact in facts]}


def joined(statements: Iterable[Statement]) -> str:
    return " ".join(each["text"] for each in statements)


def facts_of(findings: Iterable[Finding]) -> list[Fact]:
    return [Fact.from_json(fact) for finding in findings for fact in finding["facts"]]


def spans(statements: Iterable[Statement], facts: list[Fact]) -> list[dict[str, Any]]:
    """The sentences as one paragraph whose figures can be tapped."""
    runs: list[dict[str, Any]] = []
    for each in statements:
        cited = [fact for fact in facts if fact.id in each["facts"]]
        runs += [{"text": " "}, *(each.get("spans") or _marked(each["text"], cited))]
    return runs[1:]


def _marked(text: str, facts: list[Fact]) -> list[dict[str, Any]]:
    """A template's sentence, in which each fact stands as it is shown, with or without its sign."""
    runs: list[dict[str, Any]] = [{"text": text}]
    for fact in (fact for fact in facts if fact.shown):
        figure = re.compile(rf"(?<![\d,.])([+{words.MINUS}]?{re.escape(size(fact))})(?![\d일년]|[,.]\d|-day)")
        for place, run in enumerate(runs):
            if "fact" not in run and len(parts := figure.split(run["text"], maxsplit=1)) == 3:
                before, written, after = parts
                runs[place : place + 1] = [
                    {"text": before},
                    {"text": written, "fact": fact.to_json()},
                    {"text": after},
                ]
                break
    return [run for run in runs if run["text"]]


def size(change: Fact) -> str:
    """A change without its sign, for a sentence whose verb gives the direction."""
    return change.shown.lstrip("+" + words.MINUS)


def clamp(value: float) -> float:
    return max(-1.0, min(1.0, value))


def _shown(value: Number, unit: Unit, signed: bool = False) -> str:
    if unit in ("KRW", "USD"):
        if abs(float(value)) >= 10**7:
            return cells.amount(value, unit, signed=signed)
        return words.money(value, unit, signed=signed)
    if unit == "shares":
        return ("+" if signed and value > 0 else "") + words.shares(value)
    if unit == "percent" and not signed:
        return words.number(value, 2).rstrip("0").rstrip(".") + "%"
    places = {"count": 0, "points": 2, "ratio": 2 if value < 10 else 1}.get(unit, 1)
    points, times = ("%p", "배") if words.in_korean() else (" percentage points", "×")
    suffix = {"percent": "%", "points": points, "ratio": times}.get(unit, "")
    return words.number(value, places, signed=signed) + suffix
