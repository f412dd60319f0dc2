"""A capable model's real replies, replayed: its answers, and how many of its sentences the checks keep.

Each run asks every question afresh on a new database. A request with no stored reply is written to
FOLDER/waiting/. Answer those in FOLDER/replies/, as benchmarks/harness/replay.py describes, and run it again
until nothing waits. The answers are then in FOLDER/answers.md. It needs DATABASE_URL.
"""

import argparse
import json
import os
import re
from pathlib import Path
from typing import Any

import django

from benchmarks.harness.timing import report

MOST_DROPPED_PERCENT = 5


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("questions", type=Path, help="JSONL with id and message, and optionally thread")
    parser.add_argument("folder", type=Path)
    parser.add_argument("--data", type=Path, required=True, metavar="DIR", help="the recorded market")
    parser.add_argument("--only", default="", metavar="REGEX", help="only the jobs whose id starts so")
    options = parser.parse_args()
    if not os.environ.get("DATABASE_URL"):
        parser.error("Set DATABASE_URL to a Postgres on which databases may be created.")
    questions = [
        json.loads(line) for line in options.questions.read_text("utf-8").splitlines() if line.strip()
    ]

    outcomes = _run(questions, options.folder, options.data.resolve(), options.only)
    (options.folder / "outcomes").mkdir(exist_ok=True)
    for outcome in outcomes:
        text = json.dumps(outcome, ensure_ascii=False, indent=1)
        (options.folder / "outcomes" / f"{outcome['id']}.json").write_text(text, encoding="utf-8")
    if waiting := [name for outcome in outcomes for name in outcome["waiting"]]:
        print(
            f"{len(waiting)} requests wait for a reply:",
            *(f"waiting/{name}.md" for name in waiting),
            sep="\n",
        )
        return 1
    print("Nothing waits.")
    return _summarise(options.folder)


def _run(questions: list[dict[str, Any]], folder: Path, market: Path, only: str) -> list[dict[str, Any]]:
    os.environ["DJANGO_SETTINGS_MODULE"] = "tests.settings"
    django.setup()
    from benchmarks.harness import replayed_jobs
    from benchmarks.harness.replay import ReplayServer
    from market.providers import recorded
    from tests.support import databases

    jobs = [job for job in replayed_jobs.jobs_for(questions) if re.match(only, job.id)]
    database = databases.clone("recorded", lambda: recorded.load(market))
    databases.use(database)
    try:
        with ReplayServer(folder) as server:
            return list(replayed_jobs.outcomes(jobs, server, market))
    finally:
        databases.drop(database)


def _summarise(folder: Path) -> int:
    stored = (json.loads(path.read_text("utf-8")) for path in sorted((folder / "outcomes").glob("*.json")))
    finished = [each for each in stored if not each["waiting"] and "answer" in each]
    (folder / "answers.md").write_text("\n".join(map(_section, finished)), encoding="utf-8")
    kept, dropped = sum(each["kept"] for each in finished), sum(len(each["dropped"]) for each in finished)
    report("Answers, reports and briefings finished", len(finished))
    report("Of them, written by the model", sum(each["written_by"] == "model" for each in finished))
    report("Replies sent back to be corrected", sum(each["corrections"] for each in finished))
    label = f"Of {kept + dropped} first-attempt sentences, dropped"
    return 0 if report(label, 100 * dropped / max(1, kept + dropped), "%", MOST_DROPPED_PERCENT) else 1


def _section(outcome: dict[str, Any]) -> str:
    lines = [f"## {outcome['id']}: {' '.join(outcome['asked'].values())}", "", outcome["answer"], ""]
    lines += [f"Buttons: {' | '.join(outcome['buttons'])}"] if outcome["buttons"] else []
    lines += [f"Tool result: {result}" for result in outcome["tool_results"]]
    lines += [
        f"Written by: {outcome['written_by']}, in {outcome['model_calls']} calls. "
        f"Sentences kept: {outcome['kept']}, dropped: {len(outcome['dropped'])}."
    ]
    lines += [f"Dropped: {sentence} ({problem})" for sentence, problem in outcome["dropped"].items()]
    return "\n".join([*lines, ""])
