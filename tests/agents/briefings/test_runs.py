"""Briefings as they are asked for: by REST, in chat, on a schedule and at the terminal."""

import json
import threading
from datetime import datetime
from io import StringIO

import pytest
from django.core.management import CommandError, call_command

from accounts.models import Event
from agents.briefings import schedule
from agents.runs.models import Run
from briefing.models import Briefing
from briefing.sections import stock
from market import clock
from tests.support.investors import Api, give
from tests.support.jobs import run_jobs
from tests.support.model_server import ModelServer
from tests.support.pages import signed_in
from tests.support.show_writer import draft_in, good_writer
from tests.support.shows import said
from tests.support.trades import move_clock

TURN = {"speaker": "해설자", "text": "금값이 2% 올랐습니다.", "sources": []}


@pytest.fixture(autouse=True)
def scheduled(settings):
    settings.BRIEFING_SCHEDULED = True


def pushed(user):
    events = Event.objects.filter(user=user, type__startswith="briefing.").order_by("pk")
    return [(event.type, event.data.get("section")) for event in events]


WHOLE_SHOW = [
    *(("briefing.section", section) for section in ("opening", "theme", "stock")),
    ("briefing.closing", "closing"),
    ("briefing.section", "ending"),
    ("briefing.ready", None),
]


def test_a_show_covers_holdings_and_watchlist_and_is_pushed_and_kept(api, user, account, other_user):
    give(account, "AAPL", 3)
    give(account, "005930.KS", 3)
    user.watchlist.create(symbol="TSLA")
    run = api.run("briefings", date="20251223")
    show = run["briefing_result"]
    assert (run["status"], run["intent"], show["user_tickers"]) == ("done", "briefing", ["AAPL", "TSLA"])
    assert all(name in said(show, "stock") for name in ("애플", "테슬라", "삼성전자"))
    assert pushed(user) == WHOLE_SHOW and len(run["steps"]) >= 6

    [kept] = api.read("briefings")["results"]
    assert kept == api.read(f"briefings/{kept['id']}")
    assert (kept["date"], kept["status"], kept["scripts"]) == ("20251223", "ready", show["scripts"])
    assert Api(other_user).get(f"/api/v1/briefings/{kept['id']}").status_code == 404


def test_named_tickers_are_all_covered_in_a_show_beside_the_newest_daily_one(api, user):
    daily = [api.run("briefings", date="20251223")["briefing_result"]["briefing_id"] for _ in range(2)][-1]
    show = api.run("briefings", date="20251223", user_tickers=["nvda", "애플", "MSFT", "005930"])[
        "briefing_result"
    ]
    assert all(name in said(show, "stock") for name in ("엔비디아", "애플", "마이크로소프트", "삼성전자"))
    assert "삼성전자는 12월 23일 서울 증시에서" in said(show, "stock")
    assert "물어보신" in said(show, "stock") and "보유" not in said(show, "stock")
    listed = {each["id"]: each["named"] for each in api.read("briefings")["results"]}
    assert listed == {daily: False, show["briefing_id"]: True}
    home = signed_in(user).get("/").text
    assert f'"/briefings/{daily}"' in home.partition('class="well row"')[2][:40]


def test_chat_gives_the_last_close_with_a_link(api):
    run = api.chat("어젯밤 미국장 브리핑, 내 종목 위주로")
    assert run["briefing_result"]["date"] == "20251223"
    assert run["final_response"]["links"][0]["url"] == Briefing.objects.get().get_absolute_url()


@pytest.mark.parametrize(
    ("date", "code", "last"),
    [
        ("20251220", "not_a_trading_day", "20251219"),
        ("20251127", "not_a_trading_day", "20251126"),
        ("20251224", "unfinished_day", "20251223"),
        ("99991231", "unfinished_day", "20251223"),
        ("2025-12-23", "malformed_date", "YYYYMMDD"),
        ("20250230", "malformed_date", "YYYYMMDD"),
        ("00010101", "date_too_early", "2000"),
    ],
)
def test_a_day_without_a_close_is_refused(api, date, code, last):
    for path, body in (("briefings", {}), ("briefings/closing", {"scripts": [TURN]})):
        response = api.post(f"/api/v1/{path}", {"date": date, **body})
        assert (response.status_code, response.json()["code"]) == (400, code)
        assert last in response.json()["detail"]
    assert not Run.objects.exists()


def test_a_closing_is_appended_to_the_callers_turns(api, user):
    turns = [{"speaker": "진행자", "text": "  그대로  ", "extra": 1}, TURN]
    result = api.run("briefings/closing", date="20251223", scripts=turns)["briefing_result"]
    assert result["scripts"] == turns + result["closing_turns"] and result["current_section"] == "closing"
    assert pushed(user) == [("briefing.closing", "closing")]


@pytest.mark.parametrize(
    ("scripts", "place"),
    [
        ("text", "scripts"),
        ([], "scripts"),
        ([TURN] * 201, "scripts"),
        ([TURN, 3], "scripts[1]"),
        ([TURN | {"speaker": ["host"]}], "scripts[0].speaker"),
        ([TURN | {"text": " "}], "scripts[0].text"),
        ([TURN | {"sources": ["x"]}], "scripts[0].sources"),
    ],
)
def test_a_malformed_script_is_refused_by_its_fault(api, scripts, place):
    response = api.post("/api/v1/briefings/closing", {"date": "20251223", "scripts": scripts})
    assert response.status_code == 400 and list(response.json()["fields"]) == [place]


def test_a_killed_run_resumes_without_rewriting_finished_sections(start_product):
    closing_begun, killed = threading.Event(), threading.Event()

    def script(request):
        if not draft_in(request):
            closing_begun.set()
            killed.wait(60)
        return good_writer(request)

    with ModelServer(script=script) as model:
        product = start_product(settings={"OPENAI_BASE_URL": model.url, "HAMA_BRIEFING_SCHEDULED": "false"})
        investor = product.new_investor()
        run = investor.submit("briefings", date="20251223")
        assert closing_begun.wait(60)
        product.child("long_runs").kill()
        [(before,)] = product.query("SELECT scripts FROM briefing_briefing")
        model.requests.clear()
        killed.set()
        assert investor.read(f"runs/{run['id']}?wait=60")["status"] == "done"

    [show] = investor.read("briefings")["results"]
    sections = [turn["section"] for turn in show["scripts"]]
    assert show["scripts"][: len(before)] == before and sections.index("closing") == len(before) > 0
    assert model.requests and not any(map(draft_in, model.requests))
    pushes = "SELECT type, data->>'section' FROM accounts_event WHERE type LIKE 'briefing.%' ORDER BY id"
    assert product.query(pushes) == WHOLE_SHOW


def test_a_failed_show_is_marked_as_stopped(api, monkeypatch):
    monkeypatch.delattr(stock, "draft")
    assert api.run("briefings")["status"] == "failed"
    assert Briefing.objects.get().status == "stopped" and api.read("briefings")["results"] == []


@pytest.mark.parametrize(
    ("due", "date"),
    [
        ("2025-07-16T07:00", "2025-07-15"),
        ("2025-12-23T08:00", "2025-12-22"),
        ("2025-12-25T05:00", "2025-12-24"),
    ],
    ids=["summer time", "winter time", "early close"],
)
def test_the_schedule_starts_two_hours_after_the_close_once_for_each_user(user, other_user, due, date):
    other_user.profile.language = "en"
    other_user.profile.save()
    at = datetime.fromisoformat(f"{due}+09:00")
    clock.set_to(at.replace(hour=at.hour - 1, minute=59))
    schedule.start_due()
    new_york = {"request__market": "US", "request__week": False}
    assert not Run.objects.filter(request__date=date.replace("-", ""), **new_york).exists()
    Run.objects.update(status="cancelled")

    clock.set_to(at)
    assert (schedule.start_due(), schedule.start_due()) == (2, 0)
    run_jobs()
    written = Briefing.objects.filter(date=date, status="ready").order_by("user")
    assert [(each.user, each.language) for each in written] == [(user, "ko"), (other_user, "en")]


def test_moving_the_demos_clock_past_the_close_writes_the_briefing(user):
    move_clock("2025-12-25 09:00")
    written = [(str(each.date), each.show, each.status) for each in user.briefings.all()]
    assert written == [("2025-12-24", "new_york", "ready")]


def test_the_schedule_passes_over_one_who_has_already_asked(api, other_user):
    api.run("briefings")
    assert schedule.start_due() == 1


def terminal(*arguments):
    out, progress = StringIO(), StringIO()
    call_command(*arguments, stdout=out, stderr=progress)
    return out.getvalue(), progress.getvalue()


def test_the_commands_print_a_show_and_close_a_file(user, tmp_path):
    markdown, progress = terminal("briefing", "--date", "20251222", "--user", user.username)
    assert "**진행자**" in markdown and progress.count("✓") == 6 and user.briefings.get().status == "ready"

    show = json.loads(terminal("briefing", "--json", "--tickers", "NVDA,AAPL")[0])
    body = [turn for turn in show["scripts"] if turn["section"] in ("opening", "theme")]
    (path := tmp_path / "script.json").write_text(json.dumps(body))
    closed = json.loads(terminal("closing", "--date", "20251223", str(path))[0])
    assert closed["scripts"] == body + closed["closing_turns"]
    with pytest.raises(CommandError, match="20251219"):
        terminal("briefing", "--date", "20251221")
