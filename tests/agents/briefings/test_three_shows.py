"""Seoul's close and the week in review, as they are asked for and scheduled beside New York's."""

from datetime import date, datetime

import pytest

from agents.briefings import schedule
from agents.understanding import rules
from agents.understanding.memory import Memory
from market import clock, store
from tests.support.investors import give
from tests.support.jobs import run_jobs
from tests.support.pages import press, signed_in, text, tree
from tests.support.shows import said


def set_clock(seoul_time):
    clock.set_to(datetime.fromisoformat(f"{seoul_time}+09:00"))


def test_three_shows_of_one_date_are_all_kept(api, user, account):
    give(account, "005930.KS", 3)
    set_clock("2026-01-10T09:00")
    asked = [{}, {"market": "KRX"}, {"kind": "week"}]
    _, seoul, _ = [api.run("briefings", date="20260109", **each)["briefing_result"] for each in asked]
    assert seoul["user_tickers"] == ["005930.KS"] and "연습" in said(seoul, "opening")
    listed = {(each["market"], each["kind"]) for each in api.read("briefings")["results"]}
    assert listed == {("US", "daily"), ("KRX", "daily"), ("US", "week")}
    assert [each["id"] for each in api.read("briefings?market=KRX")["results"]] == [seoul["briefing_id"]]
    rows = [row.findtext(".//strong") for row in tree(signed_in(user).get("/briefings")).find_class("row")]
    assert len(set(rows)) == 3 and all("2026" in row for row in rows)


@pytest.mark.parametrize(
    ("body", "code", "named"),
    [
        ({"market": "KRX", "date": "20251003"}, "not_a_trading_day", "20251002"),
        ({"market": "KRX", "date": "20251224"}, "unfinished_day", "서울"),
        ({"kind": "week", "date": "20251222"}, "unfinished_week", "20251219"),
    ],
)
def test_a_day_or_week_without_a_close_is_refused(api, body, code, named):
    response = api.post("/api/v1/briefings", body)
    assert (response.status_code, response.json()["code"]) == (400, code)
    assert named in response.json()["detail"]


def test_the_closing_agent_closes_a_callers_script_on_seoul(api):
    turn = {"speaker": "해설자", "text": "코스피가 1% 올랐습니다.", "sources": []}
    closed = api.run("briefings/closing", date="20251223", market="KRX", scripts=[turn])["briefing_result"]
    assert "이제 뉴욕" in " ".join(each["text"] for each in closed["closing_turns"])


@pytest.mark.parametrize(
    ("before", "due", "shows"),
    [
        ("2026-01-08T17:29", "2026-01-08T17:30", [("2026-01-08", "seoul")]),
        ("2026-01-10T07:59", "2026-01-10T08:00", [("2026-01-09", "new_york"), ("2026-01-09", "week")]),
    ],
)
def test_each_show_is_started_once_at_its_hour(user, settings, before, due, shows):
    settings.BRIEFING_SCHEDULED = True
    set_clock(before)
    schedule.start_due()
    run_jobs()
    earlier = list(user.briefings.values_list("pk", flat=True))
    set_clock(due)
    assert (schedule.start_due(), schedule.start_due()) == (len(shows), 0)
    run_jobs()
    written = user.briefings.filter(status="ready").exclude(pk__in=earlier)
    assert sorted((str(each.date), each.show) for each in written) == shows


def test_a_show_on_named_stocks_does_not_stand_in_for_the_scheduled_one(api, user, settings):
    settings.BRIEFING_SCHEDULED = True
    api.run("briefings", user_tickers=["NVDA"])
    schedule.start_due()
    run_jobs()
    assert sorted(each.named for each in user.briefings.filter(market="US")) == [False, True]


@pytest.mark.parametrize(
    ("message", "market", "week", "day", "tickers"),
    [
        ("Briefing on Samsung Electronics and Nvidia", "US", False, None, ["005930.KS", "NVDA"]),
        ("카카오랑 현대차 브리핑 해줘", "KRX", False, None, ["035720.KS", "005380.KS"]),
        ("어젯밤 미국장 브리핑, 삼성전자 위주로", "US", False, None, ["005930.KS"]),
        ("국장 마감 브리핑", "KRX", False, None, None),
        ("코스피 브리핑", "KRX", False, None, None),
        ("어제 서울 마감 브리핑 들려줘", "KRX", False, "20251223", None),
        ("Play the Seoul briefing", "KRX", False, None, None),
        ("주간 브리핑", "US", True, None, None),
        ("지난주 브리핑 틀어줘", "US", True, None, None),
        ("Give me the week in review", "US", True, None, None),
    ],
)
def test_chat_tells_the_shows_apart(db, message, market, week, day, tickers):
    [request] = rules.read(message, Memory()).requests
    assert (request.market, request.week, request.date, request.user_tickers) == (market, week, day, tickers)


def test_the_page_writes_the_show_that_was_chosen(user):
    client = signed_in(user)
    press(client, client.get("/briefings"), "만들기", show="seoul", date="2025-12-22")
    assert "오늘의 서울 증시" in text(client.get(user.briefings.get().get_absolute_url()))


def test_an_old_shows_price_chip_opens_that_days_close(api, user):
    show = api.run("briefings", date="20251210", market="KRX", user_tickers=["005930"])["briefing_result"]
    client, path = signed_in(user), "/stocks/005930.KS/close/20251210"
    assert tree(client.get(f"/briefings/{show['briefing_id']}")).xpath("//a[@href = $path]", path=path)
    bars = store.view().prices(["005930.KS"])["005930.KS"].finished
    then, now = bars.through(date(2025, 12, 10)).close[-1], bars.close[-1]
    assert f"{then:,.0f}" in text(client.get(path)) and f"{now:,.0f}" not in text(client.get(path))
    for wrong in ("005930.KS/close/20991231", "005930.KS/close/soon", "NOSUCH/close/20251210"):
        assert client.get(f"/stocks/{wrong}").status_code == 404
