from concurrent.futures import ThreadPoolExecutor
from datetime import date, datetime, timedelta
from decimal import Decimal

import pytest
from django.db import connection, transaction

from market import clock, listing, refresh, store
from market.errors import NoData, SourceFailure
from market.models import Instrument, SourceHealth
from market.providers import yahoo as client
from tests.support import yahoo_server

pytestmark = pytest.mark.market("empty")

SAMSUNG = "005930.KS"


def seoul(text):
    return datetime.fromisoformat(f"2025-12-{text}+09:00")


NOW = seoul("23T11:00")


@pytest.fixture
def yahoo(db, settings):
    listing.install_builtin()
    with yahoo_server.serving() as server:
        settings.MARKET_MODE, settings.YAHOO_URL, settings.YAHOO_REQUESTS_PER_SECOND = (
            "live",
            server.url,
            1000,
        )
        yield server


@pytest.fixture
def samsung(yahoo):
    """Fetched at 11:00, with Yahoo's usual twenty minutes of delay."""
    chart = yahoo.add(SAMSUNG, 100_000, NOW - timedelta(minutes=20))
    fetched(NOW)
    return chart


def fetched(at, *symbols):
    with clock.pinned(at):
        refresh.ensure(symbols or [SAMSUNG])
        return store.view()


def status():
    return SourceHealth.objects.get(source="yahoo").status


def test_a_delayed_quote_is_shown_with_its_time_and_is_not_stale(samsung):
    view = store.view(NOW)
    quote = view.quote(SAMSUNG)
    assert (quote.price, quote.previous_close, quote.at) == (100_000, 99_950, seoul("23T10:40"))
    assert (quote.source, quote.stale, status()) == ("yahoo", False, "ok")
    assert view.bars(SAMSUNG).last_day == date(2025, 12, 22)
    assert view.bars(SAMSUNG, running=True).high[-1] == 101_000


def test_bars_are_fetched_once_and_then_only_topped_up(yahoo, samsung):
    fetched(NOW + timedelta(seconds=30))
    assert [since.year for _, since in yahoo.asked] == [2010]
    length = len(store.view(NOW).bars(SAMSUNG))
    samsung.trade(103_000, seoul("23T15:30"))
    bars = fetched(seoul("23T17:00")).bars(SAMSUNG)
    fetched(seoul("24T08:00"))
    assert [since.year for _, since in yahoo.asked] == [2010, 2025]
    assert (len(bars), bars.close[-1]) == (length + 1, 103_000)


def test_a_bar_is_not_final_until_the_delay_has_passed(samsung):
    samsung.trade(101_000, seoul("23T15:15"))
    view = fetched(seoul("23T15:35"))
    assert view.bars(SAMSUNG).last_day == date(2025, 12, 22)
    assert (view.quote(SAMSUNG).price, view.quote(SAMSUNG).stale) == (101_000, False)
    assert store.view(seoul("23T18:00")).quote(SAMSUNG).stale


def test_just_after_the_open_a_delayed_feed_rightly_shows_the_last_close(samsung):
    samsung.trade(103_000, seoul("23T15:30"))
    assert not fetched(seoul("24T09:10")).quote(SAMSUNG).stale
    assert fetched(seoul("24T09:45")).quote(SAMSUNG).stale


def test_a_split_refetches_the_series_and_leaves_the_past_as_it_traded(yahoo, samsung):
    samsung.dividends[date(2025, 9, 29)] = 370
    samsung.split(date(2025, 12, 24), 5)
    samsung.trade(20_100, seoul("24T10:00"))
    view = fetched(seoul("24T10:05"))
    assert [since.year for _, since in yahoo.asked] == [2010, 2025, 2010]
    assert view.bars(SAMSUNG).close.max() == view.quote(SAMSUNG).previous_close == 20_000
    assert [(each.kind, each.value) for each in view.actions([SAMSUNG])] == [("dividend", 370), ("split", 5)]
    assert store.view(seoul("23T20:00")).quote(SAMSUNG).price == 100_000


def test_prices_adjusted_without_a_split_also_refetch_the_series(samsung):
    samsung.closes = {day: close / 2 for day, close in samsung.closes.items()}
    assert fetched(seoul("23T11:05")).bars(SAMSUNG).close.max() < 50_000


@pytest.mark.parametrize(
    ("failure", "expected", "cause"),
    [
        ("rate_limited", "quota", "요청을 제한"),
        ("down", "outage", "응답이 없어요"),
        ("garbage", "outage", "응답이 없어요"),
        ("misshapen", "outage", "응답이 없어요"),
    ],
)
def test_a_failure_leaves_the_stored_price_as_stale_and_names_its_cause(
    yahoo, samsung, failure, expected, cause
):
    yahoo.failure, later = failure, seoul("23T11:10")
    view = fetched(later)
    assert (view.quote(SAMSUNG).price, view.quote(SAMSUNG).stale, status()) == (100_000, True, expected)
    yahoo.failure, asked = None, len(yahoo.asked)
    with pytest.raises(NoData, match=cause):
        fetched(later + timedelta(seconds=2), SAMSUNG, "000660.KS").quote("000660.KS")
    assert len(yahoo.asked) == asked
    samsung.trade(100_500, seoul("23T10:55"))
    assert not fetched(seoul("23T11:15")).quote(SAMSUNG).stale
    assert status() == "ok"


def test_a_source_that_hangs_is_given_up_on(yahoo, samsung, settings):
    yahoo.delay, settings.SOURCE_TIMEOUT_SECONDS = 1, 0.1
    assert fetched(seoul("23T11:10")).quote(SAMSUNG).stale
    assert status() == "outage"


def test_unknown_empty_and_mistaken_symbols_have_no_data_and_spare_the_others(yahoo):
    yahoo.add("000660.KS", 500_000, NOW).closes.clear()
    yahoo.add("005380.KS", 200_000, NOW).kind = "MUTUALFUND"
    yahoo.add(SAMSUNG, 100_000, NOW).closes[date(2025, 12, 19)] = None
    symbols = ["000660.KS", "005380.KS", "035420.KS", "035720.KS", SAMSUNG]
    view = fetched(NOW, *symbols)
    assert list(view.quotes(symbols)) == [SAMSUNG]
    assert date(2025, 12, 19) not in view.bars(SAMSUNG).dates.tolist()


def test_a_us_stock_brings_the_exchange_rate_and_keeps_its_cents(yahoo):
    yahoo.add("NVDA", 189.21, NOW)
    yahoo.add("KRW=X", 1483.4, NOW)
    view = fetched(NOW, "NVDA")
    assert view.bars("NVDA").close[-1] == 189.21
    assert (view.usd_krw().price, view.usd_krw().stale) == (Decimal("1483.4"), False)
    assert not view.quote("NVDA").stale
    assert store.view(NOW + timedelta(hours=2)).usd_krw().stale


def test_only_prices_seen_after_an_order_count_for_it(samsung):
    assert store.view(NOW).range_since(SAMSUNG, NOW) is None
    samsung.trade(99_500, seoul("23T11:05"))
    assert fetched(seoul("23T11:25")).range_since(SAMSUNG, NOW) == (99_500, 99_500)
    samsung.trade(102_000, seoul("23T15:30"))
    view = fetched(seoul("23T17:00"))
    assert view.range_since(SAMSUNG, NOW) == (99_500, 102_000)
    assert view.range_since(SAMSUNG, seoul("23T08:00")) == (99_500, 103_020)


def test_callers_at_once_share_one_fetch(yahoo):
    yahoo.add(SAMSUNG, 100_000, NOW)
    yahoo.delay = 0.1

    def price(_):
        try:
            return fetched(NOW).quote(SAMSUNG).price
        finally:
            connection.close()

    with ThreadPoolExecutor(3) as pool:
        assert set(pool.map(price, range(3))) == {100_000}
    assert len(yahoo.asked) == 1


def test_no_call_is_made_inside_a_transaction(yahoo):
    with pytest.raises(AssertionError, match="transaction"), transaction.atomic():
        fetched(NOW)


def test_a_recorded_market_calls_nobody(yahoo, settings):
    settings.MARKET_MODE = "recorded"
    yahoo.add(SAMSUNG, 100_000, NOW)
    assert not fetched(NOW).quotes([SAMSUNG])


@pytest.mark.parametrize(("symbol", "failure"), [("111110.KS", "down"), ("222220.KS", "garbage")])
def test_a_failure_at_a_symbols_first_look_up_is_not_remembered(yahoo, symbol, failure):
    instrument = Instrument(symbol=symbol, code=symbol[:6], type="stock", currency="KRW", market="KOSPI")
    yahoo.add(symbol, 5000, NOW)
    yahoo.failure = failure
    with pytest.raises(SourceFailure) as raised:
        client.history(instrument, date(2025, 12, 1))
    yahoo.failure = None
    assert (raised.value.status, client.history(instrument, date(2025, 12, 1)).last_trade.price) == (
        "outage",
        5000,
    )
