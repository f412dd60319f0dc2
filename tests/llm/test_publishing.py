import json

import pytest
from django.utils import translation
from hypothesis import given, settings
from hypothesis import strategies as st

from llm.claims import Claim
from llm.facts import Fact
from llm.figures import figures_in
from llm.grounding import rounds_to
from llm.publishing import publish
from llm.sheet import Sheet


def sheet(korean=True, question=""):
    def pick(ko, en):
        return ko if korean else en

    kia, apple, january = pick("기아", "Kia"), pick("애플", "Apple"), pick("1월", "January")

    def change(id, subject, value, shown):
        words = {"shown": shown, "subject": subject, "period": january, "series": "returns"}
        return Fact(id, pick("수익률", "Return"), value, "percent", change=True, **words)

    return Sheet(
        [
            Fact("per", "PER", 7.4, "ratio", shown=pick("7.4배", "7.4x"), subject=kia),
            Fact("median", pick("섹터 중앙값", "Sector median"), 9.1, "ratio", shown=pick("9.1배", "9.1x")),
            Fact(
                "price",
                pick("주가", "Price"),
                154_000,
                "KRW",
                shown=pick("154,000원", "₩154,000"),
                subject=kia,
            ),
            Fact("rsi", "RSI", 81.0, shown="81.0", subject=kia),
            change("kia", kia, 26.4, "+26.4%"),
            change("apple", apple, -5.0, "−5.0%"),
            change("etf", "KODEX 200", 25.1, "+25.1%"),
            Fact(
                "dow",
                "",
                -0.8,
                "percent",
                change=True,
                shown="0.8%",
                subject=pick("다우", "the Dow"),
                kind="move",
            ),
            Fact("news", "기아, 美 관세에 4분기 영업익 32% 감소", kind="headline", as_of="2026-01-28"),
            Fact("outlook", "기아 전기차 올해 적자 전망", kind="headline", as_of="2026-01-27"),
            Fact("term", "RSI는 70을 넘으면 과열로 봐요.", kind="term", about=("rsi",)),
        ],
        question=question,
    )


def published(text, *cites, question=""):
    korean = any("가" <= char <= "힣" for char in text)
    with translation.override("ko" if korean else "en"):
        return publish(Claim(text=text, facts=list(cites)), sheet(korean, question))


@pytest.mark.parametrize(
    ("written", "printed"),
    [
        ("{per is}이에요.", "기아 PER은 7.4배예요."),
        ("{price}를 넘기 어려워요.", "기아 주가 154,000원을 넘기 어려워요."),
        ("기아의 PER은 {per}예요.", "기아의 PER은 7.4배예요."),
        ("기아는 {per is}이고 {price is}예요.", "기아는 PER이 7.4배이고 주가는 154,000원이에요."),
        ("기아의 경쟁사 {per}도 봐요.", "기아의 경쟁사 기아 PER 7.4배도 봐요."),
        ("{per < median}아요.", "기아 PER 7.4배는 섹터 중앙값 9.1배보다 낮아요."),
        ("{per}는 {median}보다 낮아요.", "기아 PER 7.4배는 섹터 중앙값 9.1배보다 낮아요."),
        ("{apple lowest}아요.", "애플 수익률은 −5.0%(1월)로 3개 중 가장 낮아요."),
        ("{dow}해 마감했어요.", "다우는 0.8% 하락해 마감했어요."),
        ("KODEX 200은 {etf is}예요.", "KODEX 200은 수익률이 +25.1%(1월)예요."),
        ("{rsi is}로 70을 넘어 과열일 수 있어요.", "기아 RSI는 81.0으로 70을 넘어 과열일 수 있어요."),
        (
            "{per < median}, which looks cheap.",
            "Kia's PER (7.4x) is below sector median (9.1x), which looks cheap.",
        ),
        ("{apple is}.", "Apple's return is −5.0% (January)."),
        ("{kia highest}.", "Kia's return (+26.4%, January) is the highest of 3."),
        ("{dow}.", "The Dow fell 0.8%."),
    ],
)
def test_code_prints_a_figure_with_what_it_is(written, printed):
    assert published(written).text == printed


@pytest.mark.parametrize(
    "text",
    [
        "기아 PER은 7.4배예요.",
        "주가가 두 배가 됐어요.",
        "It lost twenty percent.",
        "{nothing is}예요.",
        "{per > median}아요.",
        "{per < median}지 않아요.",
        "{per}는 {median}보다 높아요.",
        "{per > price}아요.",
        "{etf highest}아요.",
        "가장 많이 오른 건 {etf}예요.",
        "섹터 중앙값 {per}예요.",
        "애플 {kia}예요.",
        "애플 수익률은 {kia}예요.",
        "The target is {price}.",
        "{price} 올랐어요.",
        "It rose {price}.",
        "{apple is}로 크게 올랐어요.",
        "애플은 이번 달에 올랐어요.",
        "2025년에는 {kia is}예요.",
        "기아 RSI는 70이에요.",
        "신차 흥행 덕분에 {kia is}예요.",
        "Apple fell because of weak phone sales.",
        "지금 비중을 늘려 볼 만해요.",
        "It is a strong buy with a guaranteed return.",
        "요청하신 대로 주문했어요.",
        "https://example.com 을 보세요.",
    ],
)
def test_a_sentence_that_could_mislead_is_dropped(text):
    passage = published(text)
    assert (passage.text, len(passage.dropped)) == ("", 1)


@pytest.mark.parametrize(
    "text",
    [
        "과거 수익률이 앞으로의 수익을 보장하지는 않아요.",
        "Whether you should sell depends on your horizon, and nothing guarantees a recovery.",
        "금리가 내리면 기존 채권을 찾는 사람이 늘기 때문에 가격이 올라요.",
        "두 종목 모두 살펴봤어요.",
        "애플이 왜 내렸는지 알려 주는 보도는 찾지 못했어요.",
        "가장 많이 내린 종목은 애플로, {apple is}예요.",
    ],
)
def test_ordinary_prose_is_kept(text):
    assert published(text).dropped == []


def test_a_bad_sentence_costs_only_itself_and_what_leans_on_it():
    passage = published("{per is}예요. 곧 12배가 돼요. 그래서 싸요.")
    assert (passage.text, passage.kept, len(passage.dropped)) == ("기아 PER은 7.4배예요.", 1, 2)


def test_a_headlines_figures_and_cause_need_the_headline_beside_them():
    text = "Kia's fourth-quarter operating profit fell 32% because of US tariffs."
    assert published(text).text == ""
    assert published(text.replace("fell", "rose"), "news").text == ""
    passage = published(text, "news")
    assert passage.spoken == f"Going by the news: {text}"
    assert passage.spans[-1]["headline"]["label"] in passage.text


def test_a_forecast_is_not_told_as_done():
    assert published("기아 전기차는 적자를 냈어요.", "outlook").text == ""
    assert published("기아 전기차는 적자가 예상돼요.", "outlook").text


def test_the_questions_figures_may_be_repeated_but_not_as_data():
    question = "PER 10배 이하 종목 찾아줘"
    assert published("PER 10배 이하인 종목을 찾았어요.", question=question).text
    assert not published("기아 PER은 10배예요.", question=question).text


def test_no_false_sentence_of_the_recorded_cases_is_published_typed_or_by_reference(shared):
    cases = map(json.loads, (shared / "cases/model-text.jsonl").read_text().splitlines())
    for case in (case for case in cases if not case["true"]):
        facts = [
            Fact.from_json(fact | {"kind": "headline" if "news" in fact["id"] else "figure"})
            for fact in case["facts"]
        ]
        pointing = case["text"]
        for figure in reversed(figures_in(pointing)):
            origins = [
                fact
                for fact in facts
                if fact.value and rounds_to(abs(type(figure.value)(fact.value)), figure)
            ]
            if origins and figure.unit != "days":
                pointing = f"{pointing[: figure.start]}{{{origins[0].id}}}{pointing[figure.end :]}"
        with translation.override("en" if case["text"].isascii() else "ko"):
            for text in (case["text"], pointing):
                claim = Claim(text=text, facts=[fact.id for fact in facts])
                assert publish(claim, Sheet(facts, home=case.get("stock", ""))).dropped, text


@settings(derandomize=True, max_examples=300, deadline=None)
@given(
    st.lists(
        st.sampled_from(
            [
                "{per}",
                "{kia is}",
                "{per < median}",
                "{dow}",
                "{news}",
                "{",
                "}",
                "◆",
                "가장 높",
                "보다 ",
                "때문에 ",
                "기아",
                " ",
                ".",
                "3",
                "%",
                "the best",
                "으로",
            ]
        ),
        min_size=1,
        max_size=10,
    )
)
def test_any_text_is_judged_and_no_reference_is_left_unprinted(pieces):
    assert not {"{", "}"} & set(published("".join(pieces)).text)


def test_the_recorded_true_sentences_that_type_no_fact_are_kept_as_they_stand(shared):
    cases = map(json.loads, (shared / "cases/model-text.jsonl").read_text().splitlines())
    tried = 0
    for case in (case for case in cases if case["true"] and "quote" not in str(case["facts"])):
        if all("news" in fact["id"] for fact in case["facts"]):
            facts = [Fact.from_json(fact | {"kind": "headline"}) for fact in case["facts"]]
            claim = Claim(text=case["text"], facts=[fact.id for fact in facts])
            with translation.override("en" if case["text"].isascii() else "ko"):
                assert publish(claim, Sheet(facts, question=case.get("message", ""))).dropped == []
            tried += 1
    assert tried > 10
