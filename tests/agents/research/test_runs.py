"""Research through the API, the real graph and the pages."""

import json
import threading
from decimal import Decimal

import pytest

from agents.research import analyst_pool, scoring
from agents.research.findings import facts_of
from agents.research.labels import WORKERS
from agents.research.models import Report
from llm.direction import HANGUL
from llm.grounding import check
from market import instruments, store
from portfolio.restrictions import rules
from tests.support import pages
from tests.support.investors import give
from tests.support.model_author import INVENTED
from tests.support.model_server import MISBEHAVIOURS, serving
from tests.support.trades import HYNIX, SAMSUNG, move_clock, price, trade
from trading.models import Proposal

SEED_FIELDS = {
    "technical_analysis": "trend trend_strength technical_signals moving_average_analysis support_resistance "
    "short_term_outlook",
    "trading_flow_analysis": "foreign_investor institutional_investor individual_investor "
    "supply_demand_analysis leading_investor",
    "information_analysis": "market_sentiment risk_level positive_factors negative_factors news_summary",
    "consensus": "recommendation confidence target_price current_price upside_potential technical_summary "
    "trading_flow_summary information_summary fundamental_summary",
}


def research(api, depth="comprehensive", symbol=SAMSUNG, **body):
    run = api.run("research", symbol=symbol, analysis_depth=depth, **body)
    assert run["status"] == "done"
    return run


def test_comprehensive_research_fills_the_whole_state(api):
    run = research(api)
    result = run["research_result"]
    assert set(result["workers"]) == set(result["task_results"]) == set(WORKERS)
    for section, fields in SEED_FIELDS.items():
        assert all(result[section][field] is not None for field in fields.split()), section
    unfilled = {field for field, value in result.items() if value is None}
    assert unfilled == {"considering", "current_task"}
    assert Decimal(result["consensus"]["current_price"]) == price(SAMSUNG)
    assert {step["code"] for step in run["steps"]} >= {"plan", *WORKERS, "verdict"}
    assert (run["final_response"]["written_by"], run["approval_id"]) == ("template", None)


@pytest.mark.parametrize("language", ["ko", "en"])
def test_the_templates_own_sentences_pass_the_check(api, account, language):
    api.patch("/api/v1/profile", {"language": language})
    give(account, HYNIX, 3, 100_000)
    for symbol in (HYNIX, "NVDA"):
        findings = research(api, symbol=symbol)["research_result"]["task_results"].values()
        facts = facts_of(findings)
        for sentence in (each for finding in findings for each in finding["summary"] + finding["points"]):
            assert check(sentence["text"], facts, cited=sentence["facts"]).problems == []


def test_findings_are_reused_and_every_verdict_is_kept(api, monkeypatch):
    first = research(api, "standard")["research_result"]["consensus"]
    plain = scoring.score(store.view(), SAMSUNG)
    monkeypatch.setattr(analyst_pool, "ANALYSTS", {})
    assert research(api, "standard")["research_result"]["consensus"] == first
    rows = Report.objects.values_list("recommendation", "confidence", "buy_score")
    assert list(rows) == [plain[:3]] * 2


def test_a_worker_that_fails_or_hangs_is_a_gap(api, monkeypatch, settings):
    settings.RESEARCH_WORKER_SECONDS = 2
    released = threading.Event()
    monkeypatch.setitem(analyst_pool.ANALYSTS, "trading_flow", lambda subject: 1 / 0)
    monkeypatch.setitem(analyst_pool.ANALYSTS, "information", lambda subject: released.wait() / 0)
    run = research(api)
    released.set()
    result = run["research_result"]
    assert [gap["worker"] for gap in result["gaps"]] == ["trading_flow", "information"]
    assert result["consensus"]["confidence"] <= 3
    assert result["information_analysis"] is None
    assert "뉴스와 공시: 시간이 너무 오래" in run["final_response"]["text"]


def test_with_no_prices_there_is_no_verdict(api):
    priced = instruments.with_prices()
    unpriced = next(stock for stock in instruments.everything() if stock.tradable and stock not in priced)
    run = research(api, symbol=unpriced.symbol)
    assert run["research_result"]["consensus"] is None
    assert "의견을 드릴 수 없어요" in run["final_response"]["text"]
    assert not Report.objects.exists()


@pytest.mark.parametrize(
    ("body", "field"),
    [
        ({}, "symbol"),
        ({"symbol": SAMSUNG, "analysis_depth": "deep"}, "analysis_depth"),
        ({"symbol": SAMSUNG, "focus_areas": ["stars"]}, "focus_areas.0"),
    ],
)
def test_a_bad_request_names_its_field(api, body, field):
    response = api.post("/api/v1/research", body)
    assert (response.status_code, list(response.json()["fields"])) == (400, [field])


def test_asking_whether_to_sell_uses_the_investors_cost(api, account):
    give(account, "035720.KS", 10, 12_345)
    run = api.chat("카카오 팔까?")
    assert "10주를 평균 12,345원에" in run["final_response"]["text"]
    assert run["research_result"]["insight_analysis"]["holding"]["standing"] == "at_target"
    assert not Proposal.objects.exists()


def test_insight_names_the_limits_that_a_purchase_would_meet(api, user, account):
    api.patch("/api/v1/profile", {"max_slots": 1, "max_same_industry_count": 1})
    give(account, HYNIX, 1000)
    rules.impose(user, [rules.draft("never_buy", SAMSUNG), rules.draft("never_buy", "NVDA")])
    insight = research(api)["research_result"]["insight_analysis"]
    assert len(insight["restrictions"]) == 1
    assert all(
        words in insight["summary"] for words in ("30%를 넘었어요", "하나 더 사면", "새 종목을 더하면")
    )


def test_an_english_reader_gets_english_from_every_worker(api):
    research(api, symbol="NVDA")
    api.patch("/api/v1/profile", {"language": "en"})
    run = research(api, symbol="NVDA")
    findings = run["research_result"]["task_results"]
    summaries = [
        each["text"] for worker in (*analyst_pool.ANALYSTS, "insight") for each in findings[worker]["summary"]
    ]
    assert not HANGUL.search(str([summaries, run["steps"], run["research_result"]["gaps"]]))


@pytest.mark.parametrize("behaviour", MISBEHAVIOURS)
def test_a_misbehaving_model_changes_nothing(api, behaviour):
    expected = research(api)
    with serving(behaviour, timeout=1 if behaviour in ("hanging", "dripping") else 10) as server:
        run = research(api)
    assert server.requests
    assert run["final_response"]["text"] == expected["final_response"]["text"]
    assert run["final_response"]["written_by"] == "template"
    assert INVENTED not in str(run)


def test_a_truthful_model_writes_once_and_leaves_the_verdict_alone(api):
    api.patch("/api/v1/profile", {"expertise_level": "beginner"})
    expected = research(api)["research_result"]["consensus"]
    with serving() as server:
        run, again = research(api), research(api)
    agreed = run["research_result"]["consensus"]
    assert run["final_response"]["written_by"] == "model"
    assert {**agreed, "information_summary": ""} == {**expected, "information_summary": ""}
    assert (run["usage"]["model_calls"], again["usage"]["model_calls"]) == (4, 0)
    assert again["final_response"]["text"] == run["final_response"]["text"]
    assert "beginner investor" in server.requests[-1]["messages"][0]["content"]


@pytest.mark.parametrize("text", ["RSI를 보니 지금 매수하세요.", "곧 큰 합병이 발표될 예정이에요."])
def test_a_model_can_neither_advise_nor_assert_without_a_figure(api, text):
    with serving(script=lambda request: {"sentences": [{"text": text, "facts": ["rsi"]}]}):
        assert text not in str(research(api, "quick"))


@pytest.mark.parametrize(
    ("subject", "kept"), [("삼성전자 지지선은", True), ("목표가는", False), ("SK하이닉스 지지선은", False)]
)
def test_a_true_figure_cannot_pass_as_a_target_or_as_another_companys(api, subject, kept):
    research(api, "quick")
    [support] = [fact for fact in facts_of(Report.objects.get().findings.values()) if fact.id == "support"]
    text = f"{subject} {{support}}이에요."
    with serving(script=lambda request: {"sentences": [{"text": text, "facts": ["support"]}]}):
        response = research(api, "quick")["final_response"]
    assert (f"지지선은 {support.shown}이에요." in response["text"], response["written_by"] == "model") == (
        kept,
        kept,
    )


def test_a_model_adds_the_area_that_a_question_implies(api):
    def plan(request):
        if "You plan research" in request["messages"][0]["content"]:
            return {"analysis_depth": "quick", "focus_areas": ["macro"]}

    with serving(script=plan):
        result = api.chat("삼성전자 분석해줘")["research_result"]
    assert (result["analysis_depth"], result["workers"][-1]) == ("standard", "macro")


def test_a_spent_budget_leaves_the_template(api, settings):
    settings.MODEL_DAILY_TOKENS = 10
    with serving() as server:
        assert research(api)["final_response"]["written_by"] == "template"
    assert server.requests == []


def test_the_report_has_its_own_private_page(api, user, other_user):
    run = research(api)
    [link] = run["final_response"]["links"]
    client = pages.signed_in(user)
    page = client.get(link["url"])
    assert all(words in pages.text(page) for words in ("오를 이유", "내릴 이유", "손절가", "가상 데이터"))
    assert pages.tree(page).xpath("//button[@class='fact']")
    assert "고정 규칙 목표가" in pages.text(client.get(f"/chat/{run['conversation_id']}"))
    assert pages.signed_in(other_user).get(link["url"]).status_code == 404


def test_a_later_answer_and_its_report_recall_the_earlier_call(api, user):
    research(api, "quick")
    move_clock("2025-12-26 09:30")
    run, client = research(api, "quick"), pages.signed_in(user)
    earlier = Report.objects.earliest("at").get_absolute_url()
    for page in (f"/chat/{run['conversation_id']}", run["final_response"]["links"][0]["url"]):
        assert earlier in client.get(page).text


def test_a_purchases_card_carries_the_score_and_waits_for_no_model(api, user):
    with serving("hanging") as server:
        run = api.run("trades", symbol=SAMSUNG, side="BUY", quantity=1)
    result = run["trading_result"]
    assert server.requests == []
    assert result["buy_score"] == scoring.score(store.view(), SAMSUNG).buy_score
    assert result["target_price"] == result["research_result"]["target_price"]
    client = pages.signed_in(user)
    card = client.get(f"/approvals/{run['approval_id']}")
    assert f"매수 점수 {result['buy_score']}/10" in pages.text(card)
    assert client.get(Report.objects.get().get_absolute_url()).status_code == 200


def test_a_sales_rationale_uses_the_exits_that_the_purchase_showed(api, account):
    leg = trade(account, "BUY", 5, advice={"investment_period": "short"}).leg
    result = api.run("trades", symbol=SAMSUNG, side="SELL", quantity=1)["trading_result"]
    assert result["buy_score"] is None
    assert (
        f"손절가 {leg.stop_loss:,.0f}원과 목표가 {leg.target_price:,.0f}원 사이" in result["sell_rationale"]
    )


def test_each_side_gets_the_reviewed_news_the_others_best_point_and_more_to_think_with(api, account):
    give(account, "005930.KS", 5)
    with serving() as server:
        findings = research(api)["research_result"]["task_results"]
    bear = next(each for each in server.requests if "You are the bear" in each["messages"][0]["content"])
    prompt = bear["messages"][1]["content"]
    reviewed = findings["information"]["details"]["negative_factors"]
    assert reviewed and all(json.dumps(text, ensure_ascii=False) in prompt for text in reviewed)
    assert "best point: []" not in prompt
    assert "That point in words: []" not in prompt and "That point in words: [" in prompt
    assert all(f'"id": "{id}' in prompt for id in ("returns.", "peer.", "quarter.", "average_cost"))
