"""Pages of a long history. Django's Paginator counts every row first, and no page shows the count."""

from typing import Any

from django.db.models import QuerySet
from django.http import HttpRequest

LAST_PAGE = 1_000_000


class Page(list[Any]):
    """The rows that `?page=` asks for, with what `parts/pager.html` needs."""

    def __init__(self, request: HttpRequest, rows: QuerySet[Any], size: int) -> None:
        number = _number(request.GET.get("page", ""))
        found = list(rows[(number - 1) * size : number * size + 1])
        super().__init__(found[:size])
        self.has_previous, self.previous_page_number = number > 1, number - 1
        self.has_next, self.next_page_number = len(found) > size, number + 1
        self.has_other_pages = self.has_previous or self.has_next


def _number(text: str) -> int:
    try:
        return min(max(int(text), 1), LAST_PAGE)
    except ValueError:
        return 1
