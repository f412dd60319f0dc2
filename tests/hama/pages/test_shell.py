import re
from datetime import datetime

import pytest
from django.template import Context, Template
from django.test import Client

from hama.pages import event_words, home, menu
from hama.settings import ASSET_DIR
from market import clock
from tests.support.pages import press, signed_in, text, tree
from tests.support.trades import trade

RECORDED_TYPE = re.compile(r'events\.record\(\s*[\w.]+,\s*"([\w.]+)"')


def test_the_banner_steps_to_each_close_and_open_once(user):
    client = signed_in(user)
    morning = client.get("/chat")
    assert "가상 시세" in text(morning)

    press(client, morning, "한국 마감으로 이동")
    afternoon = press(client, morning, "한국 마감으로 이동")
    assert clock.now() == datetime.fromisoformat("2025-12-24T15:30+09:00")

    press(client, afternoon, "미국 개장으로 이동")
    assert clock.now() == datetime.fromisoformat("2025-12-24T23:30+09:00")


def test_a_live_server_has_no_clock_to_move(user, settings):
    settings.MARKET_MODE = "live"
    client = signed_in(user)

    assert not tree(client.get("/chat")).xpath("//time")
    assert client.post("/demo/step", {"at": "2030-01-01T00:00+09:00"}).status_code == 404


def test_the_audit_trail_reads_as_sentences(user, account):
    trade(account)

    lines = [row.text.strip() for row in tree(signed_in(user).get("/orders/activity")).xpath("//main//li//a")]

    assert lines[0].startswith("체결: 삼성전자 10주 사기 (10주 × ")
    assert lines[-1] == "승인 요청: 삼성전자 10주 사기"


def test_every_type_of_event_has_its_words():
    packages = ("hama", "accounts", "agents", "briefing", "portfolio", "trading")
    sources = (path.read_text() for package in packages for path in (ASSET_DIR / package).rglob("*.py"))
    recorded = {type for source in sources for type in RECORDED_TYPE.findall(source)}

    assert "token.issued" in recorded
    assert recorded - {*event_words.WORDINGS, *event_words.NOT_HISTORY} == set()


def test_errors_are_pages_for_people_and_json_for_programs(user, monkeypatch):
    client = Client(raise_request_exception=False, enforce_csrf_checks=True)
    client.force_login(user)
    monkeypatch.setattr(home.mine, "open_accounts", lambda user: 1 / 0)

    answers = [
        client.get("/", HTTP_HOST="unknown.invalid"),
        client.post("/chat"),
        client.get("/x"),
        client.get("/"),
    ]

    assert [(answer.status_code, tree(answer).findtext(".//h1")) for answer in answers] == [
        (400, "읽을 수 없는 요청이에요"),
        (403, "오래된 페이지예요"),
        (404, "페이지를 찾을 수 없어요"),
        (500, "서버에 문제가 생겼어요"),
    ]
    assert client.get("/api/v1/x").json()["code"] == "not_found"


@pytest.mark.parametrize(
    ("tag", "value", "drawn"),
    [
        ("sparkline value", [3, None, float("nan"), 1], ['points="0.0,0.0 100.0,100.0"']),
        ("sparkline value", [2, 2], ['points="0.0,50.0 100.0,50.0"']),
        ("sparkline value", [2], []),
        ("bar value", 1.5, ['width="100.00%"']),
        ("bar value", None, []),
        (
            "allocation value",
            [(name, 0.1) for name in "abcdefghij"],
            ['width="10.00%"'] * 8 + ['width="20.00%"'],
        ),
    ],
)
def test_drawings_show_only_what_is_known(tag, value, drawn):
    svg = Template("{% load drawings %}{% " + tag + " %}").render(Context({"value": value}))

    assert re.findall(r'(?:points|width)="[^"]+"', svg) == drawn


def test_every_page_of_the_menu_opens_and_is_marked_there(user):
    client = signed_in(user)

    for section in menu.SECTIONS:
        for tab in section.tabs or (section,):
            marked = tree(client.get(tab.url)).xpath(
                "//nav[@class='nav' or @class='nav more' or @class='tabs']/a[@aria-current]/@href"
            )
            assert set(marked) == {section.url, tab.url}
