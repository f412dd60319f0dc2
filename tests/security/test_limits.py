"""Each stated limit, at the limit and one past it."""

from types import SimpleNamespace

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.db import connection
from django.test import Client
from django.test.utils import CaptureQueriesContext

from hama import rate_limit
from tests.support.investors import Api
from tests.support.pages import signed_in


@pytest.fixture
def stopwatch(monkeypatch, settings):
    """Three requests a minute, two for strangers, a quarter of the way into a minute."""
    settings.REQUESTS_A_MINUTE, settings.STRANGER_REQUESTS_A_MINUTE = 3, 2
    watch = SimpleNamespace(now=6015.0)
    monkeypatch.setattr(rate_limit, "time", SimpleNamespace(time=lambda: watch.now))
    yield watch
    rate_limit.RateLimitMiddleware(None).counts.clear()


def statuses(client, path, times, **options):
    return [client.get(path, **options).status_code for _ in range(times)]


def test_a_user_has_one_allowance_for_all_tokens_and_pages(stopwatch, user, other_user):
    first, second, browser = Api(user), Api(user), signed_in(user)
    assert statuses(first, "/api/v1/profile", 2) + statuses(browser, "/settings", 2) == [200, 200, 200, 429]

    refused = second.get("/api/v1/profile")
    assert (refused.status_code, refused["Retry-After"], refused.json()["code"]) == (429, "45", "throttled")
    assert statuses(Api(other_user), "/api/v1/profile", 1) == [200]
    stopwatch.now += 45
    assert statuses(second, "/api/v1/profile", 1) == [200]


def test_a_refused_post_keeps_its_idempotency_key(stopwatch, api):
    statuses(api, "/api/v1/profile", 3)
    opening = {
        "path": "/api/v1/portfolios",
        "data": {"name": "B", "mode": "paper"},
        "HTTP_IDEMPOTENCY_KEY": "k",
    }
    assert api.post(**opening).status_code == 429
    stopwatch.now += 60
    assert api.post(**opening).status_code == 201


@pytest.mark.parametrize(
    ("address", "same_caller", "another"),
    [
        ("192.0.2.1", "::ffff:192.0.2.1", "::ffff:192.0.2.2"),
        ("2001:db8::1", "2001:db8::2", "2001:db8:0:1::1"),
    ],
)
def test_strangers_are_counted_by_address(stopwatch, db, address, same_caller, another):
    guesser = Client(headers={"Authorization": "Bearer guess"})
    assert statuses(guesser, "/api/v1/profile", 3, REMOTE_ADDR=address) == [401, 401, 429]
    assert statuses(Client(), "/login", 1, REMOTE_ADDR=same_caller) == [429]
    assert statuses(Client(), "/login", 1, REMOTE_ADDR=another) == [200]
    assert 429 not in statuses(Client(), "/healthz", 1, REMOTE_ADDR=address)


def test_web_processes_share_one_allowance(stopwatch, settings, api):
    settings.REQUESTS_A_MINUTE = 60
    assert 429 not in statuses(api, "/api/v1/profile", 60)
    # Another process starts with no count of its own.
    rate_limit.RateLimitMiddleware(None).counts.clear()
    assert statuses(api, "/api/v1/profile", 21).count(200) == rate_limit.SHARED_EVERY - 1


def test_counting_a_request_costs_no_query(stopwatch, api):
    with CaptureQueriesContext(connection) as queries:
        api.read("profile")
    assert len(queries) == 1


def nested(depth):
    return {"a": nested(depth - 1) if depth > 1 else 0}


@pytest.mark.parametrize(
    ("path", "body_of", "limit"),
    [
        ("v1/chat", lambda size: {"message": "가" * size}, 2000),
        ("v1/chat", lambda depth: {"message": "안녕", **nested(depth)}, 16),
        ("v1/chat", lambda size: {"message": "hi", "pad": "x" * (size - 25)}, 1_000_000),
        ("analyze", lambda count: {"tickers": [f"NO{index}" for index in range(count)]}, 500),
    ],
    ids=["message", "nesting", "bytes", "tickers"],
)
def test_a_limit_holds_to_the_unit(api, path, body_of, limit):
    assert api.post(f"/api/{path}", body_of(limit)).status_code < 300
    refused = api.post(f"/api/{path}", body_of(limit + 1))
    assert refused.status_code == 400
    assert any(stated in refused.json()["detail"] for stated in (str(limit), "1 MB", "1MB"))


def test_an_upload_past_its_limit_is_refused(api, settings):
    file = SimpleUploadedFile("big.csv", b"1" * (settings.IMPORT_MAX_BYTES + 1))
    refused = api.post("/api/v1/imports", {"file": file}, format="multipart")
    assert refused.status_code in (400, 413)
    assert "10" in refused.json()["detail"]
