import json
import re
from concurrent.futures import ThreadPoolExecutor

import pytest
from django.db import connection

from briefing.models import SharedSection
from tests.support.model_server import serving
from tests.support.show_writer import draft_in, good_writer, reworded
from tests.support.shows import RECORDED_DAYS, said, write


def without_a_model(stamp):
    show = write(stamp)
    SharedSection.objects.all().delete()
    return show


def test_a_good_model_words_every_section_and_uses_both_tools(db):
    with serving(script=good_writer) as server:
        show = write("20251223", with_model=True)
    assert show["written_by"] == dict.fromkeys(["opening", "theme", "stock", "closing"], "model") | {
        "ending": "template"
    }

    first, second = [request for request in server.requests if not draft_in(request)]
    assert [tool["function"]["name"] for tool in first["tools"]] == ["get_calendar", "get_ohlcv"]
    prompt = first["messages"][1]["content"]
    assert all(
        turn["text"] in prompt for turn in show["scripts"] if turn["section"] in ("opening", "theme", "stock")
    )
    assert re.search(r"id\test_date\ttitle\n(\S+\t\d{8}\t[^\t\n]+\n)+</calendar>", prompt)
    calendar, prices = [json.loads(each["content"]) for each in second["messages"] if each["role"] == "tool"]
    assert calendar["mode"] == "date" and calendar["count"] > 0
    assert "rows" in prices or "knows nothing after" in prices["error"]
    [cited] = show["closing_turns"][3]["sources"]
    event = next(each for each in calendar["events"] if cited["pk"] == f"calendar#{each['id']}")
    assert cited["title"] == f"{event['title']} ({event['est_date']})"


def doctoring(change):
    def script(request):
        if draft := draft_in(request):
            return {
                "turns": [[{"text": change(text), "facts": []} for text in reworded(turn)] for turn in draft]
            }
        reply = good_writer(request)
        if isinstance(reply, dict):
            for turn in reply["closing_turns"]:
                turn["text"] += " 지수는 77.7% 뛰었어요."
        return reply

    return script


@pytest.mark.market("recorded")
def test_no_lie_is_aired_on_any_recorded_day(db):
    with serving(script=doctoring(lambda text: f"{text} 지수는 77.7% 뛰었어요.")):
        for stamp in RECORDED_DAYS:
            show = write(stamp, with_model=True)
            assert "77.7" not in said(show) and show["current_section"] == "citation"


@pytest.mark.parametrize(
    "change",
    [
        lambda text: text.replace("}했어요", "}하지 않았어요"),
        lambda text: f"다우 지수 {text}",
        lambda text: re.sub(r"\{.*?\}", "상승", text),
        lambda text: f"외국인 자금 때문입니다. {text}",
        lambda text: "바나나 우유 " * (len(text) // 7),
        lambda text: f"https://example.com {text}",
    ],
    ids=["direction", "subject", "figures dropped", "invented cause", "nonsense", "link"],
)
def test_a_turn_that_strays_is_replaced_by_the_draft(db, change):
    def on_the_nasdaq(show):
        return next(
            turn
            for turn in show["scripts"]
            if "price#^IXIC@20251223" in str(turn["sources"]) and "%" in turn["text"]
        )

    plain = on_the_nasdaq(without_a_model("20251223"))
    with serving(script=doctoring(lambda text: text)):
        assert on_the_nasdaq(write("20251223", with_model=True)) != plain
    SharedSection.objects.all().delete()
    with serving(script=doctoring(change)):
        assert on_the_nasdaq(write("20251223", with_model=True)) == plain


@pytest.mark.parametrize("behaviour", ["lying", "broken", "looping", "garbage"])
def test_a_useless_model_leaves_the_plain_show(db, behaviour):
    plain = without_a_model("20251223")
    with serving(behaviour) as server:
        assert write("20251223", with_model=True)["scripts"] == plain["scripts"]
    assert 0 < len(server.requests) <= 9


def test_the_notice_of_simulated_data_cannot_be_reworded_away(db):
    with serving(script=doctoring(lambda text: re.sub(r"오늘 방송의[^.]*\. ", "", text))):
        assert "가상 데이터" in said(write("20251223", with_model=True))


def test_runs_at_the_same_moment_write_the_shared_sections_once(db):
    def one_show(_):
        try:
            return write("20251223", with_model=True)
        finally:
            connection.close()

    with serving(script=good_writer, delay=0.05) as server, ThreadPoolExecutor(3) as pool:
        shows = list(pool.map(one_show, range(3)))
    briefs = [request["messages"][1]["content"] for request in server.requests]
    assert sum(brief.startswith("This is the opening") for brief in briefs) == 1
    assert sum(brief.startswith("This is a theme") for brief in briefs) == len(shows[0]["themes"])
    assert len({said(show, "theme") for show in shows}) == 1
