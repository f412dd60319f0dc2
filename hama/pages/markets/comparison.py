"""Up to five stocks on one chart, and their measures side by side."""

from typing import Any

from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.http import urlencode
from django.utils.translation import pgettext_lazy

from foundation.words import say
from hama.pages.asking import Asker
from market import instruments
from market.errors import UnknownSymbol
from market.models import Instrument
from portfolio import mine
from portfolio.watchlist import lists
from queries.markets.attribution import peers_of
from queries.markets.compare import OF_COMPANIES, OF_FUNDS
from queries.results import Stored

MOST, MOST_READ, OFFERED = 5, 30, 6
PERIODS = {
    "1m": pgettext_lazy("period", "1M"),
    "3m": pgettext_lazy("period", "3M"),
    "1y": pgettext_lazy("period", "1Y"),
    "3y": pgettext_lazy("period", "3Y"),
    "5y": pgettext_lazy("period", "5Y"),
}
OF_RISK = ("volatility", "max_drawdown")


@login_required
def comparison(request: HttpRequest) -> HttpResponse:
    ask = Asker(request)
    period = next((each for each in PERIODS if each == request.GET.get("period")), "1y")
    stocks, problems = _named([*request.GET.getlist("symbols")[:MOST_READ], request.GET.get("q", "")])
    symbols = [each.symbol for each in stocks]

    def address(symbols: list[str], period: str = period) -> str:
        return "?" + urlencode({"symbols": symbols, "period": period}, doseq=True)

    context: dict[str, Any] = {
        "period": period,
        "periods": [(label, address(symbols, key), key == period) for key, label in PERIODS.items()],
        "problems": problems,
        "is_full": len(stocks) == MOST,
        "offered": [(each, address([*symbols, each.symbol])) for each in _offered(ask, stocks)],
    }
    result = ask("compare", symbols=symbols, period=period, measures=_measures(stocks)) if stocks else None
    lines = _lines(result) if result else None
    context["chosen"] = [(each, address([s for s in symbols if s != each.symbol])) for each in stocks]
    context |= {"result": result, "figure": lines and _figure(lines, stocks)}
    return render(request, "market/comparison.html", context)


def _named(texts: list[str]) -> tuple[list[Instrument], list[str]]:
    found, problems = {}, []
    for text in filter(str.strip, texts):
        try:
            stock = instruments.resolve(text)
            found[stock.symbol] = stock
        except UnknownSymbol as unknown:
            problems.append(unknown.detail)
    stocks = list(found.values())
    if left_out := ", ".join(each.label for each in stocks[MOST:]):
        problems.append(
            say("Up to {count} stocks can be compared. Left out: {names}.", count=MOST, names=left_out)
        )
    return stocks[:MOST], problems


def _offered(ask: Asker, chosen: list[Instrument]) -> list[Instrument]:
    """The first stock's peers, then the investor's own stocks, then the best-known."""
    if len(chosen) == MOST:
        return []
    peers = peers_of(chosen[0]) if chosen else None
    symbols = [
        *(peers.symbols[: OFFERED // 2] if peers else ()),
        *(each.symbol for each in lists.watched_by(ask.user)),
        *mine.held_symbols(mine.accounts(ask.user)),
        *(each.symbol for each in instruments.screenable()[: OFFERED + MOST]),
    ]
    return [each for each in instruments.get_many(symbols).values() if each not in chosen][:OFFERED]


def _measures(stocks: list[Instrument]) -> list[str]:
    has_a_company = any(each.type == Instrument.Type.STOCK for each in stocks)
    return list(dict.fromkeys(["return", *(OF_COMPANIES if has_a_company else OF_FUNDS), *OF_RISK]))


def _lines(result: Stored) -> dict[str, Any] | None:
    return next((block for block in result["blocks"] if block["kind"] == "lines"), None)


def _figure(block: dict[str, Any], stocks: list[Instrument]) -> dict[str, Any]:
    """A stock keeps the colour of its chip, even when one before it has no prices."""
    data = [
        {
            "x": block["days"],
            "y": block["lines"][stock.label],
            "name": stock.label,
            "mode": "lines",
            "line": {"color": f"var(--series-{place})", "width": 2},
        }
        for place, stock in enumerate(stocks, 1)
        if stock.label in block["lines"]
    ]
    axis = {"tickformat": "+,.0%", "hoverformat": "+,.1%", "zeroline": True, "zerolinecolor": "var(--edge)"}
    return {"data": data, "layout": {"showlegend": False, "yaxis": axis}}
