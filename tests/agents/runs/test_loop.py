"""The whole loop through REST, on real graphs and checkpoints."""

import pytest
from django.db import connection

from accounts import profiles
from agents import master, runner
from agents.runs import lifecycle, outcomes
from agents.runs.models import RUN_MOVES, Run, RunStatus
from agents.trade import graph as trade_graph
from tests.support.investors import Api, give
from tests.support.jobs import run_jobs
from tests.support.trades import HYNIX, HYUNDAI, SAMSUNG, move_clock, price
from trading.models import Order, Proposal


def decide(api, run, decision, **body):
    return api.post(f"/api/v1/approvals/{run['approval_id']}/{decision}", body)


def again(api, run):
    return api.read(f"runs/{run['id']}")


def terms(api, run):
    [order] = api.read(f"approvals/{run['approval_id']}")["orders"]
    return order["symbol"], order["side"], order["quantity"]


def flags(run):
    return [run["trading_result"][f"trade_{flag}"] for flag in ("prepared", "approved", "executed")]


def test_ask_edit_approve_own(api, user):
    run = api.chat("삼성전자 10주 사줘")
    assert (run["status"], run["intent"], run["approval_type"]) == ("waiting", "trading", "trade")
    assert (run["requires_approval"], flags(run)) == (True, [True, False, False])
    assert run["trading_result"]["stock_code"] == "005930"
    assert not Order.objects.exists()

    edited = decide(api, run, "edit", orders=[{"symbol": "005930", "quantity": 7}])
    run = again(api, run)
    assert (edited.status_code, run["approval_id"]) == (201, edited.json()["id"])
    assert run["trading_result"]["quantity"] == 7

    assert [decide(api, run, "approve").status_code for _ in range(2)] == [200, 200]
    assert decide(api, run, "reject").status_code == 409
    run = again(api, run)
    assert (run["status"], flags(run)) == ("done", [True, True, True])
    assert "7주" in run["final_response"]["text"]
    assert [(h["symbol"], h["quantity"]) for h in api.read("portfolio")["holdings"]] == [(SAMSUNG, 7)]
    assert {"approval.requested", "approval.decided", "order.updated", "run.finished"} <= set(
        user.events.values_list("type", flat=True)
    )


def test_a_rejection_keeps_its_note_and_ends_the_run(api):
    run = api.run("trades", symbol="삼성전자", side="BUY", quantity=1)
    assert decide(api, run, "reject", note="too dear").json()["note"] == "too dear"
    assert (again(api, run)["status"], flags(again(api, run))) == ("done", [True, False, False])


def test_an_expired_proposal_ends_its_run(api):
    run = api.run("trades", symbol=SAMSUNG, side="BUY", quantity=1)
    move_clock("2025-12-25 09:30")
    assert (again(api, run)["status"], decide(api, run, "approve").status_code) == ("done", 409)


def test_a_run_ends_while_its_order_waits_and_later_shows_the_fill(api):
    run = api.run(
        "trades", symbol="NVDA", side="BUY", quantity=1, limit_price=f"{float(price('NVDA')) * 1.2:.2f}"
    )
    decide(api, run, "approve")
    assert (again(api, run)["status"], flags(again(api, run))) == ("done", [True, True, False])
    assert "23:30" in again(api, run)["final_response"]["text"]
    move_clock("2025-12-24 23:30")
    assert flags(again(api, run)) == [True, True, True]


def test_pilot_needs_no_approval(api, user):
    profiles.update(user.profile, intervention_level=1)
    run = api.chat("삼성전자 1주 사줘")
    assert (run["status"], run["requires_approval"], flags(run)) == ("done", False, [True, True, True])
    assert api.read(f"approvals/{run['approval_id']}")["decided_by"] == "policy"


def test_amounts_and_fractions_round_down_to_whole_shares(api, account):
    give(account, HYNIX, 5)
    assert terms(api, api.chat("현대차 300만원어치 사줘")) == (
        HYUNDAI,
        "BUY",
        int(3_000_000 / price(HYUNDAI)),
    )
    assert terms(api, api.chat("SK하이닉스 절반 팔아")) == (HYNIX, "SELL", 2)
    assert terms(api, api.chat("SK하이닉스 전부 팔아")) == (HYNIX, "SELL", 5)


def test_a_part_of_one_share_is_refused_and_never_read_as_everything(api, account):
    give(account, HYNIX, 1)
    run = api.chat("SK하이닉스 30% 팔아줘")
    assert (run["status"], run["approval_id"], Proposal.objects.count()) == ("done", None, 0)


def test_a_refusals_button_makes_the_nearest_order(api):
    refused = api.chat("삼성전자 100000주 사줘")
    [choice] = refused["final_response"]["choices"]
    run = api.chat(choice["message"], after=refused)
    assert decide(api, run, "approve").status_code == 200
    assert int(api.read("portfolio")["cash"]) < 2_000_000


def test_an_order_is_edited_and_cancelled_in_words(api):
    run = api.chat("현대차 3주 사줘")
    off_tick = api.chat(f"아니 7주만, {price(HYUNDAI) + 30:,.0f}원에", after=run)
    assert len(off_tick["final_response"]["choices"]) == 2
    api.chat(off_tick["final_response"]["choices"][0]["message"], after=run)
    assert terms(api, again(api, run)) == (HYUNDAI, "BUY", 7)

    api.chat("취소", after=run)
    assert (again(api, run)["status"], Order.objects.count()) == ("done", 0)


def test_two_orders_in_one_message_are_decided_one_after_the_other(api):
    run = api.chat("삼성전자 2주 사고 현대차 3주 사줘")
    decide(api, run, "reject")
    run = again(api, run)
    assert (run["status"], terms(api, run)) == ("waiting", (HYUNDAI, "BUY", 3))
    decide(api, run, "approve")
    assert (again(api, run)["status"], Order.objects.get().symbol) == ("done", HYUNDAI)


def test_cancelling_a_run_withdraws_its_proposal(api):
    run = api.chat("삼성전자 1주 사줘")
    assert api.post(f"/api/v1/runs/{run['id']}/cancel").json()["status"] == "cancelled"
    assert (Proposal.objects.get().status, decide(api, run, "approve").status_code) == ("withdrawn", 409)


def test_waking_a_paused_run_approves_nothing(api):
    run = api.chat("삼성전자 1주 사줘")
    for _ in range(3):
        Run.objects.update(status="running")
        runner.advance(run["id"])
    assert (again(api, run)["status"], Proposal.objects.get().pending) == ("waiting", True)
    decide(api, run, "approve")
    assert (again(api, run)["status"], Order.objects.count()) == ("done", 1)


def test_a_worker_that_dies_after_proposing_does_not_propose_again(api, user, monkeypatch):
    run = lifecycle.start(user, message="삼성전자 1주 사줘")
    with monkeypatch.context() as patch, pytest.raises(SystemExit):
        patch.setattr(trade_graph.results, "from_rows", lambda _: exit())
        run_jobs()
    runner.advance(run.pk)
    assert (Run.objects.get().status, Proposal.objects.count()) == ("waiting", 1)


def test_a_fault_after_the_fill_still_reports_the_fill(api, monkeypatch):
    run = api.chat("삼성전자 1주 사줘")
    monkeypatch.setattr(trade_graph.gate, "report", lambda _: 1 / 0)
    decide(api, run, "approve")
    run = again(api, run)
    assert run["status"] == "failed"
    assert outcomes.describe(Order.objects.get(status="filled")) in run["final_response"]["text"]


def test_a_paused_run_survives_the_loss_of_its_wake_up(api):
    from agents.tasks import wake_forgotten

    run = api.chat("삼성전자 1주 사줘")
    Proposal.objects.update(status="rejected")
    wake_forgotten(timestamp=0)
    run_jobs()
    assert again(api, run)["status"] == "done"


def test_node_names_stay_as_paused_runs_know_them():
    assert set(trade_graph.graph.nodes) >= {
        "size_order",
        "consult_specialists",
        "prepare_trade",
        "await_approval",
    }
    assert set(master.graph.nodes) >= {"understand", "trading", "portfolio", "strategy", "compose"}


def test_every_pair_of_run_states_is_allowed_or_refused_as_the_table_says(user):
    run = lifecycle.start(user, message="hello")
    for source in RunStatus:
        for target in RunStatus:
            Run.objects.update(status=source)
            assert lifecycle.move(run, target) == (target in RUN_MOVES[source])
            assert Run.objects.get().status == (target if target in RUN_MOVES[source] else source)


def test_another_user_can_see_and_decide_nothing(api, other_user, account):
    run, stranger = api.chat("삼성전자 1주 사줘"), Api(other_user)
    for path in (
        f"runs/{run['id']}",
        f"approvals/{run['approval_id']}",
        f"conversations/{run['conversation_id']}",
    ):
        assert stranger.get(f"/api/v1/{path}").status_code == 404
    assert {decide(stranger, run, decision).status_code for decision in ("approve", "reject", "edit")} == {
        404
    }
    assert stranger.get(f"/api/v1/portfolio?portfolio_id={account.pk}").status_code == 404
    assert stranger.read("approvals") == {"results": [], "next": None}
    assert Proposal.objects.get().pending


@pytest.mark.parametrize(
    ("body", "field"),
    [
        ({"quantity": 0}, "quantity"),
        ({"quantity": 1.5}, "quantity"),
        ({"side": "HOLD"}, "side"),
        ({"limit_price": "NaN"}, "limit_price"),
    ],
)
def test_a_bad_trade_names_its_field(api, body, field):
    response = api.post("/api/v1/trades", {"symbol": SAMSUNG, "side": "BUY", "quantity": 1} | body)
    assert (response.status_code, list(response.json()["fields"]), Run.objects.count()) == (400, [field], 0)


def test_a_repeated_post_with_the_same_key_starts_one_run(api, other_user):
    order, key = {"symbol": SAMSUNG, "side": "BUY", "quantity": 1}, {"HTTP_IDEMPOTENCY_KEY": "one"}
    first, second = (api.post("/api/v1/trades", order, **key) for _ in range(2))
    assert (second.status_code, second.json(), Run.objects.count()) == (202, first.json(), 1)
    assert api.post("/api/v1/trades", order | {"quantity": 2}, **key).status_code == 422
    assert Api(other_user).post("/api/v1/trades", order, **key).json()["id"] != first.json()["id"]
    with connection.cursor() as cursor:
        cursor.execute("SELECT body FROM accounts_idempotentreply")
        assert not any(first.json()["id"].encode() in bytes(body) for [body] in cursor.fetchall())
