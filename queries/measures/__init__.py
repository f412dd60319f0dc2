"""The catalogue of measures. Each is defined once, for `compare`, `screen`, `history` and standing orders."""

from collections.abc import Iterable, Mapping, Sequence
from datetime import date
from functools import cache
from typing import Annotated, Any

from pydantic import AfterValidator, Field

from foundation.words import say
from market import instruments
from market.names import normalise
from market.store import MarketView
from queries.measures import of_flows, of_prices, of_statements, of_valuations
from queries.measures.definition import Measure, Reading
from queries.measures.stocks import Loaded, Stock
from queries.periods import Period

__all__ = ["CATALOGUE", "Key", "Measure", "Reading", "aliases", "find", "parts", "past", "read", "value"]

Readings = dict[str, dict[str, Reading | None]]

CATALOGUE: dict[str, Measure] = {
    measure.key: measure
    for module in (of_prices, of_valuations, of_statements, of_flows)
    for measure in module.MEASURES
}


@cache
def aliases() -> Mapping[str, str]:
    """Every word for a measure, as `market.names.normalise` spells it, with the measure's key."""
    return {normalise(word): measure.key for measure in CATALOGUE.values() for word in measure.aliases}


def find(word: str) -> str | None:
    return word if word in CATALOGUE else aliases().get(normalise(word))


def known_key(word: str) -> str:
    if key := find(word):
        return key
    raise ValueError(
        say(
            "There is no measure named {name}. These are known: {known}.",
            name=word,
            known=", ".join(CATALOGUE),
        )
    )


_SCHEMA: dict[str, Any] = {"enum": list(CATALOGUE)}
Key = Annotated[str, Field(max_length=60, json_schema_extra=_SCHEMA), AfterValidator(known_key)]


def parts(keys: Iterable[str]) -> list[str]:
    """What `market.refresh.ensure` must fetch for these measures."""
    return list(dict.fromkeys(part for key in keys for part in CATALOGUE[key].parts))


def read(
    view: MarketView, symbols: Iterable[str], keys: Iterable[str], period: Period | None = None
) -> Readings:
    """Each measure of each listed symbol, in a number of queries that does not grow with them."""
    loaded = Loaded(view, list(instruments.get_many(symbols).values()), period)
    wanted = [CATALOGUE[key] for key in keys]
    stocks = (Stock(instrument, loaded) for instrument in loaded.listed)
    return {stock.instrument.symbol: {each.key: each.read(stock) for each in wanted} for stock in stocks}


def value(view: MarketView, symbol: str, key: str) -> float | None:
    reading = read(view, [symbol], [key]).get(symbol, {}).get(key)
    return reading.value if reading else None


def past(
    view: MarketView, symbol: str, keys: Iterable[str], days: Sequence[date]
) -> dict[str, list[float | None]]:
    """Each measure as it stood at the end of each of the days."""
    instrument = instruments.get(symbol)
    loaded = Loaded(view, [instrument], None)
    stocks = [Stock(instrument, loaded, day) for day in days]
    return {
        key: [found.value if (found := CATALOGUE[key].read(each)) else None for each in stocks]
        for key in keys
    }
