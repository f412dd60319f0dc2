from datetime import datetime

import pytest
from django.utils import translation

from agents.chat.answers import help
from agents.runs.requests import Help
from foundation.words import number, won
from market import clock, store
from queries import lexicon
from tests.support.sentences import converse, summary


def said(api, *messages):
    run = None
    for message in messages:
        run = api.chat(message, run)
        assert run["status"] == "done"
    return run["final_response"]["text"]


def test_a_simulated_price_says_so(api):
    text = said(api, "삼전 얼마야?")

    assert won(store.view().quote("005930.KS").price) in text
    assert "가상 데이터" in text


@pytest.mark.market("recorded")
def test_a_price_has_its_change_time_and_source(api):
    assert said(api, "삼전 얼마야?") == (
        "[삼성전자 · 최근 가격]\n삼성전자는 112,400원이에요. 전일보다 900원(+0.81%) 올랐어요.\n\n"
        "지금은 장중이에요. 한국 시간 12월 24일(수) 09:00의 가격이에요.\n"
        "한국 시간 12월 24일(수) 09:30 기준이에요. 출처: 기록된 시장 데이터."
    )
    assert "장이 닫혀 있어요" in said(api, "엔비디아 얼마야?")
    assert "삼성출판사의 시세 데이터가 없어요." in said(api, "삼성출판사 얼마야?")


def test_flows_are_summed_over_five_and_twenty_days(api):
    (result,) = api.chat("외국인은 사고 있어?", api.chat("삼전 얼마야?"))["queries"]

    sums = [sum(row.foreign_net for row in store.view().flows("005930.KS", days)) for days in (1, 5, 20)]
    assert [row["foreign_shares"] for row in result["rows"]] == sums


@pytest.mark.market("recorded")
def test_missing_old_and_approximate_figures_are_said_to_be(api):
    assert "개인 수급이 없어요" in said(api, "삼성전자 수급")
    assert "엔비디아는 자료가 없어요" in said(api, "엔비디아 수급")
    assert "오래된 수치" in said(api, "엔비디아 PER")
    assert "근삿값" in said(api, "삼성전자 ROE")
    per = said(api, "삼전 얼마야", "TTM 말고 PER은?")
    assert "2025년 12월 23일 기준 22.53배예요" in per
    assert "직전 회계연도" in per


def test_news_is_no_later_than_the_clock(api):
    (result,) = api.chat("삼성전자 뉴스")["queries"]

    known = {headline.title for headline in store.view().headlines("005930.KS", limit=100)}
    assert result["rows"]
    assert {row["name"] for row in result["rows"]} <= known


@pytest.mark.market("recorded")
def test_rsi_is_explained_with_wilders_figure_beside_ours(api):
    from market import indicators

    clock.set_to(datetime.fromisoformat("2025-12-24T08:00:00+09:00"))
    wilder = indicators.analyze(store.view(), "005930.KS")["daily"]["rsi_wilder"]

    text = said(api, "삼전 얼마야?", "RSI가 뭐야? 내 앱이랑 다른데?")

    assert lexicon.terms()["rsi"].ko in text
    assert f"• RSI: 63.1\n• RSI(와일더): {number(wilder, 1)}" in text
    assert "MACD: 2,405.96" in said(api, "삼성전자 MACD")


@pytest.mark.parametrize(
    ("now", "expected"),
    [
        (
            "2025-12-25T10:00",
            [
                "국내 증시는 12월 25일(목)에 성탄절이라 쉬어요",
                "12월 26일(금) 09:00",
                "미국 증시는 12월 25일(목)에 성탄절이라 쉬어요",
                "12월 26일(금) 23:30",
            ],
        ),
        (
            "2025-12-25T01:00",
            ["미국 증시는 지금 열려 있고, 12월 25일(목) 03:00에 닫아요. 다음 개장은 12월 26일(금) 23:30"],
        ),
        (
            "2025-12-24T16:15",
            ["국내 증시는 지금 닫혀 있어요. 12월 26일(금) 09:00에 열어", "평소와 거래 시간이 다른"],
        ),
        ("2025-12-27T12:00", ["주말이라 휴장", "12월 29일(월) 09:00"]),
    ],
)
def test_market_hours_cover_both_markets(api, now, expected):
    clock.set_to(datetime.fromisoformat(f"{now}+09:00"))

    text = said(api, "오늘 장 열어?")

    assert [part for part in expected if part not in text] == []


def test_an_order_is_reported_as_filled_only_once_it_is(api):
    proposed = api.chat("삼성전자 1주 사줘")
    assert "주문이 없어요" in said(api, "체결됐어?")

    api.post(f"/api/v1/approvals/{proposed['approval_id']}/approve")

    assert "삼성전자 1주" in said(api, "체결됐어?")
    assert "주문이 없어요" in said(api, "카카오 체결됐어?")


def test_every_term_can_be_asked_for_by_every_spelling(db):
    asked = {
        (code, spelling): converse(
            f"what does {spelling} mean?" if spelling.isascii() else f"{spelling} 뜻이 뭐야?"
        )
        for code, term in lexicon.terms().items()
        for spelling in term.asked_as
    }

    assert len(lexicon.terms()) >= 100
    assert [
        key for key, reading in asked.items() if summary(reading.requests) != f"explain term={key[0]}"
    ] == []


@pytest.mark.parametrize("language", ["ko", "en"])
def test_helps_own_examples_are_understood(db, language):
    with translation.override(language):
        examples = help.answer(Help(), None)["choices"]
        kinds = [converse(example["message"]).requests[0].kind for example in examples]

    assert kinds == ["query", "research", "risk", "briefing"]


@pytest.mark.parametrize("topic", ["orders", "alerts", "import"])
def test_help_on_a_topic_links_to_its_page(topic):
    (link,) = help.answer(Help(topic=topic), None)["links"]

    assert link["url"].startswith("/")


def test_the_yearly_range_is_that_of_the_last_52_weeks_bars(api):
    bars = store.view().bars("005930.KS", running=True)
    year = [index for index in range(len(bars)) if bars.day(index).isoformat() >= "2024-12-25"]
    text = said(api, "삼성전자 52주 최고가 얼마야")

    assert won(max(bars.high[year])) in text
    assert won(min(bars.low[year])) in text


def test_a_question_about_a_period_gets_that_periods_change(api):
    view = store.view()
    bars = view.bars("005930.KS")
    [close] = [bars.close[index] for index in range(len(bars)) if str(bars.day(index)) == "2025-11-24"]
    text = said(api, "삼성전자 한 달 동안 얼마나 올랐어?")

    assert won(close) in text
    assert f"{abs(float(view.quote('005930.KS').price) / close - 1):.2%}" in text
