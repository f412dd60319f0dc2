from decimal import Decimal

import pytest

from accounts import profiles
from market import instruments, rules
from portfolio.models import Portfolio
from tests.support.investors import give
from tests.support.jobs import run_jobs
from tests.support.trades import SAMSUNG, move_clock, price, propose
from trading import decisions
from trading.decisions import Change


@pytest.fixture
def pilot(user, account):
    profiles.update(user.profile, intervention_level=1)
    return account


def shares_for(won):
    return int(won / price(SAMSUNG))


@pytest.mark.parametrize("level", [2, 3])
def test_copilot_and_advisor_always_ask(user, account, level):
    profiles.update(user.profile, intervention_level=level)
    assert propose(account, quantity=1).pending


def test_pilot_approves_a_small_order_and_records_its_rule(pilot):
    proposal = propose(pilot, quantity=1)
    run_jobs()
    assert (proposal.decided_by, proposal.rule) == ("policy", "pilot.low_risk_order")
    assert proposal.orders.get().status == "filled"


def test_pilot_asks_above_the_cap_for_one_order_and_after_any_edit(pilot):
    large = propose(pilot, quantity=shares_for(1_000_000) + 1)
    assert large.pending
    assert decisions.edit(large, [Change(SAMSUNG, 1)]).pending


def test_pilots_daily_caps_start_again_the_next_day(pilot):
    assert [propose(pilot, quantity=shares_for(950_000)).pending for _ in range(4)] == [False] * 3 + [True]
    move_clock("2025-12-26 09:30")
    assert [propose(pilot, quantity=1).pending for _ in range(6)] == [False] * 5 + [True]


def test_pilot_asks_when_risk_is_not_low(pilot, user):
    profiles.update(user.profile, pilot_order_cap=Decimal(10**9), pilot_daily_cap=Decimal(10**9))
    proposal = propose(pilot, quantity=shares_for(90_000_000))
    assert (proposal.pending, proposal.risk_level) in [(True, "high"), (True, "critical")]


def test_pilot_asks_about_what_a_model_read_and_while_it_is_paused(pilot):
    assert propose(pilot, quantity=1, origin="model").pending
    Portfolio.objects.update(pilot_paused="drawdown")
    assert propose(pilot, quantity=1).pending


def test_pilot_does_not_rebuy_what_it_has_just_sold(pilot):
    give(pilot, SAMSUNG, 1)
    assert propose(pilot, "SELL", 1, origin="watch").rule == "pilot.watch"
    assert propose(pilot, "BUY", 1).pending
    move_clock("2026-01-05 09:30")
    assert not propose(pilot, "BUY", 1).pending


@pytest.mark.parametrize(("side", "slip"), [("SELL", "0.89"), ("BUY", "1.11")])
def test_pilot_asks_about_a_limit_that_looks_mistyped(pilot, side, slip):
    give(pilot, SAMSUNG, 5)

    def asks(multiple):
        limit = rules.floor_to_tick(instruments.get(SAMSUNG), price(SAMSUNG) * Decimal(multiple))
        return propose(pilot, side, 2, limit=limit).pending

    assert (asks(slip), asks("0.98")) == (True, False)
