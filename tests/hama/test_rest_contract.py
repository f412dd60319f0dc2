"""The names and statuses that outside programs are written against."""

from decimal import Decimal

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile

from portfolio import portfolios
from tests.support.trades import HYNIX, SAMSUNG

RUN = """id conversation_id status intent agents_to_call requires_approval approval_type approval_id
    research_result trading_result portfolio_result risk_result strategy_result briefing_result
    final_response usage"""
APPROVAL = "id run_id approval_type status decided_by expires_at orders risk_level warnings alternatives"
ORDER = "id approval_id symbol side quantity limit_price status filled_quantity average_price fee tax"
PURCHASE = {"symbol": "005930", "side": "BUY", "quantity": 3}
TURNS = [{"speaker": "진행자", "text": "안녕하세요."}]
STARTS = [
    ("chat", {"message": "안녕"}, "general", None),
    ("trades", PURCHASE | {"investment_period": "long"}, "trading", "trading_result"),
    ("research", {"symbol": "삼성전자", "analysis_depth": "quick"}, "analysis", "research_result"),
    ("risk", {}, "risk", "risk_result"),
    ("rebalances", {}, "portfolio", "portfolio_result"),
    ("strategies", {"strategy_type": "dividend"}, "strategy", "strategy_result"),
    ("briefings", {"date": "20251222", "user_tickers": ["AAPL"]}, "briefing", "briefing_result"),
    ("briefings/closing", {"date": "20251222", "scripts": TURNS}, "briefing", "briefing_result"),
]


def has(found, names):
    assert set(names.split()) - set(found) == set()
    return found


def post(api, path, status, body=None, **options):
    response = api.post(f"/api/v1/{path}", body, **options)
    assert response.status_code == status, response.text
    return response.json()


def listed(api, path):
    return has(api.read(path), "results next")["results"]


def are_money(found, names):
    return all(isinstance(found[name], str) and Decimal(found[name]) >= 0 for name in names.split())


@pytest.mark.parametrize(("path", "body", "intent", "result"), STARTS, ids=[start[0] for start in STARTS])
def test_each_start_gives_one_run(api, path, body, intent, result):
    started = has(post(api, path, 202, body, HTTP_IDEMPOTENCY_KEY="once"), RUN)
    assert post(api, path, 202, body, HTTP_IDEMPOTENCY_KEY="once")["id"] == started["id"]

    run = has(api.read(f"runs/{started['id']}?wait=60"), RUN)
    assert (run["intent"], run["status"]) == (intent, "waiting" if run["requires_approval"] else "done")
    has(run["final_response"], "text written_by sources choices")
    has(run["usage"], "model_calls tokens")
    assert not result or "messages" not in run[result]


def test_a_trade_from_proposal_to_track_record(api):
    first = api.run("trades", **PURCHASE)["approval_id"]
    [approval] = listed(api, "approvals?status=pending")
    assert (has(approval, APPROVAL)["approval_type"], approval["decided_by"]) == ("trade", None)
    assert are_money(has(approval["orders"][0], "symbol side quantity"), "price limit_price fee tax")

    second = post(api, f"approvals/{first}/edit", 201, {"orders": [{"symbol": SAMSUNG, "quantity": 2}]})["id"]
    assert api.read(f"runs/{approval['run_id']}")["approval_id"] == second
    has(post(api, f"approvals/{first}/approve", 409), "code detail")
    assert post(api, f"approvals/{second}/approve", 200) == post(api, f"approvals/{second}/approve", 200)
    post(api, f"approvals/{second}/reject", 409)

    [order] = listed(api, "orders")
    assert (has(order, ORDER)["status"], order["filled_quantity"]) == ("filled", 2)
    assert are_money(order, "limit_price average_price fee tax")
    post(api, f"orders/{order['id']}/cancel", 409)

    portfolio = has(api.read("portfolio"), "market_condition max_slots constraint_violations")
    has(portfolio["market_data"], "kospi kospi_change_rate")
    holding = has(portfolio["holdings"][0], "symbol stock_code stock_name quantity")
    assert are_money(portfolio, "total_value cash") and are_money(holding, "average_cost value")
    assert isinstance(holding["weight"], float)

    scored = has(has(api.read("track-record"), "summary")["proposals"][0], "approval_id symbol side status")
    assert scored["returns"] == {"5": None, "20": None, "60": None}


def test_portfolios_imports_and_watches(api):
    opened = post(api, "portfolios", 201, {"name": "Second", "mode": "paper", "cash": "5000"})
    assert api.patch(f"/api/v1/portfolios/{opened['id']}", {"active": True}).json()["active"]
    assert listed(api, "portfolios")[0]["cash"] == api.read("portfolio")["cash"] == "5000"

    file = SimpleUploadedFile("held.csv", b"symbol,quantity,price\n000660,2,100000")
    preview = post(api, "imports", 201, {"file": file}, format="multipart")
    has(preview["rows"][0], "line symbol quantity price problem")
    post(api, f"imports/{preview['id']}/confirm", 200)
    assert [holding["symbol"] for holding in api.read("portfolio")["holdings"]] == [HYNIX]

    watch = post(api, "watches", 201, {"symbol": "005930", "below": 1000})
    assert (listed(api, "watches"), listed(api, "alerts")) == ([watch], [])
    assert set(has(post(api, "trades", 400, {"side": "BUY"}), "code detail")["fields"]) == {
        "symbol",
        "quantity",
    }


def test_another_users_portfolio_is_not_found(api, other_user):
    theirs = {"portfolio_id": portfolios.active(other_user).pk}
    for path in ("portfolio", "entries", "orders", "approvals", "track-record", "exports/trades.csv"):
        assert api.get(f"/api/v1/{path}", theirs).status_code == 404, path
    for path, body, intent, _result in STARTS:
        if intent != "briefing":
            post(api, path, 404, body | theirs)
    post(api, "watches", 404, {"symbol": SAMSUNG, "below": 1000} | theirs)
    post(api, "records", 404, {"kind": "deposit", "amount": "1000"} | theirs)
    post(api, "imports", 404, {"text": "symbol,quantity,price\n000660,2,100000"} | theirs)
