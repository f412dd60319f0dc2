"""The company behind a stock: its common shares, its code at DART and what the listing says of it."""

from collections.abc import Iterable
from datetime import timedelta

from django.utils import timezone

from market import health, instruments
from market.classification import Classification
from market.errors import SourceFailure
from market.health import Status
from market.models import Instrument
from market.providers import dart
from market.updates import rounds

# The file of codes is large, so a company that it lacks is looked for again only this often.
CODES_FRESH_FOR = timedelta(hours=1)


def stocks_among(wanted: Iterable[Instrument]) -> list[Instrument]:
    return [each for each in wanted if each.type == Instrument.Type.STOCK]


def common_share(stock: Instrument) -> Instrument:
    """On KRX a preferred share's code is the common one's with another last place."""
    if stock.exchange != "KRX" or stock.type != Instrument.Type.STOCK or stock.code.endswith("0"):
        return stock
    symbol = stock.symbol.replace(stock.code, f"{stock.code[:-1]}0")
    return instruments.by_symbol().get(symbol, stock)


def is_on_dart(stock: Instrument) -> bool:
    return dart.is_configured() and stock.exchange == "KRX"


def corp_code(stock: Instrument) -> str:
    stored = Instrument.objects.filter(pk=common_share(stock).pk).values_list("dart_corp_code", flat=True)
    if not stored.get():
        rounds.run_due("corp_codes", CODES_FRESH_FOR, {"": _fetch_corp_codes})
    if code := stored.get():
        return code
    raise SourceFailure(Status.OUTAGE if health.trouble(dart.SOURCE) else Status.NO_DATA, "no code at DART")


def _fetch_corp_codes() -> None:
    with health.calling(dart.SOURCE):
        codes = dart.corp_codes()
    listed = list(Instrument.objects.filter(code__in=codes, dart_corp_code="").only("code"))
    for each in listed:
        each.dart_corp_code = codes[each.code]
    Instrument.objects.bulk_update(listed, ["dart_corp_code"], batch_size=500)


def describe(stock: Instrument, found: Classification, shares: int | None, *, overrule: bool) -> None:
    """Note what a source says. The best-known names keep their built-in groups."""
    row = Instrument.objects.filter(pk=stock.pk)
    if shares:
        row.update(shares_outstanding=shares)
    if not found.sector:
        return
    industry = found.industry or (stock.industry if found.sector == stock.sector else "")
    open_to_change = row if overrule and stock.rank is None else row.filter(sector="")
    changed = open_to_change.exclude(sector=found.sector, industry=industry)
    if changed.update(sector=found.sector, industry=industry, updated_at=timezone.now()):
        instruments.forget()
