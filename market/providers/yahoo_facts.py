"""Profiles, statements, multiples and news from Yahoo Finance, on yfinance's session."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass
from datetime import UTC, date, datetime, timedelta
from typing import Any

from curl_cffi import CurlError
from yfinance.data import YfData
from yfinance.exceptions import YFException, YFRateLimitError

from market import clock, releases, sessions
from market.errors import SourceFailure
from market.health import Status
from market.models import Company, Consensus, EarningsDate, Financial, Instrument, Quarter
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
QUARTERLY_ACCOUNTS = {
    "quarterlyTotalRevenue": "revenue",
    "quarterlyOperatingIncome": "operating_income",
    "quarterlyNetIncome": "net_income",
    "quarterlyDilutedEPS": "eps",
}
ESTIMATE_MODULES = ("calendarEvents", "financialData", "earningsHistory")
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


@dataclass(frozen=True)
class Estimates:
    next_report: EarningsDate | None
    consensus: Consensus | None
    # What was expected and what was reported for each share, by the end of each past quarter.
    surprises: dict[date, tuple[float, float]]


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
        name: _raw(value)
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
    found: dict[int, Financial] = {}
    for day, field, value in _reported(instrument, ACCOUNTS):
        setattr(found.setdefault(day.year, _blank_statement(day.year)), field, replies.whole(value))
    return [found[year] for year in sorted(found)]


@_failures()
def quarters(instrument: Instrument) -> list[Quarter]:
    """Yahoo has about the last five."""
    found: dict[date, Quarter] = {}
    for day, field, value in _reported(instrument, QUARTERLY_ACCOUNTS):
        known_at = releases.of_quarter(day, None, instrument.exchange or "US")
        blank = Quarter(period_end=day, basis="CFS", known_at=known_at, source=yahoo.SOURCE)
        setattr(
            found.setdefault(day, blank), field, (replies.number if field == "eps" else replies.whole)(value)
        )
    return [found[day] for day in sorted(found)]


@_failures()
def estimates(instrument: Instrument) -> Estimates:
    params = {"modules": ",".join(ESTIMATE_MODULES), "formatted": "false"}
    modules = _get(f"/v10/finance/quoteSummary/{instrument.symbol}", params)["quoteSummary"]["result"][0]
    events, views, past = (modules.get(name) or {} for name in ESTIMATE_MODULES)
    coming, now, exchange = events.get("earnings") or {}, clock.now(), instrument.exchange or "US"
    about = {"symbol": instrument.symbol, "known_at": now, "source": yahoo.SOURCE}
    # Until a company confirms its day, Yahoo gives a guess, or the two ends of a range.
    days = [sessions.local_day(exchange, _moment(each)) for each in coming.get("earningsDate") or []]
    is_a_guess = len(days) > 1 or bool(coming.get("isEarningsDateEstimate"))
    in_own_currency = views.get("financialCurrency", instrument.currency) == instrument.currency
    figures = {
        "target": replies.positive(_raw(views.get("targetMeanPrice"))),
        "target_low": replies.positive(_raw(views.get("targetLowPrice"))),
        "target_high": replies.positive(_raw(views.get("targetHighPrice"))),
        "analysts": replies.whole(_raw(views.get("numberOfAnalystOpinions"))),
        "revenue": (replies.whole(_raw(coming.get("revenueAverage"))) or None) if in_own_currency else None,
        "eps": replies.number(_raw(coming.get("earningsAverage"))) if in_own_currency else None,
    }
    return Estimates(
        next_report=EarningsDate(date=days[0], estimated=is_a_guess, **about) if days else None,
        consensus=Consensus(date=sessions.local_day(exchange, now), **figures, **about)
        if figures["target"] or figures["eps"]
        else None,
        surprises={
            _moment(each["quarter"]).date(): (expected, actual)
            for each in past.get("history") or []
            if (expected := replies.number(_raw(each.get("epsEstimate")))) is not None
            and (actual := replies.number(_raw(each.get("epsActual")))) is not None
        },
    )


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


def _reported(instrument: Instrument, accounts: Mapping[str, str]) -> Iterator[tuple[date, str, Any]]:
    """Each figure that is in the stock's own currency, with the end of its period and our name for it."""
    now = clock.now()
    period = {"period1": int((now - STATEMENTS_SPAN).timestamp()), "period2": int(now.timestamp())}
    path = f"/ws/fundamentals-timeseries/v1/finance/timeseries/{instrument.symbol}"
    for series in _get(path, {"type": ",".join(accounts), **period})["timeseries"]["result"] or []:
        for account in accounts.keys() & series.keys():
            for point in filter(None, series[account]):
                if point.get("currencyCode") == instrument.currency:
                    yield (
                        date.fromisoformat(point["asOfDate"]),
                        accounts[account],
                        point["reportedValue"]["raw"],
                    )


def _raw(value: Any) -> Any:
    return value.get("raw") if isinstance(value, dict) else value


def _moment(seconds: Any) -> datetime:
    return datetime.fromtimestamp(_raw(seconds), UTC)


def _blank_statement(year: int) -> Financial:
    return Financial(fiscal_year=year, basis="CFS", known_at=releases.of_statement(year), source=yahoo.SOURCE)


def _get(path: str, params: dict[str, Any]) -> Any:
    # `Ticker.info` and its statements take five requests for these two, and cache them without expiry.
    reply = YfData(session=yahoo.session()).get(HOST + path, params=params)
    if reply.status_code != 200:
        status = Status.NO_DATA if reply.status_code == 404 else Status.OUTAGE
        raise SourceFailure(status, f"HTTP {reply.status_code}")
    return reply.json()
