"""A stand-in for Yahoo, which the real yfinance talks to. Point HAMA_YAHOO_URL at its `url`."""

import random
import time
from contextlib import contextmanager
from dataclasses import dataclass, field
from datetime import date, datetime, timedelta

import numpy as np

from market import sessions
from tests.support import loopback

CHART = "/query2.finance.yahoo.com/v8/finance/chart/"
SUMMARY = "/query2.finance.yahoo.com/v10/finance/quoteSummary/"
STATEMENTS = "/query2.finance.yahoo.com/ws/fundamentals-timeseries/v1/finance/timeseries/"
NEWS = "/nexus-finance-prod.media.yahoo.com/"
FAILURES = {
    "rate_limited": (429, b"Too Many Requests"),
    "down": (503, b"<html><body>Will be right back...</body></html>"),
    "garbage": (200, b"<html>Not JSON</html>"),
    "misshapen": (200, {"chart": {"error": None, "result": [{"meta": {}, "indicators": {}}]}}),
}
NOT_FOUND = {"chart": {"result": None, "error": {"code": "Not Found", "description": "No data found"}}}


@dataclass
class Chart:
    """One symbol at Yahoo. `closes` may hold None, and the last trade is the last close, at `traded_at`."""

    exchange: str
    currency: str
    closes: dict[date, float | None]
    traded_at: datetime
    kind: str = "EQUITY"
    splits: dict[date, int] = field(default_factory=dict)
    dividends: dict[date, float] = field(default_factory=dict)

    def trade(self, price, at):
        self.closes[sessions.local_day(self.exchange, at)], self.traded_at = price, at

    def split(self, day, ratio):
        self.closes = {each: close / ratio for each, close in self.closes.items()}
        self.dividends = {each: amount / ratio for each, amount in self.dividends.items()}
        self.splits[day] = ratio

    def reply(self, since):
        def stamps(by_day):
            opens = {int(sessions.on(self.exchange, day).opens.timestamp()): v for day, v in by_day.items()}
            return {stamp: value for stamp, value in opens.items() if stamp >= since}

        def column(factor):
            return [close and float(np.float32(close * factor)) for close in closes.values()]

        closes = stamps(self.closes)
        quote = {"open": column(1), "high": column(1.01), "low": column(0.99), "close": column(1)}
        splits = {
            str(at): {"date": at, "numerator": ratio, "denominator": 1, "splitRatio": f"{ratio}:1"}
            for at, ratio in stamps(self.splits).items()
        }
        dividends = {str(at): {"date": at, "amount": paid} for at, paid in stamps(self.dividends).items()}
        result = {
            "meta": {
                "currency": self.currency,
                "instrumentType": self.kind,
                "exchangeTimezoneName": sessions.ZONES[self.exchange].key,
                "regularMarketPrice": next(filter(None, reversed(self.closes.values())), None),
                "regularMarketTime": int(self.traded_at.timestamp()),
                "priceHint": 2,
                "validRanges": ["1d", "5d", "1mo", "max"],
            },
            "timestamp": list(closes),
            "events": {name: each for name, each in (("splits", splits), ("dividends", dividends)) if each},
            "indicators": {
                "quote": [quote | {"volume": [1000] * len(closes)} if closes else {}],
                "adjclose": [{"adjclose": column(0.9)}],
            },
        }
        return {"chart": {"error": None, "result": [result]}}


class Yahoo:
    def __init__(self):
        self.url = ""
        self.charts = {}
        # `korean_sources.Stock`s by symbol, which also have a profile and statements.
        self.stocks, self.now = {}, None
        # When every company reports next, and whether that is Yahoo's guess.
        self.reports_at, self.is_a_guess = datetime.fromisoformat("2026-01-29T16:30:00-05:00"), True
        self.failure = None
        self.delay = 0
        # The symbol and the first day of each request for bars.
        self.asked = []

    def add(self, symbol, price, now, days=200, wobble=0):
        """List a symbol whose price has crept up to `price`, last traded at `now` or at the close before."""
        in_won = symbol.endswith((".KS", ".KQ", "KRW=X")) or symbol.startswith("^K")
        exchange = "KRX" if in_won else "US"
        traded_at = now if sessions.current(exchange, now) else sessions.last_closed(exchange, now).closes
        last = sessions.local_day(exchange, traded_at)
        past = sessions.between(exchange, last - timedelta(days), last)
        closes = {each.day: round(price * (1 - (last - each.day).days / 2000), 2) for each in past}
        chance = random.Random(symbol)
        closes |= {day: round(closes[day] * chance.gauss(1, wobble), 2) for day in closes if day != last}
        self.charts[symbol] = Chart(exchange, "KRW" if in_won else "USD", closes, traded_at)
        return self.charts[symbol]

    def answer(self, path, query, headers):
        if path.endswith("/getcrumb"):
            return 200, b"crumb"
        for prefix, reply in ((SUMMARY, self.summary), (STATEMENTS, self.statements), (NEWS, self.news)):
            if path.startswith(prefix):
                time.sleep(self.delay)
                return FAILURES[self.failure] if self.failure else reply(path.removeprefix(prefix))
        if not path.startswith(CHART):
            return 404, b"{}"
        symbol, since = path.removeprefix(CHART), int(query.get("period1", 0))
        if since:
            self.asked.append((symbol, date(1970, 1, 1) + timedelta(seconds=since)))
        time.sleep(self.delay)
        if self.failure:
            return FAILURES[self.failure]
        return (200, self.charts[symbol].reply(since)) if symbol in self.charts else (404, NOT_FOUND)

    def summary(self, symbol):
        """As at Yahoo, a Korean stock has no PER and no PBR."""
        if not (stock := self.stocks.get(symbol)):
            return 404, {"quoteSummary": {"result": None, "error": {"code": "Not Found"}}}
        chart = self.charts[symbol]
        price = {"regularMarketPrice": stock.price, "marketCap": stock.price * stock.shares}
        modules = {
            "price": price | {"currency": chart.currency, "quoteType": chart.kind},
            "assetProfile": dict(zip(("sector", "industry"), stock.yahoo_groups, strict=False))
            | {"longBusinessSummary": "It makes things."},
            "summaryDetail": {"dividendYield": {"raw": 0.0145, "fmt": "1.45%"}, "trailingPE": {}},
            "defaultKeyStatistics": {"sharesOutstanding": stock.shares},
            "calendarEvents": {
                "earnings": {
                    "earningsDate": [int(self.reports_at.timestamp())],
                    "isEarningsDateEstimate": self.is_a_guess,
                    "earningsAverage": 2.5,
                    "revenueAverage": {"raw": 130e9},
                }
            },
            "financialData": {"targetMeanPrice": 1.2 * stock.price, "numberOfAnalystOpinions": 30},
            "earningsHistory": {
                "history": [{"quarter": {"raw": 1759190400}, "epsEstimate": 1.77, "epsActual": {"raw": 1.85}}]
            },
        }
        if chart.exchange == "US":
            modules["summaryDetail"]["trailingPE"], modules["defaultKeyStatistics"]["priceToBook"] = (
                36.4,
                54.2,
            )
        return 200, {"quoteSummary": {"result": [modules], "error": None}}

    def statements(self, symbol):
        def series(name, column, factor):
            years, currency = self.stocks[symbol].years, self.charts[symbol].currency
            points = [
                {
                    "asOfDate": f"{year}-12-31",
                    "currencyCode": currency,
                    "reportedValue": {"raw": row[column] * factor},
                }
                for year, row in years.items()
            ]
            return {"meta": {"type": [name]}, name: [None, *points]}

        accounts = [("NetIncome", 0, 1), ("OperatingIncome", 0, 1.5), ("StockholdersEquity", 1, 1)]
        found = [series(f"annual{name}", *rest) for name, *rest in accounts if symbol in self.stocks]
        for name, value in (("quarterlyTotalRevenue", 100e9), ("quarterlyDilutedEPS", 1.8)) if found else ():
            point = {"currencyCode": self.charts[symbol].currency, "reportedValue": {"raw": value}}
            found.append({name: [point | {"asOfDate": day} for day in ("2025-06-30", "2025-09-30")]})
        return 200, {"timeseries": {"result": [*found, {"meta": {"type": ["annualTotalRevenue"]}}]}}

    def news(self, _):
        about = {
            "publishTime": (self.now - timedelta(hours=3)).isoformat(),
            "canonicalUrl": "https://example.com/3",
        }
        assets = [
            {
                "__typename": "Story",
                "title": title,
                "contentAttributes": about | {"provider": {"displayName": "Wire"}},
            }
            for title in (
                "Apple's sales beat forecasts",
                "Samsung Electronics lifts output",
                "Pineapple prices soar",
            )
        ]
        return 200, {
            "data": {"lightyearList": {"main": {"edges": [{"node": {"asset": each}} for each in assets]}}}
        }


@contextmanager
def serving():
    yahoo = Yahoo()
    with loopback.serving(yahoo.answer) as yahoo.url:
        yield yahoo
