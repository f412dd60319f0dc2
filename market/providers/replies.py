"""Reading what a source sends. A reply of the wrong shape is an outage, and so overwrites nothing."""

import math
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import date, datetime
from typing import Any

from market.errors import SourceFailure
from market.health import Status

BLANKS = ("", "-", "N/A")
LARGEST_AMOUNT = 2**63


@contextmanager
def understood() -> Iterator[None]:
    """Also a decorator. Only the kind of error is kept, since a reply may quote the key."""
    try:
        yield
    except (LookupError, TypeError, ValueError, AttributeError, SyntaxError) as error:
        detail = f"the reply is not as documented ({type(error).__name__})"
        raise SourceFailure(Status.OUTAGE, detail) from None


def number(cell: Any) -> float | None:
    """Reads 1234.5, "+1,234.5" and "52.1%". A blank is None, and never 0."""
    if cell is None or (written := str(cell).strip()) in BLANKS:
        return None
    value = float(written.replace(",", "").removesuffix("%"))
    return value if math.isfinite(value) and abs(value) < LARGEST_AMOUNT else None


def whole(cell: Any) -> int | None:
    return None if (value := number(cell)) is None else round(value)


def positive(cell: Any) -> float | None:
    """For a price or a multiple, where a source writes 0 to say that there is none."""
    return value if (value := number(cell)) and value > 0 else None


def day(cell: str) -> date:
    return datetime.strptime(cell, "%Y%m%d").date()  # noqa: DTZ007


def text(cell: str | None) -> str:
    """One line, without the NULs that Postgres refuses."""
    return " ".join((cell or "").replace("\0", "").split())


def link(cell: str | None) -> str:
    return address if (address := text(cell)).startswith(("https://", "http://")) else ""
