"""Schemathesis against HAMA's own OpenAPI, in this process. FUZZ_EXAMPLES=100 makes it a long search."""

import os
import re
from io import StringIO

import schemathesis
from django.core.management import call_command
from django.core.wsgi import get_wsgi_application
from hypothesis import HealthCheck, Phase, given, settings
from schemathesis import checks

from accounts import tokens
from agents.runs.models import Run, RunStatus
from tests.security.routes import every_route
from tests.support.jobs import run_jobs

EXAMPLES = int(os.environ.get("FUZZ_EXAMPLES", 4))
checks.load_all_checks()
CHECKS = checks.CHECKS.get_by_names(
    [
        "not_a_server_error",
        "status_code_conformance",
        "content_type_conformance",
        "response_schema_conformance",
    ]
)


def test_the_schema_is_valid_and_made_without_warnings():
    call_command("spectacular", "--validate", "--fail-on-warn", stdout=StringIO())


def test_no_request_gives_a_500_or_a_reply_outside_the_schema(belongings):
    schema = schemathesis.openapi.from_wsgi("/api/schema", get_wsgi_application())
    headers = {"Authorization": f"Bearer {tokens.issue(belongings.user, 'fuzzing')}"}
    kinds = {str(route): route.kind for route in every_route()}
    targets = []
    for operation in (found.ok() for found in schema.get_all_operations()):
        kind = kinds[re.sub(r"{\w+}", "{}", operation.path)]
        ids = {each.name: getattr(belongings, kind)() for each in operation.path_parameters if kind}
        targets.append((operation, ids))
    # Reading first, while everything is still open; and last the clock, whose moves close everything.
    targets.sort(key=lambda target: (target[0].method != "get", "clock" in target[0].path))

    failures = {}
    for operation, ids in targets:
        try:
            fuzz(operation, ids, headers)
        except (AssertionError, BaseExceptionGroup) as failure:
            failures[operation.label] = describe(failure)
    assert not failures, "\n\n".join(f"{label}: {text}" for label, text in failures.items())
    assert list(Run.objects.filter(status=RunStatus.FAILED).values_list("message", "request")) == []


def describe(failure):
    return "\n".join(str(each)[:600] for each in getattr(failure, "exceptions", [failure]))


def fuzz(operation, ids, headers):
    valid = operation.as_strategy()
    invalid = operation.as_strategy(generation_mode=schemathesis.GenerationMode.NEGATIVE)

    @settings(
        max_examples=EXAMPLES,
        derandomize=True,
        deadline=None,
        phases=[Phase.generate],
        suppress_health_check=list(HealthCheck),
    )
    @given(valid | invalid if operation.body else valid)
    def answers_within_the_schema(case):
        case.path_parameters.update(ids)
        # No worker runs during a request, so a wait would last its whole time.
        case.query.pop("wait", None)
        case.validate_response(case.call(headers=headers), checks=CHECKS)
        run_jobs()

    answers_within_the_schema()
