import json
import logging

import pytest

from hama.operations import logs

TOKEN = "hama_" + "x" * 43


def line(message, as_json=False, **extra):
    return logs.Formatter(as_json).format(logging.makeLogRecord({"msg": message, "name": "app", **extra}))


def test_lines_name_their_run():
    with logs.about(run_id="r1", task=None):
        entry = json.loads(line("삼성전자", as_json=True))
        assert "run_id=r1" in line("anything")
    assert (entry["run_id"], entry["message"]) == ("r1", "삼성전자")
    assert "task" not in entry
    assert "r1" not in line("afterwards")
    assert "run_id=r2" in line("failed", job={"task_name": "advance", "task_kwargs": {"run_id": "r2"}})


@pytest.mark.parametrize(
    ("message", "secret"),
    [
        ("the key is sk-from-the-environment", "sk-from-the-environment"),
        (f"token {TOKEN}", TOKEN),
        ("Authorization: Bearer abc.def.ghi", "abc.def.ghi"),
        ("GET /list.json?crtfc_key=0123abcd&page=1", "0123abcd"),
        ("GET /signup?invitation=0123abcd", "0123abcd"),
        ("Internal Server Error: /demo/sign-in/0123abcd", "0123abcd"),
        ("postgresql://hama:hunter2@db/hama", "hunter2"),
    ],
)
def test_secrets_are_blanked_in_messages_and_tracebacks(message, secret, monkeypatch):
    monkeypatch.setenv("OPENAI_API_KEY", "sk-from-the-environment")
    error = ValueError(message)
    for text in (line(message), line("failed", as_json=True, exc_info=(ValueError, error, None))):
        assert secret not in text
        assert "[secret]" in text


def test_a_line_break_cannot_forge_an_entry():
    assert line("hello\n2026-01-01 ERROR forged").splitlines()[1].startswith("  ")
