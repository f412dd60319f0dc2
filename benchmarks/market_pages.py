"""Market and a stock's page, with fifteen holdings, against a plain request. Needs a recorded market."""

import statistics
from functools import partial
from pathlib import Path

from benchmarks.harness import chromium, crowd, household, product
from benchmarks.harness.investor import Investor
from benchmarks.harness.timing import milliseconds, report, report_ratio

TARGET = 15
STOCK = "/stocks/005930.KS"
WATCHED = ("005380", "035420", "AAPL", "TSLA", "KOSPI")
# Each is drawn whole by one request, and no part of it comes later.
PAGES = {
    "Market, Korea": "/market",
    "Market, US": "/market?market=US",
    "Market, Korea over a year": "/market?period=1y",
    "A stock as it opens, on its chart": STOCK,
}
# A tap on one of these asks for that tab alone.
TABS = ("news", "results", "valuation", "dividends", "flows", "mine")
WITHOUT_A_TARGET = {
    "The screener": "/market/screener?market=KRX&measure0=per&max0=10",
    "A comparison of five": "/market/compare?" + "&".join(f"symbols={symbol}" for symbol in WATCHED),
    "Suggestions": "/suggestions?q=삼",
}


def main() -> int:
    parser = product.arguments(__doc__)
    parser.add_argument("--times", type=int, default=15, help="views of each page (default: 15)")
    options = parser.parse_args()
    market: Path = options.data or household.MARKET
    with product.running(market) as demo:
        [investor] = crowd.gather(demo, 1)
        household.furnish_over_rest(investor, market)
        for symbol in WATCHED:
            investor.run("chat", message=f"star {symbol}")
        assert len(investor.submit("queries/watchlist")["rows"]) == len(WATCHED)
        return 0 if measure(investor, options.times) else 1


def measure(investor: Investor, times: int) -> bool:
    def tab(name: str) -> None:
        headers = {"HX-Request": "true", "HX-Target": "analysis"}
        investor.get(f"{investor.url}{STOCK}?tab={name}", headers=headers).raise_for_status()

    tabs = {f"A stock's tab: {name}": partial(tab, name) for name in TABS}
    pages = {name: partial(investor.page, path) for name, path in (PAGES | WITHOUT_A_TARGET).items()}
    views = {"plain": partial(investor.read, "profile"), **tabs, **pages}
    # In turn, so that a busy moment slows them all alike.
    first, *later = [{name: milliseconds(view) for name, view in views.items()} for _ in range(times + 1)]
    usual = {name: statistics.median(each[name] for each in later) for name in views}
    plain, whole_stock = usual["plain"], ["A stock as it opens, on its chart", *tabs]
    report("GET /api/v1/profile", plain, "ms")
    met = [report_ratio(name, usual[name], plain, at_most=TARGET) for name in (*PAGES, *tabs)]
    report_ratio("A stock with every tab opened in turn", sum(usual[name] for name in whole_stock), plain)
    report_ratio("The slowest first view after the start", max(first.values()), plain)
    for name in WITHOUT_A_TARGET:
        report_ratio(name, usual[name], plain)
    _in_a_browser(investor, plain)
    return all(met)


def _in_a_browser(investor: Investor, plain: float) -> None:
    """Scripts, layout and Plotly are waited for too. The first chart also downloads Plotly."""
    with chromium.launched() as browser:
        if browser is None:
            print("There is no Chromium here, so the time in a browser was not measured.")
            return
        page = browser.new_page()
        page.context.add_cookies(
            [{"name": "sessionid", "value": investor.cookies["sessionid"], "url": investor.url}]
        )
        page.goto(f"{investor.url}/watchlist")

        def show(path: str, last_part: str) -> None:
            page.goto(investor.url + path)
            page.locator(last_part).first.wait_for(state="attached")

        for name, path, last_part in (
            ("Market", "/market", ".sector-map"),
            ("the first stock, with its chart drawn", STOCK, ".boxlayer path"),
            ("the next stock, with its chart drawn", "/stocks/000660.KS", ".boxlayer path"),
        ):
            report_ratio(f"In Chromium: {name}", milliseconds(partial(show, path, last_part)), plain)
