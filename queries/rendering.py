"""A stored result laid out for `queries/result.html`, and the same as plain text."""

from datetime import date, datetime
from decimal import Decimal
from typing import Any

from django.urls import reverse
from django.utils.translation import gettext as _

from foundation.words import moment, say
from market.provenance import source_name
from market.templatetags.figures import direction
from queries.cells import compact, show
from queries.periods import short_day
from queries.results import Column, Row, Stored

# More figures than this do not fit beside a name on a phone, so each row becomes a block there.
FIT_ON_A_PHONE = 3

Laid = dict[str, Any]


def text(result: Stored) -> str:
    lines = [f"[{result['understood']}]", result["sentence"]]
    for block in blocks(result):
        if written := _block_lines(block):
            lines += ["", *filter(None, [block["title"]]), *written]
    return "\n".join([*lines, "", *unsaid_gaps(result), *result["notes"], provenance(result)])


def unsaid_gaps(result: Stored) -> list[str]:
    return [gap for gap in result["gaps"] if gap not in result["sentence"]]


def provenance(result: Stored) -> str:
    """When it was read and from where. Simulated data is always named."""
    when = moment(datetime.fromisoformat(result["as_of"]))
    names = dict.fromkeys(source_name(each["source"]) for each in result["sources"] if each.get("source"))
    if not names:
        return say("As of {time} Seoul time.", time=when)
    return say("As of {time} Seoul time. Source: {source}.", time=when, source=", ".join(names))


def blocks(result: Stored) -> list[Laid]:
    """Each block that has something to show, with its cells in words."""
    columns = {key: Column(**column) for key, column in result["columns"].items()}
    laid = [block | _lay_out(block, result, columns) for block in result["blocks"]]
    return [block for block in laid if block.get("rows") or block.get("cells") or block.get("paths")]


def _lay_out(block: Laid, result: Stored, columns: dict[str, Column]) -> Laid:
    if block["kind"] == "lines":
        return _lines(block, columns[block["key"]], result["totals"] or next(iter(result["rows"]), {}))
    if block["kind"] == "figures":
        cells = [_cell(result["totals"], key, columns) for key in block["keys"]]
        return {"cells": [cell for cell in cells if cell["known"]]}
    chosen = [row for row in result["rows"] if block["group"] in (None, row.get("group"))]
    rows = [
        _heading(row) | {"cells": [row_cell(row, key, columns) for key in block["keys"]]} for row in chosen
    ]
    if block["kind"] == "bars":
        return {"rows": _with_bars(rows, [float(row.get(block["keys"][0]) or 0) for row in chosen])}
    heads = [{"name": columns[key].label, "figure": columns[key].unit != "text"} for key in block["keys"]]
    if block.get("sideways") and rows:
        turned = [
            {
                "name": head["name"],
                "cells": [row["cells"][n] | {"label": row["name"] * (len(rows) > 1)} for row in rows],
            }
            for n, head in enumerate(heads)
        ]
        heads, rows = [row | {"figure": True} for row in rows], turned
    return {"heads": heads, "rows": rows, "stacked": len(heads) > FIT_ON_A_PHONE}


def _heading(row: Row) -> Laid:
    page = reverse("stock", args=[row["symbol"]]) if row.get("symbol") else ""
    words = {key: row.get(key, "") for key in ("name", "note", "symbol")}
    return words | {"url": row.get("url", page) or ""}


def _cell(row: Row, key: str, columns: dict[str, Column]) -> Laid:
    value, column = row.get(key), columns[key]
    return {
        "label": column.label,
        "text": show(value, column, row),
        "known": value not in (None, ""),
        "figure": column.unit != "text",
        "tone": "muted" if value is None else direction(value) if column.signed else "",
    }


def row_cell(row: Row, key: str, columns: dict[str, Column]) -> Laid:
    cell, column = _cell(row, key, columns), columns[key]
    if column.unit == "amount" and cell["known"]:
        cell["text"] = compact(Decimal(str(row[key])), row.get("currency") or "KRW", signed=column.signed)
    return cell


def _with_bars(rows: list[Laid], values: list[float]) -> list[Laid]:
    """Bars grow from zero, which is off the left edge only when some value is negative."""
    low, high = min([0, *values]), max([0, *values])
    span = high - low or 1
    return [
        row | {"x": f"{(min(value, 0) - low) / span:.2%}", "width": f"{abs(value) / span:.2%}"}
        for row, value in zip(rows, values, strict=True)
    ]


def _lines(block: Laid, column: Column, row: Row) -> Laid:
    days = [date.fromisoformat(day) for day in block["days"]]
    known = [value for line in block["lines"].values() for value in line if value is not None]
    if len(days) < 2 or len(known) < 2:
        return {}
    edges = [*known, *([] if block["mark"] is None else [block["mark"]])]
    low, high = min(edges), max(edges)

    def height(value: float) -> str:
        return f"{100 * (high - value) / (high - low) if high > low else 50:.1f}"

    def points(line: list[float | None]) -> str:
        across = (100 * (day - days[0]) / (days[-1] - days[0]) for day in days)
        return " ".join(f"{x:.1f},{height(y)}" for x, y in zip(across, line, strict=True) if y is not None)

    ends = {"low": show(min(known), column, row), "high": show(max(known), column, row)}
    return {
        "paths": [{"name": name, "points": points(line)} for name, line in block["lines"].items()],
        "mark_y": None if block["mark"] is None else height(block["mark"]),
        "range": say("Chart range {low} to {high}", **ends),
        "first": short_day(days[0], with_year=True),
        "last": short_day(days[-1], with_year=True),
        "label": block["title"] or column.label or _("Chart"),
    }


def _block_lines(block: Laid) -> list[str]:
    if block["kind"] == "figures":
        return [f"• {cell['label']}: {cell['text']}" for cell in block["cells"]]
    return [_row_line(row, worded=block["kind"] in ("items", "bars")) for row in block.get("rows", [])]


def _row_line(row: Laid, worded: bool) -> str:
    name = f"{row['name']} ({row['note']})" if row.get("note") else row["name"]
    cells = [cell for cell in row["cells"] if cell["known"] or not worded]
    written = ", ".join(
        cell["text"] if worded else f"{cell['label']} {cell['text']}".strip() for cell in cells
    )
    return f"• {name}: {written}" if written else f"• {name}"
