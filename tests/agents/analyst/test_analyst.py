import sys
from functools import partial

import pytest

from agents import runner
from agents.analyst import graph, tools
from agents.runs.models import Run
from queries import registry
from tests.support.analyst import BY_RULE, asked, in_turn, says, told
from tests.support.model_author import INVENTED
from tests.support.model_server import MISBEHAVIOURS, call_tools, serving, tool_calls
from tests.support.pages import signed_in
from trading.models import Order, Proposal

QUOTES = call_tools(quote={"symbols": ["삼성전자", "기아"]})


@pytest.fixture
def ask(api, user):
    return partial(asked, api, user)


def test_it_calls_tools_at_once_and_answers_with_printed_figures_over_the_tables(ask, user):
    calls = tool_calls([("quote", {"symbols": ["삼성전자"]}), ("research", {"symbol": "기아"})])
    with serving(script=in_turn(calls, says("{q1.1.price is}예요.", "{q2}"))) as server:
        run = ask()
    quote, research = told(server.requests[1])
    text = run["final_response"]["text"]
    assert text.startswith(f"삼성전자 {quote['columns']['price']}") and quote["rows"][0]["price"] in text
    assert research["facts"][0]["statement"] in text.partition("\n")[0]
    assert (run["usage"]["model_calls"], run["final_response"]["written_by"]) == (2, "model")
    assert {step["code"] for step in run["steps"]} >= {"analyst", "q1", "q2"}
    assert [tool["function"]["name"] for tool in server.requests[0]["tools"]] == [
        *registry.everything(),
        "research",
    ]
    assert not user.reports.exists()
    page = signed_in(user).get(f"/chat/{run['conversation_id']}").text
    assert 'class="fact"' in page and page.count('class="looked-up"') == 2


def test_a_bad_call_is_told_why_and_the_model_goes_on(ask, monkeypatch):
    monkeypatch.setattr(tools.research, "look_up", lambda *_: 1 / 0)
    bad = tool_calls(
        [("quote", {"symbols": ["없는회사"]}), ("buy", {}), ("quote", {}), ("research", {"symbol": "기아"})]
    )
    with serving(script=in_turn(bad, QUOTES, says("{q5.2.price is}예요."))) as server:
        run = ask()
    assert all("error" in each for each in told(server.requests[1]))
    assert run["final_response"]["text"].startswith("기아")


def test_a_bad_sentence_is_left_out_and_the_models_own_words_are_marked(ask):
    reply = says(
        "{q1.1.price is}예요.", "반도체는 경기를 많이 타요.", "목표가는 20만 원이에요.", "지금 사세요."
    )
    with serving(script=in_turn(QUOTES, reply)):
        text = ask()["final_response"]["text"]
    assert "많이 타요.※" in text and "뺐어요" in text
    assert "20만" not in text and "사세요" not in text


def test_a_reply_that_mostly_fails_is_corrected_once(ask):
    with serving(script=in_turn(QUOTES, says("주가는 9원이에요."), says("{q1.1.price is}예요."))) as server:
        assert ask()["final_response"]["written_by"] == "model"
    assert "9원" in server.requests[2]["messages"][-1]["content"]


@pytest.mark.parametrize("ending", [500, says("주가는 9원이에요."), QUOTES], ids=["down", "false", "looping"])
def test_at_a_failure_the_investor_gets_the_tables_so_far(ask, ending, settings):
    with serving(script=lambda request: ending if told(request) else QUOTES) as server:
        response = ask()["final_response"]
    assert response["written_by"] == "template" and "지금까지 찾은" in response["text"]
    assert response["text"].count("• 기아") == 1
    assert len(server.requests) <= settings.ANALYST_ROUNDS + 2


@pytest.mark.parametrize(("cap", "value"), [("ANALYST_TOKENS", 1), ("ANALYST_SECONDS", 0)])
def test_tokens_and_time_are_capped(ask, settings, cap, value):
    setattr(settings, cap, value)
    with serving(script=lambda request: QUOTES) as server:
        assert ask()["final_response"]["written_by"] == "template"
    assert len(server.requests) == value


@pytest.mark.parametrize("behaviour", [each for each in MISBEHAVIOURS if each != "looping"])
def test_with_nothing_from_the_model_the_rules_answer(ask, behaviour):
    with serving(behaviour, timeout=0.5 if behaviour in ("hanging", "dripping") else 10):
        run = ask()
    assert run["final_response"]["text"] == BY_RULE[0]["text"] and INVENTED not in str(run)


def test_it_sees_the_investor_and_can_point_at_an_earlier_report(ask, api, user):
    user.restrictions.create(kind="never_sell", target="000270.KS")
    report = api.run("research", symbol="삼성전자")
    with serving(script=in_turn(says("{e1.target is}예요."))) as server:
        run = ask("목표가는 어떻게 나온 거야?", after=report)
    prompt = server.requests[0]["messages"][1]["content"]
    assert "기아" in prompt and '"expertise_level": "intermediate"' in prompt
    assert report["final_response"]["text"].partition("\n")[0] in prompt
    assert (
        f"{float(report['research_result']['consensus']['target_price']):,.0f}원"
        in run["final_response"]["text"]
    )


def test_an_order_is_only_a_button_whose_card_asks_even_at_pilot(ask, api):
    api.patch("/api/v1/profile", {"intervention_level": 1})
    offers = [
        {"symbol": "삼성전자", "side": "BUY", "quantity": 2},
        {"symbol": "카카오", "side": "BUY", "quantity": 2},
    ]
    with serving(script=in_turn(QUOTES, says("{q1.1.price is}예요.", orders=offers))):
        run = ask("삼성전자 2주 사면 어떨까?")
    buttons = run["final_response"]["choices"]
    assert not Proposal.objects.exists() and "카카오" not in str(buttons)
    tapped = api.chat(buttons[0]["message"], after=run)
    assert api.read(f"approvals/{tapped['approval_id']}")["status"] == "pending"
    assert not Order.objects.exists()


def test_a_size_that_nobody_gave_is_asked_for(ask):
    offer = {"symbol": "삼성전자", "side": "BUY", "quantity": 777}
    with serving(script=in_turn(QUOTES, says("{q1.1.price is}예요.", orders=[offer]))):
        assert ask()["final_response"]["choices"][0]["label"] == "삼성전자 매수 준비하기"


def test_a_killed_run_goes_on_from_its_last_step(ask, api, monkeypatch):
    with serving(script=in_turn(QUOTES, says("{q1.1.price is}예요."))) as server:
        with monkeypatch.context() as patch, pytest.raises(SystemExit):
            patch.setattr(graph.reply, "answer", lambda *_: sys.exit())
            ask()
        runner.advance(str(Run.objects.get().pk))
    assert api.read(f"runs/{Run.objects.get().pk}")["final_response"]["written_by"] == "model"
    assert len(server.requests) == 2


@pytest.mark.parametrize(
    ("message", "calls"),
    [
        ("기아 얼마야?", 0),
        ("내 종목 중 이번 달 제일 빠진 거, 왜 그런지, 팔면 세금은?", 1),
        ("환율이 1300원이 되면 얼마나 잃고, 어느 종목이 제일 타격이 커?", 1),
        ("Which pays more, Apple or Microsoft, and how have they done this year?", 1),
    ],
)
def test_a_question_of_several_parts_goes_straight_to_the_analyst_and_a_price_to_no_model(
    api, message, calls
):
    with serving(script=lambda request: says("살펴볼게요.", outcome="asked")) as server:
        api.chat(message)
    assert [bool(request.get("tools")) for request in server.requests] == [True] * calls
