import pytest

from agents.understanding import model_reader, rules
from agents.understanding.memory import Memory
from llm.client import Model
from tests.support.model_server import MISBEHAVIOURS, Allowance, serving
from tests.support.sentences import summary

pytestmark = pytest.mark.usefixtures("db")

SLANG = "삼성전자 10주 질러줘"
BUY_TEN = {"kind": "order", "company": "삼성전자", "side": "BUY", "quantity": 10}


def read(text, reply=None, behaviour="truthful", memory=None):
    memory = memory or Memory()
    by_rule = rules.read(text, memory)
    with serving(behaviour, script=lambda request: reply, timeout=0.3):
        return model_reader.read(text, by_rule, memory, Model(Allowance()), "beginner")


def test_an_order_that_only_a_model_could_read_is_marked_as_its_reading():
    assert summary(read(SLANG, {"requests": [BUY_TEN]})) == "buy 005930 quantity=10 origin=model"


@pytest.mark.parametrize(
    ("text", "changes"),
    [
        (SLANG, {"quantity": 100}),
        (SLANG, {"side": "SELL"}),
        (SLANG, {"company": "카카오"}),
        (SLANG, {"price": 50_000}),
        (SLANG, {"quantity": None, "fraction": 1}),
        ("삼성전자 10주 11만원에 질러줘", {}),
        ("삼성전자 질러줘", {}),
        ("삼송전자 10주 질러줘", {}),
        ("삼성전자 10주 시뮬레이션", {}),
        ("삼성전자 10주 질러볼까", {}),
        ("삼성전자 10주 질렀어", {}),
        ("삼성전자 10주 지르지 마", {}),
        ("폭락하면 삼성전자 10주 질러줘", {}),
        ("삼성전자 10주 빼고 질러줘", {}),
    ],
)
def test_an_order_that_the_words_do_not_bear_out_is_dropped(text, changes):
    assert read(text, {"requests": [BUY_TEN | changes]}) == rules.read(text, Memory()).requests


@pytest.mark.parametrize("kind", ["cancel", "rebalance", "watch", "never_sell"])
def test_nothing_is_changed_on_the_models_word_alone(kind):
    text = "기아 관련 잡담 120000"
    reply = {"requests": [{"kind": kind, "company": "기아", "price": 120_000}]}

    assert read(text, reply) == rules.read(text, Memory()).requests


@pytest.mark.parametrize("company", [None, "리비안", "삼성전자", "Tesla"])
def test_an_unknown_company_becomes_no_other(company):
    reply = {"requests": [{"kind": "price", "company": company}]}

    assert summary(read("리비안 얼마야", reply, memory=Memory(symbol="005930.KS"))) == "which"


def test_a_question_that_no_request_serves_goes_to_the_analyst():
    [request] = read("금리가 오르면 주식은 어떻게 돼?", {"is_a_question": True})

    assert (request.kind, request.question) == ("ask", "금리가 오르면 주식은 어떻게 돼?")


@pytest.mark.parametrize("behaviour", MISBEHAVIOURS)
def test_the_rules_reading_stands_when_the_model_misbehaves(behaviour):
    assert summary(read("급하니까 삼성전자 10주 사줘", behaviour=behaviour)) == "ask"


def test_rules_answer_what_they_are_sure_of_with_no_call(api):
    with serving() as server:
        run = api.chat("삼전 얼마야?")

    assert (server.requests, run["usage"]["model_calls"]) == ([], 0)


def test_an_order_read_by_a_model_asks_even_at_pilot(api):
    api.patch("/api/v1/profile", {"intervention_level": 1})
    reply = {"requests": [BUY_TEN | {"quantity": 1}]}
    with serving(script=lambda request: reply if "Interpretation" in str(request) else None):
        by_model = api.chat("급하니까 삼성전자 1주 사줘")
    by_rule = api.chat("현대차 1주 사줘")

    assert api.read(f"approvals/{by_model['approval_id']}")["status"] == "pending"
    assert api.read(f"approvals/{by_rule['approval_id']}")["decided_by"] == "policy"


@pytest.mark.parametrize(
    ("text", "changes", "agreed"),
    [
        ("삼성전자 9만원 밑으로 오면 10주 채워줘", {}, True),
        ("삼성전자 9만원 밑으로 오면 10주 채워줘", {"price": 95_000}, False),
        ("삼성전자 9만원 밑으로 오면 10주 채워줘", {"side": "SELL"}, False),
        ("삼성전자 실적 좋고 9만원 밑으로 오면 10주 채워줘", {}, False),
        ("삼성전자 9만원 밑으로 오면 10주 질러볼까", {}, False),
    ],
)
def test_a_standing_order_needs_every_term_in_the_words(text, changes, agreed):
    reply = {"requests": [BUY_TEN | {"kind": "standing_order", "price": 90_000} | changes]}
    standing = [each for each in read(text, reply) if each.kind == "standing"]

    assert [(each.origin, each.terms.below) for each in standing] == [("model", 90_000)] * agreed


def test_an_alert_on_something_else_than_the_price_is_not_saved_as_one():
    reply = {"requests": [{"kind": "watch", "company": "Apple", "price": 30}]}

    assert [each.kind for each in read("alert me when Apple short interest goes under 30", reply)] == [
        "reply"
    ]
