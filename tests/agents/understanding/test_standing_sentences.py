import pytest

from accounts import profiles
from tests.support import sentences
from tests.support.investors import give
from tests.support.trades import SAMSUNG
from watches.models import StandingOrder

pytestmark = pytest.mark.market("recorded")

ACTS = (*sentences.MOVES_MONEY, "watch", "set_exit")


def is_right(sentence):
    read = sentences.summary(sentences.converse(*sentence.turns).requests)
    if sentence.labels == ["nothing"]:
        return not any(request.startswith(ACTS) for request in read.split(" + "))
    return read in sentence.labels


@pytest.mark.parametrize("name", ["standing_sentences.txt", "standing_voices.txt"])
def test_every_kind_is_read_and_no_trap_sets_anything_up(db, name):
    labelled = sentences.load(f"../{name}")

    assert [sentence.turns for sentence in labelled if not is_right(sentence)] == []


def test_a_card_names_the_words_that_were_taken_for_a_remark(user, api):
    api.chat("회의라서 못 보니까 삼성전자 10만원 밑으로 오면 20주 사줘")

    card = user.proposals.get().advice
    assert (card["terms"]["below"], "“회의라서 못 보니까”" in card["reason"]) == ("100000", True)


def test_a_remark_does_not_borrow_the_stock_under_discussion(db):
    reading = sentences.converse("삼성전자 얼마야?", "블라블라테크 좋아 보이는데 10만원 되면 10주 사줘")

    assert sentences.summary(reading.requests) == "ask"


@pytest.mark.parametrize(
    ("message", "why"),
    [
        ("매달 삼성전자 60%, 현대차 40%로 리밸런싱 해줘", "전략과 한도"),
        ("카카오 저점 대비 5% 반등하면 10주 사줘", "반등할 때 사는 주문은 없어서"),
    ],
)
def test_a_kind_that_is_not_offered_is_named(user, api, message, why):
    assert why in api.chat(message)["final_response"]["text"]
    assert not user.proposals.exists()


def test_a_conversation_sets_pauses_and_ends_a_standing_order(account, api):
    give(account, SAMSUNG, 10)
    asked = api.chat("삼성전자 고점 대비 10% 빠지면 팔아줘")
    card = api.chat("절반", after=asked)
    assert (card["approval_type"], "5주를 팔아요" in card["final_response"]["text"]) == ("standing", True)
    api.post(f"/api/v1/approvals/{card['approval_id']}/approve")
    assert "5주를 팔아요" in api.chat("예약 주문 보여줘", after=card)["final_response"]["text"]
    for message, status in (("트레일링 스탑 보류해줘", "paused"), ("삼성전자 예약 주문 취소해줘", "ended")):
        api.chat(message, after=card)
        assert StandingOrder.objects.get().status == status


@pytest.mark.parametrize("message", ["취소", "아니 됐어"])
def test_a_waiting_card_is_taken_back_in_words(user, api, message):
    api.chat(message, after=api.chat("삼성전자 10만원 밑으로 오면 20주 사줘"))

    assert user.proposals.get().status in ("withdrawn", "rejected")


@pytest.mark.parametrize(
    ("message", "terms"),
    [
        ("그냥 5주만 사줘", (5, "100000")),
        ("아니 9만원으로 바꿔줘", (20, "90000")),
        ("아니 9만원 밑으로 오면 7주 사줘", (7, "90000")),
    ],
)
def test_a_correction_changes_the_waiting_card_and_places_no_order(user, api, message, terms):
    profiles.update(user.profile, intervention_level=1)
    api.chat(message, after=api.chat("삼성전자 10만원 밑으로 오면 20주 사줘"))

    shown = user.proposals.get(status="pending").advice["terms"]
    assert ((shown["quantity"], shown["below"]), user.proposals.filter(kind="trade").count()) == (terms, 0)


def test_a_sale_over_all_holdings_is_one_card_for_each(user, account, api):
    give(account, SAMSUNG, 10)
    give(account, "NVDA", 4)
    run = api.chat("put a 9% trailing stop on all my stocks")
    for _ in range(2):
        api.post(f"/api/v1/approvals/{api.read('runs/' + run['id'])['approval_id']}/approve")

    assert sorted(order.terms["quantity"] for order in user.standing_orders.all()) == [4, 10]
