"""What a plan may choose from."""

from decimal import Decimal

from market import instruments
from market.models import Instrument
from market.store import USD_KRW, MarketView
from portfolio import costs

MOST_CANDIDATES = 250


def buyable(view: MarketView) -> list[Instrument]:
    """The best-known stocks and funds that have a price in won."""
    listed = [each for each in instruments.with_prices() if each.tradable][:MOST_CANDIDATES]
    quotes = view.quotes([USD_KRW, *(each.symbol for each in listed)])
    return [
        each for each in listed if each.symbol in quotes and (each.currency == "KRW" or USD_KRW in quotes)
    ]


def won_price(instrument: Instrument, view: MarketView) -> Decimal:
    return view.quote(instrument.symbol).price * costs.fx_rate(instrument, view)


def company(symbol: str) -> str:
    """The same for a KRX company's common and preferred shares, whose codes differ only in the last place."""
    instrument = instruments.get(symbol)
    is_korean_stock = instrument.exchange == "KRX" and instrument.type == Instrument.Type.STOCK
    return instrument.code[:5] if is_korean_stock else symbol
