"""What each show says of the listener's accounts, worked out again from the recorded closes."""

import re
from datetime import date, datetime
from decimal import Decimal

import pytest
from django.utils import translation

from benchmarks.harness.household import close
from briefing.days import WEEKLY
from briefing.models import SharedSection
from market import clock
from portfolio import portfolios
from portfolio.records import manual
from tests.support.model_server import serving
from tests.support.show_writer import good_writer
from tests.support.shows import AFTER_THE_RECORDING, said, write_for
from tests.support.trades import HYUNDAI, SAMSUNG, propose
from trading import decisions

pytestmark = pytest.mark.market("recorded")


@pytest.fixture(autouse=True)
def in_english(korean_by_default):
    with translation.override("en"):
        yield


def january(day):
    return date(2026, 1, day)


def buy(user, account, symbol, quantity, day):
    terms = {"symbol": symbol, "quantity": Decimal(quantity), "price": round(close(symbol, day), 2)}
    manual.book(user, manual.draft(kind="buy", day=day, **terms), account.pk)


@pytest.fixture
def accounts(user):
    """100 Samsung in one account and 10 Microsoft in another, and no cash."""
    clock.set_to(AFTER_THE_RECORDING)
    opened = [portfolios.open_portfolio(user, name, "tracked") for name in ("Korean", "American")]
    buy(user, opened[0], SAMSUNG, 100, january(5))
    buy(user, opened[1], "MSFT", 10, january(5))
    return opened


def samsung(first, last):
    return 100 * (close(SAMSUNG, january(last)) - close(SAMSUNG, january(first)))


def microsoft(first, last):
    before, after = (close("MSFT", january(day)) * close("KRW=X", january(day)) for day in (first, last))
    return 10 * (after - before)


def total_in(text):
    way, digits, million = re.search(r"together (gained|lost) about ([\d,.]+)( million)? won", text).groups()
    return float(digits.replace(",", "")) * (1e6 if million else 1) * (1 if way == "gained" else -1)


def about(amount):
    return pytest.approx(float(amount), rel=0.005)


def test_new_yorks_show_gives_the_result_in_its_fourth_turn_and_again_in_the_recap(user, accounts):
    show = write_for(user, "20260129")
    expected = about(samsung(28, 29) + microsoft(28, 29))
    assert total_in(show["scripts"][3]["text"]) == expected
    assert total_in(said(show, "closing")) == expected


def test_seouls_show_names_the_day_that_it_counts_in_each_market(user, accounts):
    turn = write_for(user, "20260122", "KRX")["scripts"][3]["text"]
    assert "January 22 in Seoul and January 21 in New York" in turn
    assert f"Korean stocks earned you {samsung(21, 22):,.0f} won" in turn


@pytest.mark.parametrize(("market", "kind"), [("KRX", "daily"), ("US", WEEKLY)])
def test_a_model_words_the_show_around_my_result_and_leaves_that_alone(user, accounts, market, kind):
    with translation.override("ko"):
        plain = write_for(user, "20260123", market, kind)
        SharedSection.objects.all().delete()
        with serving(script=good_writer):
            show = write_for(user, "20260123", market, kind, with_model=True)
    assert show["written_by"]["closing"] == "model"
    assert show["scripts"][3] == plain["scripts"][3] and "계좌 2개" in show["scripts"][3]["text"]


def test_nobody_hears_anothers_result(user, other_user, accounts):
    assert "together" in said(write_for(user, "20260129"), "opening")
    assert not [each for each in write_for(other_user, "20260129")["sources"] if "account#" in each["pk"]]
    shared = [str(each.content) for each in SharedSection.objects.all()]
    assert shared and not any("account#" in content for content in shared)


def test_the_week_sets_my_return_against_the_index_and_says_what_made_it(user, accounts, caplog):
    show = write_for(user, "20260114", kind=WEEKLY)
    kospi = (close("^KS11", january(16)) / close("^KS11", january(9)) - 1) * 100
    assert show["date"] == "20260116"
    assert total_in(said(show, "opening")) == about(samsung(9, 16) + microsoft(9, 16))
    assert re.search(rf"Over the same days, the KOSPI \w+ {kospi:.1f}%", said(show, "opening"))
    assert "You trailed the KOSPI" in said(show, "opening")
    assert f"Samsung Electronics earned you {samsung(9, 16):,.0f} won" in said(show, "stock")
    assert "no trade this week" in said(show, "stock")
    assert "Thursday, January 22" in said(show, "closing") and not caplog.records


def test_the_week_tells_what_followed_a_trade(user, accounts):
    buy(user, accounts[0], HYUNDAI, 3, january(20))
    price = close(HYUNDAI, january(20))
    since = (close(HYUNDAI, january(23)) / price - 1) * 100
    told = said(write_for(user, "20260123", kind=WEEKLY), "stock")
    assert f"On Tuesday, January 20, you bought 3 shares of Hyundai Motor at {price:,.0f} won" in told
    assert re.search(rf"week's end, the stock (rose|gained|added) {since:.1f}%", told)


def test_the_week_recalls_a_rejected_proposal_of_that_week_only(user, account):
    clock.set_to(datetime.fromisoformat("2026-01-20T10:00+09:00"))
    decisions.reject(propose(account))
    told = "On Tuesday, January 20, you rejected a proposal to buy Samsung Electronics"
    assert told in said(write_for(user, "20260123", kind=WEEKLY), "stock")
    assert "rejected" not in said(write_for(user, "20260130", kind=WEEKLY))


def test_seouls_show_does_not_count_new_york_again_after_its_holiday(user, accounts, caplog):
    assert "January 16 in New York" in said(write_for(user, "20260119", "KRX"), "opening")
    turn = write_for(user, "20260120", "KRX")["scripts"][3]["text"]
    assert "January 16" not in turn and "New York was closed" in turn and not caplog.records


def test_the_best_and_worst_holdings_are_of_both_markets(user, accounts):
    assert samsung(26, 27) > microsoft(26, 27) > 0
    turn = write_for(user, "20260127")["scripts"][3]["text"]
    assert "Helping most, Samsung Electronics" in turn


@pytest.mark.parametrize(("language", "words"), [("en", "turned that into a gain"), ("ko", "환율 덕분에")])
def test_a_holding_that_gained_though_its_price_fell_is_said_to(user, accounts, caplog, language, words):
    def fell_and_gained(day):
        before, after = (close("AAPL", january(each)) for each in (day - 1, day))
        rates = [close("KRW=X", january(each)) for each in (day - 1, day)]
        return after < before and after * rates[1] > before * rates[0]

    day = next(filter(fell_and_gained, (7, 8, 9, 13, 14, 15, 16, 22, 23)))
    buy(user, accounts[1], "AAPL", 100_000, january(5))
    with translation.override(language):
        assert words in write_for(user, f"202601{day:02}")["scripts"][3]["text"]
    assert not caplog.records
