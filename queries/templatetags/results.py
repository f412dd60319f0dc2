"""`{% query_result result %}` draws a stored result whole; `{% query_blocks result %}` only its figures."""

from typing import Any

from django import template

from queries import rendering
from queries.results import Stored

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
