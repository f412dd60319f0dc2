"""The briefing in model calls' time, and how often many users' shows write the shared sections."""

import re
import time

from benchmarks.harness import product
from benchmarks.harness.timing import milliseconds, report
from tests.support.model_server import ModelServer
from tests.support.show_writer import draft_in, good_writer


def calls(model: ModelServer, brief: str) -> int:
    prompts = (request["messages"][1]["content"] for request in model.requests if draft_in(request))
    return sum(bool(re.match(brief, prompt)) for prompt in prompts)


def main() -> int:
    parser = product.arguments(__doc__)
    parser.add_argument("--users", type=int, default=100, help="shows written at once (default: 100)")
    parser.add_argument("--seconds", type=float, default=2, help="one model call (default: 2)")
    options = parser.parse_args()
    with ModelServer(script=good_writer) as model:
        settings = {"OPENAI_BASE_URL": model.url, "HAMA_BRIEFING_SCHEDULED": "false"}
        with product.running(options.data, settings=settings) as demo:
            investors = [demo.new_investor() for _ in range(options.users)]
            investors[0].run("briefings", date="20251218")

            model.delay = options.seconds
            model.requests.clear()
            whole = milliseconds(lambda: investors[0].run("briefings", date="20251222")) / 1000
            report("One show: model calls made", len(model.requests))
            met = report("One show: in model calls' time", whole / options.seconds, "calls", at_most=8)

            model.delay = 0.2
            model.requests.clear()
            started = time.perf_counter()
            runs = [investor.submit("briefings", date="20251223") for investor in investors]
            for investor, run in zip(investors, runs, strict=True):
                while (status := investor.read(f"runs/{run['id']}?wait=60")["status"]) != "done":
                    if status not in ("queued", "running"):
                        raise RuntimeError(f"A briefing ended as {status}:\n{demo.output()[-3000:]}")
            report(f"{options.users} shows", time.perf_counter() - started, "s")
            themes = len(investors[0].read("briefings")["results"][0]["themes"])
            met &= report("Model calls for their opening", calls(model, "This is the opening"), at_most=1)
            met &= report(
                f"Model calls for their {themes} themes", calls(model, "This is a theme"), at_most=themes
            )
    return 0 if met else 1
