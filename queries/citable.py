"""A query's result, and the glossary, as facts that a model can point at."""

import re
from collections.abc import Iterator
from datetime import date
from decimal import Decimal

from django.utils.translation import gettext as _

from llm.facts import Fact, Unit
from queries import cells, lexicon
from queries.periods import short_day
from queries.results import Column, Row, Stored

_UNITS: dict[str, Unit] = {
    "won": "KRW",
    "short_won": "KRW",
    "percent": "percent",
    "points": "points",
    "multiple": "ratio",
    "shares": "shares",
    "days": "count",
    "number": "number",
}
# These columns are labelled with whose return they hold, which is not the result's subject.
_OF_ANOTHER = ("index_return", "benchmark_return", "peers_return")
# These totals stay the same when a question is about only some holdings.
_OF_ALL_ACCOUNTS = ("total_value", "cash")
# Their words are rules and definitions, whose figures a model may put in its own.
_EXPLAINING = ("explain",)


def facts(key: str, result: Stored) -> list[Fact]:
    """A cell is `KEY.ROW.COLUMN`, a total `KEY.COLUMN`, a headline `KEY.ROW` and the sentence `KEY`."""
    source = ", ".join(each["title"] for each in result["sources"][:2])
    as_of, explains = result["as_of"], result["name"] in _EXPLAINING
    found = [Fact(key, result["sentence"], kind="term" if explains else "statement", as_of=as_of)]
    for n, text in enumerate([*result["notes"], *result["gaps"]], start=1):
        found.append(Fact(f"{key}.note{n}", text, kind="term", as_of=as_of))
    for n, row in enumerate(result["rows"], start=1):
        if is_headline(row):
            day = str(row.get("published") or "")
            publisher = row.get("publisher") or source
            found.append(
                Fact(
                    f"{key}.{n}",
                    row["headline"],
                    kind="headline",
                    as_of=day,
                    source=publisher,
                    url=row.get("url") or "",
                )
            )
        elif "meaning" in row:
            found.append(Fact(f"{key}.{n}", row["meaning"], kind="term"))
    return [*found, *_cells(key, result, source)]


def is_headline(row: Row) -> bool:
    return "headline" in row


def _cells(key: str, result: Stored, source: str) -> Iterator[Fact]:
    for cell in cells.facts(result):
        *place, name = cell.ref.split(".")
        row = result["totals"] if place == ["totals"] else result["rows"][int(place[1])]
        if is_headline(row) or not cell.shown:
            continue
        column = Column(**result["columns"][name])
        is_total, unit = place == ["totals"], _unit(column, row)
        subject, measure = (
            (cell.measure, _("Return")) if name in _OF_ANOTHER else (cell.subject, cell.measure)
        )
        if is_total and name in _OF_ALL_ACCOUNTS:
            subject = ""
        yield Fact(
            f"{key}.{name}" if is_total else f"{key}.{int(place[1]) + 1}.{name}",
            measure,
            Decimal(str(cell.value)) if unit else None,
            unit or "number",
            change=column.signed,
            as_of=result["as_of"],
            source=source,
            shown=cell.shown,
            subject=subject,
            measure=measure,
            period=_period(cell.period) if unit else "",
            # Only like ranks with like: one group of rows, in one currency.
            series="" if is_total or not unit else f"{key}/{row.get('group', '')}/{name}/{unit}",
        )


def _period(text: str) -> str:
    """It is printed in brackets, so a weekday loses its own."""
    if re.fullmatch(r"\d{4}-\d\d-\d\d", text):
        return short_day(date.fromisoformat(text), with_year=True)
    return re.sub(r"\(.\)", "", text)


def _unit(column: Column, row: Row) -> Unit | None:
    if column.unit in ("money", "amount"):
        return "number" if row.get("quoted_in") else "USD" if row.get("currency") == "USD" else "KRW"
    return _UNITS.get(column.unit)


def glossary(text: str) -> list[Fact]:
    """The entries for the terms that `text` uses."""
    terms = lexicon.terms()
    return [
        Fact(f"term.{code}", terms[code].meaning, kind="term", about=tuple(terms[code].asked_as))
        for code in dict.fromkeys(lexicon.find(text.lower()))
    ]
