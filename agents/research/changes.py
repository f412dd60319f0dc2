"""What has changed between a report and the investor's last one on the same stock."""

import math
from datetime import date
from decimal import Decimal
from typing import NamedTuple

from agents.research.labels import PARTS
from agents.research.models import Report
from foundation.words import SEOUL, money, percent, say
from market import news, sessions, store
from market.store import MarketView
from queries import periods
from queries.markets.statements import quarter_label, within_a_sentence

NEW_STORIES = 3


class Since(NamedTuple):
    earlier: Report
    sentence: str


def since_the_last(report: Report) -> Since | None:
    filed = Report.objects.filter(user=report.user_id, symbol=report.symbol, at__lt=report.at)
    if not (earlier := filed.order_by("-at", "-created_at").first()):
        return None
    told = [
        _verdict(earlier, report),
        _price(earlier, report),
        _parts(earlier, report),
        _results(earlier, report),
    ]
    return Since(earlier, " ".join(filter(None, told)))


def stories_between(earlier: Report, report: Report) -> list[news.Story]:
    since = max(earlier.at, report.at - 90 * periods.DAY)
    return news.about(store.view(report.at), [report.symbol], since)[report.symbol][:NEW_STORIES]


def trading_day(report: Report, view: MarketView) -> date:
    exchange = view.prices([report.symbol])[report.symbol].instrument.exchange
    return report.at.astimezone(sessions.ZONES.get(exchange or "", SEOUL)).date()


def splits_since(report: Report, view: MarketView) -> Decimal:
    """The view's prices allow for them, and the report's do not."""
    series, day = view.prices([report.symbol])[report.symbol].series, trading_day(report, view)
    splits = series.splits if series else ()
    return Decimal(str(math.prod(ratio for when, ratio in splits if day < when <= view.at.date())))


def return_since(report: Report, view: MarketView) -> float | None:
    quote = view.quotes([report.symbol]).get(report.symbol)
    return float(quote.price * splits_since(report, view) / report.price - 1) if quote else None


def _verdict(earlier: Report, report: Report) -> str:
    values = {
        "day": periods.dated(earlier.at.astimezone(SEOUL).date(), report.at.astimezone(SEOUL).date()),
        "before": f"{earlier.get_recommendation_display()} {earlier.buy_score}/10",
        "now": f"{report.get_recommendation_display()} {report.buy_score}/10",
    }
    if values["before"] == values["now"]:
        return say("The verdict is the same as on {day}: {now}.", **values)
    return say("Since the report of {day}, the verdict has gone from {before} to {now}.", **values)


def _price(earlier: Report, report: Report) -> str:
    then = earlier.price / splits_since(earlier, store.view(report.at))
    return say(
        "The price has changed by {rate}, from {price}.",
        rate=percent(report.price / then - 1, signed=True),
        price=money(then, report.consensus["currency"]),
    )


def _parts(earlier: Report, report: Report) -> str:
    before, now = earlier.consensus["parts"], report.consensus["parts"]
    moved = [
        f"{label} {before[part]} → {now[part]}"
        for part, label in PARTS.items()
        if None not in (before[part], now[part]) and before[part] != now[part]
    ]
    told = [say("Scores that moved: {parts}.", parts=", ".join(moved))] if moved else []
    if once := [str(label) for part, label in PARTS.items() if (before[part] is None) != (now[part] is None)]:
        told.append(say("Counted in only one of the two reports: {parts}.", parts=", ".join(once)))
    return " ".join(told)


def _results(earlier: Report, report: Report) -> str:
    before, now = (
        (each.findings["data"]["details"].get("fundamental_data") or {}).get("quarter_end")
        for each in (earlier, report)
    )
    if not (before and now and now > before):
        return ""
    return say(
        "New results are in: {period}.", period=within_a_sentence(quarter_label(date.fromisoformat(now)))
    )
