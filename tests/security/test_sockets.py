"""Who may open the event socket, what it carries, and when it closes."""

import json
from contextlib import ExitStack, contextmanager

import lxml.html
import pytest
from websockets.exceptions import ConnectionClosed, InvalidStatus
from websockets.sync.client import connect

from accounts.sockets import SIGNED_OUT
from benchmarks.harness.investor import Investor


@pytest.fixture
def investor(product):
    return product.new_investor()


@pytest.fixture
def keep_open():
    with ExitStack() as stack:
        yield stack.enter_context


def submit(browser, path, **fields):
    reply = browser.post(
        browser.url + path, data={**fields, "csrfmiddlewaretoken": browser.cookies["csrftoken"]}
    )
    assert reply.status_code == 302, reply.text


def browser_of(investor):
    browser = Investor(investor.url, investor.username, "")
    del browser.headers["Authorization"]
    browser.page("/login")
    submit(browser, "/login", login=investor.username, password=investor.password)
    return browser


def socket(client, path="/ws/events", origin=None, **headers):
    if session := client.cookies.get("sessionid"):
        headers["Cookie"] = f"sessionid={session}"
    address = client.url.replace("http", "ws", 1) + path
    return connect(address, origin=origin, additional_headers=headers, proxy=None)


@contextmanager
def closed_with(code, opened):
    with opened:
        yield
        with pytest.raises(ConnectionClosed) as closing:
            while True:
                opened.recv(20)
    assert closing.value.rcvd.code == code


def next_watch(opened):
    while (event := json.loads(opened.recv(20)))["type"] != "watch.set":
        pass
    return event["data"]["watch_id"]


def set_watch(investor, below):
    return investor.submit("watches", symbol="005930.KS", below=below)["id"]


def test_only_an_investors_own_pages_and_programs_connect(investor):
    browser = browser_of(investor)
    with socket(browser, origin=browser.url) as opened:
        assert set_watch(investor, "1000") == next_watch(opened)
    for client, options in [
        (investor, {}),
        (investor, {"Authorization": "Bearer hama_made_up"}),
        (browser, {"origin": "http://elsewhere.example"}),
        (browser, {"origin": "http://127.0.0.1:1"}),
        (browser, {"origin": "null"}),
        (browser, {"path": "/ws/other"}),
    ]:
        with pytest.raises(InvalidStatus, match="403"):
            socket(client, **options)


def test_another_users_events_never_arrive(product, investor):
    neighbour = product.new_investor()
    with investor.events() as mine, neighbour.events() as theirs:
        first, second = set_watch(neighbour, "1000"), set_watch(investor, "1000")
        # Events keep their order, so the neighbour's would have come first.
        assert (next_watch(theirs), next_watch(mine)) == (first, second)


def test_each_way_to_end_a_sign_in_closes_its_sockets_and_no_others(investor, keep_open):
    phone, laptop, tablet = (browser_of(investor) for _ in range(3))
    program, on_laptop = (keep_open(each) for each in (investor.events(), socket(laptop)))
    with closed_with(SIGNED_OUT, socket(phone)):
        submit(phone, "/logout")
    assert set_watch(investor, "1000") == next_watch(on_laptop) == next_watch(program)

    [revoke] = lxml.html.fromstring(tablet.page("/settings/security")).xpath(
        "//form/@action[contains(., 'revoke')]"
    )
    with closed_with(SIGNED_OUT, program):
        submit(tablet, revoke)

    with closed_with(SIGNED_OUT, on_laptop):
        new = "another long password"
        submit(
            tablet, "/settings/security/password", oldpassword=investor.password, password1=new, password2=new
        )


def test_a_socket_that_sends_too_much_is_closed(investor, settings):
    opened = investor.events()
    with closed_with(1009, opened):
        opened.send("x" * (settings.SOCKET_MESSAGE_BYTES + 1))
