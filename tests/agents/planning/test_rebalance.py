import pytest

from accounts import profiles
from tests.support import pages
from tests.support.holdings import CHIP_HEAVY, hold
from tests.support.investors import Api
from tests.support.trades import HYNIX, SAMSUNG, move_clock

CHIPS_AT_20 = [{"scope": "industry", "target": "반도체", "limit": 0.2}]


def approve(api, run, **body):
    answer = api.post(f"/api/v1/approvals/{run['approval_id']}/approve", body)
    assert answer.status_code == 200, answer.content
    return api.read(f"runs/{run['id']}")


def flags(run):
    return [run["portfolio_result"][f"rebalance_{stage}"] for stage in ("prepared", "approved", "executed")]


def test_a_rebalance_mends_every_violation_and_then_rests(api, account):
    hold(account, CHIP_HEAVY)
    run = api.run("rebalances")
    state = run["portfolio_result"]
    assert (run["status"], run["approval_type"], flags(run)) == ("waiting", "rebalance", [True, False, False])
    assert {(v["type"], v["severity"]) for v in state["constraint_violations"]} == {
        ("max_slots", "high"),
        ("sector_concentration", "medium"),
        ("industry_count", "low"),
    }
    sides = [order["side"] for order in state["rebalancing_plan"]["orders"]]
    assert sides == sorted(sides, reverse=True)
    assert (
        state["optimization_metrics"]["after"]["volatility"]
        < state["optimization_metrics"]["before"]["volatility"]
    )
    assert state["final_portfolio"] is None

    done = approve(api, run)
    held = api.read("portfolio")
    assert (done["status"], flags(done), held["constraint_violations"]) == ("done", [True] * 3, [])
    assert done["portfolio_result"]["final_portfolio"] == held
    assert {each["symbol"]: each["weight"] for each in state["proposed_allocation"]} == pytest.approx(
        {each["symbol"]: each["weight"] for each in held["holdings"]}
    )

    again = api.run("rebalances")
    assert (again["status"], again["approval_id"], flags(again)) == ("done", None, [False] * 3)


@pytest.mark.parametrize("percentages", [{}, {"005930": 2}, {"069500": 60}])
def test_a_portfolio_that_needs_nothing_gets_no_proposal(api, account, percentages):
    hold(account, percentages)
    run = api.run("rebalances")
    assert (run["status"], run["approval_id"]) == ("done", None)


def test_without_a_strategy_it_stays_in_the_markets_held_and_spends_no_spare_cash(api, account):
    hold(account, {"005930": 25, "000660": 25})
    state = api.run("rebalances")["portfolio_result"]
    assert all(each["symbol"].endswith((".KS", ".KQ")) for each in state["proposed_allocation"])
    assert sum(each["weight"] for each in state["proposed_allocation"]) <= 0.501


def test_without_a_strategy_a_small_us_holding_draws_no_more_money_abroad(api, account):
    hold(account, {**CHIP_HEAVY, "AAPL": 3})
    allocation = api.run("rebalances")["portfolio_result"]["proposed_allocation"]
    assert sum(each["weight"] for each in allocation if "." not in each["symbol"]) <= 0.031


def test_dropping_an_order_shows_that_the_asked_limit_is_missed(api, user, account):
    hold(account, {"005930": 16, "000660": 10, "105560": 10})
    run = api.run("rebalances", caps=CHIPS_AT_20, keep=["SK하이닉스"])
    orders = run["portfolio_result"]["rebalancing_plan"]["orders"]
    assert [order["symbol"] for order in orders if order["side"] == "SELL"] == [SAMSUNG]
    assert run["portfolio_result"]["rebalancing_plan"]["violations_after"] == []

    unticked = pages.signed_in(user).post(f"/approvals/{run['approval_id']}/effect", {"symbols": []})
    assert "내가 정한 한도(20%) 초과: 반도체" in pages.text(unticked)

    api.post(f"/api/v1/approvals/{run['approval_id']}/edit", {"orders": [{"symbol": SAMSUNG, "quantity": 1}]})
    plan = api.read(f"runs/{run['id']}")["portfolio_result"]["rebalancing_plan"]
    assert [violation["type"] for violation in plan["violations_after"]] == ["industry_cap"]


def test_a_limit_that_cannot_hold_is_named_with_its_cause(api, account):
    hold(account, {"000660": 40, "005930": 10})
    api.post("/api/v1/restrictions", {"kind": "never_sell", "target": HYNIX})
    run = api.run("rebalances")
    plan = run["portfolio_result"]["rebalancing_plan"]
    assert HYNIX not in [order["symbol"] for order in plan["orders"]]
    assert "정보기술 30% 한도" in plan["conflicts"][0] and "SK하이닉스" in plan["conflicts"][0]

    approve(api, run)
    stuck = api.run("rebalances")
    assert stuck["approval_id"] is None and "SK하이닉스" in stuck["final_response"]["text"]


def test_a_purchase_waits_for_its_sale_abroad_and_no_new_plan_starts_meanwhile(api, account):
    hold(account, {"NVDA": 98})
    strategy = api.run("strategies")["approval_id"]
    edited = api.post(f"/api/v1/approvals/{strategy}/edit", {"weights": {"069500": 0.5}}).json()
    api.post(f"/api/v1/approvals/{edited['id']}/approve")
    run = approve(api, api.run("rebalances"))

    def progress():
        state = api.read(f"runs/{run['id']}")["portfolio_result"]
        orders = {order["side"]: order["status"] for order in state["rebalancing_plan"]["execution"]}
        return orders["SELL"], orders["BUY"], state["rebalance_executed"]

    assert progress() == ("waiting", "waiting", False)
    move_clock("2025-12-24 23:35")
    assert progress() == ("filled", "waiting", False)
    assert api.run("rebalances")["portfolio_result"] is None
    move_clock("2025-12-26 15:30")
    assert progress() == ("filled", "filled", True)


def test_a_pilot_rebalances_by_itself_only_when_no_violation_remains(api, user, account):
    profiles.update(
        user.profile,
        intervention_level=1,
        pilot_order_cap=10**9,
        pilot_daily_cap=10**9,
        pilot_daily_orders=50,
    )
    hold(account, {"005930": 18, "000660": 18})
    blocked = api.run("rebalances", caps=[{**CHIPS_AT_20[0], "limit": 0.1}], keep=[HYNIX])
    assert blocked["requires_approval"]
    run = api.run("rebalances")
    assert (run["requires_approval"], flags(run)) == (False, [True] * 3)


def test_the_holdings_answer_splits_a_us_gain(api, account):
    hold(account, {"NVDA": 10})
    move_clock("2026-01-09 10:00")
    [holding] = api.read("portfolio")["holdings"]
    text = api.chat("엔비디아 수익 중에 환차익은 얼마야?")["final_response"]["text"]
    assert int(holding["price_gain"]) + int(holding["fx_gain"]) == int(holding["gain"])
    assert all(f"{abs(int(holding[part])):,}원" in text for part in ("price_gain", "fx_gain"))


@pytest.mark.parametrize(
    "body",
    [
        {"keep": ["no such name"]},
        {"caps": [{"scope": "sector", "target": "구름", "limit": 0.1}]},
        {"caps": [{"scope": "stock", "limit": 30}]},
    ],
)
def test_a_wish_that_means_nothing_is_refused_at_once(api, user, body):
    assert api.post("/api/v1/rebalances", body).status_code == 400
    assert not user.runs.exists()


def test_another_user_reaches_nothing(api, account, other_user):
    hold(account, {"005930": 50})
    approval, stranger = api.run("rebalances")["approval_id"], pages.signed_in(other_user)
    assert Api(other_user).post("/api/v1/rebalances", {"portfolio_id": account.pk}).status_code == 404
    assert stranger.post(f"/approvals/{approval}/effect").status_code == 404
    assert stranger.post(f"/portfolios/{account.pk}/rebalance").status_code == 404
