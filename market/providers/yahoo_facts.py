"""Profiles, statements, multiples and news from Yahoo Finance, on yfinance's session."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from datetime import date, datetime, timedelta
from typing import Any

from curl_cffi import CurlError
from yfinance.data import YfData
from yfinance.exceptions import YFException, YFRateLimitError

from market import clock, releases
from market.errors import SourceFailure
from market.health import Status
from market.models import Company, Financial, Instrument
from market.providers import replies, yahoo
from market.providers.interface import Article, Multiples

HOST = "https://query2.finance.yahoo.com"
MODULES = ("price", "assetProfile", "summaryDetail", "defaultKeyStatistics", "financialData")
# Income and equity are the shareholders' own, without those of minorities.
ACCOUNTS = {
    "annualTotalRevenue": "revenue",
    "annualOperatingIncome": "operating_income",
    "annualNetIncome": "net_income",
    "annualStockholdersEquity": "equity",
    "annualTotalLiabilitiesNetMinorityInterest": "liabilities",
}
STATEMENTS_SPAN = timedelta(days=6 * 366)
MOST_ARTICLES = 30


@dataclass(frozen=True)
class Profile:
    company: Company
    multiples: Multiples
    sector_name: str
    industry_name: str
    shares: int | None
    # With those of every other class, counted as common shares.
    all_shares: int | None


@contextmanager
def _failures() -> Iterator[None]:
    try:
        with replies.understood():
            yield
    except YFRateLimitError:
        raise SourceFailure(Status.QUOTA, "HTTP 429") from None
    except (YFException, CurlError) as error:
        raise SourceFailure(Status.OUTAGE, type(error).__name__) from None


@_failures()
def profile(instrument: Instrument) -> Profile:
    params = {"modules": ",".join(MODULES), "formatted": "false"}
    modules = _get(f"/v10/finance/quoteSummary/{instrument.symbol}", params)["quoteSummary"]["result"][0]
    about = {
        name: value.get("raw") if isinstance(value, dict) else value
        for module in reversed(MODULES)
        for name, value in (modules.get(module) or {}).items()
        if value not in (None, {})
    }
    price = replies.positive(about.get("regularMarketPrice"))
    if not price or yahoo.is_another(instrument, about.get("quoteType"), about.get("currency")):
        raise SourceFailure(Status.NO_DATA, f"no profile of {instrument.symbol}")
    # For a company that reports in another currency, Yahoo divides dollars by that currency.
    in_own_currency = about.get("financialCurrency", instrument.currency) == instrument.currency
    paid, shares = replies.number(about.get("dividendYield")), replies.whole(about.get("sharesOutstanding"))
    return Profile(
        company=Company(
            business=replies.text(about.get("longBusinessSummary")),
            website=replies.link(about.get("website")),
            source=yahoo.SOURCE,
        ),
        multiples=Multiples(
            price=price,
            per=replies.positive(about.get("trailingPE")),
            pbr=replies.positive(about.get("priceToBook")) if in_own_currency else None,
            market_cap=replies.positive(about.get("marketCap")),
            dividend_yield_pct=None if paid is None else round(100 * paid, 2),
            source=yahoo.SOURCE,
        ),
        sector_name=replies.text(about.get("sector")),
        industry_name=replies.text(about.get("industry")),
        shares=shares,
        all_shares=replies.whole(about.get("impliedSharesOutstanding")) or shares,
    )


@_failures()
def statements(instrument: Instrument) -> list[Financial]:
    """Oldest first, and only those in the currency that the stock trades in."""
    now = clock.now()
    period = {"period1": int((now - STATEMENTS_SPAN).timestamp()), "period2": int(now.timestamp())}
    path = f"/ws/fundamentals-timeseries/v1/finance/timeseries/{instrument.symbol}"
    found: dict[int, Financial] = {}
    for series in _get(path, {"type": ",".join(ACCOUNTS), **period})["timeseries"]["result"] or []:
        for account in ACCOUNTS.keys() & series.keys():
            for point in filter(None, series[account]):
                if point.get("currencyCode") == instrument.currency:
                    year = date.fromisoformat(point["asOfDate"]).year
                    statement = found.setdefault(year, _blank_statement(year))
                    setattr(statement, ACCOUNTS[account], replies.whole(point["reportedValue"]["raw"]))
    return [found[year] for year in sorted(found)]


@_failures()
def news(symbol: str) -> list[Article]:
    stories = (story["content"] for story in yahoo.ticker(symbol).get_news(MOST_ARTICLES))
    return [
        Article(
            title=replies.text(story["title"]),
            publisher=replies.text((story.get("provider") or {}).get("displayName")),
            url=replies.link((story.get("canonicalUrl") or story.get("clickThroughUrl") or {}).get("url")),
            published_at=datetime.fromisoformat(story["pubDate"]),
            lang="en",
            source=yahoo.SOURCE,
        )
        for story in stories
        if story.get("title") and story.get("pubDate")
    ]


def _blank_statement(year: int) -> Financial:
    return Financial(fiscal_year=year, basis="CFS", known_at=releases.of_statement(year), source=yahoo.SOURCE)


def _get(path: str, params: dict[str, Any]) -> Any:
    # `Ticker.info` and its statements take five requests for these two, and cache them without expiry.
    reply = YfData(session=yahoo.session()).get(HOST + path, params=params)
    if reply.status_code != 200:
        status = Status.NO_DATA if reply.status_code == 404 else Status.OUTAGE
        raise SourceFailure(status, f"HTTP {reply.status_code}")
    return reply.json()
