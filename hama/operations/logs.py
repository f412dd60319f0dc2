"""Log lines, as text or JSON, that name the run they belong to and never show a secret."""

import json
import logging
import os
import re
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from contextvars import ContextVar
from datetime import UTC, datetime
from types import MappingProxyType

SECRET_SETTING = re.compile(r"(KEY|SECRET|TOKEN|PASSWORD)$")
SECRET_SHAPES = (
    r"\bhama_[\w-]{43}(?![\w-])",
    r"(?<=Bearer )[\w.~+/=-]{8,}",
    r"(?<=key=)[^&\s'\"]+",
    r"(?<=token=)[^&\s'\"]+",
    r"(?<=invitation=)[^&\s'\"]+",
    r"(?<=/sign-in/)[^\s'\"]+",
    r"(?<=:)[^:/@\s]+(?=@[\w.\[-]+)",
)

_subject: ContextVar[Mapping[str, str]] = ContextVar("log_subject", default=MappingProxyType({}))


@contextmanager
def about(**fields: object) -> Iterator[None]:
    """Add the fields to every line that the code inside logs."""
    given = {name: str(value) for name, value in fields.items() if value is not None}
    token = _subject.set({**_subject.get(), **given})
    try:
        yield
    finally:
        _subject.reset(token)


class NoHealthProbes(logging.Filter):
    """Not ready yet is an answer that /healthz gives at every start, and no error."""

    def filter(self, record: logging.LogRecord) -> bool:
        return bool(record.exc_info) or getattr(getattr(record, "request", None), "path", "") != "/healthz"


class Formatter(logging.Formatter):
    def __init__(self, as_json: bool) -> None:
        super().__init__()
        self.as_json = as_json
        values = [value for name, value in os.environ.items() if SECRET_SETTING.search(name)]
        known = [re.escape(value) for value in sorted(values, key=len, reverse=True) if len(value) >= 8]
        self.secrets = re.compile("|".join([*known, *SECRET_SHAPES]))

    def format(self, record: logging.LogRecord) -> str:
        time = datetime.fromtimestamp(record.created, UTC).isoformat(timespec="milliseconds")
        message = self.secrets.sub("[secret]", super().format(record))
        subject = {**_job_subject(record), **_subject.get()}
        if self.as_json:
            line = {"time": time, "level": record.levelname, "logger": record.name, "message": message}
            return json.dumps(line | subject, ensure_ascii=False)
        fields = "".join(f" {name}={value}" for name, value in subject.items())
        # Indented, so that a line break in somebody's text cannot pass for another entry.
        return f"{time} {record.levelname} {record.name}{fields}: {message}".replace("\n", "\n  ")


def _job_subject(record: logging.LogRecord) -> dict[str, str]:
    """Procrastinate reports a job's failure after the job's own context has ended."""
    job = getattr(record, "job", None) or {}
    fields = {"task": job.get("task_name"), "run_id": job.get("task_kwargs", {}).get("run_id")}
    return {name: str(value) for name, value in fields.items() if value}
