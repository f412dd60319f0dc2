from contextlib import ExitStack
from threading import Event, Thread

import pytest

from hama import work_limit
from tests.support.investors import Api


@pytest.mark.parametrize(
    ("allowance", "path"),
    [("HEAVY", "/api/analyze"), ("HEAVY", "/api/v1/imports"), ("MCP", "/mcp"), ("ORDINARY", "/api/v1/chat")],
)
def test_past_a_users_limit_only_that_user_is_refused(user, other_user, monkeypatch, allowance, path):
    monkeypatch.setattr(work_limit, allowance, limit := work_limit.Allowance(at_once=2, most=2))
    with ExitStack() as under_way:
        for _ in range(2):
            under_way.enter_context(limit.turn(user.pk))
        refused = Api(user).post(path)
        assert (refused.status_code, refused.json()["code"]) == (429, "too_much_at_once")
        assert Api(other_user).post(path).status_code != 429
    assert Api(user).post(path).status_code != 429


def test_a_request_within_the_limit_waits_for_its_turn():
    limit, served = work_limit.Allowance(at_once=1, most=2), Event()

    def second():
        with limit.turn(1) as admitted:
            if admitted:
                served.set()

    with limit.turn(1):
        Thread(target=second).start()
        assert not served.wait(0.05)
    assert served.wait(10)
