"""Checking everything that HAMA depends on, and saying what to do about each."""

from collections.abc import Iterator
from typing import Literal, NamedTuple

from django.conf import settings
from django.core import mail
from django.db import connection
from django.db.migrations.executor import MigrationExecutor

from accounts.notifications import channels
from hama.operations import queues
from llm import chats, client, trial
from llm.errors import BadReply, ModelError, ModelGone
from market import probes, sources

LONGEST_WAIT_SECONDS = 120


class Check(NamedTuple):
    mark: Literal["ok", "off", "FAIL"]
    subject: str
    finding: str
    advice: str = ""


def examine() -> Iterator[Check]:
    yield (database := _database())
    if database.mark == "ok":
        yield _worker()
    yield _model()
    yield _email()
    yield _telegram()
    if database.mark == "ok":
        yield from _sources()


def _database() -> Check:
    executor = MigrationExecutor(connection)
    if executor.migration_plan(executor.loader.graph.leaf_nodes()):
        advice = "Start `hama serve`, which migrates. The worker and the sources can be checked after that."
        return Check("FAIL", "Database", "Its tables are missing or out of date", advice)
    return Check("ok", "Database", f"Postgres {connection.get_database_version()[0]}, up to date")


def _worker() -> Check:
    if not queues.live_workers():
        return Check(
            "FAIL", "Worker", "Not running, so no order or run moves", "Start `hama serve` or `hama worker`."
        )
    for queue, (jobs, waited) in queues.backlog().items():
        if waited > LONGEST_WAIT_SECONDS:
            finding = f"Jobs waiting in {queue}: {jobs}, the oldest for {waited:.0f} s"
            return Check("FAIL", "Worker", finding, "Read its log, or start another `hama worker`.")
    return Check("ok", "Worker", "Running")


def _model() -> Check:
    if not client.is_configured():
        advice = "Optional. Set OPENAI_API_KEY, or OPENAI_BASE_URL for a local server."
        return Check("off", "Model", "None is set, so rules and templates answer", advice)
    name = settings.MODEL_NAME
    try:
        trial.structured_reply()
    except ModelGone:
        advice = "It has been retired, or is misspelt. Set HAMA_MODEL to one that the server lists."
        return Check("FAIL", "Model", f"{name} is gone: the server has no such model", advice)
    except BadReply:
        advice = "Set HAMA_MODEL to a model that can reply in JSON."
        return Check("FAIL", "Model", f"{name} gives no structured reply", advice)
    except ModelError as error:
        advice = "Check OPENAI_API_KEY (401), OPENAI_BASE_URL (404) and the account's credit (429)."
        return Check("FAIL", "Model", f"{name} does not answer ({error})", advice)
    try:
        trial.tool_round()
    except ModelError:
        advice = (
            "Choose a model that calls tools. vLLM needs --enable-auto-tool-choice and --tool-call-parser, "
            "and llama.cpp needs --jinja."
        )
        return Check("FAIL", "Model", f"{name} replies, but cannot use a tool", advice)
    retiring = chats.profile_of(name).get("status") == "deprecated"
    advice = "OpenAI is retiring it. Set HAMA_MODEL to a current one, or unset it." if retiring else ""
    return Check("ok", "Model", f"{name} gives structured replies and uses tools", advice)


def _email() -> Check:
    if not settings.EMAIL_CONFIGURED:
        return Check("off", "Email", "Not set up", "Optional. Set HAMA_EMAIL_URL and HAMA_EMAIL_FROM.")
    try:
        with mail.get_connection():
            return Check("ok", "Email", "The mail server lets HAMA in")
    except OSError as error:
        advice = "Check the host, port, user and password in HAMA_EMAIL_URL."
        return Check("FAIL", "Email", f"Cannot sign in to the mail server ({type(error).__name__})", advice)


def _telegram() -> Check:
    if not settings.TELEGRAM_TOKEN:
        advice = "Optional. Make a bot with @BotFather and set HAMA_TELEGRAM_TOKEN."
        return Check("off", "Telegram", "Not set up", advice)
    try:
        return Check("ok", "Telegram", f"The bot is @{channels.telegram('getMe')['username']}")
    except channels.NotDelivered as error:
        advice = "Check HAMA_TELEGRAM_TOKEN with @BotFather, and the network."
        return Check("FAIL", "Telegram", f"The bot does not answer ({error})", advice)


def _sources() -> Iterator[Check]:
    if settings.MARKET_MODE != "live":
        yield Check(
            "off", "Data sources", "A demo asks none", "Run `hama doctor` again once `hama serve` has run."
        )
        return
    probes.ask_all()
    for state in sources.states():
        subject = f"{state.source.name} ({state.source.gives})"
        if state.status in (sources.OFF, sources.UNASKED):
            yield Check("off", subject, state.summary, state.advice)
        else:
            yield Check("FAIL" if state.is_failing else "ok", subject, state.summary, state.advice)
