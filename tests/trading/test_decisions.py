from concurrent.futures import ThreadPoolExecutor
from decimal import Decimal
from threading import Barrier

import pytest
from django.db import IntegrityError, connection

from accounts import profiles
from foundation.errors import Conflict, Refusal
from market import clock, instruments, rules, store
from portfolio import costs
from portfolio.models import Entry, Portfolio
from tests.support.investors import give
from tests.support.jobs import run_jobs
from tests.support.trades import HYNIX, SAMSUNG, move_clock, price, propose, trade
from trading import audit, decisions, proposals
from trading.decisions import Change
from trading.models import Leg, Order, Proposal
from trading.tickets import Ticket


def at_once(calls):
    """Run the calls in threads that start together. A refusal is returned, not raised."""
    start = Barrier(len(calls))

    def attempt(call):
        start.wait()
        try:
            return call()
        except Refusal as refusal:
            return refusal
        finally:
            connection.close()

    with ThreadPoolExecutor(len(calls)) as pool:
        return list(pool.map(attempt, calls))


def approving(proposal):
    return lambda: decisions.approve(Proposal.objects.get(pk=proposal.pk))


def refusal_of(call, *arguments, **options):
    with pytest.raises(Refusal) as caught:
        call(*arguments, **options)
    return caught.value


def test_twenty_simultaneous_approvals_make_one_order(account):
    answers = at_once([approving(propose(account))] * 20)
    run_jobs()
    assert {answer.status for answer in answers} == {"approved"}
    assert (Order.objects.count(), account.positions.get().quantity, audit.differences()) == (1, 10, [])


def test_two_proposals_that_need_the_same_cash_make_one_order(account):
    most = int(70_000_000 / price(SAMSUNG))
    at_once([approving(propose(account, quantity=most)) for _ in range(2)])
    assert sorted(Proposal.objects.values_list("status", flat=True)) == ["approved", "withdrawn"]
    assert Order.objects.count() == 1


def test_an_approval_racing_a_rejection_and_an_edit_has_one_winner(account):
    proposal = propose(account)

    def fresh():
        return Proposal.objects.get(pk=proposal.pk)

    answers = at_once(
        [
            approving(proposal),
            lambda: decisions.reject(fresh()),
            lambda: decisions.edit(fresh(), [Change(SAMSUNG, 3)]),
        ]
    )
    assert sum(isinstance(answer, Conflict) for answer in answers) == 2
    assert Order.objects.count() == (fresh().status == "approved")


def test_the_default_limit_is_one_percent_past_the_quote_on_a_tick(account):
    give(account, SAMSUNG, 10)
    quote, samsung = price(SAMSUNG), instruments.get(SAMSUNG)
    tick = rules.tick(samsung, quote)
    buy, sell = (propose(account, side).legs.get().limit_price for side in ("BUY", "SELL"))
    assert 0 <= quote * Decimal("1.01") - buy < tick
    assert 0 <= sell - quote * Decimal("0.99") < tick
    assert buy % tick == sell % tick == 0


def test_every_refusal_suggests_orders_that_work(account):
    give(account, SAMSUNG, 4)
    on_tick = price(SAMSUNG)
    cases = {
        "not_enough_cash": ("BUY", 100_000, None),
        "not_enough_shares": ("SELL", 5, None),
        "off_tick": ("BUY", 1, on_tick + 1),
        "outside_band": ("BUY", 1, on_tick * 2),
    }
    suggested = {}
    for code, (side, quantity, limit) in cases.items():
        refusal = refusal_of(propose, account, side, quantity, limit=limit)
        assert refusal.code == code
        suggested[code] = refusal.extra["suggestions"]
        for order in suggested[code]:
            assert propose(account, order["side"], order["quantity"], limit=order["limit_price"]).pending

    assert refusal_of(propose, account, quantity=suggested["not_enough_cash"][0]["quantity"] + 1)
    assert suggested["not_enough_shares"][0]["quantity"] == 4
    assert len(suggested["off_tick"]) == 2
    assert (
        Decimal(suggested["outside_band"][0]["limit_price"])
        == costs.price_band(instruments.get(SAMSUNG), store.view())[1]
    )


def test_an_edit_is_a_new_proposal_and_the_old_one_is_closed(account):
    old = propose(account, limit=price(SAMSUNG))
    new = decisions.edit(old, [Change("삼성전자", 7)])

    assert (old.status, new.replaces) == ("superseded", old)
    assert (new.legs.get().quantity, new.legs.get().limit_price) == (7, price(SAMSUNG))
    assert isinstance(refusal_of(decisions.approve, old), Conflict)


@pytest.mark.parametrize(
    "changes", [[], [Change(HYNIX, 1)], [Change(SAMSUNG, 10**6)], [Change(SAMSUNG, 1)] * 2]
)
def test_a_refused_edit_leaves_the_proposal_standing(account, changes):
    proposal = propose(account)
    refusal_of(decisions.edit, proposal, changes)
    assert Proposal.objects.get().pending


def test_a_proposal_cannot_be_approved_once_a_day_has_passed(account):
    proposal = propose(account)
    clock.set_to(proposal.expires_at)
    assert isinstance(refusal_of(decisions.approve, proposal), Conflict)
    assert (Proposal.objects.get().status, Order.objects.count()) == ("expired", 0)


def test_a_price_that_has_moved_withdraws_the_proposal_and_offers_a_fresh_one(account, settings):
    proposal, shown = propose(account), price(SAMSUNG)
    move_clock("2025-12-24 15:30")
    settings.MAX_PRICE_DRIFT = abs(price(SAMSUNG) / shown - 1) * Decimal("0.99")

    refusal = refusal_of(decisions.approve, proposal)
    fresh = Proposal.objects.get(pk=refusal.extra["replacement_id"])
    assert (refusal.status, proposal.status, Order.objects.count()) == (409, "withdrawn", 0)
    assert (fresh.pending, fresh.legs.get().price) == (True, price(SAMSUNG))


def test_no_order_is_prepared_on_a_stale_price(account):
    move_clock("2026-03-03 10:00")
    assert refusal_of(propose, account).code == "stale_price"


def test_an_advisor_ticks_each_order_of_a_rebalance(account, user):
    profiles.update(user.profile, intervention_level=3)
    plan = proposals.propose(account, "rebalance", [Ticket(SAMSUNG, "BUY", 1), Ticket(HYNIX, "BUY", 1)])
    for ticked in (None, [], [SAMSUNG]):
        assert refusal_of(decisions.approve, plan, symbols=ticked).code == "orders_not_ticked"
    assert decisions.approve(plan, symbols=["000660", SAMSUNG]).orders.count() == 2


@pytest.mark.parametrize(
    "tampering",
    [
        lambda: Leg.objects.update(quantity=99),
        lambda: Proposal.objects.update(status="pending"),
        lambda: Proposal.objects.update(preview={}),
        lambda: Entry.objects.update(fee=0),
        lambda: connection.cursor().execute("DELETE FROM portfolio_entry WHERE kind = 'deposit'"),
        lambda: Portfolio.objects.update(mode="kis_live"),
        lambda: Portfolio.objects.update(reserved_cash=10**12),
    ],
)
def test_the_database_itself_refuses_to_rewrite_history(account, tampering):
    trade(account)
    with pytest.raises(IntegrityError):
        tampering()


def test_the_database_refuses_an_order_without_an_approval(account):
    proposal = propose(account)
    with pytest.raises(IntegrityError):
        Order.objects.create(
            proposal=proposal, leg=proposal.legs.get(), portfolio=account, created_at=clock.now()
        )


def test_the_audit_finds_a_balance_that_left_its_entries(account):
    trade(account)
    Portfolio.objects.update(cash=1, reserved_cash=1)
    account.positions.update(quantity=11)
    assert len(audit.differences()) == 3
