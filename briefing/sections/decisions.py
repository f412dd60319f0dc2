"""The week's decisions: what the investor traded and turned down, and what those stocks did next."""

from collections.abc import Iterator, Sequence
from datetime import date
from decimal import Decimal
from typing import TypedDict

from django.utils.translation import gettext as _

from accounts.models import User
from briefing.days import ShowDay
from briefing.evidence.market import COMPUTED
from briefing.evidence.moves import market_of, name_of
from briefing.evidence.sources import Source
from briefing.prose import spoken
from briefing.prose.draft import Draft, Line
from briefing.prose.voice import Voice
from foundation.words import number
from llm.facts import Fact, Unit
from market import instruments, sessions
from queries import registry
from queries.results import Row

MOST_TRADES, MOST_DECLINED = 4, 2
# The `trades` query's most rows. The largest are chosen among these.
ROWS = 500


class Declined(TypedDict):
    """An order of a proposal that the investor rejected, at the price that its card showed."""

    symbol: str
    side: str
    price: str
    day: str


def write(script: Draft, voice: Voice, day: ShowDay, user: User, declined: Sequence[Declined]) -> None:
    week = {"start": day.period.start, "end": day.period.end}
    result = registry.run("trades", user, {**week, "limit": ROWS}, day.view)
    largest = sorted(result["rows"], key=lambda row: -Decimal(row["value"]))[:MOST_TRADES]
    script.host(voice.line("decisions.ask"))
    script.analyst(*_summary(voice, day, result["totals"], len(largest)))
    for place, row in enumerate(sorted(largest, key=lambda row: row["day"])):
        script.analyst(*_one(voice, day, f"trade {place}", f"decisions.{row['side']}", row))
    for place, order in enumerate(declined[:MOST_DECLINED]):
        script.analyst(
            *_one(voice, day, f"declined {place}", f"decisions.declined_{order['side']}", dict(order))
        )
    script.analyst(voice.line("decisions.caution") if largest or declined else None)


def _summary(voice: Voice, day: ShowDay, totals: Row, told: int) -> Iterator[Line]:
    count, costs = totals["purchases"] + totals["sales"], Decimal(totals["costs"])
    if not count:
        yield voice.notice("decisions.none")
        return
    pk = f"account#trades@{day.stamp}"
    facts = (Fact(f"{pk}/count", "trades", count, "count"), Fact(f"{pk}/costs", "costs", costs, "KRW"))
    source = Source(pk, f"{_('Your trades')} ({day.stamp})", facts, COMPUTED)
    yield voice.line("decisions.several" if count > 1 else "decisions.one", source, count=count)
    if costs:
        yield voice.line("decisions.costs", source, amount=spoken.amount(costs))
    if count > told:
        yield voice.line("decisions.largest")


def _one(voice: Voice, day: ShowDay, key: str, phrase: str, row: Row) -> Iterator[Line]:
    stock, when, price = (
        instruments.get(row["symbol"]),
        date.fromisoformat(row["day"]),
        float(row["price"] or 0),
    )
    name, pk, quantity = name_of(stock), f"account#{key}@{day.stamp}", row.get("quantity")
    since, realised = _since(day, stock.symbol, when, price), row.get("realised") and Decimal(row["realised"])
    unit: Unit = "KRW" if stock.currency == "KRW" else "USD"
    facts = (
        Fact(pk, name, as_of=when.isoformat(), about=(name,)),
        Fact(f"{pk}/quantity", "quantity", quantity, "shares"),
        Fact(f"{pk}/price", "price", price, unit),
        Fact(f"{pk}/since", "since", since, "percent", change=True),
        Fact(f"{pk}/realised", "realised", realised, "KRW", change=True),
    )
    source = Source(pk, f"{name} ({when:%Y%m%d})", facts, COMPUTED)
    count = number(quantity or 0, 6).rstrip("0").rstrip(".")
    shares = voice.words("decisions.share" if quantity == 1 else "decisions.shares", count=count)
    level = spoken.won(price) if unit == "KRW" else spoken.dollars(price)
    yield voice.line(phrase, source, day=spoken.day(when), name=name, shares=shares, price=level)
    if realised:
        yield voice.line(
            f"decisions.{'profit' if realised > 0 else 'loss'}", source, amount=spoken.amount(realised)
        )
    if since is not None:
        yield voice.line("decisions.since", source, moved=voice.moved(since))


def _since(day: ShowDay, symbol: str, when: date, price: float) -> float | None:
    """From that price to the week's last close, in percent. Unknown without that close, or across a split."""
    prices = day.view.prices([symbol]).get(symbol)
    if not (prices and prices.finished and price):
        return None
    is_split = any(each.kind == "split" for each in day.view.actions([symbol], since=when))
    is_current = prices.finished.last_day >= sessions.last_closed(market_of(prices.instrument), day.as_of).day
    return (float(prices.finished.close[-1]) / price - 1) * 100 if is_current and not is_split else None
