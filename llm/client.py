"""The model as one run sees it: on a budget, typed, and quick to give up on a dead server."""

import json
import logging
import time
from collections.abc import Sequence
from typing import Any, Protocol

from django.conf import settings
from django.db import connection
from pydantic import BaseModel

from llm.errors import OverBudget, Unavailable
from llm.prompts import Message, phrase
from llm.replies import Shape, parse
from llm.tools import Tool, run_tools

logger = logging.getLogger(__name__)

MAX_TOOL_ROUNDS = 3


class Budget(Protocol):
    def remaining(self) -> int: ...

    def spend(self, tokens: int) -> None:
        """Called once for each call, also for one that failed."""


def is_configured() -> bool:
    return bool(settings.MODEL_API_KEY or settings.MODEL_BASE_URL)


def connect(budget: Budget) -> "Model | None":
    return Model(budget) if is_configured() else None


class Model:
    """Safe to share between a run's threads. Every method raises ModelError rather than return junk."""

    def __init__(self, budget: Budget) -> None:
        self._budget = budget
        self._gave_up = False
        self.tokens = 0

    def ask(
        self,
        messages: list[Message],
        shape: type[Shape],
        *,
        tools: Sequence[Tool] = (),
        seconds: float | None = None,
    ) -> Shape:
        """A typed reply, after any tool calls. The exchange is appended to `messages`, to be carried on."""
        while True:
            may_call = sum("tool_calls" in message for message in messages) < MAX_TOOL_ROUNDS
            reply = self.step(messages, shape, tools=tools if may_call else (), seconds=seconds)
            messages.append(reply)
            if "tool_calls" not in reply:
                return parse(reply["content"], shape)
            messages += run_tools(reply, tools)

    def step(
        self,
        messages: Sequence[Message],
        shape: type[BaseModel],
        *,
        tools: Sequence[Tool] = (),
        seconds: float | None = None,
    ) -> Message:
        """One call, for a graph that runs the tool loop itself. No `tools`, no `tool_calls`."""
        from llm.server import server_at

        assert not connection.in_atomic_block, "a model is never called inside a transaction"
        server = server_at(settings.MODEL_BASE_URL, settings.MODEL_API_KEY, settings.MODEL_NAME)
        if self._gave_up or time.monotonic() < server.resting_until:
            raise Unavailable("The server failed a moment ago.")
        schema = shape.model_json_schema()
        request = _with_instructions(messages, schema, may_call=bool(tools))
        if self._budget.remaining() < _estimate_tokens(request):
            raise OverBudget("Today's tokens are spent.")

        limit = settings.MODEL_TIMEOUT_SECONDS
        # The wait is long, and other work needs the pool's connections.
        connection.close()
        tokens = 0
        try:
            reply, counted = server.complete(
                request,
                seconds=min(seconds or limit, limit),
                schema=schema,
                tools=[tool.definition() for tool in tools],
            )
            tokens = counted or _estimate_tokens([*request, reply])
        except Unavailable as error:
            logger.warning("The model is unavailable: %s", error)
            self._gave_up = True
            # Missing a caller's own short deadline says little about the server.
            if seconds is None:
                server.resting_until = time.monotonic() + settings.MODEL_REST_SECONDS
            raise
        finally:
            self.tokens += max(0, tokens)
            self._budget.spend(max(0, tokens))
        return reply if tools else {"role": "assistant", "content": reply["content"]}


def _with_instructions(
    messages: Sequence[Message], schema: dict[str, Any], *, may_call: bool
) -> list[Message]:
    """The shape is spelled out too, as no server enforces one beside tools.

    It all goes in the first message, since some chat templates refuse a user's message after a tool's.
    """
    first, *rest = messages
    parts = [first["content"], phrase("shape", schema=json.dumps(schema, ensure_ascii=False))]
    if not may_call and any(message["role"] == "tool" for message in rest):
        parts.append(phrase("no_more_tools"))
    return [{**first, "content": "\n".join(parts)}, *rest]


def _estimate_tokens(messages: Sequence[Message]) -> int:
    return len(json.dumps(messages, ensure_ascii=False).encode()) // 4
