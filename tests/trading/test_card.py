"""The card, by its own forms, on a market where prices are whatever the simulation made them."""

from datetime import timedelta
from decimal import Decimal

import pytest
from django.db import connection
from django.template.loader import render_to_string
from django.test.utils import CaptureQueriesContext

from accounts import profiles
from foundation.words import won
from market import clock, store
from portfolio import portfolios
from portfolio.models import Mode
from tests.support.investors import give
from tests.support.pages import HTMX, press, signed_in, text, tree
from trading import decisions, proposals
from trading.models import Order, Proposal
from trading.tickets import Ticket

SAMSUNG, KAKAO = "005930.KS", "035720.KS"
QUANTITY, LIMIT = f"quantity-{SAMSUNG}", f"limit-{SAMSUNG}"


@pytest.fixture
def client(user):
    return signed_in(user)


def buy(account, quantity=10, limit=None):
    return proposals.propose(account, "trade", [Ticket(SAMSUNG, "BUY", quantity, limit)])


def card(client, proposal):
    return client.get(f"/approvals/{proposal.pk}/card")


def pending():
    return Proposal.objects.get(status="pending")


def test_the_card_shows_the_terms_and_becomes_the_receipt(client, account):
    proposal = buy(account)
    leg, shown = proposal.legs.get(), card(client, proposal)
    for figure in (
        leg.max_cost,
        leg.price,
        leg.limit_price,
        leg.fee,
        leg.target_price,
        leg.stop_loss,
        100_000_000,
    ):
        assert won(figure) in text(shown)
    assert "12월 25일(목) 09:30에 만료" in text(shown)

    answer = press(client, shown, "삼성전자 10주 사기", HTMX)

    assert "낸 금액" not in text(answer), "nothing has filled when the approval is answered"
    assert f"낸 금액 {won(leg.price * 10 + leg.fee)}" in text(card(client, proposal))


def test_enter_in_a_field_never_approves(client, account):
    form = tree(card(client, buy(account))).forms[0]

    assert form.get("action").endswith("/edit")
    assert form.xpath(".//button")[0].get("formaction") is None


def test_approving_over_an_unapplied_edit_orders_nothing(client, account):
    answer = press(client, card(client, buy(account)), "삼성전자 10주 사기", HTMX, **{QUANTITY: "7"})

    assert "바꾼 내용을 적용한 뒤에" in text(answer)
    assert not Order.objects.exists()


def test_an_edit_makes_a_new_card_which_the_old_one_follows(client, account):
    old = buy(account)

    answer = press(client, card(client, old), "바꾼 내용 적용하기", HTMX, **{QUANTITY: "7"})

    assert tree(answer).get("id") == tree(card(client, old)).get("id") == f"approval-{pending().pk}"
    assert pending().legs.get().quantity == 7
    assert client.get("/approvals/arrivals", {"shown": old.pk}).status_code == 204
    assert str(pending().pk) in client.get("/approvals/arrivals").text


@pytest.mark.parametrize(
    "typed",
    [{QUANTITY: "0"}, {QUANTITY: "1.5"}, {QUANTITY: "열"}, {LIMIT: "NaN"}, {LIMIT: "1e30"}, {LIMIT: "-5"}],
)
def test_a_bad_edit_names_its_field_and_leaves_the_form_alone(client, account, typed):
    proposal = buy(account)

    answer = press(client, card(client, proposal), "바꾼 내용 적용하기", HTMX, **typed)

    assert answer.headers["HX-Retarget"] == f"#refusal-{proposal.pk}"
    assert text(answer).startswith("삼성전자 수량:" if QUANTITY in typed else "삼성전자 지정가:")
    assert pending() == proposal


def test_a_refused_price_offers_the_nearest_in_one_tap(client, account):
    price = store.view().quote(SAMSUNG).price
    shown = card(client, buy(account))

    refusal = press(client, shown, "바꾼 내용 적용하기", HTMX, **{LIMIT: price + 1})
    nearest = tree(refusal).xpath("//button[@name='suggestion']/@value")[0]
    press(client, shown, "바꾼 내용 적용하기", HTMX, suggestion=nearest, **{LIMIT: price + 1})

    assert pending().legs.get().limit_price == price


def test_a_rejection_keeps_its_note_as_text(client, account):
    answer = press(client, card(client, buy(account)), "거절", HTMX, note="<i>비싸요</i>")

    assert tree(answer).xpath("//blockquote/text()") == ["<i>비싸요</i>"]
    assert Proposal.objects.get().status == "rejected"


def test_a_card_decided_elsewhere_says_so(client, account):
    proposal = buy(account)
    shown = card(client, proposal)
    refresh = tree(shown).get("hx-get")
    assert client.get(refresh).status_code == 204

    decisions.reject(proposal)

    assert client.get(refresh).status_code == 200
    assert tree(press(client, shown, "삼성전자 10주 사기", HTMX)).xpath("//*[@role='alert']/*")
    assert not Order.objects.exists()


def test_a_price_that_has_moved_brings_a_fresh_card_and_says_why(client, account, settings):
    settings.MAX_PRICE_DRIFT = Decimal(0)
    old = buy(account)
    shown = card(client, old)
    clock.set_to(clock.now() + timedelta(hours=7))

    answer = tree(press(client, shown, "삼성전자 10주 사기", HTMX))

    assert answer.get("id") == f"approval-{pending().pk}" != f"approval-{old.pk}"
    assert "%" in answer.get_element_by_id(f"refusal-{pending().pk}").text_content()
    assert not Order.objects.exists()


def test_an_advisor_ticks_each_order_or_drops_the_rest(client, user, account):
    profiles.update(user.profile, intervention_level=3)
    give(account, KAKAO, 10)
    plan = proposals.propose(account, "rebalance", [Ticket(KAKAO, "SELL", 5), Ticket(SAMSUNG, "BUY", 1)])
    shown = card(client, plan)

    press(client, shown, "2건 모두 주문하기", HTMX, symbols=KAKAO)
    assert not Order.objects.exists()
    smaller = press(client, shown, "바꾼 내용 적용하기", HTMX, symbols=KAKAO)
    press(client, smaller, "카카오 5주 팔기", HTMX, symbols=KAKAO)

    assert list(Order.objects.values_list("leg__symbol", "status")) == [(KAKAO, "filled")]


def test_a_tracked_portfolios_card_becomes_a_ticket_to_confirm(client, user):
    tracked = portfolios.open_portfolio(user, "키움", "tracked", Decimal(10_000_000))
    proposal = buy(tracked)
    press(client, card(client, proposal), "증권사에 낼 주문표 만들기", HTMX)
    ticket = card(client, proposal)

    assert "체결 가격" in text(press(client, ticket, "체결 기록하기", HTMX))
    assert not tracked.positions.exists()
    assert "맞는지 확인" in text(press(client, ticket, "체결 기록하기", HTMX, quantity="8", price="70,000"))
    press(client, ticket, "체결 기록하기", HTMX, quantity="8", price="70,000", price_is_right="on")

    assert list(tracked.positions.values_list("quantity", "cost")) == [(8, 560_000)]


def test_a_waiting_order_is_cancelled_from_the_orders_page(client, account):
    proposal = proposals.propose(account, "trade", [Ticket("NVDA", "BUY", 1)])
    decisions.approve(proposal)
    assert "12월 24일(수) 23:30에 장이 열리면" in text(card(client, proposal))

    page = press(client, client.get("/orders"), "취소")

    assert Order.objects.get().status == "cancelled"
    assert "진행 중인 주문" not in text(page)


def test_another_user_can_see_and_decide_nothing(account, other_user):
    proposal, stranger = buy(account), signed_in(other_user)
    decisions.approve(proposals.propose(account, "trade", [Ticket("NVDA", "BUY", 1)]))
    here, order, event = f"/approvals/{proposal.pk}", Order.objects.get(), account.user.events.last()

    answers = [stranger.get(path) for path in (here, f"{here}/card", f"/events/{event.pk}")]
    answers += [stranger.post(f"{here}/{action}") for action in ("approve", "edit", "reject")]
    answers += [stranger.post(f"/orders/{order.pk}/{action}") for action in ("cancel", "confirm")]

    assert {answer.status_code for answer in answers} == {404}
    assert str(proposal.pk) not in stranger.get("/approvals").text
    assert pending() == proposal


@pytest.mark.parametrize("path", ["/", "/approvals", "/orders", "/orders/ledger", "/orders/activity"])
def test_a_longer_history_costs_no_more_queries(client, account, path):
    def queries_after(count):
        for _ in range(count):
            press(client, card(client, buy(account, 1)), "삼성전자 1주 사기", HTMX)
            buy(account, 2)
        client.get(path)
        with CaptureQueriesContext(connection) as queries:
            assert "삼성전자" in text(client.get(path))
        return len(queries)

    assert queries_after(1) == queries_after(2)


def test_only_a_live_card_warns_of_real_money(user, account, rf):
    request = rf.get("/")
    request.user, proposal = user, buy(account)

    def warns(mode):
        proposal.portfolio.mode = mode
        return "실제 돈이 움직여요" in render_to_string("trading/card.html", {"proposal": proposal}, request)

    assert [mode for mode in Mode.values if warns(mode)] == [Mode.KIS_LIVE]
