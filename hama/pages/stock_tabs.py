"""The tabs of a stock's page. Only the open one is worked out."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import Any

from django.http import QueryDict
from django.utils.functional import Promise
from django.utils.translation import pgettext_lazy

from foundation import words
from foundation.rest import to_json
from hama.pages.asking import Asker, rows_of
from hama.pages.candles import chart_data
from market import indicators
from market.errors import NoData
from market.indicators.readings import Reader, span
from market.indicators.timeframes import TIMEFRAMES, Timeframe
from market.models import Instrument
from market.updates.issuers import common_share
from portfolio.models import Portfolio
from portfolio.watchlist import notes
from queries import cells
from queries.markets.attribution import peers_of
from queries.measures import CATALOGUE

LINE_DAYS, QUARTERS, YEARS, PEERS, STORIES, TRADES, REPORTS = 250, 8, 5, 4, 10, 30, 10
TIMEFRAME_LABELS = {
    "daily": pgettext_lazy("timeframe", "Day"),
    "weekly": pgettext_lazy("timeframe", "Week"),
    "monthly": pgettext_lazy("timeframe", "Month"),
}
OF_RESULTS = ("revenue", "operating_income", "operating_margin", "net_income", "revenue_growth")
VALUATIONS = ("per", "pbr", "dividend_yield")
BESIDE_PEERS = ("roe", "market_cap", "return_1y")

Content = dict[str, Any]


@dataclass(frozen=True)
class Subject:
    stock: Instrument
    # Those whose holding, cost and trades are shown.
    accounts: list[Portfolio]
    ask: Asker
    parameters: QueryDict

    @property
    def account_arguments(self) -> dict[str, int]:
        """Queries take all real accounts by themselves. A practice account has to be named."""
        return {} if self.accounts[0].is_real else {"portfolio_id": self.accounts[0].pk}


@dataclass(frozen=True)
class Tab:
    name: str
    label: Promise
    content: Callable[[Subject], Content]
    applies_to: Callable[[Instrument], bool] = lambda _stock: True
    # Whether the live market has more to fetch for it than the price.
    fetches: bool = True

    @property
    def template(self) -> str:
        return f"stocks/tabs/{self.name}.html"


def _chart(subject: Subject) -> Content:
    stock, view = subject.stock, subject.ask.view
    timeframe: Timeframe = next(
        (each for each in TIMEFRAMES if each == subject.parameters.get("timeframe")), "daily"
    )
    windows = indicators.Windows.configured()
    try:
        section = indicators.analyze(view, stock.symbol, windows)[timeframe]
    except NoData as missing:
        closes = view.prices([stock.symbol])[stock.symbol].finished[-LINE_DAYS:]
        line = {"x": closes.dates.astype(str).tolist(), "y": closes.close, "name": stock.label}
        return {"no_indicators": missing.detail, "line": {"data": [line], "layout": {}}} if closes else {}
    chart = chart_data(view, stock, timeframe, section, windows, subject.accounts)
    in_money = partial(words.money, currency=stock.currency)
    price = in_money if stock.tradable else partial(words.number, places=2)
    return {
        "timeframe": timeframe,
        "timeframes": TIMEFRAME_LABELS,
        "candles": to_json(chart).decode(),
        "averages": {f"ma{window}": span(timeframe, window) for window in windows.ma_windows},
        "has_levels": bool(chart["levels"]),
        "has_trades": bool(chart["cost"] or chart["fills"]),
        "readings": Reader(section, timeframe, windows, price).readings(),
    }


def _results(subject: Subject) -> Content:
    symbols = [subject.stock.symbol]
    result = subject.ask("financials", symbols=symbols, count=QUARTERS)
    dates = subject.ask("calendar", symbols=symbols, kinds=["earnings"], when="next")
    return {
        "result": result,
        "keys": [
            {"name": key, "label": result["columns"][key]["label"]}
            for key in OF_RESULTS
            if any(row.get(key) is not None for row in result["rows"])
        ],
        "quarters": rows_of(result, "quarter"),
        "years": rows_of(result, "year")[-YEARS:],
        "next_report": dates["sentence"] if rows_of(dates, "earnings") else "",
        "company": subject.ask.view.company(common_share(subject.stock).symbol),
    }


def _valuation(subject: Subject) -> Content:
    stock = subject.stock
    measure = next((each for each in VALUATIONS if each == subject.parameters.get("measure")), "per")
    content: Content = {
        "measure": measure,
        "measures": {key: CATALOGUE[key].label for key in VALUATIONS},
        "past": subject.ask("history", symbols=[stock.symbol], measure=measure),
    }
    if peers := peers_of(stock):
        symbols = [stock.symbol, *peers.symbols[:PEERS]]
        keys = list(dict.fromkeys([measure, *VALUATIONS, *BESIDE_PEERS]))
        beside = subject.ask("compare", symbols=symbols, measures=keys)
        content |= {"peers": peers, "beside": beside, "compared": symbols}
    return content


def _dividends(subject: Subject) -> Content:
    result = subject.ask("dividends", symbols=[subject.stock.symbol], **subject.account_arguments)
    return {"result": result}


def _flows(subject: Subject) -> Content:
    return {"result": subject.ask("flows", symbols=[subject.stock.symbol])}


def _news(subject: Subject) -> Content:
    symbol = subject.stock.symbol
    return {
        "move": subject.ask("move", symbol=symbol),
        "result": subject.ask("news", symbols=[symbol], limit=STORIES),
    }


def _mine(subject: Subject) -> Content:
    stock, user = subject.stock, subject.ask.user
    content: Content = {
        "notes": [
            (note, note.price and cells.price(note.price, cells.about(stock)))
            for note in user.notes.filter(symbol=stock.symbol)
        ],
        "longest_note": notes.LONGEST,
    }
    if stock.tradable:
        reports = user.reports.filter(symbol=stock.symbol).defer("consensus", "findings").order_by("-at")
        trades = subject.ask("trades", symbols=[stock.symbol], limit=TRADES, **subject.account_arguments)
        content |= {"trades": trades, "reports": reports[:REPORTS]}
    return content


def _is_a_company(stock: Instrument) -> bool:
    return stock.type == Instrument.Type.STOCK


def _has_flows(stock: Instrument) -> bool:
    return stock.exchange == "KRX" and (stock.tradable or stock.symbol in ("^KS11", "^KQ11"))


TABS = (
    Tab("chart", pgettext_lazy("stock tab", "Chart"), _chart, fetches=False),
    Tab("news", pgettext_lazy("stock tab", "News"), _news),
    Tab("results", pgettext_lazy("stock tab", "Results"), _results, _is_a_company),
    Tab("valuation", pgettext_lazy("stock tab", "Valuation"), _valuation, _is_a_company),
    Tab("dividends", pgettext_lazy("stock tab", "Dividends"), _dividends, lambda stock: stock.tradable),
    Tab("flows", pgettext_lazy("stock tab", "Flows"), _flows, _has_flows),
    Tab("mine", pgettext_lazy("stock tab", "Mine"), _mine, fetches=False),
)


def opened(subject: Subject, name: str | None) -> Content:
    """The tabs that the stock has, and what the named one shows. An unknown name opens the first."""
    tabs = [tab for tab in TABS if tab.applies_to(subject.stock)]
    tab = next((each for each in tabs if each.name == name), tabs[0])
    return {"instrument": subject.stock, "tabs": tabs, "tab": tab} | tab.content(subject)
