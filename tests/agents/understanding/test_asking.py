"""Reading a question, on Wednesday 24 December 2025. No agent serves it."""

import random
from datetime import date

import numpy as np
import pytest

from agents.runs.requests import Query, Reply
from agents.understanding.asking import classifier, follow_ups, forms, offers, reading, timeframes
from agents.understanding.asking.wording import Wording
from agents.understanding.memory import Memory
from foundation.errors import Refusal
from queries import registry
from tests.support.sentences import converse, summary

pytestmark = pytest.mark.usefixtures("db")

SAMSUNG, HYNIX = "005930.KS", "000660.KS"
READ_ONLY = {"query", "research", "risk", "track_record", "show_orders", "show_approvals", "help", "reply"}


def asked(turns):
    (query,) = [each for each in converse(*turns.split(" >> ")).requests if isinstance(each, Query)]
    return query.name, query.given


@pytest.mark.parametrize(
    ("text", "start", "end"),
    [
        ("작년 3분기", "2024-07-01", "2024-09-30"),
        ("지난주", "2025-12-15", "2025-12-21"),
        ("최근 석 달", "2025-09-25", "2025-12-24"),
        ("3월부터", "2025-03-01", "2025-12-24"),
        ("4월부터 6월까지", "2025-04-01", "2025-06-30"),
        ("24년 하반기", "2024-07-01", "2024-12-31"),
        ("since october", "2025-10-01", "2025-12-24"),
        ("over the last two weeks", "2025-12-11", "2025-12-24"),
        ("over the last year", "2024-12-25", "2025-12-24"),
        ("in 2023", "2023-01-01", "2023-12-31"),
    ],
)
def test_a_period_is_read_as_its_days(text, start, end):
    (found,) = timeframes.find(text, date(2025, 12, 24))
    assert (str(found.behind.start), str(found.behind.end)) == (start, end)


@pytest.mark.parametrize(
    "text", ["52주 신고가", "120일선", "3일 연속", "10주", "2000원", "한 달에", "500k a month", "it may"]
)
def test_what_only_looks_like_a_period_is_none(text):
    assert timeframes.find(text, date(2025, 12, 24)) == []


@pytest.mark.parametrize(
    ("text", "symbols"),
    [
        ("하닉왜이래", [HYNIX]),
        ("어제테슬라가", ["TSLA"]),
        ("금이랑 비트코인", ["GC=F", "BTC-USD"]),
        ("why is the won so weak", ["KRW=X"]),
        ("지금 현금이 3달러 남았어", []),
        ("카카오 뱅그 얼마야", []),
        ("삼전 말고 하닉", [HYNIX]),
    ],
)
def test_names_are_found_as_people_type_them(text, symbols):
    assert Wording(text).symbols == symbols


@pytest.mark.parametrize(
    ("text", "filters"),
    [
        ("PER 8 안 되고 배당 3% 넘는 거", {"per": (None, 8), "dividend_yield": (0.03, None)}),
        ("시총 10조 이상 ROE 12 이상", {"market_cap": (1e13, None), "roe": (0.12, None)}),
        ("고점 대비 30% 넘게 빠진 종목", {"from_high": (None, -0.3)}),
        ("PBR 0.5에서 1 사이 5개", {"pbr": (0.5, 1)}),
        ("P/E under 15 with over 2% yield", {"per": (None, 15), "dividend_yield": (0.02, None)}),
    ],
)
def test_a_screens_bounds_go_to_their_measures(text, filters):
    found = forms.FORMS["screen"].said_in(Wording(text))["filters"]
    assert {each["measure"]: (each.get("min"), each.get("max")) for each in found} == filters


@pytest.mark.parametrize(
    ("turns", "name", "arguments"),
    [
        ("작년에 샀는데 카카오 오늘 왜 이렇게 빠지냐 ㅠㅠ", "move", {"symbol": "035720.KS"}),
        (
            "평단 9만원에 30주 들고 있는데 삼전 10주 더 사면 평단 얼마 돼?",
            "what_if",
            {"symbol": SAMSUNG, "side": "BUY", "quantity": "10"},
        ),
        (
            "나스닥 15% 빠지면 내 ISA 얼마 줄어",
            "what_if",
            {"symbol": "^IXIC", "change": -0.15, "account_type": "isa"},
        ),
        (
            "월 80씩 연 6%로 3억 모으려면 얼마나 걸려",
            "simulate",
            {"monthly": "800000", "goal": "300000000", "annual_return": 0.06},
        ),
        ("하닉 PER 얼마야 >> 삼전도", "compare", {"symbols": [HYNIX, SAMSUNG], "measures": ["per"]}),
        ("하닉 PER 얼마야 >> 그럼 삼전은?", "compare", {"symbols": [SAMSUNG], "measures": ["per"]}),
        (
            "올해 내 수익 얼마야 >> 작년은? >> 계좌별로",
            "performance",
            {"start": "2024-01-01", "end": "2024-12-31", "by": "account"},
        ),
        (
            "배당 3% 넘는 종목 찾아줘 >> 은행이랑 보험 빼고",
            "screen",
            {
                "filters": [{"measure": "dividend_yield", "min": 0.03}],
                "exclude_sectors": ["banks", "insurance"],
            },
        ),
        (
            "삼전 얼마야 >> 하닉 뉴스 >> 둘 중에 PBR은 어디가 낮아?",
            "compare",
            {"symbols": [SAMSUNG, HYNIX], "measures": ["pbr"]},
        ),
        ("삼전 얼마야 >> 내 평단은?", "holdings", {"symbols": [SAMSUNG]}),
        ("삼전 하닉 PER 비교 >> 베타가 뭐야?", "explain", {"term": "beta", "symbol": SAMSUNG}),
        ("기아 얼마야 >> 왜?", "move", {"symbol": "000270.KS"}),
        ("기아 분석해줘 >> 왜?", "reports", {"symbols": ["000270.KS"], "focus": "why"}),
        ("기아 분석해줘 >> 세 줄로", "reports", {"symbols": ["000270.KS"], "focus": "summary"}),
        ("하닉 얼마야 >> 내일 장 열어? >> 고마워 >> 뉴스는 없어?", "news", {"symbols": [HYNIX]}),
        ("하닉 뉴스 >> 내 종목 뉴스", "news", {"mine": True}),
    ],
)
def test_a_question_fills_in_its_query(turns, name, arguments):
    assert asked(turns) == (name, arguments)


def test_a_name_that_is_not_listed_is_said_to_be_and_becomes_no_other():
    (reply,) = converse("삼전 얼마야", "리비안 주가 얼마야").requests
    assert "“리비안”" in reply.text
    note, query = converse("엔비디아랑 TSMC PER 비교해줘").requests
    assert ("“TSMC”" in note.text, query.subjects) == (True, ["NVDA"])


def test_a_question_that_names_no_stock_asks_which_and_the_answer_completes_it():
    assert "“" not in converse("답답해서 그러는데 영업이익 추이 좀 보여주세요").requests[0].text
    assert summary(converse("영업이익 추이 좀 보여주세요", "기아").requests) == "financials 000270"


def test_a_prophecy_gets_the_evidence_and_the_word_that_nobody_knows():
    word, evidence = converse("기아 내년에 오를까요?").requests
    assert ("아무도 모르" in word.text, evidence.kind) == (True, "research")


def test_a_doubtful_reading_is_offered_and_not_served():
    news, quote = [Query.of("news", {"symbols": ["AAPL"]})], [Query.of("quote", {"symbols": ["AAPL"]})]
    (question,) = reading.to_serve(reading.Reading(news, 0.2, "news", rivals=(quote,)))
    assert [choice.label for choice in question.choices] == ["애플 · 최근 뉴스", "애플 · 지금 시세"]
    others, served = reading.to_serve(reading.Reading(news, 0.5, "news", rivals=(quote,)))
    assert ([served], others.choices) == (news, [offers.choice(quote)])


def test_a_close_second_reading_is_served_too_and_no_follow_up_builds_on_it():
    news, quote = [Query.of("news", {"symbols": ["AAPL"]})], [Query.of("quote", {"symbols": ["AAPL"]})]
    both, first, second = reading.to_serve(reading.Reading(news, 0.5, "news", 0, (quote,), second_chance=0.3))
    assert ("둘 다" in both.text, [first], second.name) == (True, news, "quote")
    assert Memory(asked=[second, first, both]).last_question == first


def test_no_example_acts_or_gives_a_query_arguments_that_it_does_not_take():
    chance = random.Random(15)
    last = [Query.of("screen", {}), Query.of("compare", {"symbols": ["AAPL"]}), Query.of("performance", {})]
    refused = []
    for _topic, sentence in chance.sample(classifier.examples(), 500):
        requests = reading.to_serve(reading.read(sentence, Memory(asked=chance.sample(last, 2))))
        assert {each.kind for each in requests} <= READ_ONLY, sentence
        assert not any(isinstance(each, Reply) and "offer" in (each.pending or {}) for each in requests)
        for query in (each for each in requests if isinstance(each, Query)):
            try:
                registry.get(query.name).read(query.given)
            except Refusal as refusal:
                refused.append((sentence, refusal.detail))
    assert refused == []


def test_every_topic_has_examples_and_no_example_has_two_topics():
    examples = classifier.examples()
    assert forms.FORMS.keys() <= {topic for topic, _ in examples}
    assert len({sentence for _, sentence in examples}) == len(examples) > 5000


def test_fitting_is_the_same_each_time_and_is_kept_until_an_example_changes(tmp_path, monkeypatch):
    taught = tmp_path / "examples"
    taught.mkdir()
    for topic in ("news", "quote", "help"):
        lines = (classifier.EXAMPLES / f"{topic}.txt").read_text().splitlines()[:40]
        (taught / f"{topic}.txt").write_text("\n".join(lines))
    monkeypatch.setattr(classifier, "EXAMPLES", taught)
    first = classifier.kept_in(tmp_path)
    (kept,) = tmp_path.glob("*.npz")
    written = kept.stat().st_mtime_ns
    assert classifier.kept_in(tmp_path).chances("뉴스") == first.chances("뉴스")
    assert kept.stat().st_mtime_ns == written

    kept.write_bytes(kept.read_bytes()[:100])
    assert np.array_equal(classifier.kept_in(tmp_path).weights, first.weights)

    with (taught / "help.txt").open("a") as file:
        file.write("\n뿌잉뿌잉 알려줘\n뿌잉뿌잉 뭐야")
    assert next(iter(classifier.kept_in(tmp_path).chances("뿌잉뿌잉"))) == "help"


def test_a_stock_that_was_not_found_ends_the_subject():
    not_found = converse("리비안 얼마야").requests
    assert follow_ups.subjects(Memory(asked=[*not_found, Query.of("quote", {"symbols": ["AAPL"]})])) == []
