import asyncio

from hama.operations import precedence


def started_in_order(requests, finishing):
    """The paths that had reached the application at first, and after each of `finishing` had ended."""
    started, ends = [], {}

    async def application(scope, receive, send):
        started.append(scope["path"])
        await ends.setdefault(scope["path"], asyncio.Event()).wait()

    async def rush():
        gate, seen = precedence.Precedence(application), []
        calls = [asyncio.create_task(gate({"method": "POST", "path": path}, None, None)) for path in requests]
        for path in (None, *finishing):
            if path:
                ends[path].set()
            await asyncio.sleep(0.05)
            seen.append(list(started))
        for call in calls:
            call.cancel()
        return seen

    return asyncio.run(rush())


def test_an_approval_passes_the_queue_and_the_rest_keep_their_order(monkeypatch):
    monkeypatch.setattr(precedence, "TURN_SECONDS", 60)
    monkeypatch.setattr(precedence, "LONGEST_WAIT_SECONDS", 60)
    approval = "/api/v1/approvals/1/approve"
    first = ["/a", "/b", approval]
    assert started_in_order(["/a", "/b", "/c", "/d", approval], ["/a", approval, "/b"]) == [
        first,
        first,
        [*first, "/c"],
        [*first, "/c", "/d"],
    ]


def test_requests_that_only_wait_hold_up_nobody(monkeypatch):
    monkeypatch.setattr(precedence, "TURN_SECONDS", 0)
    assert started_in_order(["/a", "/b", "/c"], ["/c"])[-1] == ["/a", "/b", "/c"]
