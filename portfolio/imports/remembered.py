"""Answers that the investor gave once, so that the next file asks no more."""

import hashlib
from collections.abc import Iterable

from accounts.models import User
from portfolio.imports.models import KnownLayout, KnownName
from portfolio.imports.reading.columns import Field
from portfolio.imports.rows import Row, Status

ChosenColumns = dict[Field, int | list[int]]


def columns(user: User, headings: list[str]) -> ChosenColumns:
    known = KnownLayout.objects.filter(user=user, digest=_digest(headings)).first()
    return {Field(name): chosen for name, chosen in known.columns.items()} if known else {}


def keep_columns(user: User, headings: list[str], chosen: ChosenColumns) -> None:
    """Choosing none forgets the layout. A table with no headings cannot be told from the next."""
    if not chosen:
        KnownLayout.objects.filter(user=user, digest=_digest(headings)).delete()
    elif any(headings):
        KnownLayout.objects.update_or_create(
            user=user, digest=_digest(headings), defaults={"columns": chosen}
        )


def names(user: User) -> dict[str, str]:
    return dict(KnownName.objects.filter(user=user).values_list("text", "symbol"))


def keep_names(user: User, rows: Iterable[Row]) -> None:
    booked = (row for row in rows if row.status in (Status.NEW, Status.COVERED, Status.DUPLICATE))
    symbols = {
        row.unknown_as: row.symbol for row in booked if row.unknown_as and row.symbol and not row.unlisted
    }
    KnownName.objects.bulk_create(
        [KnownName(user=user, text=text, symbol=symbol) for text, symbol in symbols.items()],
        update_conflicts=True,
        unique_fields=["user", "text"],
        update_fields=["symbol"],
    )


def _digest(headings: list[str]) -> str:
    return hashlib.sha256("\n".join(headings).rstrip().encode()).hexdigest()
