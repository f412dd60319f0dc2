from datetime import timedelta

import pytest

from portfolio.strategy import candidates

pytestmark = pytest.mark.market("empty")


def test_on_a_fresh_live_store_a_strategy_fetches_its_candidates_and_can_be_bought(
    live_market, api, monkeypatch
):
    served = ["005930.KS", "051910.KS", "AAPL"]
    monkeypatch.setattr(candidates, "_wanted", lambda: served)
    assert candidates.progress() == (0, 3)

    run = api.run("strategies", strategy_type="growth")

    assert "3종목 중 3종목" in run["steps"][0]["label"] and candidates.progress() is None
    assert {pick["symbol"] for pick in run["strategy_result"]["recommended_stocks"]} == set(served)
    api.post(f"/api/v1/approvals/{run['approval_id']}/approve")
    live_market.now += timedelta(minutes=30)
    for symbol in served[:2]:
        live_market.yahoo.charts[symbol].trade(live_market.stocks[symbol].price, live_market.now)
    orders = api.run("rebalances")["portfolio_result"]["rebalancing_plan"]["orders"]
    assert {order["symbol"] for order in orders} == set(served)


def test_an_outage_ends_the_fetch_and_invents_no_strategy(live_market, api):
    live_market.fail("yahoo")
    run = api.run("strategies")
    assert (run["status"], run["approval_id"]) == ("done", None)
    assert len(live_market.yahoo.asked) < 3 * candidates.BATCH
