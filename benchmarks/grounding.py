"""How much of a model's writing the checks keep: a truthful stand-in's, or any server's."""

from itertools import islice
from typing import Any

from benchmarks.harness.investor import Investor
from benchmarks.harness.product import arguments, running
from benchmarks.harness.timing import report
from benchmarks.research import UNDISTURBED, unresearched
from tests.support.model_server import ModelServer

# One on a CPU is slow, and rambles until it is stopped.
FOR_A_SMALL_MODEL = {"HAMA_MODEL_TIMEOUT": "600", "HAMA_MODEL_MAX_REPLY_TOKENS": "400"}


def main() -> int:
    parser = arguments(__doc__)
    parser.add_argument("--server", metavar="URL", help="an OPENAI_BASE_URL (else the truthful stand-in)")
    parser.add_argument("--stocks", type=int, default=30)
    parser.add_argument("--languages", nargs="+", choices=["ko", "en"], default=["ko", "en"])
    parser.add_argument(
        "--briefings", nargs="+", default=[], metavar="YYYYMMDD", help="also write these shows"
    )
    parser.add_argument("--show", action="store_true", help="print the text that was kept")
    options = parser.parse_args()

    met = []
    with ModelServer() as stand_in:
        settings = {"OPENAI_BASE_URL": options.server or stand_in.url, **FOR_A_SMALL_MODEL}
        with running(options.data, settings=UNDISTURBED | settings) as product:
            for language in options.languages:
                investor = product.new_investor()
                investor.patch("profile", json={"language": language})
                symbols = islice(unresearched(product), options.stocks)
                outcomes = [research(investor, symbol) for symbol in symbols]
                kept = [text for _, texts in outcomes for text in texts]
                if outcomes:
                    replies = sum(calls for calls, _ in outcomes)
                    refused = 100 * (replies - len(kept)) / replies
                    label = f"{language}: of {replies} replies, refused"
                    met.append(report(label, refused, "%", at_most=None if options.server else 5))
                if options.show:
                    print(*kept, sep="\n")
                met += [briefing(investor, date) for date in options.briefings]
    return 0 if all(met) else 1


def research(investor: Investor, symbol: str) -> tuple[int, list[str]]:
    """The number of the model's replies, and the text of those that were kept."""
    run = _finished(investor, "research", symbol=symbol, analysis_depth="comprehensive")
    findings = run["research_result"]["task_results"].values()
    kept = [
        " ".join(sentence["text"] for sentence in finding["summary"])
        for finding in findings
        if finding["written_by"] == "model"
    ]
    if run["final_response"]["written_by"] == "model":
        kept.append(run["final_response"]["text"].partition("\n")[0])
    return run["usage"]["model_calls"], kept


def briefing(investor: Investor, date: str) -> bool:
    """A show is done only once it has passed the citation check."""
    run = _finished(investor, "briefings", date=date)
    if run["status"] != "done":
        print(f"The briefing on {date} ended as {run['status']}.")
        return False
    kept = sum(writer == "model" for writer in run["briefing_result"]["written_by"].values())
    return report(f"briefing on {date}, {run['usage']['model_calls']} calls: sections by the model", kept)


def _finished(investor: Investor, path: str, **fields: str) -> Any:
    run = investor.run(path, **fields)
    while run["status"] in ("queued", "running"):
        run = investor.read(f"runs/{run['id']}?wait=60")
    return run
