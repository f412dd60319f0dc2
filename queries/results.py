"""What a query answers with. `Result.stored` is the JSON that REST gives, a run keeps and a page draws."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from datetime import date, datetime
from typing import Any, Literal

from foundation.rest import jsonable
from market.provenance import source_name

Stored = dict[str, Any]
Row = dict[str, Any]
Unit = Literal[
    "text",
    "money",  # exact, in the row's `currency` (won without one), or in what it is `quoted_in`
    "amount",  # the same, rounded for a summary
    "won",  # exact won, whatever the row's currency
    "short_won",
    "percent",  # a fraction
    "points",  # a difference of two fractions
    "multiple",
    "number",
    "shares",
    "days",
    "date",
    "moment",
    "flag",
]


@dataclass(frozen=True)
class Column:
    """What one key of the rows or the totals holds. A signed figure is also coloured."""

    label: str
    unit: Unit = "text"
    signed: bool = False
    places: int | None = None
    # Where it is not the row's or the result's.
    period: str = ""


@dataclass(frozen=True)
class Figures:
    """Totals, large."""

    keys: Sequence[str]
    title: str = ""
    kind: str = "figures"


@dataclass(frozen=True)
class Table:
    """The rows of one `group`, each under its `name` and `note`. `sideways` makes each row a column."""

    keys: Sequence[str]
    title: str = ""
    group: str | None = None
    sideways: bool = False
    kind: str = "table"


@dataclass(frozen=True)
class Items:
    """Rows that are mostly words: the `name`, linked to its `url`, over a line of `keys`."""

    keys: Sequence[str]
    title: str = ""
    group: str | None = None
    kind: str = "items"


@dataclass(frozen=True)
class BarChart:
    """A bar for each row, by the first key. Further keys are written beside its figure."""

    keys: Sequence[str]
    title: str = ""
    group: str | None = None
    kind: str = "bars"


@dataclass(frozen=True)
class LineChart:
    """Named lines over the same days, in the unit of the column `key`, with a dashed line at `mark`."""

    key: str
    days: Sequence[date]
    lines: Mapping[str, Sequence[float | None]]
    title: str = ""
    mark: float | None = None
    kind: str = "lines"


Block = Figures | Table | Items | BarChart | LineChart


@dataclass(frozen=True)
class Next:
    """A question to ask next, as the investor would put it, and the query that answers it."""

    label: str
    query: str
    arguments: Mapping[str, Any] = field(default_factory=dict)


@dataclass
class Result:
    title: str
    # The stocks, period and accounts that the question was taken to be about.
    understood: str
    sentence: str
    rows: list[Row] = field(default_factory=list)
    totals: Row = field(default_factory=dict)
    columns: dict[str, Column] = field(default_factory=dict)
    blocks: list[Block] = field(default_factory=list)
    # What is missing, and why.
    gaps: list[str] = field(default_factory=list)
    # How a figure was worked out, where that matters.
    notes: list[str] = field(default_factory=list)
    sources: list[dict[str, str]] = field(default_factory=list)
    next: list[Next] = field(default_factory=list)
    # Arguments as they were resolved, laid over those given. None removes one.
    arguments: dict[str, Any] = field(default_factory=dict)
    # Whose figures they are and of when, unless a row has its own `name` and `period`.
    subject: str = ""
    period: str = ""

    def stored(self, name: str, given: Mapping[str, Any], at: datetime) -> Stored:
        resolved = {key: value for key, value in {**given, **self.arguments}.items() if value is not None}
        stored: Stored = jsonable(
            {
                "name": name,
                **vars(self),
                "arguments": resolved,
                "gaps": list(dict.fromkeys(self.gaps)),
                "notes": list(dict.fromkeys(self.notes)),
                "sources": list({source["pk"]: source for source in self.sources}.values()),
                "as_of": at,
            }
        )
        return stored


def cite(what: str, sources: Iterable[str]) -> list[dict[str, str]]:
    """Entries for a result's `sources`: `cite("Prices", ["yahoo"])`."""
    return [
        {"pk": f"{source}#{what}", "title": f"{what} ({source_name(source)})", "source": source}
        for source in dict.fromkeys(sources)
        if source
    ]
