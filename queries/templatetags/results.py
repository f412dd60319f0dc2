"""`{% query_result result %}` draws a stored result whole; `{% query_blocks result %}` only its figures."""

from typing import Any

from django import template

from queries import rendering
from queries.results import Column, Row, Stored

register = template.Library()


@register.inclusion_tag("queries/result.html")
def query_result(result: Stored) -> dict[str, Any]:
    return {
        "result": result,
        "gaps": rendering.unsaid_gaps(result),
        "provenance": rendering.provenance(result),
    }


@register.inclusion_tag("queries/blocks.html")
def query_blocks(result: Stored, *groups: str) -> dict[str, Any]:
    """With `groups`, only the blocks that show those rows."""
    laid = rendering.blocks(result)
    return {"blocks": [block for block in laid if not groups or block.get("group") in groups]}


@register.inclusion_tag("queries/small_print.html")
def small_print(*results: Stored | None, gaps_folded: bool = False) -> dict[str, Any]:
    """For a page that lays results out itself: what they lack, and folded, their methods and sources."""
    given = [result for result in results if result]
    sources = [source for result in given for source in result["sources"]]
    gaps = [gap for result in given for gap in rendering.unsaid_gaps(result)]
    notes = [note for result in given for note in result["notes"]]
    return {
        "gaps": [] if gaps_folded else dict.fromkeys(gaps),
        "notes": dict.fromkeys(gaps + notes if gaps_folded else notes),
        "provenance": rendering.provenance(given[0] | {"sources": sources}),
    }


@register.simple_tag
def query_table(result: Stored, sideways: bool = False) -> rendering.Laid | None:
    """The result's first table, laid out for `queries/wide_table.html`."""
    tables = [block | {"sideways": sideways} for block in result["blocks"] if block["kind"] == "table"]
    return next(iter(rendering.blocks(result | {"blocks": tables})), None)


@register.simple_tag
def cell(result: Stored, row: Row, key: str) -> str:
    """One figure, as a table writes it."""
    return str(rendering.row_cell(row, key, {key: Column(**result["columns"][key])})["text"])
