"""Finding a stock, and the watchlist."""

from typing import Any, NamedTuple

from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.vary import vary_on_headers

from accounts.requests import investor
from market import instruments, refresh, store
from market.models import Instrument
from market.prices import Prices
from market.store import MarketView, Quote
from portfolio.watchlist import lists

RESULTS, WELL_KNOWN, SUGGESTIONS, TREND_DAYS = 20, 10, 7, 30


class Row(NamedTuple):
    instrument: Instrument
    quote: Quote | None
    trend: list[float]


@login_required
@vary_on_headers("HX-Request")
def search(request: HttpRequest) -> HttpResponse:
    query, view = request.GET.get("q", "").strip(), store.view()
    typing = "HX-Request" in request.headers
    context: dict[str, Any] = {"query": query}
    if query:
        found = instruments.search(query, RESULTS)
        if len(found) == 1 and not typing:
            return redirect("stock", found[0].symbol)
        context["found"] = rows(view, found)
    else:
        context["watched"] = rows(view, lists.watched_by(investor(request)))
        context["suggested"] = rows(view, instruments.everything()[:WELL_KNOWN])
    return render(request, "stocks/results.html" if typing else "stocks/search.html", context)


@login_required
def suggestions(request: HttpRequest) -> HttpResponse:
    """The options under a search box: the best matches, or the watchlist before anything is typed."""
    query = request.GET.get("q", "").strip()
    found = instruments.search(query, SUGGESTIONS) if query else lists.watched_by(investor(request))
    return render(request, "stocks/suggestions.html", {"query": query, "found": found[:SUGGESTIONS]})


@login_required
@vary_on_headers("HX-Request")
def watchlist(request: HttpRequest) -> HttpResponse:
    """The page is drawn from stored prices, and then asks for its rows at fresh ones."""
    watched = lists.watched_by(investor(request))
    if "HX-Request" in request.headers:
        refresh.ensure(instrument.symbol for instrument in watched)
        return render(request, "stocks/rows.html", {"rows": rows(store.view(), watched)})
    others = [each for each in instruments.everything()[:WELL_KNOWN] if each not in watched]
    view = store.view()
    context = {"watched": rows(view, watched), "suggested": [] if watched else rows(view, others)}
    return render(request, "market/watchlist.html", context)


def rows(view: MarketView, listed: list[Instrument]) -> list[Row]:
    prices = view.prices(instrument.symbol for instrument in listed).values()
    return [Row(each.instrument, each.quote, trend(each, TREND_DAYS)) for each in prices]


def trend(prices: Prices, days: int) -> list[float]:
    closes: list[float] = (prices.finished[-days:] + prices.running).close.tolist()
    return closes
