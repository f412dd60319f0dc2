"""Runs questions, reports and briefings in this process against the replay server. Needs Django set up."""

import logging
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path
from typing import Any

from django.conf import settings

from benchmarks.harness import household
from benchmarks.harness.replay import ReplayServer
from hama.signup import sign_up
from llm.direction import HANGUL
from llm.grounding import visible
from market import clock
from tests.support.investors import Api

AT = datetime.fromisoformat("2026-01-30T16:00:00+09:00")
REPORTS = {
    "ko": ["005930.KS", "035720.KS", "005380.KS", "051910.KS", "TSLA"],
    "en": ["NVDA", "AAPL", "000660.KS", "PLTR", "105560.KS"],
}
BRIEFINGS = {"ko": "20260113", "en": "20260129"}
GATHER_SECONDS = 1.0


@dataclass
class Job:
    id: str
    language: str
    route: str
    body: dict[str, Any]
    # Questions of one thread are one conversation.
    thread: str = ""


class Verdicts(logging.Handler):
    """Each sentence that was judged, and why it was dropped, or None. A later verdict stands."""

    def __init__(self) -> None:
        super().__init__()
        self.problems: dict[str, str | None] = {}

    def emit(self, record: logging.LogRecord) -> None:
        self.problems[vars(record)["sentence"]] = vars(record)["problem"]


def jobs_for(questions: list[dict[str, Any]]) -> Iterator[Job]:
    for each in questions:
        language = "ko" if HANGUL.search(each["message"]) else "en"
        yield Job(
            str(each["id"]), language, "chat", {"message": each["message"]}, str(each.get("thread") or "")
        )
    for language, symbols in REPORTS.items():
        for n, symbol in enumerate(symbols, start=1):
            body = {"symbol": symbol, "analysis_depth": "comprehensive"}
            yield Job(f"report-{language}{n}", language, "research", body)
    for language, day in BRIEFINGS.items():
        yield Job(f"briefing-{language}", language, "briefings", {"date": day})


def outcomes(jobs: list[Job], server: ReplayServer, market: Path) -> Iterator[dict[str, Any]]:
    settings.MARKET_MODE, settings.MODEL_BASE_URL = "recorded", server.url
    settings.MODEL_REST_SECONDS, settings.MODEL_DAILY_TOKENS = 0, 10**9
    settings.REQUESTS_A_MINUTE = 0
    clock.set_to(AT)
    user = sign_up("investor", "correct horse battery")
    household.furnish(user, market)
    api, verdicts = Api(user), Verdicts()
    judge = logging.getLogger("llm.publishing")
    judge.handlers, judge.propagate = [verdicts], False
    judge.setLevel(logging.DEBUG)
    logging.getLogger("llm.client").setLevel(logging.ERROR)
    conversations: dict[str, dict[str, Any]] = {}
    for job in jobs:
        last = conversations.get(job.thread)
        if last and last["waiting"]:
            yield {"id": job.id, "waiting": [], "blocked": True}
            continue
        api.patch("/api/v1/profile", {"language": job.language})
        verdicts.problems.clear()
        server.begin(job.id, gather_seconds=0 if job.route == "chat" else GATHER_SECONDS)
        run = api.run(job.route, **job.body, **({"conversation_id": last["conversation_id"]} if last else {}))
        if job.thread:
            conversations[job.thread] = {"conversation_id": run["conversation_id"], "waiting": server.waiting}
        first = visible(" ".join(server.first_attempts))
        judged = {sentence: problem for sentence, problem in verdicts.problems.items() if sentence in first}
        yield {
            "id": job.id,
            "waiting": server.waiting,
            "asked": job.body,
            "status": run["status"],
            "model_calls": run["usage"]["model_calls"],
            "corrections": server.corrections,
            "written_by": run["final_response"]["written_by"],
            "answer": _as_seen(run),
            "buttons": [choice["label"] for choice in run["final_response"]["choices"]],
            "tool_results": server.tool_results(),
            "kept": sum(problem is None for problem in judged.values()),
            "dropped": {sentence: problem for sentence, problem in judged.items() if problem},
        }


def _as_seen(run: dict[str, Any]) -> str:
    if show := run["briefing_result"]:
        return "\n".join(f"{turn['speaker']}: {turn['text']}" for turn in show["scripts"])
    news = ((run["research_result"] or {}).get("task_results") or {}).get("information", {})
    reviewed = [each["text"] for each in (*news.get("summary", []), *news.get("factors", []))]
    return "\n\n".join([run["final_response"]["text"], *reviewed])
