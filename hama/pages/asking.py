"""How a page runs queries: first on what is stored, so that a slow source never holds it up."""

from typing import Any

from django.http import HttpRequest

from accounts.requests import investor
from market import refresh, store
from queries import registry
from queries.results import Row, Stored

# On the live market, a page that has been shown asks for itself again with this header.
FRESH = "Hama-Fresh"


class Asker:
    def __init__(self, request: HttpRequest) -> None:
        self.user = investor(request)
        self.fetches = FRESH in request.headers and refresh.is_live()
        self.view = store.view()

    def __call__(self, name: str, **arguments: Any) -> Stored:
        if not self.fetches:
            return registry.run(name, self.user, arguments, self.view)
        result = registry.run(name, self.user, arguments)
        self.view = store.view()
        return result


def rows_of(result: Stored, group: str) -> list[Row]:
    return [row for row in result["rows"] if row.get("group") == group]
