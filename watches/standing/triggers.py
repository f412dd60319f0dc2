"""Finding the standing orders whose condition is met, in a number of queries that does not grow with them."""

from collections import defaultdict
from dataclasses import dataclass, field
from datetime import date, datetime
from decimal import Decimal
from functools import cache
from typing import NamedTuple

import numpy as np
from django.db.models import Case, F, When
from django.db.models.functions import Greatest

from market import sessions
from market.prices import Prices, exact
from market.store import USD_KRW, MarketView
from portfolio import costs
from queries import measures
from watches import crossings, rounds, splits
from watches.models import Watch
from watches.standing import holdings, past
from watches.standing.terms import GAIN, OWN, WEIGHT, Terms

# After a longer outage, only the latest closes are looked back over.
MOST_MISSED_CLOSES = 30


class Hit(NamedTuple):
    symbol: str
    value: Decimal | float
    day: date


@dataclass(frozen=True)
class Trigger:
    watch: Watch
    hits: list[Hit] = field(default_factory=list)
    # False where the condition was met since the last round, and is met no longer.
    holds: bool = True
    doubt: splits.Doubt | None = None
    # For an alert that repeats: the stocks that now meet it, each with the day on which that was told.
    inside: dict[str, str] | None = None


def find(watches: list[Watch], view: MarketView, last_round: datetime | None) -> list[Trigger]:
    by_kind = defaultdict(list)
    for watch in watches:
        if (watch.rests_until or view.at) <= view.at:
            by_kind[watch.kind].append(watch)
    view.prices({watch.symbol for watch in watches} - {""})
    oldest = min((watch.since for watch in watches), default=view.at)
    return [
        *(
            Trigger(each.watch, [_hit(each.watch.symbol, each.quote.price, view)], each.holds, each.doubt)
            for each in crossings.find(by_kind[Watch.Kind.PRICE], view)
        ),
        *_trailing(by_kind[Watch.Kind.TRAILING], view),
        *_Measuring(by_kind[Watch.Kind.MEASURE], view, last_round or oldest).triggers(),
        *(
            Trigger(watch)
            for watch in by_kind[Watch.Kind.SCHEDULE]
            if watch.due_at and watch.due_at <= view.at
        ),
    ]


def _hit(symbol: str, price: Decimal, view: MarketView) -> Hit:
    return Hit(symbol, price, view.at.date())


def _fresh(symbol: str, view: MarketView) -> Prices | None:
    prices = view.prices([symbol]).get(symbol)
    return prices if prices and prices.quote and not prices.quote.stale else None


def _trailing(watches: list[Watch], view: MarketView) -> list[Trigger]:
    found, risen = [], defaultdict(list)
    jump = cache(lambda symbol: splits.last_jump(view.prices([symbol])[symbol]))
    for watch in watches:
        with rounds.isolated(watch.user_id):
            if not (prices := _fresh(watch.symbol, view)):
                continue
            assert watch.order and watch.peak
            now = view.quote(watch.symbol).price
            terms = Terms.model_validate(watch.order.terms).after_splits(watch.split_ratio, Decimal(1))
            peak, touched = _followed(prices, watch.since, watch.peak, terms)
            doubt = splits.doubt(watch, prices, jump(watch.symbol))
            if peak > watch.peak and not doubt:
                risen[watch.symbol, peak].append(watch.pk)
            if (now <= terms.under(peak) or touched) and not (doubt and watch.held_back):
                found.append(Trigger(watch, [_hit(watch.symbol, now, view)], now <= terms.under(peak), doubt))
    # The bars do not say what part of a day came after the order was set, so the peak is kept as it is seen.
    peaks = Case(*(When(pk__in=ids, then=peak) for (_symbol, peak), ids in risen.items()), default=F("peak"))
    raised = Watch.objects.filter(
        pk__in=[pk for ids in risen.values() for pk in ids], adjusted_at__lte=view.at
    )
    raised.update(peak=Greatest("peak", peaks, output_field=Watch._meta.get_field("peak")))
    return found


def _followed(prices: Prices, since: datetime, peak: Decimal, terms: Terms) -> tuple[Decimal, bool]:
    """The highest price so far, and whether a day since the peak was reached fell through the trail."""
    assert prices.quote
    peak = max(peak, prices.quote.price, exact(max(prices.traded_since(since), default=1e-4)))
    days = prices.finished.after(prices.timetable.last_finished(since))[1:]
    if not days:
        return peak, False
    # Within one day the high and the low are in no known order, so each low meets the highs before its day.
    before = np.maximum.accumulate(past.highs(prices.finished[-len(days) - 1 : -1]).clip(max=float(peak)))
    return peak, bool((past.lows(days) <= past.trigger(terms, before)).any())


class _Measuring:
    """Reads each measure once for all stocks: now, at the last close, and at closes that no round saw."""

    def __init__(self, watches: list[Watch], view: MarketView, last_round: datetime) -> None:
        self.view, self.last_round = view, last_round
        self.terms: dict[Watch, Terms] = {}
        for watch in watches:
            with rounds.isolated(watch.user_id):
                self.terms[watch] = Terms.model_validate(watch.order and watch.order.terms)
        own = [watch for watch, terms in self.terms.items() if not watch.symbol or terms.measure in OWN]
        self.holdings = holdings.of({_owner(watch) for watch in own}, view)
        self.symbols: dict[str, set[str]] = defaultdict(set)
        for watch, terms in self.terms.items():
            self.symbols[_key(terms)].update(self._subjects(watch))
        held = (symbol for each in self.holdings.values() for symbol in (*each.positions, USD_KRW))
        view.prices({*held, *(symbol for symbols in self.symbols.values() for symbol in symbols)})
        self.read = cache(self._read)
        self.missed = cache(self._missed)
        self.jump = cache(lambda symbol: splits.last_jump(view.prices([symbol])[symbol]))

    def triggers(self) -> list[Trigger]:
        found = []
        for watch, stored in self.terms.items():
            with rounds.isolated(watch.user_id):
                terms = stored.after_splits(watch.split_ratio, Decimal(1))
                found.append(self._repeating(watch, terms) if terms.repeats else self._once(watch, terms))
        return [each for each in found if each]

    def _once(self, watch: Watch, terms: Terms) -> Trigger | None:
        if not (prices := _fresh(watch.symbol, self.view)):
            return None
        *earlier, latest = self._hits(watch, terms, prices)
        hit = next((each for each in (latest, *earlier) if each and terms.meets(float(each.value))), None)
        doubt = hit and splits.doubt(watch, prices, self.jump(watch.symbol))
        if hit is None or (doubt and watch.held_back):
            return None
        return Trigger(watch, [hit], hit is latest, doubt or None)

    def _repeating(self, watch: Watch, terms: Terms) -> Trigger | None:
        """A stock is told when it comes to meet the condition, and at most once a day."""
        subjects, new = self._subjects(watch), []
        inside = {symbol: day for symbol, day in watch.inside.items() if symbol in subjects}
        for prices in filter(None, (_fresh(symbol, self.view) for symbol in subjects)):
            for hit in filter(None, self._hits(watch, terms, prices)):
                met, told = terms.meets(float(hit.value)), inside.get(hit.symbol)
                if told and told < str(hit.day) and (not met or terms.measure == "day_change"):
                    del inside[hit.symbol]
                if met and hit.symbol not in inside:
                    inside[hit.symbol] = str(hit.day)
                    new.append(hit)
        return Trigger(watch, new, inside=inside) if new or inside != watch.inside else None

    def _hits(self, watch: Watch, terms: Terms, prices: Prices) -> list[Hit | None]:
        """The values at missed closes, and last the one that counts now."""
        symbol, exchange = prices.instrument.symbol, costs.exchange_of(prices.instrument)
        closes = [each for each in self.missed(exchange) if each.closes > watch.since]
        # A close counts once its final bar is in, since a delayed price is not the close.
        final = [each.closes for each in closes if prices.finished and prices.finished.last_day >= each.day]
        if not terms.at_close:
            moments: list[datetime | None] = [*(at for at in final if at > self.last_round), self.view.at]
        else:
            moments = [*final] if closes and len(final) == len(closes) else [*final, None]
        return [self._value(watch, terms, symbol, at) if at else None for at in moments]

    def _value(self, watch: Watch, terms: Terms, symbol: str, at: datetime) -> Hit | None:
        reading = self.read(_key(terms), at).get(symbol, {}).get(_key(terms))
        if reading is None:
            return None
        value: float | None = reading.value
        if terms.measure == GAIN:
            value = self.holdings[_owner(watch)].gain(symbol, reading.value)
        elif terms.measure == WEIGHT:
            # What was held at an earlier close is not known here, so only the present counts.
            value = self.holdings[_owner(watch)].weight(symbol) if at == self.view.at else None
        return None if value is None else Hit(symbol, value, reading.day)

    def _subjects(self, watch: Watch) -> list[str]:
        return [watch.symbol] if watch.symbol else list(self.holdings[_owner(watch)].positions)

    def _read(self, key: str, at: datetime) -> measures.Readings:
        return measures.read(
            self.view if at == self.view.at else self.view.as_of(at), self.symbols[key], [key]
        )

    def _missed(self, exchange: str) -> list[sessions.Session]:
        """The sessions that closed since the last round, or else the last one."""
        last = sessions.last_closed(exchange, self.view.at)
        since = sessions.between(exchange, sessions.local_day(exchange, self.last_round), last.day)
        return [each for each in since if each.closes > self.last_round][-MOST_MISSED_CLOSES:] or [last]


def _key(terms: Terms) -> str:
    return "price" if terms.measure in OWN else terms.measure or "price"


def _owner(watch: Watch) -> tuple[int, int]:
    assert watch.order
    return watch.user_id, watch.order.portfolio_id
