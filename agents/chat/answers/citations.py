from typing import Any

from market.provenance import source_name


def cite(kind: str, symbol: str, title: str, source: str) -> dict[str, Any]:
    """An entry for an answer's `sources`."""
    return {"pk": f"{kind}#{symbol}", "title": f"{title} ({source_name(source)})"}
