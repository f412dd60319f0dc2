"""A card says what holds now, and why Pilot asks."""

import pytest
from django.urls import reverse

from accounts import profiles
from accounts.models import User
from tests.support.investors import give
from tests.support.jobs import run_jobs
from tests.support.pages import HTMX, signed_in, text, tree
from tests.support.trades import HYNIX, HYUNDAI, SAMSUNG, move_clock, propose, trade
from trading import decisions, execution, proposals
from trading.brokers.base import BrokerUnavailable
from trading.brokers.paper import PaperBroker
from trading.models import Proposal
from trading.templatetags.cards import as_query
from trading.tickets import NotNow, Ticket


def card(user, proposal):
    return signed_in(user).get(f"/approvals/{proposal.pk}")


@pytest.mark.parametrize(
    ("limits", "terms", "why"),
    [
        ({}, {"quantity": 30}, "1회 주문 한도 1,000,000원"),
        ({"pilot_daily_cap": 1000}, {"quantity": 1}, "하루 한도 1,000원"),
        ({"pilot_daily_orders": 0}, {"quantity": 1}, "하루 주문 횟수 0건"),
        ({}, {"quantity": 1, "origin": "model"}, "파일럿이 스스로 내지 않아요"),
    ],
)
def test_pilots_card_names_the_rule_that_made_it_ask(user, account, limits, terms, why):
    profiles.update(user.profile, intervention_level=1, **limits)
    assert why in text(card(user, propose(account, **terms)))


def test_a_cancelled_order_leaves_room_in_pilots_day(user, account):
    profiles.update(user.profile, intervention_level=1, pilot_daily_orders=1)
    execution.cancel(propose(account, quantity=1).orders.get())
    assert [propose(account, quantity=1).pending for _ in range(2)] == [False, True]


@pytest.mark.parametrize(
    ("made", "seen", "shut"), [("24 09:40", "24 16:00", True), ("26 08:00", "26 09:30", False)]
)
def test_the_card_gives_the_markets_state_now(user, account, made, seen, shut):
    move_clock(f"2025-12-{made}")
    proposal = propose(account)
    [shown] = tree(card(user, proposal)).xpath("//article/@hx-get")
    move_clock(f"2025-12-{seen}")
    redrawn = signed_in(user).get(shown, headers=HTMX)
    assert (redrawn.status_code, "닫혀" in redrawn.text) == (200, shut)


@pytest.mark.parametrize(("typed", "then"), [("1,5", 10), ("1,50", 10), (",15", 10), ("1,000", 1000)])
def test_a_comma_in_a_quantity_only_separates_thousands(user, account, typed, then):
    give(account, SAMSUNG, 1000)
    page = card(user, propose(account, "SELL"))
    signed_in(user).post(
        tree(page).xpath("//form[@data-card-form]/@action")[0],
        {"symbols": SAMSUNG, f"quantity-{SAMSUNG}": typed},
    )
    assert Proposal.objects.get(status="pending").legs.get().quantity == then


def test_unticking_an_order_updates_the_cost_and_the_cash(user, account):
    plan = proposals.propose(account, "rebalance", [Ticket(SAMSUNG, "BUY", 10), Ticket(HYNIX, "BUY", 3)])
    alone = propose(account).preview
    [live] = tree(card(user, plan)).xpath("//*[contains(@hx-trigger, 'input from')]")

    shown = text(signed_in(user).post(live.get("hx-post"), {"symbols": SAMSUNG}))

    assert f"{int(plan.preview['max_cost']):,}원" in live.text_content()
    assert all(f"{float(alone[figure]):,.0f}원" in shown for figure in ("max_cost", "cash_after"))


def test_decided_approvals_are_listed_by_their_decision(user, account):
    older, newer = propose(account), propose(account, symbol=HYUNDAI)
    decisions.reject(newer)
    move_clock("2025-12-24 09:31")
    decisions.reject(older)
    listed = text(signed_in(user).get("/approvals", headers=HTMX))
    assert listed.index("삼성전자") < listed.index("현대차")


@pytest.mark.parametrize("table", ["order", "proposal"])
@pytest.mark.parametrize("name", ["삼성전자", "samsung elec"])
def test_the_admin_finds_orders_by_the_stocks_name(account, table, name):
    trade(account), trade(account, symbol=HYUNDAI)
    found = signed_in(User.objects.create_superuser("operator")).get(f"/admin/trading/{table}/", {"q": name})
    assert found.context["cl"].result_count == 1


@pytest.mark.parametrize("fault", [BrokerUnavailable("점검 중"), NotNow("stale_price", "점검 중")])
@pytest.mark.parametrize("passes", [True, False])
def test_a_passing_fault_holds_an_approved_order_within_its_session(
    user, account, monkeypatch, fault, passes
):
    def fail(*_):
        raise fault

    monkeypatch.setattr(PaperBroker, "prepare", fail)
    order = trade(account)
    told = user.events.count()
    execution.settle(account.pk)
    assert (order.status, user.events.count()) == ("waiting", told)
    assert "점검 중" in text(card(user, order.proposal))

    if passes:
        monkeypatch.undo()
    move_clock("2025-12-24 09:40" if passes else "2025-12-24 15:40")
    order.refresh_from_db()
    assert (order.status, order.filled_quantity) == (("filled", 10) if passes else ("expired", 0))


def test_a_cards_suggestion_of_another_order_acts_once(user, account):
    query = as_query({"symbol": HYUNDAI, "side": "BUY", "quantity": 1}, propose(account))
    for _ in range(2):
        signed_in(user).post(f"{reverse('ask_order')}?{query}")
        run_jobs()
    assert Proposal.objects.filter(legs__symbol=HYUNDAI).count() == 1
