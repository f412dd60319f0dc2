"""An outside assistant reads and proposes, and can do nothing more."""

import asyncio
from concurrent.futures import ThreadPoolExecutor

import httpx2
import pytest
from mcp import Client
from mcp.client.streamable_http import streamable_http_client
from rest_framework.test import APIClient

from accounts import profiles, tokens
from agents.runs import lifecycle
from hama import rate_limit
from queries import registry
from tests.support.jobs import run_jobs
from tests.support.pages import signed_in
from tests.support.trades import SAMSUNG
from trading.models import Order, Proposal

ORDER = {"symbol": "삼성전자", "side": "BUY", "quantity": 1}


def program(user, scope):
    return APIClient(HTTP_AUTHORIZATION=f"Bearer {tokens.issue(user, f'my {scope} helper', scope)}")


def send(client, method, params=None, **options):
    message = {"jsonrpc": "2.0", "id": 1, "method": method, "params": params or {}}
    return client.post(
        "/mcp", message, format="json", HTTP_ACCEPT="application/json, text/event-stream", **options
    )


def call(client, name, **arguments):
    return send(client, "tools/call", {"name": name, "arguments": arguments}).json()["result"]


@pytest.fixture(autouse=True)
def worker(monkeypatch):
    wait = lifecycle.wait
    monkeypatch.setattr(lifecycle, "wait", lambda run, seconds: (run_jobs(), wait(run, seconds))[1])


def test_a_query_gives_what_rest_gives(user, api):
    result = call(program(user, "read"), "quote", symbols=["삼성전자"])
    by_rest = api.post("/api/v1/queries/quote", {"symbols": ["삼성전자"]}).json()
    assert result["structuredContent"] == by_rest
    assert by_rest["sentence"] in result["content"][0]["text"]


@pytest.mark.parametrize("scope", ["propose", "full"])
def test_an_assistants_order_asks_even_at_pilot_and_its_card_names_the_token(user, api, scope):
    profiles.update(user.profile, intervention_level=1)
    assistant = program(user, scope)
    card = call(assistant, "propose_trade", **ORDER)["structuredContent"]
    assert (card["status"], Order.objects.count()) == ("pending", 0)
    assert f"my {scope} helper" in signed_in(user).get(f"/approvals/{card['id']}").text

    edited = api.post(
        f"/api/v1/approvals/{card['id']}/edit", {"orders": [{"symbol": SAMSUNG, "quantity": 2}]}
    )
    api.post(f"/api/v1/approvals/{edited.json()['id']}/approve")
    [order] = call(assistant, "approval_status", approval_id=card["id"])["structuredContent"]["execution"][
        "orders"
    ]
    assert (order["status"], order["filled_quantity"]) == ("filled", 2)


def test_by_rest_only_a_full_tokens_order_is_left_to_pilot(user):
    profiles.update(user.profile, intervention_level=1)
    for scope in ("full", "propose"):
        program(user, scope).post("/api/v1/trades?wait=5", ORDER, format="json")
    assert [each.status for each in Proposal.objects.order_by("recorded_at")] == ["approved", "pending"]


def test_a_reading_token_is_not_offered_an_order_and_cannot_make_one(user):
    assistant = program(user, "read")
    offered = {tool["name"] for tool in send(assistant, "tools/list").json()["result"]["tools"]}
    assert offered == {*registry.everything(), "research", "approval_status"}
    assert call(assistant, "propose_trade", **ORDER)["structuredContent"]["code"] == "out_of_scope"
    assert not Proposal.objects.exists()


def test_bad_calls_are_told_their_cause(user, other_user):
    theirs = call(program(other_user, "propose"), "propose_trade", **ORDER)["structuredContent"]["id"]
    assistant = program(user, "propose")
    results = [
        call(assistant, "approval_status", approval_id=theirs),
        call(assistant, "approve", approval_id=theirs),
        call(assistant, "quote", symbols=["없는회사"]),
        call(assistant, "quote", symbols=["a\0b"]),
        call(assistant, "propose_trade", **ORDER | {"quantity": -1}),
        call(assistant, "propose_trade", **ORDER | {"side": "SELL"}),
    ]
    assert all(result["isError"] for result in results)
    assert [result["structuredContent"]["code"] for result in results] == [
        *["not_found"] * 2,
        *["unknown_symbol", "parse_error", "invalid", "not_proposed"],
    ]


def test_a_login_cookie_or_another_site_opens_nothing(user):
    assert signed_in(user).post("/mcp", {}, content_type="application/json").status_code == 401
    assert (
        send(program(user, "read"), "tools/list", HTTP_ORIGIN="http://elsewhere.example").status_code == 403
    )


def test_calls_count_against_the_request_limit(user, settings, monkeypatch, request):
    settings.REQUESTS_A_MINUTE, assistant = 2, program(user, "read")
    monkeypatch.setattr(rate_limit, "WINDOW_SECONDS", 10**9)
    request.addfinalizer(rate_limit.RateLimitMiddleware(None).counts.clear)
    assert [send(assistant, "tools/list").status_code for _ in range(3)] == [200, 200, 429]


def test_settings_gives_a_working_configuration_once(user):
    browser, form = signed_in(user), {"name": "Claude", "scope": "propose"}
    shown = browser.post("/settings/assistants", form).context["configuration"]
    secret = shown.partition("Bearer ")[2].partition('"')[0]
    assert tokens.find(secret).scope == "propose"
    for again in (form, {"name": "Greedy", "scope": "full"}):
        assert browser.post("/settings/assistants", again).context["configuration"] is None


def test_the_sdks_own_client_researches_and_proposes(product):
    investor = product.new_investor()

    async def converse():
        async with (
            httpx2.AsyncClient(
                headers={"Authorization": investor.headers["Authorization"]}, timeout=60, trust_env=False
            ) as http,
            Client(streamable_http_client(f"{product.url}/mcp", http_client=http)) as hama,
        ):
            return (
                {tool.name for tool in (await hama.list_tools()).tools},
                await hama.call_tool("research", {"symbol": SAMSUNG, "analysis_depth": "quick"}),
                await hama.call_tool("propose_trade", ORDER),
            )

    with ThreadPoolExecutor(1) as thread:
        offered, research, card = thread.submit(asyncio.run, converse()).result()
    assert offered == {*registry.everything(), "research", "propose_trade", "approval_status"}
    assert research.structured_content["research_result"]["stock_code"] == "005930"
    assert card.structured_content["url"].startswith(f"{product.url}/approvals/")
