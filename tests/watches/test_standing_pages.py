"""Standing orders on their pages and cards."""

import time
from decimal import Decimal

import pytest
from allauth.mfa.totp.internal import auth as totp

from accounts import profiles
from market import instruments
from portfolio import portfolios
from tests.support import pages
from tests.support.investors import give
from tests.support.jobs import run_jobs
from tests.support.trades import SAMSUNG
from tests.watches.scenes import record
from watches import watches
from watches.models import StandingOrder

pytestmark = pytest.mark.market("empty")

AT_A_PRICE = {
    "symbol": "삼성전자",
    "action": "buy",
    "below": "9만",
    "quantity": "10",
    "amount_currency": "KRW",
}


@pytest.fixture
def client(user, account):
    record(SAMSUNG)
    give(account, SAMSUNG, 10)
    return pages.signed_in(user)


def submit(client, kind, **fields):
    response = client.post(
        f"/watches/standing/new?kind={kind}", {"amount_currency": "KRW"} | fields, follow=True
    )
    run_jobs()
    return response


@pytest.mark.parametrize(
    ("kind", "fields", "shown"),
    [
        ("price", {"action": "buy", "below": "9만", "quantity": 10}, "900,135원"),
        ("trailing", {"action": "sell", "trail": "8", "fraction": "50"}, "8% 떨어지면 5주를 팔아요"),
        ("staged", {"action": "sell", "step0_price": "12만", "step0_size": 4}, "120,000원 이상에서 4주"),
        ("measure", {"action": "sell", "measure": "day_change", "below": "-5", "quantity": 1}, "−5.00% 이하"),
        ("schedule", {"action": "buy", "every": "month", "day": 25, "amount": "50만"}, "6,000,000원"),
    ],
)
def test_each_kind_goes_from_its_form_through_its_card_to_the_list(client, kind, fields, shown):
    card = submit(client, kind, symbol="삼성전자", **fields)
    assert shown in pages.text(card) and "지난 1년" in pages.text(card)
    pages.press(client, card, "예약 주문 시작하기")
    order = StandingOrder.objects.get()
    assert f"/watches/standing/{order.pk}" in client.get("/watches").content.decode()
    assert "아직 실행된 적이 없어요" in pages.text(client.get(f"/watches/standing/{order.pk}"))


def test_an_alert_over_holdings_needs_no_card(user, client):
    listed = submit(client, "holdings", measure="day_change", below="-5")
    assert ("보유 종목 중 하나" in pages.text(listed), user.proposals.count()) == (True, 0)


def test_a_refusal_keeps_what_was_typed(client):
    refused = submit(client, "price", **AT_A_PRICE | {"below": "12만"})
    assert "이미 조건에" in pages.text(refused) and 'value="12만"' in refused.content.decode()


def test_a_card_approves_only_what_it_showed_and_an_edit_is_a_new_card(user, client):
    card = submit(client, "price", **AT_A_PRICE)
    pages.press(client, card, "예약 주문 시작하기", without_asking="on")
    assert not StandingOrder.objects.exists()
    edited = pages.press(client, card, "바꾼 내용 적용하기", without_asking="on", quantity="3")
    pages.press(client, edited, "예약 주문 시작하기")
    terms = StandingOrder.objects.get().terms
    assert (terms["quantity"], terms["without_asking"], terms["worst_price"]) == (3, True, "90000")


def test_its_page_pauses_resumes_and_ends_it(client):
    pages.press(client, submit(client, "price", **AT_A_PRICE), "예약 주문 시작하기")
    page = client.get(f"/watches/standing/{StandingOrder.objects.get().pk}")
    for button, status in (("잠시 멈추기", "paused"), ("다시 시작하기", "active"), ("끝내기", "ended")):
        page = pages.press(client, page, button)
        assert StandingOrder.objects.get().status == status


def test_a_stops_page_offers_selling_without_asking(account, client):
    stop = watches.protect(account, instruments.get(SAMSUNG), Decimal(95_000), None)
    card = pages.press(client, client.get(f"/watches/{stop.pk}/without-asking"), "내용 확인하기")
    assert "90,200원" in pages.text(card)
    pages.press(client, card, "예약 주문 시작하기")
    assert "묻지 않고 팔아요" in pages.text(client.get(f"/watches/{stop.pk}"))


def test_advisor_is_not_offered_the_choice_and_cannot_make_it(user, client, api):
    profiles.update(user.profile, intervention_level=3)
    assert 'name="without_asking"' not in submit(client, "price", **AT_A_PRICE).content.decode()
    run = api.run("standing-orders", **AT_A_PRICE | {"below": 90_000, "without_asking": True})
    assert run["approval_id"] is None


def test_a_live_account_needs_the_second_factor_to_place_without_asking(user, client, api):
    portfolios.activate(portfolios.open_portfolio(user, "실계좌", "kis_live"))
    secret = totp.generate_totp_secret()
    totp.TOTP.activate(user, secret)
    code = totp.format_hotp_value(totp.hotp_value(secret, int(time.time()) // 30))
    terms = AT_A_PRICE | {"below": 90_000}
    assert (
        api.post("/api/v1/standing-orders", terms | {"without_asking": True}).json()["code"]
        == "second_factor"
    )
    card = api.chat("삼성전자 9만원 밑으로 오면 묻지 말고 10주 사줘")["approval_id"]
    assert "without_asking" not in api.read(f"approvals/{card}")["advice"]["terms"]
    edit = f"/api/v1/approvals/{card}/edit"
    assert (
        api.post(edit, {"terms": {"without_asking": True}, "code": "abc"}).json()["code"] == "second_factor"
    )
    assert api.post(edit, {"terms": {"without_asking": True}, "code": code}).status_code == 201
