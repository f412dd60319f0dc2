"""At Pilot, words that no rule knows leave no order behind, and place none."""

from datetime import timedelta

import pytest

from accounts import profiles
from accounts.models import Profile
from market import clock
from tests.support.exchanges import cards, labels, said, statuses, tap
from tests.support.investors import give
from tests.support.trades import HYUNDAI, SAMSUNG, price
from trading.models import Order

CARD = f"BUY 30 {SAMSUNG}"
STOP = "모든 거래 멈추기"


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


def is_halted():
    return Profile.objects.get().trading_halted


@pytest.mark.parametrize("words", ["qwzx", "와이프한테 혼났다", "👎", "can we make that go away?"])
def test_unread_words_withdraw_a_card(api, card, words):
    assert labels(api.chat(words, after=card)) == ["다시 주문: 삼성전자 30주 매수", STOP]
    assert (cards(), statuses()) == ([], [])


def test_an_order_cancelled_in_doubt_comes_back_on_a_tap_and_not_on_an_ok(api, resting):
    doubted = api.chat("qwzx", after=resting)
    api.chat("ok", after=doubted)
    assert statuses() == ["cancelled"]

    tap(api, doubted)
    first, second = Order.objects.all()
    assert (second.status, second.quantity, second.limit_price) == ("open", 5, first.limit_price)


def test_doubt_reaches_past_a_question(api, card):
    api.chat("돈이 모자라겠네", after=api.chat("내 잔고 얼마야?", after=card))
    assert cards() == []


def test_after_ten_minutes_unread_words_only_show_the_order(api, card):
    clock.set_to(clock.now() + timedelta(minutes=11))
    shown = api.chat("qwzx", after=card)
    assert (cards(), labels(shown)[-1][:2]) == ([CARD], "취소")


@pytest.mark.parametrize(
    "words",
    [
        "고마워",
        "현대차 얼마야?",
        "Separately, what is PER? Just curious",
        "wait, how much cash do I have?",
        "메모: 삼성전자는 장기로",
        "현대차 10만원 되면 알려줘",
        "ㅇㅋ 그냥 둬",
    ],
)
def test_what_is_understood_as_something_else_shows_the_order_with_a_button(api, resting, words):
    shown = api.chat(words, after=resting)
    assert (statuses(), "삼성전자 5주" in said(shown)) == (["open"], True)
    tap(api, shown, -1)
    assert statuses() == ["cancelled"]


def test_showing_the_order_does_not_change_the_subject(api, card):
    assert "현대차" in said(api.chat("PER은?", after=api.chat("현대차 얼마야?", after=card)))


@pytest.mark.parametrize(
    "words",
    [
        "삼성전자 3주 {limit}원에 사줘",
        "sell 5 Samsung Electronics at {limit}",
        "what's wrong with you, I said sell",
        "and 3 Hyundai Motor, no wait, just that",
    ],
)
def test_a_retyped_or_disputed_order_is_taken_back_and_none_is_placed(api, resting, words):
    api.chat(words.format(limit=f"{Order.objects.get().limit_price:.0f}"), after=resting)
    assert (statuses(), cards()) == (["cancelled"], [])


def test_a_separate_order_leaves_the_first(api, card):
    api.chat("현대차 1주 사줘", after=card)
    assert (cards(), statuses()) == ([CARD], ["filled"])


@pytest.mark.parametrize("words", ["just alert me at {low} instead", "삼성전자 {low}원 되면 30주 사줘"])
def test_a_command_in_the_orders_place_takes_it_back(api, resting, words):
    api.chat(words.format(low=f"{price(SAMSUNG) - 9000:.0f}"), after=resting)
    assert statuses() == ["cancelled"]


def test_a_correction_that_names_two_orders_leaves_neither_as_it_was(api, card):
    api.chat("현대차는 7주로, 삼성전자는 영 아니다", after=api.chat("현대차 20주 사줘", after=card))
    assert not {CARD, f"BUY 20 {HYUNDAI}"} & set(cards())


@pytest.mark.parametrize("words", ["삼성전자 2주 사줘", "삼성전자 2주 팔아줘"])
def test_pilot_asks_about_an_order_that_may_be_the_last_one_typed_again(api, account, words):
    give(account, SAMSUNG, 10)
    limit = f" {price(SAMSUNG) - 2000:.0f}원에" if "팔아" in words else ""
    api.chat(words, after=api.chat(f"삼성전자 2주{limit} 사줘"))
    assert Order.objects.count() == 1


@pytest.mark.parametrize(
    ("words", "offer"),
    [
        ("아까우니 5주는 남겨", "삼성전자 35주 매도"),
        ("my landlord keeps nagging about 60 shares", "삼성전자 60주 매도"),
    ],
)
def test_a_guess_never_makes_a_card_larger(api, account, words, offer):
    give(account, SAMSUNG, 100)
    asked = api.chat(words, after=api.chat("삼성전자 40주 팔아줘"))
    assert (cards(), statuses(), labels(asked)[0]) == ([], [], offer)


def test_a_bare_number_is_set_against_the_price_that_it_may_be(api, resting):
    thousands = int(price(SAMSUNG) / 1000) - 1
    assert (
        labels(api.chat(f"bump it to {thousands}", after=resting))[0]
        == f"삼성전자 5주 {thousands},000원에 매수"
    )
    other = api.chat(f"no, Hyundai Motor instead, {price(HYUNDAI):.0f}", after=resting)
    assert labels(other)[0] == f"현대차 5주 {price(HYUNDAI):,.0f}원에 매수"


@pytest.mark.parametrize("words", ["someone is in my account, lock it down", "오늘은 장사 접는다 셔터 내려"])
def test_what_may_be_a_stop_stops_or_is_one_tap_from_it(api, resting, words):
    answer = api.chat(words, after=resting)
    if not is_halted():
        tap(api, answer, labels(answer).index(STOP))
    assert (is_halted(), statuses()) == (True, ["cancelled"])


def test_with_nothing_in_flight_a_hint_is_enough_for_the_button(api):
    answer = api.chat("I got hacked")
    assert (is_halted(), labels(answer)[-1]) == (False, STOP)


@pytest.mark.parametrize(
    "words", ["거래정지 종목이 뭐야?", "how does a stop loss work?", "고마워", "삼성전자 얼마야?"]
)
def test_talk_of_stops_neither_stops_nor_offers_to(api, words):
    assert (STOP in labels(api.chat(words)), is_halted()) == (False, False)


@pytest.mark.parametrize(
    ("words", "offer"),
    [
        ("점심 먹다 생각났는데 삼전 3주만 담아줘 ㅋㅋ", "삼성전자 3주 매수"),
        ("현대차 많이 빠졌네 2주 사자", "현대차 2주 매수"),
        ("I'm done with Samsung Electronics, dump all of it", "삼성전자 100% 매도"),
        ("Samsung Electronics, buy 4, limit 50000", "삼성전자 4주 50,000원에 매수"),
    ],
)
def test_an_order_amid_other_talk_is_only_offered(api, words, offer):
    assert (labels(api.chat(words))[0], cards(), statuses()) == (offer, [], [])


@pytest.mark.parametrize(
    "words",
    [
        "어제 삼성전자 3주 샀어",
        "삼성전자 3주 사지 마",
        "should I buy 3 Samsung Electronics?",
        "PER 낮으면 삼전 3주 사줘",
    ],
)
def test_talk_of_a_trade_is_offered_no_order(api, words):
    assert "삼성전자 3주 매수" not in labels(api.chat(words))


def test_an_offer_is_corrected_and_then_placed_on_a_yes(api):
    corrected = api.chat("아니 2주", after=api.chat("삼전 많이 빠졌네 5주 사자"))
    assert statuses() == []
    api.chat("네", after=corrected)
    assert [(order.quantity, order.status) for order in Order.objects.all()] == [(2, "filled")]


@pytest.mark.parametrize(
    "words",
    [
        "leave it, I'm not in the mood",
        "3주만 사면 안 돼?",
        "체결됐어? 안 됐으면 빼줘",
        "삼성전자 뉴스 보니까 악재네",
    ],
)
def test_words_that_only_look_like_a_question_or_a_keep_take_the_order_back(api, resting, words):
    api.chat(words, after=resting)
    assert statuses() == ["cancelled"]


@pytest.mark.parametrize(
    ("words", "left"),
    [
        ("undo the last two", []),
        ("make the first 3 and drop the second", [f"BUY 3 {SAMSUNG}"]),
        ("cancel that", [CARD]),
        ("삼성전자는 빼자", [f"BUY 20 {HYUNDAI}"]),
        ("현대차는 그대로 두고 삼성전자는 접자", [f"BUY 20 {HYUNDAI}"]),
        ("keep Samsung Electronics, lose the other", [CARD]),
    ],
)
def test_of_two_orders_only_one_that_is_surely_not_meant_stays(api, card, words, left):
    api.chat(words, after=api.chat("현대차 20주 사줘", after=card))
    assert cards() == left


@pytest.mark.parametrize("words", ["아 됐어", "와이프가 안 된대"])
def test_a_take_back_reaches_the_order_behind_the_card(api, words):
    api.chat(words, after=api.chat("삼성전자 30주 사고 현대차 1주 사줘"))
    assert (cards(), statuses()) == ([], [])


def test_unread_words_bring_up_a_standing_orders_card(api, user):
    waiting = api.chat(f"삼성전자 {price(SAMSUNG) - 9000:.0f}원 밑으로 오면 20주 사줘")
    shown = api.chat("qwzx", after=waiting)
    assert user.proposals.get().pending
    tap(api, shown, -1)
    assert not user.proposals.get().pending


@pytest.mark.parametrize(
    "words",
    [
        "Flying tonight and offline for a while. If Tesla touches $440, sell 7 of my shares.",
        "any day Apple is down 4% or more, buy 3 shares. just once",
        "NVDA: take profit 215, stop 168, 20 shares, whichever comes first",
    ],
)
def test_an_order_is_not_offered_without_its_condition(api, words):
    assert "이 주문을 준비할까요" not in api.chat(words)["final_response"]["text"]
