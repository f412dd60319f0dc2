"""Quarterly results, from OpenDART or else Yahoo; and Yahoo's earnings dates and analysts' estimates."""

from datetime import timedelta
from functools import partial

from django.db import transaction

from market import clock, health, sessions
from market.errors import SourceFailure
from market.health import Status
from market.models import EarningsDate, Instrument, Quarter
from market.providers import dart
from market.updates import from_yahoo, issuers, rounds

QUARTERS_FRESH_FOR = ESTIMATES_FRESH_FOR = timedelta(hours=12)
# Eight quarters, each with the one a year before it.
QUARTERS_KEPT = 12
# Yahoo dates a quarter at a month's end in one place, and on its true last day in another.
SAME_QUARTER = timedelta(days=10)


def update_quarters(wanted: list[Instrument]) -> None:
    rounds.each_due("quarters", QUARTERS_FRESH_FOR, _companies(wanted), _quarters)


def update_estimates(wanted: list[Instrument]) -> None:
    update_quarters(wanted)  # since what was expected is noted on the quarters
    rounds.each_due("estimates", ESTIMATES_FRESH_FOR, _companies(wanted), _estimates)


def _companies(wanted: list[Instrument]) -> list[Instrument]:
    return [issuers.common_share(stock) for stock in issuers.stocks_among(wanted)]


def _quarters(stock: Instrument) -> None:
    official = [partial(_from_dart, stock)] if issuers.is_on_dart(stock) else []
    rounds.first_answer(*official, partial(_from_yahoo, stock))


def _from_dart(stock: Instrument) -> None:
    """Only the quarters that are not stored yet, each as it arrives."""
    code, today = issuers.corp_code(stock), sessions.local_day("KRX", clock.now())
    filed = Quarter.objects.filter(symbol=stock.symbol, source=dart.SOURCE)
    stored = {4 * each.period_end.year + (each.period_end.month - 1) // 3 for each in filed}
    running = 4 * today.year + (today.month - 1) // 3
    for count in sorted(set(range(running - QUARTERS_KEPT - 1, running)) - stored, reverse=True):
        try:
            with health.calling(dart.SOURCE):
                _store(stock, [dart.quarter(code, count // 4, count % 4 + 1)])
        except SourceFailure as failure:
            if failure.status != Status.NO_DATA:
                raise
    if not filed.all().exists():
        raise SourceFailure(Status.NO_DATA, "no quarterly report")


def _from_yahoo(stock: Instrument) -> None:
    filed = Quarter.objects.filter(symbol=stock.symbol, source=dart.SOURCE).values_list(
        "period_end", flat=True
    )
    _store(stock, [each for each in from_yahoo.quarters(stock) if each.period_end not in filed])


def _store(stock: Instrument, quarters: list[Quarter]) -> None:
    for each in quarters:
        each.symbol = stock.symbol
    rounds.store(quarters, ["symbol", "period_end"], keeping=["expected_eps", "adjusted_eps"])


def _estimates(stock: Instrument) -> None:
    found, today = from_yahoo.estimates(stock), sessions.local_day(stock.exchange or "US", clock.now())
    with transaction.atomic():
        if report := found.next_report:
            # A day that has since been moved, or a guess that was overtaken, never had a report.
            own = EarningsDate.objects.filter(symbol=stock.symbol).exclude(date=report.date)
            (own.filter(date__gte=today) | own.filter(estimated=True)).delete()
            rounds.store([report], ["symbol", "date"])
        rounds.store([found.consensus] if found.consensus else [], ["symbol", "date"])
        for end, (expected, actual) in found.surprises.items():
            near = Quarter.objects.filter(period_end__range=(end - SAME_QUARTER, end + SAME_QUARTER))
            near.filter(symbol=stock.symbol).update(expected_eps=expected, adjusted_eps=actual)
