"""Finding a stock, its page, and the watchlist."""

from functools import partial
from typing import Any, NamedTuple

from django import forms
from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import path
from django.utils.translation import pgettext_lazy
from django.views.decorators.http import require_POST
from django.views.decorators.vary import vary_on_headers

from accounts.requests import investor
from agents.runs import lifecycle
from agents.runs.requests import Order, Research
from foundation import words
from foundation.errors import Refusal
from foundation.rest import to_json
from hama.pages.candles import chart_data
from market import indicators, instruments, refresh, sectors, store
from market.errors import NoData, UnknownSymbol
from market.indicators.readings import Reader, span
from market.indicators.timeframes import TIMEFRAMES, Timeframe
from market.models import Instrument
from market.store import MarketView, Quote
from portfolio import portfolios, valuation
from portfolio.watchlist import lists
from trading.models import Side

RESULTS, SUGGESTIONS, TREND_DAYS, LINE_DAYS = 20, 10, 30, 250
TIMEFRAME_LABELS = {
    "daily": pgettext_lazy("timeframe", "Day"),
    "weekly": pgettext_lazy("timeframe", "Week"),
    "monthly": pgettext_lazy("timeframe", "Month"),
}


class Row(NamedTuple):
    instrument: Instrument
    quote: Quote | None
    trend: list[float]


class TicketForm(forms.Form):
    side = forms.ChoiceField(choices=Side.choices)
    quantity = forms.IntegerField(label=pgettext_lazy("ticket", "Shares"), min_value=1, max_value=10**9)
    limit_price = forms.DecimalField(
        label=pgettext_lazy("ticket", "Limit price"), required=False, max_digits=14, decimal_places=4
    )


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
        context["found"] = _rows(view, found)
    else:
        context["watched"] = _rows(view, lists.watched_by(investor(request)))
        context["suggested"] = _rows(view, instruments.everything()[:SUGGESTIONS])
    return render(request, "stocks/results.html" if typing else "stocks/search.html", context)


@login_required
def watchlist(request: HttpRequest) -> HttpResponse:
    """The watchlist at fresh prices, which the search page asks for once it is shown."""
    watched = lists.watched_by(investor(request))
    refresh.ensure(instrument.symbol for instrument in watched)
    return render(request, "stocks/rows.html", {"rows": _rows(store.view(), watched)})


@login_required
def stock(request: HttpRequest, symbol: str) -> HttpResponse:
    instrument = _listed(symbol)
    refresh.ensure([instrument.symbol])
    view = store.view()
    context = _summary(request, view, instrument) | _analysis(request, view, instrument)
    context["is_watched"] = investor(request).watchlist.filter(symbol=instrument.symbol).exists()
    context["industry"] = instrument.industry and sectors.industry_label(instrument.industry)
    return render(request, "stocks/stock.html", context)


@login_required
def summary(request: HttpRequest, symbol: str) -> HttpResponse:
    instrument = _listed(symbol)
    refresh.ensure([instrument.symbol])
    return render(request, "stocks/summary.html", _summary(request, store.view(), instrument))


@login_required
@require_POST
def watch(request: HttpRequest, symbol: str) -> HttpResponse:
    instrument = _listed(symbol)
    change = lists.add if request.POST.get("watch") == "on" else lists.remove
    try:
        change(investor(request), instrument)
    except Refusal as refusal:
        messages.error(request, refusal.detail)
    return redirect("stock", instrument.symbol)


@login_required
@require_POST
def research(request: HttpRequest, symbol: str) -> HttpResponse:
    return _ask(request, Research(symbol=_listed(symbol).symbol))


@login_required
@require_POST
def order(request: HttpRequest, symbol: str) -> HttpResponse:
    instrument, form = _listed(symbol), TicketForm(request.POST)
    if form.is_valid():
        return _ask(request, Order(symbol=instrument.symbol, **form.cleaned_data))
    for name, errors in form.errors.items():
        messages.error(request, f"{form[name].label}: {errors[0]}")
    return redirect("stock", instrument.symbol)


def _ask(request: HttpRequest, asked: Order | Research) -> HttpResponse:
    try:
        run = lifecycle.start_once(investor(request), request.POST.get("form_id", ""), asked)
        return redirect("conversation", run.conversation_id)
    except Refusal as refusal:
        messages.error(request, refusal.detail)
        return redirect("stock", asked.symbol)


def _listed(text: str) -> Instrument:
    try:
        return instruments.resolve(text)
    except UnknownSymbol as unknown:
        raise Http404(unknown.detail) from unknown


def _rows(view: MarketView, listed: list[Instrument]) -> list[Row]:
    prices = view.prices(instrument.symbol for instrument in listed).values()
    return [
        Row(each.instrument, each.quote, (each.finished[-TREND_DAYS:] + each.running).close.tolist())
        for each in prices
    ]


def _summary(request: HttpRequest, view: MarketView, instrument: Instrument) -> dict[str, Any]:
    portfolio = portfolios.active(investor(request))
    holdings = valuation.snapshot(portfolio, view).holdings
    context = {
        "instrument": instrument,
        "portfolio": portfolio,
        "holding": next((each for each in holdings if each.symbol == instrument.symbol), None),
    }
    try:
        quote = view.quote(instrument.symbol)
    except NoData as missing:
        return context | {"no_prices": missing.detail}
    change = quote.price - quote.previous_close if quote.previous_close else None
    return context | {"quote": quote, "change": change}


def _analysis(request: HttpRequest, view: MarketView, instrument: Instrument) -> dict[str, Any]:
    timeframe: Timeframe = next(
        (each for each in TIMEFRAMES if each == request.GET.get("timeframe")), "daily"
    )
    windows = indicators.Windows.configured()
    try:
        section = indicators.analyze(view, instrument.symbol, windows)[timeframe]
    except NoData as missing:
        closes = view.prices([instrument.symbol])[instrument.symbol].finished[-LINE_DAYS:]
        line = {"x": closes.dates.astype(str).tolist(), "y": closes.close, "name": instrument.label}
        return {"no_indicators": missing.detail, "line": {"data": [line], "layout": {}}} if closes else {}
    chart = chart_data(view, instrument, timeframe, section, windows, portfolios.active(investor(request)))
    in_money = partial(words.money, currency=instrument.currency)
    price = in_money if instrument.tradable else partial(words.number, places=2)
    return {
        "timeframe": timeframe,
        "timeframes": TIMEFRAME_LABELS,
        "candles": to_json(chart).decode(),
        "averages": {f"ma{window}": span(timeframe, window) for window in windows.ma_windows},
        "has_levels": bool(chart["levels"]),
        "has_trades": bool(chart["cost"] or chart["fills"]),
        "readings": Reader(section, timeframe, windows, price).readings(),
    }


urlpatterns = [
    path("stocks", search, name="stock_search"),
    path("watchlist", watchlist, name="watchlist"),
    path("stocks/<symbol>", stock, name="stock"),
    path("stocks/<symbol>/summary", summary, name="stock_summary"),
    path("stocks/<symbol>/watch", watch, name="stock_watch"),
    path("stocks/<symbol>/research", research, name="stock_research"),
    path("stocks/<symbol>/order", order, name="stock_order"),
]
