"""Keeping live prices in the store: fetched once in full, then topped up."""

import math
from collections.abc import Collection
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from datetime import datetime, timedelta
from decimal import Decimal

import numpy as np
from django.conf import settings
from django.db import transaction

from market import clock, fetches, health, series
from market.bars import Bars
from market.errors import SourceFailure
from market.health import Status
from market.models import CorporateAction, Fetch, Instrument, LivePrice, PriceSeries
from market.providers.interface import History, PriceProvider, Trade
from market.series import Series
from market.timetables import timetable

SOURCE, PART = "yahoo", "bars"
AT_ONCE = 4
FULL_HISTORY = timedelta(days=15 * 366)
# A stock that only screens need is kept with this much, and marked, until somebody asks about it.
SHORT_HISTORY = timedelta(days=400)
# A top-up starts this far back, to pick up corrections and to notice prices that were adjusted anew.
OVERLAP = timedelta(days=10)
READJUSTED_BY = 0.005
WHILE_SHUT = timedelta(minutes=10)
WORST_FIRST: tuple[str, ...] = (Status.QUOTA, Status.BAD_KEY, Status.OUTAGE, Status.NO_DATA)


def update(wanted: Collection[Instrument], provider: PriceProvider, *, short: bool = False) -> None:
    """Fetch those that are due, a few at a time. Stops once the provider is down or refuses."""
    due = due_among(wanted, short=short)
    for first in range(0, len(due), AT_ONCE):
        batch = due[first : first + AT_ONCE]
        try:
            with fetches.in_turn(PART, [instrument.symbol for instrument in batch]):
                if still_due := due_among(batch, short=short):
                    _update_batch(still_due, provider, short)
        except SourceFailure as failure:
            if failure.status != Status.NO_DATA:
                return


def due_among(wanted: Collection[Instrument], *, short: bool = False) -> list[Instrument]:
    symbols, now = [instrument.symbol for instrument in wanted], clock.now()
    fetched = fetches.last(PART, symbols)
    too_short = {} if short else fetches.last(Fetch.SHORT_BARS, symbols)
    last_days = dict(PriceSeries.objects.filter(symbol__in=symbols).values_list("symbol", "last_day"))

    def is_due(instrument: Instrument) -> bool:
        hours, fetched_at = timetable(instrument), fetched.get(instrument.symbol)
        if fetched_at is None or instrument.symbol in too_short:
            return True
        last_session = hours.session(hours.last_finished(now))
        if hours.running(now) or fetched_at < last_session.closes + settings.MARKET_QUOTE_MAX_DELAY:
            return bool(now - fetched_at >= settings.MARKET_QUOTE_INTERVAL)
        return last_days.get(instrument.symbol) != last_session.day and now - fetched_at >= WHILE_SHUT

    return list(filter(is_due, wanted))


def save_trade(symbol: str, trade: Trade, day_so_far: Bars, source: str) -> None:
    now = clock.now()
    columns = {name: getattr(day_so_far, name) for name in ("open", "high", "low", "volume")}
    known = {name: column[-1] for name, column in columns.items() if len(column) and not np.isnan(column[-1])}
    LivePrice.objects.update_or_create(
        symbol=symbol,
        at=min(trade.at, now),  # the source's clock may be a little ahead of ours
        defaults={"day": trade.day, "price": trade.price, "source": source, "fetched_at": now, **known},
    )


def _update_batch(batch: list[Instrument], provider: PriceProvider, short: bool) -> None:
    symbols, now = [instrument.symbol for instrument in batch], clock.now()
    stored, marked = series.load(symbols), fetches.last(Fetch.SHORT_BARS, symbols)
    stays_short = {symbol for symbol in symbols if short and (symbol in marked or symbol not in stored)}
    # A short series cannot be topped up into a full one.
    stored = {symbol: each for symbol, each in stored.items() if short or symbol not in marked}
    fetches.note(Fetch.SHORT_BARS, stays_short)

    def attempt(instrument: Instrument) -> History | SourceFailure:
        try:
            since = now - (SHORT_HISTORY if instrument.symbol in stays_short else FULL_HISTORY)
            return _whole_history(instrument, stored.get(instrument.symbol), provider, since)
        except SourceFailure as failure:
            return failure

    with health.calling(provider.SOURCE), ThreadPoolExecutor(AT_ONCE) as pool:
        failures = []
        for instrument, result in zip(batch, pool.map(attempt, batch), strict=True):
            if isinstance(result, History):
                _save(instrument, result, provider.SOURCE, now)
            else:
                failures.append(result)
            if isinstance(result, History) or result.status == Status.NO_DATA:
                fetches.note(PART, [instrument.symbol])
                if not short:
                    fetches.forget(Fetch.SHORT_BARS, instrument.symbol)
        worst = min(failures, key=lambda failure: WORST_FIRST.index(failure.status), default=None)
        # One symbol's failure says little about the source, unless it is a refusal to serve us.
        if worst and (worst.status == Status.QUOTA or len(failures) == len(batch)):
            raise worst


def _whole_history(
    instrument: Instrument, stored: Series | None, provider: PriceProvider, since: datetime
) -> History:
    if stored:
        recent = provider.history(instrument, stored.bars.last_day - OVERLAP)
        known_splits = dict(stored.splits)
        if recent.splits.keys() <= known_splits.keys() and not _readjusted(stored.bars, recent.bars):
            return replace(recent, bars=(stored.bars + recent.bars).cleaned(), splits=known_splits)
    return provider.history(instrument, since.date())


def _readjusted(stored: Bars, recent: Bars) -> bool:
    _, old, new = np.intersect1d(stored.dates, recent.dates, return_indices=True)
    return len(old) > 0 and abs(recent.close[new[0]] / stored.close[old[0]] - 1) > READJUSTED_BY


@transaction.atomic
def _save(instrument: Instrument, history: History, source: str, asked_at: datetime) -> None:
    symbol, hours = instrument.symbol, timetable(instrument)
    # A delayed feed's bar is final only some time after the close.
    if finished := history.bars.through(hours.last_finished(asked_at - settings.MARKET_QUOTE_MAX_DELAY)):
        series.save(symbol, finished, source, list(history.splits.items()))
    if trade := history.last_trade:
        save_trade(symbol, trade, history.bars[history.bars.dates == np.datetime64(trade.day)], source)
    paid = {
        day: amount * math.prod(ratio for later, ratio in history.splits.items() if later > day)
        for day, amount in history.dividends.items()
    }
    actions = [
        CorporateAction(
            symbol=symbol,
            date=day,
            kind=kind,
            value=Decimal(f"{value:.8f}"),
            source=source,
            known_at=hours.session(day).opens,
        )
        for kind, values in (
            (CorporateAction.Kind.SPLIT, history.splits),
            (CorporateAction.Kind.DIVIDEND, paid),
        )
        for day, value in values.items()
    ]
    CorporateAction.objects.bulk_create(actions, ignore_conflicts=True)
