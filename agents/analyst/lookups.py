"""What one tool call found: as the model reads it, and as facts that it can point at."""

from typing import Any, NotRequired, TypedDict

from llm.facts import Fact
from llm.listing import entry_for
from llm.printing import alone
from queries import cells, citable
from queries.results import Column, Row, Stored

MAX_ROWS = 40


class Lookup(TypedDict):
    # What the ids of its facts begin with.
    key: str
    result: Stored
    # Research has facts of its own, where a query's are the cells of its result.
    facts: NotRequired[list[dict[str, Any]]]


def facts_of(lookup: Lookup) -> list[Fact]:
    if "facts" in lookup:
        return [Fact.from_json(fact) for fact in lookup["facts"]]
    return citable.facts(lookup["key"], lookup["result"])


def for_model(lookup: Lookup) -> dict[str, Any]:
    key, result, facts = lookup["key"], lookup["result"], {fact.id: fact for fact in facts_of(lookup)}
    if "facts" in lookup:
        return {"about": result["understood"], "facts": list(map(entry_for, facts.values()))}
    columns = {name: Column(**column) for name, column in result["columns"].items()}
    rows = [_row(f"{key}.{n}", row, columns) for n, row in enumerate(result["rows"][:MAX_ROWS], start=1)]
    used = {name for row in rows for name in row}
    told = {
        "about": result["understood"],
        facts[key].kind: {key: result["sentence"]},
        "totals": {id: alone(facts[id]) for name in result["totals"] if (id := f"{key}.{name}") in facts},
        "columns": {
            name: f"{column.label} ({column.period})" if column.period else column.label
            for name, column in columns.items()
            if name in used
        },
        "period": result["period"] if rows else "",
        "rows": rows,
        "rows_left_out": max(0, len(result["rows"]) - MAX_ROWS),
        "terms": {id: fact.label for id, fact in facts.items() if id.startswith(f"{key}.note")},
    }
    return {name: part for name, part in told.items() if part}


def _row(id: str, row: Row, columns: dict[str, Column]) -> dict[str, Any]:
    known = {name: column for name, column in columns.items() if row.get(name) is not None}
    shown = {name: cells.show(row[name], column, row) for name, column in known.items()}
    naming = (
        ("headline",)
        if citable.is_headline(row)
        else ("name", "subject", "symbol", "note", "group", "period")
    )
    return {"id": id, **{name: row[name] for name in naming if row.get(name)}, **shown}
