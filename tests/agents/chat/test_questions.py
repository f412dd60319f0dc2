"""Queries in chat: what a run carries, its buttons, and the questions that release 0.1.0 stored."""

from datetime import date, timedelta
from decimal import Decimal

import pytest

from agents.research.verdict import WEIGHTS
from agents.runs import lifecycle, requests
from foundation.words import won
from market import clock, store
from queries import lexicon, measures, registry
from tests.support import pages
from tests.support.investors import Api, give
from tests.support.jobs import run_jobs

SAMSUNG = "005930.KS"


def test_a_run_carries_its_query_and_keeps_its_intent_and_result(api, account):
    give(account, SAMSUNG, 3)
    price, held = api.chat("삼전 얼마야"), api.chat("내 잔고 보여줘")

    assert price["queries"] == [api.post("/api/v1/queries/quote", {"symbols": [SAMSUNG]}).json()]
    assert [run["intent"] for run in (price, held)] == ["analysis", "portfolio"]
    assert held["portfolio_result"]["portfolio_snapshot"]["holdings"][0]["symbol"] == SAMSUNG


@pytest.mark.parametrize(
    ("message", "outcome"),
    [("삼전 얼마야", "answered"), ("매출 추이 보여줘", "asked"), ("내일 서울 날씨 어때", "declined")],
)
def test_a_run_says_how_it_came_out(api, message, outcome):
    assert api.chat(message)["final_response"]["outcome"] == outcome


def test_each_next_question_is_a_button_that_answers_it(api):
    choices = api.chat("삼전 얼마야")["final_response"]["choices"]
    tapped = [api.run("chat", choice_id=choice["id"]) for choice in choices]

    assert tapped[0]["research_result"]["consensus"]
    assert [run["queries"][0]["name"] for run in tapped[1:]] == [
        each["query"] for each in api.chat("삼전 얼마야")["queries"][0]["next"][:2]
    ]


def test_a_row_of_the_last_list_can_be_named_by_its_place(api):
    listed = api.chat("시총 상위 종목 보여줘")
    second = api.chat("두 번째 종목 분석해줘", after=listed)
    assert second["research_result"]["stock_name"] == listed["queries"][0]["rows"][1]["name"]


def test_the_chat_page_draws_the_result(api, user):
    run = api.chat("삼전이랑 하닉 PER 비교해줘")
    page = pages.signed_in(user).get(f"/chat/{run['conversation_id']}")
    assert run["queries"][0]["sentence"] in pages.text(page)
    assert b"<table" in page.content


@pytest.mark.parametrize(
    ("stored", "name"),
    [
        (requests.Price(symbol=SAMSUNG, since=date(2025, 11, 24)), "quote"),
        (requests.Metric(symbol=SAMSUNG, metric="year_range"), "compare"),
        (requests.Metric(symbol=SAMSUNG, metric="flow"), "flows"),
        (requests.Metric(symbol=SAMSUNG, metric="news"), "news"),
        (requests.Explain(term="per", symbol=SAMSUNG), "explain"),
        (requests.MarketHours(day=date(2025, 12, 25)), "calendar"),
        (requests.Holdings(symbol=SAMSUNG), "holdings"),
        (requests.TaxEstimate(sell_everything=True), "tax"),
    ],
)
def test_a_question_of_the_first_release_is_served_by_a_query(api, user, stored, name):
    run = lifecycle.start(user, request=stored)
    run_jobs()
    assert [result["name"] for result in api.read(f"runs/{run.pk}")["queries"]] == [name]


@pytest.mark.parametrize(
    ("question", "term"),
    [
        ("금리가 오르면 채권이 왜 떨어져요?", "bonds_and_rates"),
        ("오늘 팔면 돈은 언제 뺄 수 있나", "settlement"),
        ("배당 많이 준다는 ETF 샀는데요. 커버드콜이 대체 뭔가요", "covered_call"),
        ("can I put QQQ in my ISA?", "isa_holdings"),
    ],
)
def test_explain_finds_a_rule_that_is_not_named(db, question, term):
    assert [row["term"] for row in registry.run("explain", None, {"term": question})["rows"]] == [term]


def test_explain_says_what_it_does_not_know(db):
    result = registry.run("explain", None, {"term": "양자역학"})
    assert (result["rows"], len(result["gaps"])) == ([], 1)


def test_the_glossary_points_only_at_what_exists():
    terms = lexicon.terms()
    assert {code for term in terms.values() for code in term.see} <= terms.keys()
    assert {key for term in terms.values() for key in term.measures} <= measures.CATALOGUE.keys()


def reports(api, **arguments):
    return api.post("/api/v1/queries/reports", arguments).json()


def test_a_report_explains_its_target_and_its_parts(api):
    verdict = api.run("research", symbol=SAMSUNG)["research_result"]["consensus"]

    assert won(Decimal(verdict["target_price"])) in reports(api, focus="levels")["sentence"]
    assert len(reports(api, focus="summary")["sentence"].splitlines()) == 3
    parts = [row for row in reports(api, focus="change")["rows"] if row["group"] == "parts"]
    assert [row["score"] for row in parts] == [verdict["parts"][part] for part in WEIGHTS]
    assert sum(row["weight"] for row in parts) == pytest.approx(1)


def test_a_reports_outcome_is_as_of_the_clock_and_only_its_owners(api, other_user):
    then, price = clock.now(), store.view().quote(SAMSUNG).price
    verdict = api.run("research", symbol=SAMSUNG)["research_result"]["consensus"]
    clock.set_to(then + timedelta(days=28))
    bars = store.view().bars(SAMSUNG)
    days = [index for index in range(len(bars)) if bars.day(index) > then.date()]
    stopped = [str(bars.day(index)) for index in days if bars.low[index] <= float(verdict["stop_loss"])]

    (row,) = reports(api, focus="outcome")["rows"]

    assert row["return_since"] == pytest.approx(float(store.view().quote(SAMSUNG).price / price - 1))
    assert row["stop_reached"] == next(iter(stopped), None)
    assert reports(Api(other_user), focus="list")["rows"] == []
    clock.set_to(then - timedelta(hours=1))
    assert reports(api, focus="list")["rows"] == []


def test_the_risk_query_is_served_in_chat(api, user, account):
    give(account, SAMSUNG, 10)
    run = lifecycle.start(user, request=requests.Query.of("risk", {}))
    run_jobs()
    assert [result["name"] for result in api.read(f"runs/{run.pk}")["queries"]] == ["risk"]
