"""One request to the model's server, with a hard deadline. Importing this loads langchain."""

import json
import logging
import time
from functools import cache
from typing import Any

import openai
from langchain_core.messages import AIMessage
from langchain_openai import ChatOpenAI
from pydantic import SecretStr

from llm.deadline import within
from llm.errors import BadReply, Unavailable
from llm.prompts import Message

logger = logging.getLogger(__name__)

LONGEST_RETRY_PAUSE = 2.0


class Server:
    def __init__(self, base_url: str, api_key: str, model: str) -> None:
        self._chat = ChatOpenAI(
            model=model,
            base_url=base_url or "https://api.openai.com/v1",
            # Local servers need no key, but the client insists on one.
            api_key=SecretStr(api_key or "none"),
            max_retries=0,
            use_responses_api=False,
        )
        self.resting_until = 0.0

    def complete(
        self, messages: list[Message], *, seconds: float, hints: dict[str, Any], **options: Any
    ) -> tuple[Message, int | None]:
        """The reply and its tokens. `hints` are parameters that not every server accepts."""
        deadline = time.monotonic() + seconds
        try:
            # A socket's own timeout starts again with each byte that a server lets drip.
            reply = within(seconds, lambda: self._invoke(messages, deadline, hints, options))
        except openai.BadRequestError as error:
            logger.warning("The model's server refused a request (%s)", error.code or error.type)
            raise BadReply("The server refused the request; it may be too long.") from error
        except openai.APIStatusError as error:
            # Only the status: the body of a 401 can quote the key.
            raise Unavailable(f"HTTP {error.status_code}") from None
        except (TimeoutError, openai.OpenAIError) as error:
            raise Unavailable(type(error).__name__) from error
        except (ValueError, TypeError, LookupError, AttributeError) as error:
            raise Unavailable("The answer is not a chat completion.") from error
        return _as_message(reply), reply.usage_metadata["total_tokens"] if reply.usage_metadata else None

    def _invoke(
        self, messages: list[Message], deadline: float, hints: dict[str, Any], options: dict[str, Any]
    ) -> AIMessage:
        def attempt(extra: dict[str, Any]) -> AIMessage:
            seconds = max(0.01, deadline - time.monotonic())
            return self._chat.invoke(messages, timeout=seconds, extra_body=extra, **options)

        try:
            return attempt(hints)
        except openai.BadRequestError:
            logger.info("The model's server refused a request; trying it without %s", ", ".join(hints))
            return attempt({})
        except (openai.RateLimitError, openai.InternalServerError) as error:
            asked = error.response.headers.get("retry-after", "")
            pause = float(asked) if asked.isdecimal() else 0.5
            if pause > min(LONGEST_RETRY_PAUSE, deadline - time.monotonic()):
                raise
            time.sleep(pause)
            return attempt(hints)


@cache
def server_at(base_url: str, api_key: str, model: str) -> Server:
    return Server(base_url, api_key, model)


def _as_message(reply: AIMessage) -> Message:
    calls = [(call["id"], call["name"], json.dumps(call["args"])) for call in reply.tool_calls]
    calls += [(call["id"], call["name"] or "", "null") for call in reply.invalid_tool_calls]
    # A checkpoint can hold neither a NUL nor half of a surrogate pair.
    content = reply.text.replace("\0", "").encode(errors="ignore").decode()
    message: Message = {"role": "assistant", "content": content}
    if calls:
        message["tool_calls"] = [
            {"id": id or f"call_{index}", "type": "function", "function": {"name": name, "arguments": given}}
            for index, (id, name, given) in enumerate(calls)
        ]
    return message
