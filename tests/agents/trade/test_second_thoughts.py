"""At Pilot, a message is read against the card or the order that is in flight."""

import pytest

from accounts import profiles
from accounts.models import Profile
from agents import runner
from agents.runs import lifecycle
from tests.support.exchanges import cards, said, statuses, tap
from tests.support.investors import give
from tests.support.jobs import run_jobs
from tests.support.trades import HYUNDAI, SAMSUNG, price
from trading.models import Order


@pytest.fixture(autouse=True)
def pilot(user):
    profiles.update(user.profile, intervention_level=1)


@pytest.fixture
def card(api):
    return api.chat("삼성전자 30주 사줘")


@pytest.fixture
def resting(api):
    run = api.chat(f"삼성전자 5주 {price(SAMSUNG) - 2000:.0f}원에 사줘")
    assert statuses() == ["open"]
    return run


def test_a_new_size_changes_the_card_and_places_nothing(api, card):
    for words, quantity in [
        ("just buy 5", 5),
        ("그냥 6주만 사줘", 6),
        ("삼성전자 7주 사줘", 7),
        ("2주 빼줘", 5),
        ("add 3 more", 8),
        ("4주 더 사줘", 12),
        ("5주로 줄여서 사줘", 5),
        ("더 생각해 보니 5주가 낫겠다", 5),
        ("double it", 10),
        ("sorry, 10 is too many, I meant 4", 4),
        ("200만원어치로", int(2_000_000 / price(SAMSUNG))),
    ]:
        api.chat(words, after=card)
        assert (words, cards(), statuses()) == (words, [f"BUY {quantity} {SAMSUNG}"], [])


@pytest.mark.parametrize(
    "words",
    [
        "아니 됐어",
        "생각해 보니 안 사는 게 낫겠다",
        "scratch that",
        "hmm, too much",
        "반대로야, 파는 거",
        "go with 1500",
    ],
)
def test_a_take_back_drops_the_card(api, card, words):
    api.chat(words, after=card)
    assert cards() == []


def test_talk_that_takes_nothing_back_leaves_the_card(api, card):
    for words in [
        "취소하지 마",
        "취소하면 수수료 있어?",
        "아니 현대차는 얼마야?",
        "no rush",
        "5주 사면 얼마야?",
    ]:
        api.chat(words, after=card)
        assert (words, cards()) == (words, [f"BUY 30 {SAMSUNG}"])


def test_another_stock_keeps_the_quantity_and_is_asked_about(api, card):
    asked = api.chat("현대차로 바꿔줘", after=card)
    assert (cards(), "30주" in said(asked)) == ([], True)
    api.chat("네", after=asked)
    assert cards() == [f"BUY 30 {HYUNDAI}"]


@pytest.mark.parametrize("words", ["Don't buy it", "아니 사지 마"])
def test_a_take_back_reaches_a_resting_order(api, resting, words):
    assert "취소" in said(api.chat(words, after=resting))
    assert statuses() == ["cancelled"]


def test_a_ban_from_another_conversation_reaches_the_order_too(api, resting):
    assert "저장할까요" in said(api.chat("앞으로 삼성전자는 사지 마"))
    assert statuses() == ["cancelled"]


def test_correcting_a_resting_order_cancels_it_and_asks_before_the_next(api, resting):
    asked = api.chat("아니 3주만", after=resting)
    assert (statuses(), cards()) == (["cancelled"], [])
    api.chat("네", after=asked)
    first, second = Order.objects.all()
    assert (second.quantity, second.limit_price) == (3, first.limit_price)


@pytest.mark.parametrize("same_conversation", [True, False])
def test_another_order_beside_a_resting_one_is_a_question_and_then_a_card(api, resting, same_conversation):
    asked = api.chat("삼성전자 2주 사줘", after=resting if same_conversation else None)
    assert (statuses(), cards()) == (["open"], [])
    tap(api, asked, 1)
    assert (statuses(), cards()) == (["open"], [f"BUY 2 {SAMSUNG}"])


def test_correcting_a_fill_says_what_was_bought_and_offers_the_difference(api):
    asked = api.chat("No, buy 3 instead", after=api.chat("삼성전자 5주 사줘"))
    assert ("5주" in said(asked), "샀어요" in said(asked), statuses()) == (True, True, ["filled"])
    assert asked["final_response"]["choices"][0]["label"] == "삼성전자 2주 팔기"


def test_a_correction_overtakes_an_order_that_is_still_being_prepared(user):
    first = lifecycle.start(user, message="삼성전자 5주 사줘")
    runner.advance(lifecycle.start(user, message="아니 3주만 사줘", conversation=first.conversation).pk)
    run_jobs()
    assert (statuses(), cards()) == ([], [])


def test_a_suggested_order_is_placed_once_however_often_it_is_tapped(api):
    estimate = api.chat("삼성전자 2주 사면 얼마 들어?")
    tap(api, estimate), tap(api, estimate)
    assert statuses() == ["filled"]


def test_the_products_own_label_is_an_order(api):
    api.chat("삼성전자 30주 사기")
    assert cards() == [f"BUY 30 {SAMSUNG}"]


@pytest.mark.parametrize("words", ["다 멈춰", "stop everything"])
def test_a_stop_acts_before_any_worker_does(api, user, resting, words):
    api.chat("현대차 30주 사줘")
    run = lifecycle.start(user, message=words)
    assert (Profile.objects.get().trading_halted, cards()) == (True, [])
    assert Order.objects.get().cancel_requested

    run_jobs()
    assert statuses() == ["cancelled"]
    assert all(name in said(api.read(f"runs/{run.pk}")) for name in ("삼성전자", "현대차"))


def test_a_bare_stop_takes_back_what_is_in_flight_and_otherwise_stops_trading(api, card):
    api.chat("멈춰!", after=card)
    assert (cards(), Profile.objects.get().trading_halted) == ([], False)
    api.chat("멈춰!")
    assert Profile.objects.get().trading_halted


@pytest.mark.parametrize("words", ["파일럿 꺼줘", "코파일럿으로 바꿔줘", "turn auto trading off"])
def test_leaving_pilot_needs_no_confirmation(api, words):
    api.chat(words)
    assert Profile.objects.values_list("intervention_level", "trading_halted").get() == (2, False)


def test_what_is_said_beside_leaving_pilot_is_served_too(api, resting):
    api.chat("파일럿 끄고 주문도 다 취소해", after=resting)
    assert (Profile.objects.get().intervention_level, statuses()) == (2, ["cancelled"])


def test_a_take_back_reaches_past_a_question_about_another_stock(api, card):
    api.chat("그냥 안 살래", after=api.chat("현대차 얼마야?", after=card))
    assert cards() == []


def test_a_wait_leaves_a_card(api, card):
    assert "30주" in said(api.chat("잠깐만", after=card))
    assert cards() == [f"BUY 30 {SAMSUNG}"]


def test_a_wait_takes_a_resting_order_back_and_offers_it_again(api, resting):
    api.chat("yes", after=api.chat("hold on", after=resting))
    assert statuses() == ["cancelled", "open"]


def test_a_number_near_the_limit_is_a_price_and_corrections_add_up(api, resting):
    limit = Order.objects.get().limit_price
    for words in (f"sorry, {limit - 1000:.0f}", "수량은 4주로", "오백원만 올려", "네"):
        api.chat(words, after=resting)
    assert [(o.quantity, o.limit_price, o.status) for o in Order.objects.all()[1:]] == [
        (4, limit - 500, "open")
    ]


@pytest.mark.parametrize(
    ("words", "then"),
    [
        ("그것의 절반만", 20),
        ("가진 것의 절반으로", 50),
        ("hmm, leave 70", 30),
        ("only if it reaches 999999", None),
    ],
)
def test_a_sale_is_corrected_against_its_card_or_its_holding(api, account, words, then):
    give(account, SAMSUNG, 100)
    api.chat(words, after=api.chat("삼성전자 40주 팔아줘"))
    assert cards() == ([f"SELL {then} {SAMSUNG}"] if then else [])


@pytest.mark.parametrize(
    ("words", "offered"), [("현대차도 1주", "현대차 1주 매수"), ("same again", "삼성전자 2주 매수")]
)
def test_an_order_that_leans_on_the_last_is_only_offered(api, words, offered):
    assert offered in said(api.chat(words, after=api.chat("삼성전자 2주 사줘")))
    assert statuses() == ["filled"]


def test_more_at_another_price_leaves_the_first_order(api, resting):
    asked = api.chat(f"stack another 5 at {price(SAMSUNG) - 4000:.0f}", after=resting)
    assert (statuses(), f"{price(SAMSUNG) - 4000:,.0f}원" in said(asked)) == (["open"], True)


def test_a_bare_number_near_the_quote_is_the_limit(api):
    api.chat(f"삼성전자 2주 {price(SAMSUNG) - 2000:.0f} 매수")
    assert Order.objects.get().limit_price == price(SAMSUNG) - 2000


def test_asking_about_pilots_caps_gives_them(api):
    assert "1,000,000원" in said(api.chat("파일럿 한도 얼마야?"))
