"""A cancel in chat takes back all that its words name, and nothing else."""

from concurrent.futures import ThreadPoolExecutor

import pytest
from django.db import connections

from accounts import profiles
from agents import runner
from agents.runs import lifecycle
from agents.runs.models import Conversation, Run
from agents.runs.requests import EditOrder
from agents.trade import graph as trade_graph
from tests.support.investors import give
from tests.support.jobs import run_jobs
from tests.support.model_server import serving
from tests.support.trades import HYNIX, HYUNDAI, SAMSUNG, price, propose, trade
from trading import decisions, proposals
from trading.models import Order, Proposal
from trading.tickets import Ticket


def pending():
    cards = Proposal.objects.filter(status="pending")
    return sorted(str(card.legs.get()) if card.kind == "trade" else card.kind for card in cards)


def resting(account, side="BUY", symbol=SAMSUNG):
    order = trade(account, side, 1, symbol, price(symbol) + (5000 if side == "SELL" else -5000))
    assert order.status == "open"
    return order


def status(row):
    row.refresh_from_db()
    return row.status


@pytest.mark.parametrize("words", ["매수 주문 전부 취소해줘", "cancel all buy orders", "사는 거 다 취소"])
def test_cancelling_all_purchases_leaves_sales_and_strategies(api, account, words):
    give(account, HYNIX, 5)
    purchase, sale = resting(account), resting(account, "SELL", HYNIX)
    propose(account, symbol=HYUNDAI, quantity=1)
    propose(account, "SELL", 2, HYNIX, origin="watch")
    api.chat("배당 위주 전략 짜줘")

    api.chat(words)

    assert (status(purchase), status(sale)) == ("cancelled", "open")
    assert pending() == [f"SELL 2 {HYNIX}", "strategy"]


def test_a_side_picks_among_the_orders_for_one_stock(api, account):
    give(account, SAMSUNG, 5)
    run = api.chat("삼성전자 2주 팔아줘")
    api.chat("삼성전자 3주 사줘", after=run)
    api.chat("삼성전자 매도 취소", after=run)
    assert pending() == [f"BUY 3 {SAMSUNG}"]


def test_a_side_takes_only_its_own_orders_out_of_a_plan(api, user, account):
    give(account, HYNIX, 5)
    tickets = [
        Ticket(HYNIX, "SELL", 1, price(HYNIX) + 5000),
        Ticket(SAMSUNG, "BUY", 1, price(SAMSUNG) - 5000),
    ]
    plan = proposals.propose(account, "rebalance", tickets)
    api.chat("매수 전부 취소")
    assert status(plan) == "pending"

    decisions.approve(plan)
    run_jobs()
    api.chat("매수 전부 취소")
    assert {order.side: order.status for order in plan.orders.all()} == {"BUY": "cancelled", "SELL": "open"}


@pytest.mark.parametrize("words", ["삼성전자 주문 취소", "주문 전부 취소", "cancel all buy orders"])
def test_cancelling_an_order_leaves_research_at_work(user, account, words):
    order = resting(account)
    research = lifecycle.start(user, message="현대차 분석해줘")
    runner.advance(lifecycle.start(user, message=words, conversation=research.conversation).pk)
    assert (status(order), status(research)) == ("cancelled", "queued")


@pytest.mark.parametrize(("words", "left"), [("삼성전자 주문 취소", 0), ("매수 취소", 0), ("현대차 취소", 1)])
def test_a_named_cancel_overtakes_only_its_own_order(user, words, left):
    profiles.update(user.profile, intervention_level=1)
    order = lifecycle.start(user, message="삼성전자 1주 사줘")
    runner.advance(lifecycle.start(user, message=words, conversation=order.conversation).pk)
    run_jobs()
    assert Order.objects.count() == left


def test_a_cancel_reaches_an_order_while_its_stock_is_being_reviewed(user, monkeypatch):
    profiles.update(user.profile, intervention_level=1)
    order, advise = lifecycle.start(user, message="삼성전자 1주 사줘"), trade_graph.specialists.advise

    def cancel_meanwhile(*terms):
        cancel = lifecycle.start(user, message="삼성전자 취소", conversation=order.conversation)
        with ThreadPoolExecutor(1) as another_worker:
            another_worker.submit(runner.advance, cancel.pk).result()
            another_worker.submit(connections.close_all).result()
        return advise(*terms)

    monkeypatch.setattr(trade_graph.specialists, "advise", cancel_meanwhile)
    run_jobs()
    assert (status(order), Proposal.objects.count()) == ("done", 0)


@pytest.mark.parametrize("same_conversation", [True, False])
def test_cancelling_everything_drops_the_order_behind_the_card_too(api, same_conversation):
    run = api.chat("삼성전자 2주 사고 현대차 3주 사줘")
    cancelled = api.chat("전부 취소", after=run if same_conversation else None)
    assert (pending(), Run.objects.get(pk=run["id"]).status) == ([], "done")
    assert all(name in cancelled["final_response"]["text"] for name in ("삼성전자", "현대차"))


def test_the_order_behind_a_card_is_dropped_by_name_or_side_and_the_others_go_on(api, account):
    give(account, HYNIX, 5)
    run = api.chat("삼성전자 2주 사고 현대차 3주 사고 하이닉스 1주 팔아줘")
    api.chat("현대차 취소", after=run)
    assert pending() == [f"BUY 2 {SAMSUNG}"]
    api.chat("매수 전부 취소", after=run)
    assert pending() == [f"SELL 1 {HYNIX}"]


def test_the_button_for_all_takes_none_that_came_after_it(api, account):
    propose(account, quantity=1), propose(account, quantity=2)
    asked = api.chat("취소")
    propose(account, quantity=3)
    api.chat(asked["final_response"]["choices"][-1]["message"], after=asked)
    assert pending() == [f"BUY 3 {SAMSUNG}"]


@pytest.mark.parametrize(("answer", "then"), [("네", "cancelled"), ("아니요", "open")])
def test_a_cancel_that_a_model_read_is_confirmed_first(api, account, answer, then):
    order = resting(account)
    with serving(script=lambda request: {"requests": [{"kind": "cancel", "company": "삼성전자"}]}):
        asked = api.chat("삼성전자 그거 백지화해주라")
    assert (asked["usage"]["model_calls"], status(order)) == (1, "open")
    assert "삼성전자 1주" in asked["final_response"]["text"]
    api.chat(answer, after=asked)
    assert status(order) == then


def test_an_edit_that_a_model_read_is_confirmed_first(api, user):
    run = api.chat("삼성전자 2주 사줘")
    lifecycle.start(
        user, request=EditOrder(quantity=7, origin="model"), conversation=Conversation.objects.get()
    )
    run_jobs()
    assert pending() == [f"BUY 2 {SAMSUNG}"]
    api.chat("네", after=run)
    assert pending() == [f"BUY 7 {SAMSUNG}"]
