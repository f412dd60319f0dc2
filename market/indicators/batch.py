"""Analysing many tickers at once. One that fails leaves the others alone."""

from collections.abc import Iterable
from typing import Any

from django.db import connection

from market import instruments, refresh, store
from market.errors import NoData, UnknownSymbol
from market.indicators.payload import analyze
from market.indicators.windows import Windows

MOST_TICKERS = 500


def analyze_all(tickers: Iterable[str], windows: Windows) -> dict[str, Any]:
    requested = list(dict.fromkeys(ticker.strip().upper() for ticker in tickers if ticker.strip()))
    symbols: dict[str, str] = {}
    results: dict[str, dict[str, Any]] = {}
    for ticker in requested:
        try:
            symbols[ticker] = instruments.resolve(ticker).symbol
        except UnknownSymbol as error:
            results[ticker] = {"status": "error", "detail": error.detail}
    refresh.ensure(symbols.values())
    view = store.view()
    view.prices(symbols.values())
    if not connection.in_atomic_block:
        # The rest is arithmetic, during which others can use the connection.
        connection.close()
    for ticker, symbol in symbols.items():
        try:
            results[ticker] = {"status": "ok", "payload": analyze(view, symbol, windows) | {"ticker": ticker}}
        except NoData as error:
            results[ticker] = {"status": "error", "detail": error.detail}
    return {"requested": requested, "results": [{"ticker": each, **results[each]} for each in requested]}
