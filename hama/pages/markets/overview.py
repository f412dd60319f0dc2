"""The Market page: how Korea or the US did, what moved, and what is coming."""

from typing import Any

from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.translation import pgettext_lazy

from hama.pages import search
from hama.pages.asking import Asker, rows_of
from market import refresh
from portfolio.watchlist import lists
from queries.results import Row

MARKETS = {"KRX": pgettext_lazy("market", "Korea"), "US": pgettext_lazy("market", "US")}
PERIODS = {
    "": pgettext_lazy("period", "1D"),
    "1w": pgettext_lazy("period", "1W"),
    "1m": pgettext_lazy("period", "1M"),
    "1y": pgettext_lazy("period", "1Y"),
}
# The change at which a sector's tile takes its strongest colour.
STRONG_CHANGE = {"": 0.03, "1w": 0.06, "1m": 0.12, "1y": 0.6}
SHADES, EVERY_SECTOR, LISTED, FEWEST_TREND_DAYS = 3, 50, 5, 30
TREND_DAYS = {"1y": 250}
# Shown unfolded, by symbol or series.
MAIN_LEVELS = {
    "KRX": ("KRW=X", "GC=F", "CL=F", "kr_base_rate", "kr_treasury_3y"),
    "US": ("KRW=X", "GC=F", "CL=F", "us_fed_funds", "us_treasury_10y"),
}


@login_required
def overview(request: HttpRequest) -> HttpResponse:
    market = next((each for each in MARKETS if each == request.GET.get("market")), "KRX")
    period = next((each for each in PERIODS if each == request.GET.get("period")), "")
    ask, over = Asker(request), {"period": period} if period else {}
    watched = lists.watched_by(ask.user)
    if ask.fetches:
        refresh.ensure(each.symbol for each in watched[:LISTED])
    result = ask("market", market=market, limit=EVERY_SECTOR, **over)
    flows = ask("flows", **over) if market == "KRX" else None
    calendar = ask("calendar")
    coming = [row for row in calendar["rows"] if row["group"] != "news"]
    levels = [*rows_of(result, "other"), *rows_of(result, "rate")]
    context = {
        "markets": MARKETS,
        "periods": PERIODS,
        "market": market,
        "period": period,
        "result": result,
        "indices": _with_trends(ask, rows_of(result, "index"), TREND_DAYS.get(period, FEWEST_TREND_DAYS)),
        "stories": [row for row in rows_of(result, "news") if row["explains"]][:1],
        "sectors": [_tile(row, period) for row in rows_of(result, "sector")],
        "gainers": rows_of(result, "gainer")[:LISTED],
        "losers": rows_of(result, "loser")[:LISTED],
        "ranked_by": f"return_{period}" if period else "day_change",
        "main_levels": [row for row in levels if _is_main(row, market)],
        "more_levels": [row for row in levels if not _is_main(row, market)],
        "flows": flows,
        "flows_of_markets": rows_of(flows, "asked") if flows else [],
        "most_bought": rows_of(flows, "ranked") if flows else [],
        "calendar": calendar,
        "coming": coming[:LISTED],
        "coming_later": coming[LISTED:],
        "watched": search.rows(ask.view, watched[:LISTED]),
    }
    return render(request, "market/overview.html", context)


def _with_trends(ask: Asker, indices: list[Row], days: int) -> list[Row]:
    prices = ask.view.prices(row["symbol"] for row in indices)
    return [row | {"trend": search.trend(prices[row["symbol"]], days)} for row in indices]


def _is_main(level: Row, market: str) -> bool:
    return level.get("symbol", level.get("series")) in MAIN_LEVELS[market]


def _tile(sector: Row, period: str) -> dict[str, Any]:
    strength = abs(sector["return"]) / STRONG_CHANGE[period]
    return sector | {"shade": min(int(strength * SHADES), SHADES)}
