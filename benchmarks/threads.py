"""Plays threads of questions as the three-account investor, and writes each answer out for grading.

Each line of the file is JSON with `thread`, `at`, `message` and `wanted`. The questions are asked in the
order of their times, on the recorded market beside the checkout, with no model. It needs DATABASE_URL.
"""

import argparse
import json
import os
import re
import sys
from collections import Counter
from collections.abc import Iterator
from datetime import datetime
from pathlib import Path
from typing import Any

import django

Line = dict[str, Any]


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("questions", type=Path)
    parser.add_argument("answers", type=Path, help="written as JSON lines if it ends in .jsonl, else as text")
    options = parser.parse_args()
    if "DATABASE_URL" not in os.environ:
        parser.error("Set DATABASE_URL to a Postgres in which a database may be made.")
    asked = [json.loads(line) for line in options.questions.read_text("utf-8").splitlines() if line.strip()]
    os.environ["DJANGO_SETTINGS_MODULE"] = "tests.settings"
    django.setup()

    played = sorted(on_the_recorded_market(asked), key=lambda line: line["number"])
    as_json = options.answers.suffix == ".jsonl"
    written = (json.dumps(line, ensure_ascii=False) if as_json else worded(line) for line in played)
    options.answers.write_text("\n".join(written) + "\n", "utf-8")
    for outcome, count in Counter(line["outcome"] for line in played).most_common():
        print(f"{outcome:<10}{count:>5}")
    return int(any(line["outcome"] == "failed" for line in played))


def on_the_recorded_market(asked: list[Line]) -> list[Line]:
    from django.conf import settings

    from benchmarks.harness import household
    from market.providers import recorded
    from tests.support import databases

    if not household.MARKET.is_dir():
        sys.exit(f"There is no recorded market at {household.MARKET}.")
    name = databases.clone("recorded", lambda: recorded.load(household.MARKET))
    try:
        databases.use(name)
        settings.MARKET_MODE = "recorded"
        return list(play(asked))
    finally:
        databases.drop(name)


def play(asked: list[Line]) -> Iterator[Line]:
    from agents.runs import lifecycle, results
    from benchmarks.harness import household
    from hama.signup import sign_up
    from market import clock
    from tests.support.jobs import run_jobs

    in_time = sorted(enumerate(asked, 1), key=lambda each: datetime.fromisoformat(each[1]["at"]))
    clock.set_to(datetime.fromisoformat(in_time[0][1]["at"]))
    user = sign_up("investor", "correct horse battery")
    household.furnish(user)
    in_korean = {line["thread"] for line in asked if re.search("[가-힣]", line["message"])}
    conversations: dict[Any, Any] = {}
    for number, line in in_time:
        clock.set_to(datetime.fromisoformat(line["at"]))
        user.profile.language = "ko" if line["thread"] in in_korean else "en"
        user.profile.save()
        run = lifecycle.start(user, message=line["message"], conversation=conversations.get(line["thread"]))
        conversations[line["thread"]] = run.conversation
        run_jobs()
        run.refresh_from_db()
        response = results.of(run)["final_response"]
        yield line | {
            "number": number,
            "read_as": run.requests,
            "outcome": "failed" if run.status == "failed" else response["outcome"],
            "answer": response["text"],
            "buttons": [each["label"] for each in response["choices"] + response["links"]],
        }


def worded(line: Line) -> str:
    return (
        f"#{line['number']} (thread {line['thread']}, {line['at']})\nQ: {line['message']}\n"
        f"Wanted: {line.get('wanted', '')}\nA ({line['outcome']}): {line['answer']}\n"
        f"Buttons: {' | '.join(line['buttons'])}\n"
    )
