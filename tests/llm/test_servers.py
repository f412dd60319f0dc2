"""Each kind of server gets requests that it accepts."""

import json

import pytest
from pydantic import BaseModel

from hama.operations import doctor
from llm.client import MAX_TOOL_ROUNDS, connect
from llm.tools import Tool
from llm.writing import write
from tests.support import model_dialects as dialects
from tests.support.model_server import Allowance, call_tools, passes_the_trial, serving

SERVERS = [
    *((dialects.openai, name) for name in dialects.OPENAI_MODELS),
    (dialects.gemini, "gemini-3.5-flash"),
    (dialects.ollama, "qwen3.5"),
    (dialects.vllm, "mistralai/Mistral-Small"),
    (dialects.llama_cpp, None),
]


class Close(BaseModel):
    close: float


class Lookup(BaseModel):
    symbol: str


TOOLS = [Tool("get_price", "The last close.", Lookup, lambda arguments: {"close": 189.21})]


def prompt():
    return [{"role": "system", "content": "Answer."}, {"role": "user", "content": "NVDA?"}]


def looks_it_up(request):
    """Calls the tool for as long as it is offered, once with broken arguments."""
    answers = [message["content"] for message in request["messages"] if message["role"] == "tool"]
    if not request.get("tools"):
        return json.loads(answers[-1]) if answers else {"close": 1}
    calls = call_tools(get_price={"symbol": "NVDA"})
    if len(answers) == 1:
        calls[0]["function"]["arguments"] = '{"symbol": '
    return calls


@pytest.mark.parametrize(("dialect", "name"), SERVERS)
def test_structured_replies_and_tool_rounds_are_accepted(dialect, name):
    with serving(dialect=dialect, name=name, script=looks_it_up) as server:
        model = connect(Allowance())
        assert model.ask(prompt(), Close).close == 1
        assert model.ask(prompt(), Close, tools=TOOLS).close == 189.21
    assert server.refusals == []
    assert len(server.requests) == MAX_TOOL_ROUNDS + 2
    first = server.requests[0]
    assert (first.get("response_format") or first["text"]["format"])["type"] == "json_schema"


def test_ollama_gets_the_cap_that_it_honours(settings):
    with serving(dialect=dialects.ollama, name="qwen3.5", script=looks_it_up) as server:
        connect(Allowance()).ask(prompt(), Close)
    assert server.requests[0]["max_tokens"] == settings.MODEL_MAX_REPLY_TOKENS


def test_openai_gets_room_to_reason_and_keeps_nothing(settings):
    with serving(dialect=dialects.openai, name="gpt-6-luna", script=looks_it_up) as server:
        connect(Allowance()).ask(prompt(), Close)
    assert server.requests[0]["max_output_tokens"] > settings.MODEL_MAX_REPLY_TOKENS
    assert server.requests[0]["store"] is False


@pytest.mark.parametrize(
    ("dialect", "name"),
    [(dialects.openai, None), (dialects.plain, "gpt-6-luna"), (dialects.without_schemas, "deepseek-chat")],
    ids=["openai behind a gateway", "a gateway without the responses api", "no structured output"],
)
def test_a_server_that_says_what_it_wants_has_to_say_it_once(dialect, name):
    with serving(dialect=dialect, name=name, script=looks_it_up) as server:
        for tools in ((), TOOLS, ()):
            connect(Allowance()).ask(prompt(), Close, tools=tools)
    assert len(server.refusals) == 1


def test_a_refused_request_is_not_followed_by_two_user_messages():
    replies = [400, {"close": 1}]
    with serving(dialect=dialects.vllm, script=lambda request: replies.pop(0)) as server:
        write(connect(Allowance()), prompt(), Close, accept=lambda reply: reply, template=lambda: None)
    assert server.refusals == []


def test_the_default_model_is_not_one_that_openai_is_retiring(settings):
    from langchain_openai import ChatOpenAI

    profile = ChatOpenAI(model=settings.MODEL_NAME, api_key="none").profile
    assert profile["tool_calling"] and profile.get("status") != "deprecated"


@pytest.mark.parametrize(
    ("name", "script", "mark", "words"),
    [
        ("gpt-6-luna", passes_the_trial, "ok", "uses tools"),
        ("gpt-4.1-mini", passes_the_trial, "ok", "retiring"),
        ("gpt-4o", passes_the_trial, "FAIL", "is gone"),
        ("gpt-6-luna", lambda request: "OK", "FAIL", "no structured reply"),
        ("gpt-6-luna", lambda request: {"word": "a guess"}, "FAIL", "cannot use a tool"),
    ],
)
def test_the_doctor_says_what_the_model_can_do(name, script, mark, words):
    with serving(dialect=dialects.openai, name=name, script=script):
        check = doctor._model()
    assert check.mark == mark
    assert words in f"{check.finding} {check.advice}"
