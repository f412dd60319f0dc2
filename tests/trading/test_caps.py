"""The investor's caps, while other orders are under way."""

from decimal import Decimal

import pytest

from accounts import profiles
from agents.score.memory_portfolio import MemoryPortfolio
from foundation.errors import Refusal
from market import instruments, rules, store
from portfolio import ledger, universe
from portfolio.restrictions import rules as restrictions
from tests.support.holdings import hold
from tests.support.jobs import run_jobs
from tests.support.trades import HYNIX, HYUNDAI, SAMSUNG, move_clock, price, propose, trade
from trading import audit, decisions, execution, proposals
from trading.tickets import Ticket


@pytest.fixture(autouse=True)
def books_balance(db):
    yield
    assert audit.differences() == []


def cap_chips(user):
    restrictions.impose(user, [restrictions.draft("industry_cap", "반도체", 0.3)])


def shares_for(percent, symbol=SAMSUNG):
    return int(1_000_000 * percent / universe.won_price(instruments.get(symbol), store.view()))


def limit(symbol, multiple):
    return rules.floor_to_tick(instruments.get(symbol), price(symbol) * Decimal(multiple))


def resting(percent, symbol=SAMSUNG):
    return "BUY", shares_for(percent, symbol), symbol, limit(symbol, "0.96")


def test_an_open_purchase_counts_against_a_cap_at_proposal_and_approval(user, account):
    cap_chips(user)
    earlier_card = propose(account, *resting(25, HYNIX))
    first = trade(account, *resting(25))
    for attempt in (lambda: propose(account, *resting(25)), lambda: decisions.approve(earlier_card)):
        with pytest.raises(Refusal, match="미체결"):
            attempt()
    assert propose(account, *resting(4)).pending and propose(account, *resting(25, HYUNDAI)).pending

    execution.cancel(first)
    assert propose(account, *resting(25)).pending


def test_of_two_approved_purchases_that_a_new_cap_cannot_both_hold_the_first_is_sent(user, account):
    approved = [decisions.approve(propose(account, *resting(25))) for _ in range(2)]
    cap_chips(user)
    run_jobs()
    assert [each.orders.get().status for each in approved] == ["open", "denied"]


def test_pilots_risk_figure_counts_open_purchases(user, account):
    large = trade(account, *resting(85))
    profiles.update(user.profile, intervention_level=1)
    proposal = propose(account, quantity=1)
    assert (proposal.pending, proposal.risk_level) in [(True, "high"), (True, "critical")]
    assert "SELL" not in [offer["side"] for offer in proposal.alternatives]

    execution.cancel(large)
    assert not propose(account, quantity=1).pending


def swap(nvidia_shares):
    """Out of a US chip maker and into a Korean one, which spare cash could pay for at once."""
    return [
        Ticket("NVDA", "SELL", int(nvidia_shares), limit("NVDA", "0.8")),
        Ticket(HYNIX, "BUY", shares_for(20, HYNIX), limit(HYNIX, "1.15")),
    ]


@pytest.fixture
def approve_swap(account):
    def approve():
        hold(account, {"NVDA": 25})
        plan = proposals.propose(account, "rebalance", swap(account.positions.get().quantity))
        decisions.approve(plan)
        run_jobs()
        return plan

    return approve


def statuses(plan):
    return [order.status for order in plan.orders.all()]


def test_a_plans_purchase_waits_for_the_sale_that_makes_room_under_a_cap(user, approve_swap):
    cap_chips(user)
    plan = approve_swap()
    assert statuses(plan) == ["waiting", "waiting"]
    move_clock("2025-12-26 09:00")
    assert statuses(plan) == ["filled", "filled"]


def test_it_is_denied_if_that_sale_comes_to_nothing(user, approve_swap):
    cap_chips(user)
    plan = approve_swap()
    execution.cancel(plan.orders.first())
    assert statuses(plan) == ["cancelled", "denied"]
    assert "30%" in plan.orders.last().reason


def test_it_does_not_wait_when_no_cap_is_in_its_way(approve_swap):
    assert statuses(approve_swap()) == ["waiting", "filled"]


def test_a_rehearsal_keeps_to_the_cap_as_execution_does(user):
    cap_chips(user)
    view, nvidia = store.view(), shares_for(25, "NVDA")
    simulated = MemoryPortfolio(user, Decimal(75_000_000), view.at)
    simulated._book(ledger.Posting("transfer_in", "held", "NVDA", Decimal(nvidia)), view.at)
    with pytest.raises(Refusal, match="반도체"):
        simulated.approve(swap(nvidia)[1:], view)

    simulated.approve(swap(nvidia), view)
    for moment in ("2025-12-24 23:30", "2025-12-26 09:00"):
        move_clock(moment)
        simulated.settle(store.view())
    assert [entry.kind for entry in simulated.entries[2:]] == ["sell", "buy"]
