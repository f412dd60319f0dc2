"""Asking the analyst, and scripting its model."""

import json

from agents.runs import lifecycle
from agents.runs.models import Run
from agents.runs.requests import Ask
from tests.support.jobs import run_jobs

BY_RULE = [{"kind": "reply", "text": "규칙의 답이에요."}]


def says(*texts, **fields):
    return {"paragraphs": [[{"text": text, "facts": []} for text in texts]], **fields}


def in_turn(*replies):
    queue = list(replies)
    return lambda request: queue.pop(0)


def told(request):
    return [json.loads(message["content"]) for message in request["messages"] if message["role"] == "tool"]


def asked(api, user, question="요즘 어때?", after=None):
    conversation = after and Run.objects.get(pk=after["id"]).conversation
    run = lifecycle.start(user, request=Ask(question=question, fallback=BY_RULE), conversation=conversation)
    run_jobs()
    return api.read(f"runs/{run.pk}")
