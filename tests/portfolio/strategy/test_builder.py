from datetime import datetime
from itertools import product

import pytest

from accounts import profiles
from market import instruments, store
from portfolio import constraints, valuation
from portfolio.limits import Cap
from portfolio.rebalance import planner
from portfolio.rebalance.drift import drifts
from portfolio.restrictions import rules
from portfolio.strategy import builder
from portfolio.strategy.allocation import STYLES, target_allocation
from tests.support.holdings import hold, now
from tests.support.trades import HYNIX

TOLERANCES, CONDITIONS = ("conservative", "moderate", "aggressive"), ("bear", "neutral", "bull")


def weights(plan):
    return {pick["symbol"]: pick["weight"] for pick in plan["recommended_stocks"]}


@pytest.mark.parametrize("strategy_type", STYLES)
def test_stocks_rise_with_tolerance_and_with_the_market(strategy_type):
    stocks = {}
    for pair in product(TOLERANCES, CONDITIONS):
        shares = target_allocation(strategy_type, *pair)
        assert sum(shares.values()) == pytest.approx(1) and min(shares.values()) >= 0
        stocks[pair] = shares["kr_stocks"] + shares["us_stocks"]
    for tolerance, condition in zip(TOLERANCES, CONDITIONS, strict=True):
        assert stocks[tolerance, "bear"] < stocks[tolerance, "neutral"] < stocks[tolerance, "bull"]
        assert (
            stocks["conservative", condition]
            < stocks["moderate", condition]
            < stocks["aggressive", condition]
        )


@pytest.mark.parametrize(
    "market", [pytest.param(m, marks=pytest.mark.market(m)) for m in ("simulated", "recorded")]
)
def test_each_type_leads_in_what_its_name_promises(account, market):
    snapshot, view = now(account)
    plans = {name: builder.build(snapshot, view, name) for name in STYLES}

    def mean(figure):
        def of(name):
            stocks = [symbol for symbol in weights(plans[name]) if instruments.get(symbol).type == "stock"]
            return sum(map(figure, stocks)) / len(stocks)

        return of

    assert max(plans, key=mean(lambda s: view.valuation(s).dividend_yield_pct or 0)) == "dividend"
    assert max(plans, key=mean(lambda s: view.bars(s).close[-21] / view.bars(s).close[-252])) == "growth"
    by_volatility = sorted(plans, key=lambda name: plans[name]["past_year"]["volatility"])
    assert (by_volatility[0], by_volatility[-1]) == ("stable", "growth")


@pytest.mark.market("recorded")
@pytest.mark.parametrize("day", ["2025-12-24", "2025-11-25", "2025-04-09", "2023-01-03"])
def test_cash_reaches_each_strategy_in_one_rebalance(account, day):
    view = store.view(datetime.fromisoformat(f"{day}T09:30:00+09:00"))
    snapshot = valuation.snapshot(account, view)
    for strategy_type in STYLES:
        target = weights(builder.build(snapshot, view, strategy_type))
        after = planner.plan(snapshot, view, target).after
        assert {held.symbol for held in after.holdings} == set(target)
        assert constraints.violations(after, view) == [] and abs(drifts(after, target)[0].gap) < 0.02


def test_a_strategy_keeps_to_restrictions_and_exclusions(user, account):
    hold(account, {HYNIX: 8})
    first = weights(builder.build(*now(account), "stable"))
    banned = next(symbol for symbol in first if symbol != HYNIX)
    sector = instruments.get(banned).sector
    rules.impose(
        user,
        [
            rules.draft("stock_cap", "", 0.15),
            rules.draft("never_sell", HYNIX),
            rules.draft("never_buy", banned),
        ],
    )

    plan = builder.build(*now(account), "stable", [Cap("sector", sector, 0)])

    assert HYNIX in weights(plan) and max(weights(plan).values()) <= 0.15
    assert sector not in {pick["sector"] for pick in plan["recommended_stocks"] if pick["symbol"] != HYNIX}
    assert any("채권" in warning for warning in plan["warnings"])


def test_the_profile_picks_the_type_when_the_request_does_not(user, account):
    profiles.update(user.profile, risk_tolerance="conservative")
    assert builder.build(*now(account))["strategy_type"] == "stable"
