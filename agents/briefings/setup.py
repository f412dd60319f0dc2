"""Decides which day and which stocks a show is about, and fetches what it will need."""

from typing import TYPE_CHECKING
from uuid import UUID

from accounts.models import User
from briefing.days import ShowDay
from briefing.evidence.moves import FOLLOWED
from briefing.models import Briefing
from briefing.prose.phrasebook import language
from foundation.errors import Refusal
from foundation.words import say
from market import instruments, refresh
from market.providers.calendars import update as calendars
from portfolio.models import Position

if TYPE_CHECKING:
    from briefing.graph import BriefingState

MAX_TICKERS = 20


def symbols_of(tickers: list[str]) -> list[str]:
    if len(tickers) > MAX_TICKERS:
        fault = say("A briefing can cover up to {count} stocks.", count=MAX_TICKERS)
        raise Refusal("too_many_tickers", fault, fields={"user_tickers": [fault]})
    return list(dict.fromkeys(instruments.resolve(ticker).symbol for ticker in tickers))


def open_briefing(user: User, run_id: UUID, day: ShowDay) -> Briefing:
    defaults = {"user": user, "as_of": day.as_of, "language": language()}
    return Briefing.objects.get_or_create(run_id=run_id, date=day.date, defaults=defaults)[0]


def opening_state(day: ShowDay, user: User | None, named: list[str]) -> "BriefingState":
    """With none `named`, the show covers the US stocks that the user watches or holds in any portfolio."""
    held = Position.objects.filter(portfolio__user=user, quantity__gt=0).order_by("-cost") if user else []
    holdings = instruments.get_many(position.symbol for position in held)
    watched = instruments.get_many(user.watchlist.values_list("symbol", flat=True) if user else [])
    tickers = named or [symbol for symbol, each in (holdings | watched).items() if each.exchange == "US"]
    refresh.ensure([*FOLLOWED, *tickers])
    refresh.ensure(["^GSPC", *tickers[:MAX_TICKERS]], parts=("headlines",))
    calendars.ensure()
    return {
        "date": day.stamp,
        "as_of": day.as_of.isoformat(),
        "user_tickers": tickers,
        "tickers_named": bool(named),
        "korean_holdings": [symbol for symbol, each in holdings.items() if each.exchange == "KRX"],
    }
