"""Bringing the store up to date from the live sources."""

from collections.abc import Iterable


def ensure(symbols: Iterable[str], parts: Iterable[str] = ("bars",)) -> None:
    """Fetch what is missing or old. A recorded market is complete as it is."""
