"""A company's facts, statements and filings: from OpenDART, and without it what Yahoo has of them."""

from datetime import date, timedelta
from functools import partial

from market import clock, health, sessions
from market.models import Company, Filing, Financial, Instrument
from market.providers import dart
from market.updates import from_yahoo, issuers, rounds

FACTS_FRESH_FOR = timedelta(days=7)
STATEMENTS_FRESH_FOR = timedelta(days=3)
FILINGS_FRESH_FOR = timedelta(minutes=15)
FILINGS_SPAN = timedelta(days=90)


def update_facts(wanted: list[Instrument]) -> None:
    stocks = issuers.stocks_among(wanted)
    rounds.each_due("profile", FACTS_FRESH_FOR, stocks, _profile)
    rounds.each_due("company", FACTS_FRESH_FOR, filter(issuers.is_on_dart, stocks), _registration)


def update_statements(wanted: list[Instrument]) -> None:
    rounds.each_due("financials", STATEMENTS_FRESH_FOR, issuers.stocks_among(wanted), _statements)


def update_filings(wanted: list[Instrument]) -> None:
    stocks = filter(issuers.is_on_dart, issuers.stocks_among(wanted))
    rounds.each_due("filings", FILINGS_FRESH_FOR, stocks, _filings)


def _profile(stock: Instrument) -> None:
    _add_to_company(stock, from_yahoo.profile(stock).company)


def _registration(stock: Instrument) -> None:
    code = issuers.corp_code(stock)
    with health.calling(dart.SOURCE):
        company = dart.company(code)
    _add_to_company(stock, company)


def _add_to_company(stock: Instrument, told: Company) -> None:
    """Each source knows a part, and a blank erases nothing."""
    fields = ("ceo", "founded", "business", "address", "website", "source")
    known = {name: value for name in fields if (value := getattr(told, name))}
    Company.objects.update_or_create(
        symbol=stock.symbol, defaults=known, create_defaults=known | {"known_at": clock.now()}
    )


def _statements(stock: Instrument) -> None:
    official = [partial(_statements_at_dart, stock)] if issuers.is_on_dart(stock) else []
    found = rounds.first_answer(*official, partial(from_yahoo.statements, stock))
    filed = set(Financial.objects.filter(symbol=stock.symbol, source=dart.SOURCE).values_list("fiscal_year"))
    for each in found:
        each.symbol = stock.symbol
    rounds.store(
        [each for each in found if each.source == dart.SOURCE or (each.fiscal_year,) not in filed],
        ["symbol", "fiscal_year", "basis"],
    )


def _statements_at_dart(stock: Instrument) -> list[Financial]:
    code = issuers.corp_code(stock)
    with health.calling(dart.SOURCE):
        return dart.latest_statements(code, _today())


def _filings(stock: Instrument) -> None:
    code, start = issuers.corp_code(stock), _today() - FILINGS_SPAN
    latest = Filing.objects.filter(symbol=stock.symbol, date__gt=start).order_by("date").last()
    with health.calling(dart.SOURCE):
        found = dart.filings(code, latest.date if latest else start, _today())
    for each in found:
        each.symbol = stock.symbol
    rounds.store(found, ["symbol", "receipt"])


def _today() -> date:
    return sessions.local_day("KRX", clock.now())
