import copy
import json

import pytest

from briefing.closing import tools
from briefing.closing.graph import close
from briefing.context import ShowContext
from briefing.evidence.events import agenda
from llm.client import Model
from llm.tools import run_tools
from tests.support.model_server import Allowance, call_tools, serving
from tests.support.show_writer import good_writer
from tests.support.shows import day_of

recorded = pytest.mark.market("recorded")

SCRIPT = [
    {"speaker": "진행자", "text": "오늘 시장은 어땠나요?", "note": {"kept": True}},
    {
        "speaker": "해설자",
        "text": "네, 구리 가격이 7.7% 뛰었습니다. 이는 드문 일입니다.",
        "sources": [{"pk": "a#1", "title": "구리"}, {"type": "chart"}],
    },
]


def ask(stamp, **call):
    day = day_of(stamp)
    bound = tools.for_run(day, [event.to_json() for event in agenda(day)])
    [answer] = run_tools({"tool_calls": call_tools(**call)}, bound)
    return json.loads(answer["content"])


def test_alone_it_recaps_the_callers_script_and_leaves_it_as_it_was(db):
    closed = close(day_of("20251223"), copy.deepcopy(SCRIPT), ShowContext())
    assert closed["scripts"] == SCRIPT + closed["closing_turns"] and closed["current_section"] == "closing"
    recap = closed["closing_turns"][1]
    assert "구리 가격이 7.7% 뛰었습니다." in recap["text"]
    assert recap["sources"] == [{"pk": "a#1", "title": "구리"}]
    assert "calendar" not in closed


@pytest.mark.parametrize("text", ["왜요?", "네.", "가" * 5000, "up 3% " * 500])
def test_any_well_formed_script_gets_a_whole_closing(db, text):
    closed = close(day_of("20251223"), [{"speaker": "진행자", "text": text}], ShowContext())
    assert 4 <= len(closed["closing_turns"]) <= 8
    assert len(closed["closing_turns"][1]["text"]) < 700


def closed_by(edit, wrap="{}"):
    def script(request):
        reply = good_writer(request)
        if isinstance(reply, dict):
            edit(reply["closing_turns"])
            return wrap.format(json.dumps(reply))
        return reply

    with serving(script=script):
        return close(day_of("20251223"), SCRIPT, ShowContext(Model(Allowance())))


@pytest.mark.parametrize("wrap", ["{}", "```json\n{}\n```"])
def test_a_models_recap_may_repeat_the_script_but_adds_no_source(db, wrap):
    recap = {
        "text": "구리가 7.7% 올랐어요.",
        "sources": [{"pk": "a#1", "title": "딴 이름"}, {"pk": "news#made-up"}],
    }
    closed = closed_by(lambda turns: turns[1].update(recap), wrap)
    assert closed["written_by"] == "model"
    assert closed["closing_turns"][1]["sources"] == [{"pk": "a#1", "title": "구리"}]


@pytest.mark.parametrize(
    "edit",
    [
        lambda turns: turns[3].update(text="예상치는 7.7%예요."),
        lambda turns: turns[3].update(text="중요한 발표가 있어요.", sources=[]),
        lambda turns: turns.extend(turns[:4]),
        lambda turns: turns.__delitem__(slice(0, 2)),
    ],
    ids=["the script's figure as a forecast", "no citation", "too long", "too short"],
)
def test_an_unsound_closing_is_replaced(db, edit):
    assert closed_by(edit)["written_by"] == "template"


@recorded
def test_get_calendar_has_the_two_shapes_and_no_later_result(db):
    found = ask("20251222", get_calendar={"id": 150987})
    assert (found["mode"], found["found"], found["event"]["forecast"], found["event"]["actual"]) == (
        "id",
        True,
        "3.3%",
        None,
    )
    assert ask("20251222", get_calendar={"id": "1"})["found"] is False
    for dates in (["20251223", "20251224"], "20251223, 20251224"):
        listed = ask("20251222", get_calendar={"date": dates})
        assert listed["dates"] == ["20251223", "20251224"] and listed["count"] == len(listed["events"]) > 12


@recorded
def test_a_later_estimate_does_not_give_away_the_first(db):
    final = ask("20251222", get_calendar={"date": "20260122"})["events"]
    assert "Final GDP q/q" in [event["title"] for event in final]
    assert "4.3%" not in json.dumps(final)


@recorded
def test_the_calendars_reach_is_a_setting(db, settings):
    events = agenda(day_of("20251222"))
    assert max(event.est_date for event in events) == "20260130"
    assert {event.impact for event in events if event.est_date > "20251229"} == {3}
    assert {event.impact for event in events} == {1, 2, 3}
    settings.BRIEFING_CALENDAR_DAYS, settings.BRIEFING_HIGH_IMPACT_MONTHS = 1, 0
    events = agenda(day_of("20251222"))
    assert max(event.est_date for event in events) == "20251231"
    assert {event.impact for event in events if event.est_date > "20251223"} == {3}


def test_get_ohlcv_stops_at_the_show_and_at_200_rows(db):
    span = {"ticker": "^GSPC", "start_date": "2020-01-01", "end_date": "20261231"}
    daily = ask("20251222", get_ohlcv=span)
    assert len(daily["rows"]) == 200 and daily["truncated"] and daily["rows"][-1]["date"] == "2025-12-22"
    december = [row for row in daily["rows"] if row["date"] >= "2025-12"]
    month = ask("20251222", get_ohlcv=span | {"interval": "1mo"})["rows"][-1]
    assert (month["open"], month["close"]) == (december[0]["open"], december[-1]["close"])
    assert month["high"] == max(row["high"] for row in december)


@pytest.mark.parametrize(
    ("call", "named"),
    [
        ({"get_calendar": {}}, "id"),
        ({"get_calendar": {"date": "tomorrow"}}, "tomorrow"),
        ({"get_ohlcv": {"ticker": "NOPE9", "start_date": "20251201", "end_date": "20251202"}}, "NOPE9"),
        ({"get_ohlcv": {"ticker": "AAPL", "start_date": "20251203", "end_date": "20251202"}}, "start_date"),
        ({"get_ohlcv": {"ticker": "AAPL", "start_date": "20251223", "end_date": "20251224"}}, "2025-12-22"),
        (
            {
                "get_ohlcv": {
                    "ticker": "AAPL",
                    "start_date": "20251201",
                    "end_date": "20251202",
                    "interval": "5m",
                }
            },
            "interval",
        ),
    ],
)
def test_bad_arguments_get_an_error_that_names_the_fault(db, call, named):
    assert named in ask("20251222", **call)["error"]
