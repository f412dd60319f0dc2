import pytest

from tests.support import model_server, pages
from tests.support.investors import Api
from tests.support.trades import SAMSUNG


def weights(plan):
    return {pick["symbol"]: pick["weight"] for pick in plan["recommended_stocks"]}


def adopt(api, **body):
    run = api.run("strategies", **body)
    assert api.post(f"/api/v1/approvals/{run['approval_id']}/approve").status_code == 200
    return api.read(f"runs/{run['id']}")


def test_an_edited_strategy_is_the_one_adopted_and_no_order_is_placed(api):
    run = api.run("strategies", strategy_type="dividend")
    state = run["strategy_result"]
    assert (state["strategy_prepared"], state["strategy_approved"], state["strategy_executed"]) == (
        True,
        False,
        False,
    )
    first, second = list(weights(state))[:2]

    edited = api.post(f"/api/v1/approvals/{run['approval_id']}/edit", {"weights": {first: 0.1, second: 0.15}})
    api.post(f"/api/v1/approvals/{edited.json()['id']}/approve")

    done = api.read(f"runs/{run['id']}")
    [version] = api.read("strategy-versions")["results"]
    assert weights(done["strategy_result"]) == weights(version) == {first: 0.1, second: 0.15}
    assert version["target_allocation"]["cash"] == 0.75 and "75%" in version["investment_thesis"]
    assert done["strategy_result"]["strategy_executed"] and api.read("orders")["results"] == []

    offer = done["final_response"]["choices"][0]["message"]
    orders = api.chat(offer, after=done)["portfolio_result"]["rebalancing_plan"]["orders"]
    assert {order["symbol"] for order in orders} == {first, second}


@pytest.mark.parametrize(
    "wanted",
    [
        {SAMSUNG: 0.5},
        {"069500": 0.6, "114260": 0.6},
        {SAMSUNG: 0},
        {SAMSUNG: 0.1, "삼성전자": 0.1},
        {"^KS11": 0.1},
    ],
)
def test_weights_that_cannot_be_held_leave_the_proposal_standing(api, wanted):
    approval = api.run("strategies")["approval_id"]
    assert api.post(f"/api/v1/approvals/{approval}/edit", {"weights": wanted}).status_code == 400
    assert api.read(f"approvals/{approval}")["status"] == "pending"


def test_a_rejected_strategy_leaves_no_version(api):
    run = api.run("strategies")
    api.post(f"/api/v1/approvals/{run['approval_id']}/reject")
    assert not api.read(f"runs/{run['id']}")["strategy_result"]["strategy_approved"]
    assert api.read("strategy-versions")["results"] == []


def test_an_earlier_version_is_restored_once_and_only_by_its_owner(api, user, other_user):
    adopt(api, strategy_type="stable")
    adopt(api, strategy_type="growth")
    restore = f"/api/v1/strategy-versions/{api.read('strategy-versions')['results'][1]['id']}/restore"
    assert Api(other_user).post(restore).status_code == 404

    client = pages.signed_in(user)
    pages.press(client, client.get("/portfolio/strategy"), "이 버전으로 되돌리기")
    api.post(restore)

    history = [
        (v["number"], v["strategy_type"], v["restored_from"])
        for v in api.read("strategy-versions")["results"]
    ]
    assert history == [(3, "stable", 1), (2, "growth", None), (1, "stable", None)]


def test_chat_excludes_what_it_is_told_to(api):
    best = api.run("strategies", strategy_type="dividend")["strategy_result"]["recommended_stocks"][0]
    state = api.chat(f"배당 위주 전략 짜줘. {best['stock_name']} 빼고")["strategy_result"]
    assert state["strategy_type"] == "dividend" and best["symbol"] not in weights(state)


@pytest.mark.parametrize(("manner", "written_by"), [("truthful", "model"), ("lying", "template")])
def test_a_models_thesis_is_kept_only_if_its_figures_hold(api, user, manner, written_by):
    with model_server.serving(manner):
        thesis = api.run("strategies")["strategy_result"]["investment_thesis"]
    assert user.proposals.get().advice["written_by"] == written_by
    assert "987,654" not in thesis
    card = pages.signed_in(user).get(f"/approvals/{user.proposals.get().pk}/card").text
    assert ('class="fact"' in card) == (written_by == "model")


def test_a_thesis_can_promise_nothing(api):
    claims = [{"text": "이 전략은 수익을 보장해요.", "facts": ["market"]}] * 2
    with model_server.serving(script=lambda request: {"claims": claims}):
        assert "수익을 보장해요" not in api.run("strategies")["strategy_result"]["investment_thesis"]
