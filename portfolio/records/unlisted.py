"""A stock that is delisted, or was never listed. It can be recorded, has no price, and counts for tax."""

import re
from collections.abc import Mapping

from django.utils.translation import gettext as _

from foundation.errors import Refusal
from market import instruments
from market.models import UNLISTED, Instrument

_CODES = {"KRW": re.compile(r"\d[0-9A-Z]{5}"), "USD": re.compile(r"[A-Z][A-Z0-9-]{0,11}")}


def instrument(code: str, currency: str) -> Instrument:
    """Named by its code alone, since every investor shares the listing. Booking a record saves it."""
    code = code.strip().upper()
    if currency == "KRW":
        code = re.sub(r"^A(?=\d)|\.K[SQ]$", "", code)
    code = code.replace(".", "-")
    if currency not in _CODES or not _CODES[currency].fullmatch(code):
        detail = _("Give an unlisted stock by its code: six characters in Korea, or a US ticker.")
        raise Refusal("invalid", detail, fields={"symbol": [detail]})
    return instrument_of(f"{code}.KS" if currency == "KRW" else code, currency)


def instrument_of(symbol: str, currency: str) -> Instrument:
    return instruments.get_many([symbol]).get(symbol) or _new(symbol, currency)


def register(currencies: Mapping[str, str]) -> None:
    """Save those of these symbols that the listing lacks."""
    if unknown := currencies.keys() - instruments.get_many(currencies).keys():
        added = [_new(symbol, currencies[symbol]) for symbol in sorted(unknown)]
        Instrument.objects.bulk_create(added, ignore_conflicts=True)


def _new(symbol: str, currency: str) -> Instrument:
    code = symbol.removesuffix(".KS")
    market = Instrument.Market.KOSPI if currency == "KRW" else Instrument.Market.US
    return Instrument(symbol=symbol, code=code, name=code, market=market, currency=currency, source=UNLISTED)
