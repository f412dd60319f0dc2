"""PER, PBR, ROE and the dividend yield, of a stock and of the few that it is compared with."""

import math
from dataclasses import replace
from datetime import timedelta
from functools import partial

from market import classification, clock, health, instruments, sessions
from market.models import CorporateAction, Financial, Instrument, Valuation
from market.providers.interface import Multiples
from market.providers.kis import quotations
from market.updates import companies, from_yahoo, issuers, rounds

PART = "valuation"
FRESH_FOR, PEERS_FRESH_FOR = timedelta(hours=6), timedelta(days=3)
PEERS = 5
# In March the latest annual report may rightly be for the year before last.
OLDEST_STATEMENT_YEARS = 2


def update(wanted: list[Instrument]) -> None:
    stocks = issuers.stocks_among(wanted)
    rounds.each_due(PART, FRESH_FOR, stocks, _value)
    # Read again, since valuing a stock may have told its sector.
    classified = instruments.get_many(stock.symbol for stock in stocks).values()
    rounds.each_due(PART, PEERS_FRESH_FOR, [peer for each in classified for peer in _peers(each)], _value)


def update_without_peers(stocks: list[Instrument], fresh_for: timedelta) -> None:
    rounds.each_due(PART, fresh_for, stocks, _value)


def _peers(stock: Instrument) -> list[Instrument]:
    """The best-known other companies in its sector and on its exchange."""
    group = (stock.sector, stock.exchange, Instrument.Type.STOCK)
    members = (each for each in instruments.everything() if (each.sector, each.exchange, each.type) == group)
    others = (each for each in members if issuers.common_share(each) == each != issuers.common_share(stock))
    return list(others)[:PEERS] if stock.sector else []


def _value(stock: Instrument) -> None:
    now, exchange = clock.now(), stock.exchange or "US"
    at_kis = [partial(_from_kis, stock)] if quotations.is_configured() and exchange == "KRX" else []
    found = rounds.first_answer(*at_kis, partial(_from_yahoo, stock))
    companies.update_statements([stock])
    paid = found.dividend_yield_pct
    valuation = Valuation(
        symbol=stock.symbol,
        date=(sessions.current(exchange, now) or sessions.last_closed(exchange, now)).day,
        per=found.per,
        pbr=found.pbr,
        roe_pct=_return_on_equity(stock),
        dividend_yield_pct=_dividend_yield(stock, found.price) if paid is None else paid,
        market_cap=round(found.market_cap) if found.market_cap else None,
        source=found.source,
        known_at=now,
    )
    rounds.store([valuation], ["symbol", "date"])


def _from_kis(stock: Instrument) -> Multiples:
    with health.calling(quotations.SOURCE):
        found = quotations.quotation(stock.code)
    issuers.describe(stock, classification.of_krx(found.sector_name), found.shares, overrule=False)
    return found.multiples


def _from_yahoo(stock: Instrument) -> Multiples:
    profile = from_yahoo.profile(stock)
    if stock.exchange != "KRX":
        return profile.multiples
    # Yahoo has no PER or PBR for KRX, so they are worked out as KRX does: on the last fiscal year.
    common = issuers.common_share(stock)
    shares = (profile if common == stock else from_yahoo.profile(common)).all_shares
    last_year = next(filter(_is_recent, reversed(from_yahoo.statements(stock))), Financial())
    company_value = profile.multiples.price * shares if shares else None
    return replace(
        profile.multiples,
        per=_ratio(company_value, last_year.net_income),
        pbr=_ratio(company_value, last_year.equity),
        market_cap=profile.multiples.market_cap if common == stock else None,
    )


def _is_recent(statement: Financial) -> bool:
    return statement.fiscal_year >= clock.now().year - OLDEST_STATEMENT_YEARS


def _ratio(value: float | None, base: float | None) -> float | None:
    return round(value / base, 2) if value is not None and base and base > 0 else None


def _return_on_equity(stock: Instrument) -> float | None:
    """The last year's net income over its average equity, or its closing one without a year before."""
    statements = Financial.objects.filter(symbol=stock.symbol)
    last = statements.order_by("-fiscal_year", "basis").first()
    if not last or not _is_recent(last) or last.net_income is None or not last.equity or last.equity < 0:
        return None
    alike = statements.filter(basis=last.basis, source=last.source, equity__gt=0)
    opening = alike.filter(fiscal_year=last.fiscal_year - 1).values_list("equity", flat=True).first()
    return _ratio(100 * last.net_income, (last.equity + (opening or last.equity)) / 2)


def _dividend_yield(stock: Instrument, price: float) -> float | None:
    """From the dividends of the last twelve months, for a share of today."""
    since = clock.now().date() - timedelta(days=365)
    actions = list(CorporateAction.objects.filter(symbol=stock.symbol, date__gt=since))
    splits = [each for each in actions if each.kind == CorporateAction.Kind.SPLIT]
    paid = sum(
        each.value / math.prod(split.value for split in splits if split.date > each.date)
        for each in actions
        if each.kind == CorporateAction.Kind.DIVIDEND
    )
    return _ratio(100 * float(paid), price) if paid else None
