"""Writing the listing: the built-in names, and those that a source or a recorded folder brings."""

from collections.abc import Iterable, Sequence

from market import instruments
from market.bundled import bundled_table
from market.models import Instrument
from market.names import normalise
from market.sectors import INDUSTRIES, SECTORS

BUILT_IN = "built-in"
INDEX_MARKETS = {"^KS11": "KOSPI", "^KS200": "KOSPI", "^KQ11": "KOSDAQ"}
SUFFIX_MARKETS = {".KS": "KOSPI", ".KQ": "KOSDAQ"}
_FIELDS = [field.name for field in Instrument._meta.concrete_fields if not field.primary_key]


def install_builtin() -> None:
    """Make sure that the best-known names resolve. What a listing says of them is kept."""
    known = well_known()
    stored = Instrument.objects.filter(code__in=[each.code for each in known]).exclude(source=BUILT_IN)
    listed = list(stored.order_by("updated_at"))
    merge(listed)
    codes = {instrument.code for instrument in listed}
    _store([instrument for instrument in known if instrument.code not in codes])


def merge(listed: Sequence[Instrument]) -> None:
    """Store `listed`, with our English names and nicknames. A blank never erases what is known."""
    stored = Instrument.objects.in_bulk([instrument.symbol for instrument in listed])
    # By code, since a stock that moves from KOSDAQ to KOSPI changes its symbol.
    known = {instrument.code: instrument for instrument in well_known()}
    for instrument in listed:
        if built_in := known.get(instrument.code):
            _add_what_we_know(instrument, built_in)
        if earlier := stored.get(instrument.symbol):
            _fill_blanks(instrument, earlier, _FIELDS)
    _store(listed)


def well_known() -> list[Instrument]:
    return [_built_in(row, rank) for rank, row in enumerate(bundled_table("well_known.csv"), start=1)]


def _store(listed: Sequence[Instrument]) -> None:
    Instrument.objects.bulk_create(
        listed, batch_size=1000, update_conflicts=True, unique_fields=["symbol"], update_fields=_FIELDS
    )
    instruments.forget()


def _built_in(row: dict[str, str], rank: int) -> Instrument:
    symbol, suffix = row["symbol"], row["symbol"][-3:]
    elsewhere = "OTHER" if row["type"] in ("fx", "future", "crypto") else "US"
    market = SUFFIX_MARKETS.get(suffix) or INDEX_MARKETS.get(symbol, elsewhere)
    # A group is an industry, a sector, or both where the industry's usual sector does not apply.
    groups = row["group"].split("|")
    industry = next((group for group in groups if group in INDUSTRIES), "")
    usual_sector = INDUSTRIES[industry]["sector"] if industry else ""
    return Instrument(
        symbol=symbol,
        code=symbol[:-3] if suffix in SUFFIX_MARKETS else symbol,
        name=row["name"],
        name_en=row["name_en"],
        nicknames=[nickname for nickname in row["nicknames"].split("|") if nickname],
        type=row["type"],
        market=market,
        currency="KRW" if market in ("KOSPI", "KOSDAQ") or row["type"] == "fx" else "USD",
        sector=next((group for group in groups if group in SECTORS), usual_sector),
        industry=industry,
        rank=rank,
        source=BUILT_IN,
    )


def _add_what_we_know(listed: Instrument, built_in: Instrument) -> None:
    names = [listed.name, listed.name_en, built_in.name, *listed.nicknames, *built_in.nicknames]
    if not (listed.exchange == "KRX" and listed.tradable):  # KRX's names are official, and may have changed
        listed.name = built_in.name
    listed.name_en, listed.rank, listed.type = built_in.name_en, built_in.rank, built_in.type
    listed.industry = built_in.industry or listed.industry
    shown = {"", normalise(listed.name), normalise(listed.name_en)}
    listed.nicknames = [name for name in dict.fromkeys(names) if normalise(name) not in shown]
    _fill_blanks(listed, built_in, ["sector"])


def _fill_blanks(instrument: Instrument, other: Instrument, fields: Iterable[str]) -> None:
    for field in fields:
        if not getattr(instrument, field):
            setattr(instrument, field, getattr(other, field))
