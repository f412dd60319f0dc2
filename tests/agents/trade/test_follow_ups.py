"""A follow-up in chat reaches the order that was meant, and no other."""

import pytest

from accounts import profiles
from agents import runner
from agents.runs import lifecycle
from agents.runs.models import Run
from tests.support.investors import give
from tests.support.jobs import run_jobs
from tests.support.trades import HYNIX, HYUNDAI, SAMSUNG, move_clock, price, propose, trade
from trading import decisions, proposals
from trading.models import Order, Proposal
from trading.tickets import Ticket


def approve(api, run):
    assert api.post(f"/api/v1/approvals/{run['approval_id']}/approve").status_code == 200


def tap(api, run, index=0):
    return api.chat(run["final_response"]["choices"][index]["message"], after=run)


def pending():
    return [str(proposal.legs.get()) for proposal in Proposal.objects.filter(status="pending")]


def test_cancel_after_a_fill_says_so_and_asks_before_touching_another_order(api, account):
    other = propose(account, symbol=HYNIX, quantity=1)
    run = api.chat("삼성전자 2주 사줘")
    approve(api, run)
    asked = api.chat("취소", after=run)
    assert ("샀어요" in asked["final_response"]["text"], pending()) == (True, [f"BUY 1 {HYNIX}"])

    assert "SK하이닉스" in tap(api, asked)["final_response"]["text"]
    other.refresh_from_db()
    assert other.status == "rejected"


@pytest.mark.parametrize("before", ["현대차 100000주 사줘", "현대차 1만원 깨지면 알려줘"])
def test_cancel_after_something_else_asks(api, before):
    run = api.chat("삼성전자 2주 사줘")
    api.chat("취소", after=api.chat(before, after=run))
    assert pending() == [f"BUY 2 {SAMSUNG}"]


def test_a_repeated_cancel_takes_back_no_second_order(api):
    run = api.chat("삼성전자 2주 사줘")
    api.chat("현대차 3주 사줘", after=run)
    api.chat("취소", after=run)
    api.chat("취소", after=run)
    assert pending() == [f"BUY 2 {SAMSUNG}"]


def test_cancel_overtakes_an_order_that_is_still_being_prepared(user):
    profiles.update(user.profile, intervention_level=1)
    order = lifecycle.start(user, message="삼성전자 1주 사줘")
    runner.advance(lifecycle.start(user, message="취소", conversation=order.conversation).pk)
    run_jobs()
    assert (Run.objects.get(pk=order.pk).status, Order.objects.count()) == ("cancelled", 0)


def test_cancelling_a_plan_sends_none_of_its_other_orders(user, account):
    plan = proposals.propose(account, "rebalance", [Ticket(SAMSUNG, "BUY", 1), Ticket(HYNIX, "BUY", 1)])
    decisions.approve(plan)
    runner.advance(lifecycle.start(user, message="전부 취소").pk)
    run_jobs()
    assert [order.status for order in plan.orders.all()] == ["cancelled", "cancelled"]


def test_an_old_button_does_not_edit_a_newer_order(api):
    run = api.chat("현대차 3주 사줘")
    off_tick = api.chat(f"아니 7주만, {price(HYUNDAI) + 30:,.0f}원에", after=run)
    api.chat("삼성전자 2주 사줘", after=run)
    tap(api, off_tick)
    assert sorted(pending()) == [f"BUY 2 {SAMSUNG}", f"BUY 7 {HYUNDAI}"]


def test_pilot_asks_about_an_order_that_waited_behind_one_that_the_investor_let_lapse(api, user):
    profiles.update(user.profile, intervention_level=1)
    run = api.chat("현대차 30주 사고 삼성전자 1주 사줘")
    assert "1건" in run["final_response"]["text"]
    move_clock("2025-12-26 10:00")
    assert (pending(), Order.objects.count()) == ([f"BUY 1 {SAMSUNG}"], 0)


def test_an_order_is_resized_by_money_or_by_a_part(api, account):
    run = api.chat("삼성전자 10주 사줘")
    api.chat("절반만", after=run)
    assert pending() == [f"BUY 5 {SAMSUNG}"]
    api.chat("300만원어치로 바꿔줘", after=run)
    assert pending() == [f"BUY {int(3_000_000 / price(SAMSUNG))} {SAMSUNG}"]

    api.chat("그냥 하지 마", after=run)
    give(account, HYNIX, 9)
    api.chat("아니 전부", after=api.chat("하이닉스 2주 팔아"))
    assert pending() == [f"SELL 9 {HYNIX}"]


def test_a_limit_is_changed_to_the_current_price(api):
    run = api.chat(f"삼성전자 1주 {price(SAMSUNG) - 2000:.0f}원에 사줘")
    approve(api, api.chat("시장가로 바꿔", after=run))
    assert Order.objects.get().status == "filled"


@pytest.mark.parametrize(
    ("change", "then"),
    [("아 삼성전자 말고 현대차", f"BUY 3 {HYUNDAI}"), ("사지 말고 팔아", f"SELL 3 {SAMSUNG}")],
)
def test_another_stock_or_side_drops_the_card_and_asks_how_many(api, account, change, then):
    give(account, SAMSUNG, 5)
    run = api.chat(change, after=api.chat("삼성전자 2주 사줘"))
    assert pending() == []
    api.chat("3주", after=run)
    assert pending() == [then]


def test_asking_what_a_trade_would_come_to_gives_its_figures_and_makes_no_card(api, account):
    cost = api.chat("삼성전자 10주 사면 얼마 들어?")["final_response"]["text"]
    most = api.chat("삼성전자 몇 주 살 수 있어?")
    assert not Proposal.objects.exists()
    tap(api, most)
    assert Proposal.objects.get().legs.get().max_cost > 99_000_000

    trade(account)
    after_buying = account.cash
    assert f"{100_000_000 - after_buying:,.0f}원" in cost
    proceeds = api.chat("삼성전자 지금 팔면 얼마 남아?")["final_response"]["text"]
    trade(account, "SELL")
    assert f"{account.cash - after_buying:,.0f}원" in proceeds
