"""Telling an investor, once, of a move that is unusual for a stock that they hold or watch."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from datetime import date, datetime
from decimal import Decimal

import numpy as np
from django.db import transaction

from accounts.models import Profile, User
from foundation.words import day, percent, say
from market import instruments, news, refresh, rules, sessions, store
from market.models import Instrument
from market.store import USD_KRW, MarketView
from portfolio import mine
from portfolio.condition import KOSPI
from portfolio.models import Position
from portfolio.risk.returns import SP500
from portfolio.watchlist.models import Watched
from queries.context import Context
from queries.money import gains, headlines
from queries.money.scope import Scope, outcome
from queries.periods import Period
from watches import alerts, rounds

OWN, MARKET = "unusual_move", "market_move"
INDICES = {"KRX": KOSPI, "US": SP500}
USUAL_OVER_DAYS, LEAST_DAYS = 60, 20
# Whatever is usual for a stock, a smaller move is never told, and a larger one always.
NEVER_BELOW, ALWAYS_FROM = 0.02, 0.10
MARKET_WIDE = 0.025
# This many stocks in one session share a notice.
SEVERAL = 3
MOST_SESSIONS = 5


@dataclass(frozen=True)
class Move:
    stock: Instrument
    day: date
    rate: float
    # The standard deviation of its daily moves before that day, if there are enough of them.
    usual: float | None

    @property
    def key(self) -> str:
        """A stock that swings the other way in the same session is news again."""
        return f"{self.stock.symbol}:{self.day}:{'up' if self.rate > 0 else 'down'}"

    def is_unusual(self, multiple: int, beyond: float = 0) -> bool:
        """`beyond` is the market's move, which the stock must have gone past by that much."""
        least = min(max(multiple * self.usual, NEVER_BELOW), ALWAYS_FROM) if self.usual else ALWAYS_FROM
        return abs(self.rate) >= least and abs(self.rate - beyond) >= least


def check(since: datetime | None = None) -> None:
    """Looks at each market's latest session, and at up to five that have closed after `since`."""
    followed = _followed()
    symbols = {symbol for each in followed.values() for symbol in each}
    refresh.ensure([*symbols, *INDICES.values(), USD_KRW] if symbols else [])
    view = store.view()
    view.prices([*symbols, *INDICES.values()])
    stocks = instruments.get_many(symbols).values()
    users = list(User.objects.filter(pk__in=followed).select_related("profile"))
    indices = instruments.get_many(INDICES.values())
    due = [(session, exchange) for exchange in INDICES for session in _sessions(exchange, since, view.at)]
    for session, exchange in sorted(due):
        found = (_move(stock, session, view) for stock in stocks if stock.exchange == exchange)
        moves = {move.stock.symbol: move for move in found if move}
        index = indices.get(INDICES[exchange])
        market = _move(index, session, view) if index else None
        for user in users:
            if own := [moves[symbol] for symbol in sorted(followed[user.pk]) if symbol in moves]:
                with rounds.isolated(user.pk, rounds.PORTFOLIOS):
                    _tell(user, own, market if market and abs(market.rate) >= MARKET_WIDE else None, view)


def _followed() -> dict[int, set[str]]:
    wanting = User.objects.filter(is_active=True, profile__unusual_move__gt=0)
    held = Position.objects.filter(portfolio__user__in=wanting, portfolio__archived_at=None, quantity__gt=0)
    watched = Watched.objects.filter(user__in=wanting)
    followed = defaultdict(set)
    for user_id, symbol in [
        *held.values_list("portfolio__user", "symbol"),
        *watched.values_list("user", "symbol"),
    ]:
        followed[user_id].add(symbol)
    return followed


def _sessions(exchange: str, since: datetime | None, now: datetime) -> list[date]:
    latest = (sessions.current(exchange, now) or sessions.last_closed(exchange, now)).day
    recent = sessions.between(exchange, sessions.shift(exchange, latest, 1 - MOST_SESSIONS), latest)
    return [each.day for each in recent if each.day == latest or (since and each.closes > since)]


def _move(stock: Instrument, session: date, view: MarketView) -> Move | None:
    bars = gains.bars_of(view, stock.symbol).through(session)[-USUAL_OVER_DAYS - 2 :]
    if len(bars) < 2 or bars.last_day != session:
        return None
    daily = bars.close[1:] / bars.close[:-1] - 1
    # A price past the exchange's own band is a split that has not been reported yet.
    if stock.market in rules.BAND and abs(daily[-1]) > rules.BAND[stock.market] + Decimal("0.005"):
        return None
    return Move(
        stock,
        session,
        float(daily[-1]),
        float(np.std(daily[:-1], ddof=1)) if len(daily) > LEAST_DAYS else None,
    )


def _tell(user: User, moves: Sequence[Move], market: Move | None, view: MarketView) -> None:
    multiple = user.profile.unusual_move
    unusual = [move for move in moves if move.is_unusual(multiple, market.rate if market else 0)]
    if not (unusual or market):
        return
    with transaction.atomic(), alerts.in_language_of(user):
        # Two rounds at once must tell it once between them.
        Profile.objects.select_for_update(no_key=True).get(pk=user.pk)
        earlier = alerts.of(user).filter(data__kind__in=(OWN, MARKET), data__day=str(moves[0].day))
        told = {key for keys in earlier.values_list("data__moves", flat=True) for key in keys}
        new = [move for move in unusual if move.key not in told and not _told_by_a_watch(user, move)]
        new.sort(key=lambda move: -abs(move.rate))
        if market and market.key not in told:
            # What was only unusual along with the market stays told if the market then recovers a little.
            along = [move for move in moves if move.is_unusual(multiple)]
            _send(user, MARKET, _market_wide(user, market, moves, new, view), [market, *along])
        elif len(new) >= SEVERAL:
            _send(user, OWN, _several(user, new, view), new)
        else:
            for move in new:
                _send(user, OWN, _one(user, move, view), [move])


def _told_by_a_watch(user: User, move: Move) -> bool:
    """A price alert or a stop that the move reached has been its one notice."""
    session = sessions.on(move.stock.exchange or "US", move.day)
    reached = user.watches.filter(symbol=move.stock.symbol)
    return session is not None and reached.filter(reached_at__gte=session.opens).exists()


def _send(user: User, kind: str, sentences: Iterable[str], moves: Sequence[Move]) -> None:
    alerts.tell(
        user,
        kind,
        " ".join(sentences),
        "home",
        symbol=moves[0].stock.symbol if kind == MARKET or len(moves) == 1 else None,
        change=moves[0].rate,
        day=str(moves[0].day),
        moves=[move.key for move in moves],
    )


def _one(user: User, move: Move, view: MarketView) -> Iterator[str]:
    yield _opening(move)
    if move.usual:
        yield say("A usual day for it is {usual} either way.", usual=percent(move.usual))
    yield from _effect(user, [move], view)
    yield from _headline(move, view)


def _several(user: User, moves: Sequence[Move], view: MarketView) -> Iterator[str]:
    yield say(
        "Several of your stocks moved unusually on {day}: {moves}.",
        day=day(moves[0].day),
        moves=_listed(moves),
    )
    yield from _effect(user, moves, view)
    yield from _headline(moves[0], view)


def _market_wide(
    user: User, market: Move, moves: Sequence[Move], beyond: Sequence[Move], view: MarketView
) -> Iterator[str]:
    yield _opening(market)
    if beyond:
        yield say("Beyond the market's move: {moves}.", moves=_listed(beyond))
    else:
        furthest = sorted(moves, key=lambda move: -move.rate * market.rate)
        yield say("Among your stocks: {moves}.", moves=_listed(furthest[:SEVERAL]))
    yield from _effect(user, moves, view, whole_market=True)
    for move in beyond[:1]:
        yield from _headline(move, view)


def _opening(move: Move) -> str:
    figures = {"name": move.stock.label, "rate": percent(abs(move.rate)), "day": day(move.day)}
    if move.rate < 0:
        return say("{name} fell {rate} on {day}.", **figures)
    return say("{name} rose {rate} on {day}.", **figures)


def _listed(moves: Sequence[Move]) -> str:
    return ", ".join(f"{move.stock.label} {percent(move.rate, signed=True)}" for move in moves)


def _effect(user: User, moves: Sequence[Move], view: MarketView, whole_market: bool = False) -> Iterator[str]:
    """What the moves did to the shares that were held, as Home counts it. Practice money is told apart."""
    session, stocks, latest = moves[0].day, {move.stock for move in moves}, gains.Window.latest(view)
    is_latest = latest.start_for(moves[0].stock) == session
    window = latest if is_latest else gains.Window.of(Period(session, session))
    made = gains.over(
        Scope(mine.open_accounts(user), Context(user, view), {}).replays, window, view, stocks.__contains__
    )
    real = made.only(lambda line: line.account.is_real).gain
    if real and whole_market and moves[0].stock.exchange == "KRX":
        yield say("On your Korean holdings, that is {outcome}.", outcome=outcome(real))
    elif real and whole_market:
        yield say("On your US holdings, that is {outcome}.", outcome=outcome(real))
    elif real:
        yield say("For you that is {outcome}.", outcome=outcome(real))
    elif made.gain:
        yield say("In practice money, that is {outcome}.", outcome=outcome(made.gain))


def _headline(move: Move, view: MarketView) -> Iterator[str]:
    asked = {move.stock.symbol: news.Move.of(move.day, move.day, move.rate)}
    for story in headlines.beside(asked, view).values():
        yield say("In the news: “{title}”", title=story.title)
