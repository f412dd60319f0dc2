import json

import pytest
from django.db import connection, transaction
from pydantic import BaseModel

from llm.claims import Claim
from llm.client import MAX_TOOL_ROUNDS, connect
from llm.errors import BadReply, OverBudget, ToolError, Unavailable
from llm.facts import Fact
from llm.listing import listing
from llm.publishing import publish, require_most
from llm.replies import parse
from llm.sheet import Sheet
from llm.tools import Tool
from llm.writing import write
from tests.support.model_server import MISBEHAVIOURS, Allowance, call_tools, serving

FACTS = [Fact("price", "주가", 112_400, "KRW", shown="112,400원")]
PROMPT = [{"role": "system", "content": "해요체"}, {"role": "user", "content": listing(FACTS)}]
GOOD = {"text": "{price is}예요.", "facts": ["price"]}


class Lookup(BaseModel):
    symbol: str


def look_up(arguments):
    if arguments.symbol != "NVDA":
        raise ToolError("Unknown symbol.")
    return {"close": 189.21}


TOOLS = [Tool("get_price", "The last close.", Lookup, look_up)]


def written(model, **options):
    def accept(claim):
        passage = publish(claim, Sheet(FACTS))
        require_most([passage])
        return passage.text

    return write(model, PROMPT, Claim, accept=accept, template=lambda: "틀", **options)


def in_turn(*replies):
    queue = list(replies)
    return lambda request: queue.pop(0)


def test_with_nothing_configured_the_template_writes():
    assert written(connect(Allowance())).written_by == "template"


def test_true_text_is_kept_and_paid_for():
    budget = Allowance()
    with serving() as server:
        assert written(connect(budget)).written_by == "model"
    assert len(budget.calls) == 1
    assert budget.calls[0] > 0
    assert server.requests[0]["response_format"]["json_schema"]["name"] == "Claim"


@pytest.mark.parametrize("behaviour", MISBEHAVIOURS)
def test_a_misbehaving_server_ends_in_the_template(behaviour):
    with serving(behaviour, timeout=0.3 if behaviour in ("hanging", "dripping") else 5) as server:
        result = written(connect(Allowance()), tools=TOOLS)
    assert (result.value, result.written_by) == ("틀", "template")
    assert len(server.requests) <= MAX_TOOL_ROUNDS + 2


def test_the_retry_is_told_what_was_wrong():
    with serving(script=in_turn({**GOOD, "text": "주가는 99,000원이에요."}, GOOD)) as server:
        assert written(connect(Allowance())).value == "주가는 112,400원이에요."
    assert "99,000원" in server.requests[1]["messages"][-1]["content"]


def test_a_hanging_server_is_waited_for_once():
    with serving("hanging", timeout=1) as server:
        model = connect(Allowance())
        for caller in (model, model, connect(Allowance())):
            with pytest.raises(Unavailable):
                caller.ask(list(PROMPT), Claim)
    assert len(server.requests) == 1


def test_a_rested_server_is_tried_again_by_the_next_run(settings):
    settings.MODEL_REST_SECONDS = 0
    with serving(script=in_turn(401, GOOD)):
        assert [written(connect(Allowance())).written_by for _ in range(2)] == ["template", "model"]


@pytest.mark.parametrize("status", [400, 429, 503])
def test_one_refusal_is_retried(status):
    with serving(script=in_turn(status, GOOD)) as server:
        assert written(connect(Allowance())).written_by == "model"
    assert "response_format" in server.requests[1]


def test_a_spent_budget_makes_no_call():
    with serving() as server, pytest.raises(OverBudget):
        connect(Allowance(10)).ask(list(PROMPT), Claim)
    assert server.requests == []


def test_tools_answer_and_bad_calls_get_readable_errors():
    calls = [call_tools(get_price={"symbol": "?"}, buy={}), call_tools(get_price={})]
    with serving(script=in_turn(*calls, call_tools(get_price={"symbol": "NVDA"}), GOOD)) as server:
        assert written(connect(Allowance()), tools=TOOLS).written_by == "model"
    last = server.requests[-1]
    assert [json.loads(message["content"]) for message in last["messages"] if message["role"] == "tool"] == [
        {"error": "Unknown symbol."},
        {"error": "No such tool. The tools are: get_price."},
        {"error": "symbol: Field required."},
        {"close": 189.21},
    ]
    assert "tools" not in last


@pytest.mark.market("empty")
def test_no_connection_or_transaction_is_held_while_waiting(db):
    from django.db import connections

    callers_connection = connections["default"]
    held = []
    with serving(script=lambda request: held.append(callers_connection.connection)):
        connection.ensure_connection()
        written(connect(Allowance()))
        with transaction.atomic(), pytest.raises(AssertionError):
            written(connect(Allowance()))
    assert held == [None]


@pytest.mark.parametrize("wrapping", ["{}", "```json\n{}\n```", "Here: {} Done.", "<think>{{?}}</think>{}"])
def test_json_is_read_bare_or_wrapped(wrapping):
    assert parse(wrapping.format(json.dumps(GOOD)), Claim).facts == ["price"]


def test_a_reply_of_the_wrong_shape_names_its_fault():
    with pytest.raises(BadReply, match="facts: Field required"):
        parse('{"text": "네"}', Claim)
