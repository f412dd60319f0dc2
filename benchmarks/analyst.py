"""How long the analyst takes over a one-round question, with a model that takes 2 s a call."""

import statistics
from typing import Any

from benchmarks.harness.product import arguments, running
from benchmarks.harness.timing import milliseconds, report
from benchmarks.research import CALL_SECONDS, UNDISTURBED
from tests.support.model_server import ModelServer, call_tools

QUESTION = "삼성전자랑 기아는 요즘 어떻고, 내 계좌에는 무슨 의미야? 금리 얘기도 곁들여서 설명해 줘"


def main() -> int:
    options = arguments(__doc__).parse_args()
    with (
        ModelServer(delay=CALL_SECONDS, script=one_round) as server,
        running(options.data, settings=UNDISTURBED | {"OPENAI_BASE_URL": server.url}) as product,
    ):
        investor = product.new_investor()

        def ask() -> None:
            run = investor.run("chat", message=QUESTION)
            assert (run["final_response"]["written_by"], run["usage"]["model_calls"]) == ("model", 2), run

        first, *later = (milliseconds(ask) / 1000 for _ in range(6))
        report("the first question after a start", first, "s")
        limit = 2 * CALL_SECONDS + 0.5
        met = [
            report(f"three tools in one round, {CALL_SECONDS} s a call", statistics.median(later), "s", limit)
        ]
        calls = investor.run("chat", message="삼성전자 얼마야?")["usage"]["model_calls"]
        met.append(report("model calls for a price", calls, at_most=0))
    return 0 if all(met) else 1


def one_round(request: dict[str, Any]) -> Any:
    if request["messages"][-1]["role"] == "tool":
        return {"paragraphs": [[{"text": "{q1.1.price is}이고, {q1.2.price is}예요.", "facts": []}]]}
    return call_tools(quote={"symbols": ["삼성전자", "기아"]}, holdings={}, explain={"term": "기준금리"})
