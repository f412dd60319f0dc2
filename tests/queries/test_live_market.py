"""The queries on the live market, with every source on a loopback stand-in."""

from datetime import date, timedelta

import pytest

from market import instruments, refresh, store
from market.models import EarningsDate, PriceSeries
from market.updates import listing_fill
from queries import measures, registry, tasks
from queries.measures import kept

pytestmark = pytest.mark.market("empty")


def test_quarters_come_from_dart_with_the_fourth_by_subtraction(live_market):
    live_market.use_keys()
    refresh.ensure(["005935.KS"], ["quarters"])
    quarters = store.view().quarters(["005930.KS"])["005930.KS"]
    assert [each.revenue for each in quarters[-4:]] == [10e12, 10e12, 10e12, 20e12]
    assert (quarters[-1].period_end, quarters[-1].released) == (date(2024, 12, 31), date(2025, 3, 11))


def test_a_question_fetches_estimates_and_a_moved_date_replaces_the_guess(live_market):
    result = registry.run("financials", None, {"symbols": ["AAPL"], "focus": "estimates"})
    assert "1.85달러로 예상치(1.77달러)를 웃돌았어요" in result["sentence"]
    assert result["rows"][-1]["target"] == "324"
    assert EarningsDate.objects.values_list("date", "estimated").get() == (date(2026, 1, 29), True)

    live_market.now += timedelta(days=1)
    live_market.yahoo.reports_at += timedelta(days=6)
    live_market.yahoo.is_a_guess = False
    (row,) = registry.run("calendar", None, {"symbols": ["AAPL"], "kinds": ["earnings"]})["rows"]
    assert (row["date"], row["estimated"]) == ("2026-02-04", False)
    assert store.view().quarters(["AAPL"])["AAPL"][-1].expected_eps == 1.77


@pytest.fixture
def small_listing(live_market, monkeypatch):
    listed = list(instruments.get_many(live_market.stocks).values())
    monkeypatch.setattr(instruments, "screenable", lambda: listed)
    return listed


def test_the_store_fills_a_few_stocks_a_round_until_a_screen_covers_all(live_market, small_listing, settings):
    settings.MARKET_FILL_PER_MINUTE = 4

    def judged(measure):
        return registry.run("screen", None, {"sort": measure}, store.view())["totals"]["judged"]

    tasks.prepare_screens(0)
    assert (len(live_market.yahoo.asked), judged("day_change")) == (4, 4)
    settings.MARKET_FILL_PER_MINUTE = 40
    live_market.now += timedelta(minutes=1)
    tasks.prepare_screens(0)
    assert judged("day_change") == judged("pbr") == len(small_listing)
    tasks.prepare_screens(0)
    assert len(live_market.yahoo.asked) == len(small_listing)


def test_a_short_history_is_completed_when_somebody_asks(live_market, small_listing, settings):
    settings.MARKET_FILL_PER_MINUTE = 1
    symbol = small_listing[0].symbol
    tasks.prepare_screens(0)
    short = PriceSeries.objects.get(symbol=symbol).first_day
    assert instruments.with_prices() == []

    live_market.now += timedelta(seconds=5)
    live_market.yahoo.charts[symbol].trade(123_000, live_market.now)
    registry.run("quote", None, {"symbols": [symbol]})
    assert PriceSeries.objects.get(symbol=symbol).first_day < short
    assert [each.symbol for each in instruments.with_prices()] == [symbol]
    # What was kept for screens gives way to the new price.
    assert kept.read(store.view(), [symbol], ["price"], None)[symbol]["price"].value == 123_000


def test_kept_measures_equal_those_worked_out_again(live_market, small_listing):
    tasks.prepare_screens(0)
    view, symbols, keys = store.view(), [each.symbol for each in small_listing], list(measures.CATALOGUE)
    assert kept.outdated(view) == []
    assert kept.read(view, symbols, keys, None) == measures.read(view, symbols, keys)


def test_the_fill_leaves_a_source_that_refuses_alone(live_market, small_listing):
    live_market.fail("yahoo", how="quota")
    listing_fill.one_round()
    live_market.fail("yahoo", how=None)
    listing_fill.one_round()
    assert not PriceSeries.objects.exists()
