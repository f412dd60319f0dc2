"""Decides which day and which stocks a show is about, and fetches what it will need."""

from collections.abc import Sequence
from datetime import datetime, time
from typing import TYPE_CHECKING, Literal
from uuid import UUID

from accounts.models import User
from agents.runs import requests
from briefing import days
from briefing.days import DAILY, WEEKLY, ShowDay
from briefing.evidence.moves import LARGE_COMPANIES, MARKET_INDICES, followed
from briefing.models import Briefing
from briefing.prose.phrasebook import language
from briefing.sections.decisions import Declined
from foundation.errors import Refusal
from foundation.words import SEOUL, say
from market import instruments, refresh
from market.providers.calendars import update as calendars
from portfolio import mine
from portfolio.models import Position
from trading.models import Leg, ProposalStatus

if TYPE_CHECKING:
    from briefing.graph import BriefingState

MAX_TICKERS = 20


def symbols_of(tickers: list[str]) -> list[str]:
    if len(tickers) > MAX_TICKERS:
        fault = say("A briefing can cover up to {count} stocks.", count=MAX_TICKERS)
        raise Refusal("too_many_tickers", fault, fields={"user_tickers": [fault]})
    return list(dict.fromkeys(instruments.resolve(ticker).symbol for ticker in tickers))


def day_of(request: requests.Briefing) -> ShowDay:
    return days.resolve(request.date, request.market, WEEKLY if request.week else DAILY)


def request_for(day: ShowDay, named: list[str] | None = None) -> requests.Briefing:
    market: Literal["US", "KRX"] = "KRX" if day.market == "KRX" else "US"
    return requests.Briefing(date=day.stamp, market=market, week=day.kind == WEEKLY, user_tickers=named)


def open_briefing(user: User, run_id: UUID, day: ShowDay, named: Sequence[str] = ()) -> Briefing:
    show = {"run_id": run_id, "date": day.date, "market": day.market, "kind": day.kind}
    defaults = {"as_of": day.as_of, "language": language(), "named": bool(named), "user_tickers": list(named)}
    return Briefing.objects.get_or_create(**show, defaults={"user": user, **defaults})[0]


def opening_state(day: ShowDay, user: User | None, named: list[str]) -> "BriefingState":
    """With none `named`, the show covers that market's stocks that the user watches or holds anywhere."""
    positions = Position.objects.filter(portfolio__user=user, portfolio__archived_at=None, quantity__gt=0)
    holdings = instruments.get_many(each.symbol for each in (positions.order_by("-cost") if user else []))
    watched = instruments.get_many(user.watchlist.values_list("symbol", flat=True) if user else [])
    markets = ("KRX", "US") if day.kind == WEEKLY else (day.market,)
    tickers = named or [symbol for symbol, each in (holdings | watched).items() if each.exchange in markets]
    _fetch(day, tickers, list(holdings))
    state: BriefingState = {
        "user_tickers": tickers,
        "tickers_named": bool(named),
        "korean_holdings": [symbol for symbol, each in holdings.items() if each.exchange == "KRX"],
        "us_holdings": [symbol for symbol, each in holdings.items() if each.exchange == "US"],
    }
    if user:
        state |= {"user_id": user.pk, "declined": _declined(user, day) if day.kind == WEEKLY else []}
    state.update(day.to_state())
    return state


def _fetch(day: ShowDay, tickers: list[str], held: list[str]) -> None:
    refresh.ensure([*followed(day), *tickers, *held])
    refresh.ensure([MARKET_INDICES[day.market][0], *tickers[:MAX_TICKERS]], parts=("headlines",))
    refresh.ensure([*tickers, *held][:MAX_TICKERS], parts=("estimates",))
    if day.show != "new_york":
        refresh.ensure([*MARKET_INDICES["KRX"], *LARGE_COMPANIES["KRX"]], parts=("flows",))
    calendars.ensure()


def _declined(user: User, day: ShowDay) -> list[Declined]:
    """The orders that the investor rejected that week, the latest first."""
    monday = datetime.combine(day.period.start, time(), SEOUL)
    legs = Leg.objects.filter(
        proposal__portfolio__in=mine.accounts(user),
        proposal__status=ProposalStatus.REJECTED,
        proposal__decided_at__range=(monday, day.as_of),
    )
    latest = legs.order_by("-proposal__decided_at", "pk").values_list(
        "symbol", "side", "price", "proposal__decided_at"
    )
    return [
        Declined(symbol=symbol, side=side, price=str(price), day=at.astimezone(SEOUL).date().isoformat())
        for symbol, side, price, at in latest[:MAX_TICKERS]
        if at
    ]
