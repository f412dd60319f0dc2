"""Whole shows, with no model."""

import re
from datetime import date

import pytest
from django.utils import translation

from briefing import script
from briefing.sections import citation
from market import listing, series
from market.bars import Bars
from market.models import CalendarEvent, Headline
from tests.support.shows import RECORDED_DAYS, day_of, said, write

recorded = pytest.mark.market("recorded")


@recorded
@pytest.mark.parametrize(("language", "step"), [("ko", 1), ("en", 4)])
def test_every_recorded_day_is_a_whole_sourced_show(db, caplog, language, step):
    for stamp in RECORDED_DAYS[::step]:
        with translation.override(language):
            show = write(stamp)
        sections = [turn["section"] for turn in show["scripts"]]
        assert list(dict.fromkeys(sections)) == ["opening", "theme", "stock", "closing", "ending"]
        assert 1 <= len(show["themes"]) <= 3 and 4 <= len(show["closing_turns"]) <= 8
        assert 5 <= script.minutes(show["scripts"], language) <= 8, stamp
        assert show["current_section"] == "citation"
        assert bool(re.search("[가-힣]", said(show))) == (language == "ko")
        assert not re.search(r"[{}]|None(?! of)|\bnan\b", said(show))
        for source in (source for source in show["sources"] if source["pk"].startswith("news#")):
            quoted = Headline.objects.get(key__startswith=source["pk"].removeprefix("news#"))
            assert quoted.known_at <= day_of(stamp).as_of
    assert not caplog.records, "no sentence of the template had to be cut"


@recorded
def test_the_eve_of_a_release_knows_its_forecast_and_not_its_result(db):
    show = write("20251222")
    [announcement] = [turn for turn in show["closing_turns"] if "GDP" in turn["text"]]
    assert {"pk": "calendar#150987", "title": "Prelim GDP q/q (20251223)"} in announcement["sources"]
    assert all(part in announcement["text"] for part in ("3.3%", "3.8%", "오전 8시 30분", "밤 10시 30분"))
    assert "4.3%" not in said(show)


@recorded
def test_the_day_of_a_release_reports_it_and_looks_further_ahead(db):
    show = write("20251223")
    assert "4.3%" in said(show, "theme")
    earlier = script.citations(
        turn for turn in show["scripts"] if turn["section"] in ("opening", "theme", "stock")
    )
    new = [
        pk.removeprefix("calendar#") for pk in script.citations(show["closing_turns"]) if pk not in earlier
    ]
    events = CalendarEvent.objects.filter(event_id__in=new)
    assert len(events) == len(new) > 1
    assert all(event.date > date(2025, 12, 23) for event in events)


@pytest.mark.parametrize("lie", ["9.9% 올랐", "0.0001% 내렸"])
def test_the_citation_check_catches_a_changed_figure(db, lie):
    show = write("20251223")
    turn = next(
        turn for turn in show["scripts"] if re.search(r"[\d.]+% (올랐|상승했|내렸|하락했)", turn["text"])
    )
    turn["text"] = re.sub(r"[\d.]+% (올랐|상승했|내렸|하락했)", lie, turn["text"], count=1)
    with pytest.raises(citation.UnsupportedScript):
        citation.confirm(show["scripts"], show["sections"])


def test_a_figure_needs_its_own_turn_to_cite_it(db):
    show = write("20251223")
    show["scripts"][1]["sources"] = []
    with pytest.raises(citation.UnsupportedScript):
        citation.confirm(show["scripts"], show["sections"])


def test_a_simulated_market_says_so_and_an_early_close_is_mentioned(db, caplog):
    show = write("20251224")
    assert "가상 데이터" in said(show, "opening") and "오후 1시에 조기 폐장" in said(show, "opening")
    assert "12월 26일 금요일 오전 9시" in said(show, "ending")
    assert not caplog.records


def test_korean_holdings_are_tied_to_the_sectors_that_moved(db):
    shows = [said(write(stamp, korean=["005930.KS"]), "stock") for stamp in RECORDED_DAYS[:4]]
    assert all("삼성전자" in text for text in shows)
    assert any(re.search(r"정보기술 업종.*%", text) for text in shows)


def test_the_short_length_covers_one_theme(db, settings):
    standard = write("20251223")
    settings.BRIEFING_LENGTH = "short"
    short = write("20251223")
    assert len(short["themes"]) == 1 < len(standard["themes"])
    assert script.minutes(short["scripts"], "ko") < 5


@pytest.mark.market("empty")
def test_what_is_missing_is_said_and_the_show_goes_on(db, caplog):
    listing.install_builtin()
    show = write("20251223")
    assert "뉴스 자료를 받지 못해서" in said(show, "opening") and "시세를 받지 못했습니다" in said(
        show, "opening"
    )
    assert "엔비디아" in said(show, "stock") and "시세를 받지 못했습니다" in said(show, "stock")
    assert "경제 일정 자료를 받지 못해서" in said(show, "closing")
    assert "%" not in said(show) and show["current_section"] == "citation"
    assert not caplog.records

    series.save("CL=F", Bars.of(["2025-12-22", "2025-12-23"], *[[60, 63]] * 5), "test")
    assert "63달러" in said(write("20251223"), "opening"), "the shared opening is not stuck with the outage"
