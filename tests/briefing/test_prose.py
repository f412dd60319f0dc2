import csv
import json
import unicodedata
from datetime import datetime
from decimal import Decimal

import pytest
from django.utils import translation

from briefing import script_file
from briefing.evidence.events import Event
from briefing.evidence.news import aloud
from briefing.prose import phrasebook, spoken
from foundation.errors import Refusal
from llm.grounding import check
from market.release_names import describe


@pytest.mark.parametrize(
    ("value", "unit", "korean", "english"),
    [
        ("214000", "cases", "21만 4천 건", "214,000"),
        ("7610000", "cases", "761만 건", "7.61 million"),
        ("-29000", "people", "마이너스 2만 9천 명", "minus 29,000"),
        ("-56800000000", "dollars", "마이너스 568억 달러", "minus 56.8 billion dollars"),
        ("0.0", "percent", "0.0%", "0.0%"),
        ("47.9", "", "47.9", "47.9"),
    ],
)
def test_a_reading_is_said_as_a_newsreader_would(value, unit, korean, english):
    assert spoken.reading(Decimal(value), unit) == korean
    with translation.override("en"):
        assert spoken.reading(Decimal(value), unit) == english


def test_seouls_time_says_when_it_is_the_next_day():
    eastern = datetime.fromisoformat("2026-01-28T14:00-05:00")
    assert spoken.moment(eastern) == "1월 28일 수요일 오후 2시"
    assert spoken.moment(datetime.fromisoformat("2026-01-29T04:00+09:00"), after=eastern) == "목요일 새벽 4시"
    assert spoken.moment(datetime.fromisoformat("2026-01-29T00:00+09:00"), after=eastern) == "목요일 새벽 0시"


def test_a_headline_is_read_without_its_packaging():
    assert (
        aloud("[속보] 美증시, '관세 쇼크'에 급락…나스닥 2%↓ - 어느신문")
        == "미국 증시, 관세 쇼크에 급락, 나스닥 2% 하락"
    )


def test_both_languages_have_every_phrase():
    one_language_only = {
        "news.outlet",
        "news.in_english",
        "news.foreign",
        "news.foreign_related",
        "news.foreign_topics",
    }
    assert phrasebook.load("ko").keys() ^ phrasebook.load("en").keys() == one_language_only


@pytest.mark.parametrize(
    "titles",
    [
        ("CPI y/y", "Inflation Rate YoY"),
        ("Unemployment Claims", "Initial Jobless Claims"),
        ("Non-Farm Employment Change", "Non Farm Payrolls"),
        ("Federal Funds Rate", "Fed Interest Rate Decision"),
        ("Advance GDP q/q", "GDP Growth Rate QoQ Adv"),
    ],
)
def test_both_calendars_titles_mean_the_same_release(titles):
    first, second = map(describe, titles)
    assert first == second and first.topic != "other"


@pytest.mark.parametrize("language", ["ko", "en"])
def test_every_recorded_event_that_matters_has_a_name_and_figures_that_check(shared, language):
    with (shared / "market" / "calendar.csv").open() as file, translation.override(language):
        for row in (row for row in csv.DictReader(file) if row["impact"] in "23"):
            event = Event(
                row["id"], "20251223", None, None, row["title"], 3, row["forecast"], None, None, False, ""
            )
            assert event.release.name != row["title"]
            if forecast := event.reading("forecast"):
                text = phrasebook.phrase("closing.forecast", forecast=event.on_basis(forecast))
                assert not check(text, event.source.facts).problems, text


TURNS = [{"speaker": "해설자", "text": "금값이 올랐습니다.", "sources": []}]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp949"])
@pytest.mark.parametrize("content", [TURNS, {"date": "20251223", "scripts": TURNS}])
def test_a_script_file_reads_however_it_was_saved(tmp_path, encoding, content):
    path = tmp_path / "대본.json"
    path.write_text(json.dumps(content, ensure_ascii=False, indent=1), encoding, newline="\r\n")
    assert script_file.read(path) == TURNS


@pytest.mark.parametrize(
    ("content", "named"),
    [
        (b'[\n{"speaker"', "2번째 줄"),
        (b"\xff\xff\xff", "UTF-8"),
        (b" " * 1_000_001, "1MB"),
        (b"{}", "scripts"),
    ],
    ids=["cut short", "binary", "too large", "no turns"],
)
def test_a_bad_script_file_is_refused_by_its_fault(tmp_path, content, named):
    (path := tmp_path / "script.json").write_bytes(content)
    with pytest.raises(Refusal, match=named):
        script_file.read(path)


def test_a_script_file_in_decomposed_hangul_reads_the_same(tmp_path):
    path = tmp_path / "script.json"
    path.write_text(unicodedata.normalize("NFD", json.dumps(TURNS, ensure_ascii=False)), "utf-8")
    assert script_file.read(path) == TURNS
