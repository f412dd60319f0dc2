from dataclasses import replace

import numpy as np
import pandas as pd
import pytest
from hypothesis import HealthCheck, Phase, given, settings
from hypothesis import strategies as st

from market import instruments, listing, series, store
from market.bars import Bars
from portfolio import costs
from portfolio.risk import report, score, stress
from portfolio.risk.assessment import assess_change
from tests.support.holdings import CHIP_HEAVY, hold, now
from tests.support.trades import HYNIX, KODEX_200, SAMSUNG


def order(symbol, side, quantity, view):
    return costs.at_quote(instruments.get(symbol), side, quantity, view)


def test_the_figures_agree_with_pandas(account):
    hold(account, {"005930": 30, "105560": 20, "NVDA": 25, "114260": 15})
    snapshot, view = now(account)
    closes = view.closes([*(held.symbol for held in snapshot.holdings), "^KS11", "KRW=X"], 400)
    seoul = closes["^KS11"].dropna().index[-253:]
    by_day = closes.asfreq("D").ffill()
    by_day["NVDA"] = by_day["NVDA"].shift(1) * by_day["KRW=X"]
    returns = by_day.loc[seoul].pct_change().iloc[1:]
    daily = sum(returns[held.symbol] * held.weight for held in snapshot.holdings)

    figures = report.assess(snapshot, view)["volatility_risk"]

    total = float(snapshot.total_value)
    worst = daily.nsmallest(int((len(daily) - 1) * 0.05) + 1)
    wealth = (1 + daily).cumprod()
    assert figures["volatility"] == pytest.approx(daily.std() * 252**0.5)
    assert int(figures["var"]) == pytest.approx(-daily.quantile(0.05) * total, abs=1)
    assert int(figures["expected_shortfall"]) == pytest.approx(-worst.mean() * total, abs=1)
    assert figures["max_drawdown"] == pytest.approx(1 - (wealth / wealth.cummax().clip(lower=1)).min())
    assert figures["beta"] == pytest.approx(daily.cov(returns["^KS11"]) / returns["^KS11"].var())


@pytest.mark.parametrize(
    ("points", "level"),
    [(29.9, "low"), (30, "medium"), (59.9, "medium"), (60, "high"), (79.9, "high"), (80, "critical")],
)
def test_each_level_starts_at_its_score(points, level):
    assert score.level(points, complete=True) == level


def test_a_small_first_purchase_is_low_and_everything_in_one_stock_critical(account):
    before, view = now(account)
    everything = int(before.cash / view.quote(SAMSUNG).price) - 1
    small, all_in = (
        assess_change(before, before.after([order(SAMSUNG, "BUY", n, view)]), view) for n in (10, everything)
    )
    assert (small["risk_level"], small["requires_approval"], small["warnings"]) == ("low", False, [])
    assert (all_in["risk_level"], all_in["requires_approval"]) == ("critical", True)
    assert all_in["before"]["risk_score"] == 0


def test_a_broad_fund_is_no_single_bet_and_in_no_sector(account):
    hold(account, {KODEX_200: 95})
    risk = report.assess(*now(account))
    assert risk["violations"] == risk["sector_risk"]["sectors"] == []
    assert risk["concentration_risk"]["largest_weight"] == 0 < risk["score_parts"]["volatility"]


def test_the_smaller_purchase_is_the_most_that_meets_the_limits(account):
    hold(account, {HYNIX: 15})
    before, view = now(account)

    def warnings(quantity):
        return assess_change(before, before.after([order(SAMSUNG, "BUY", quantity, view)]), view)

    [offer] = warnings(400)["alternatives"]
    assert warnings(offer["quantity"])["warnings"] == []
    assert "(30%) 초과" in warnings(offer["quantity"] + 1)["warnings"][0]


@settings(
    max_examples=10,
    phases=[Phase.generate],
    derandomize=True,
    deadline=None,
    database=None,
    suppress_health_check=list(HealthCheck),
)
@given(multiples=st.lists(st.integers(1, 6), min_size=12, max_size=12), count=st.integers(1, 11))
def test_every_sale_offered_meets_its_rule(account, multiples, count):
    if not account.positions.exists():
        hold(account, CHIP_HEAVY)
    held, view = now(account)
    holdings = [
        replace(each, quantity=each.quantity * n) for each, n in zip(held.holdings, multiples, strict=True)
    ]
    snapshot = held.of(account, view.at, held.cash, holdings[:count])
    risk = report.assess(snapshot, view)
    assert risk["alternatives"] or count > 2
    for offer in risk["alternatives"]:
        after = report.assess(snapshot.after([order(offer["symbol"], "SELL", offer["quantity"], view)]), view)
        assert offer["quantity"] <= snapshot.holding(offer["symbol"]).quantity
        assert len(after["warnings"]) < len(risk["warnings"])


@pytest.mark.market("empty")
def test_too_little_history_is_said_and_never_low(account):
    listing.install_builtin()
    days = pd.bdate_range(end="2025-12-23", periods=300)
    closes = 1000 + 10 * np.sin(np.arange(300))
    for symbol, count in (("^KS11", 300), (SAMSUNG, 30)):
        series.save(symbol, Bars.of(days[-count:], *[closes[-count:]] * 5), "test")
    before, view = now(account)

    risk = assess_change(before, before.after([order(SAMSUNG, "BUY", 1, view)]), view)

    assert (risk["risk_level"], risk["risk_score"], risk["requires_approval"]) == ("unknown", None, True)
    assert risk["volatility_risk"]["volatility"] is None and "가격 기록 부족: 삼성전자" in risk["warnings"][0]


@pytest.mark.market("recorded")
def test_a_stretch_replays_real_prices_and_names_what_it_lacks(account):
    hold(account, {SAMSUNG: 50, "LG에너지솔루션": 10})
    snapshot, view = now(account)
    pandemic, *later = stress.stress_tests(snapshot, view)
    # Samsung closed at 60,200 on 19 February 2020, and at 42,500 on 23 March.
    assert int(pandemic["loss"]) == pytest.approx(
        float(snapshot.holding(SAMSUNG).value) * (1 - 42_500 / 60_200), abs=1
    )
    assert [test["left_out"] for test in (pandemic, *later)] == [["LG에너지솔루션"], [], []]
    assert len(list(stress.stress_tests(snapshot, store.view(view.at.replace(month=1))))) == 2
