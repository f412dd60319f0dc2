"""One request to the model's server, with a hard deadline. Importing this loads langchain."""

import json
import logging
import re
import time
from collections.abc import Sequence
from functools import cache
from typing import Any

import openai
from django.conf import settings
from langchain_core.messages import AIMessage
from pydantic import SecretStr

from llm import chats
from llm.deadline import within
from llm.errors import BadReply, ModelGone, Unavailable
from llm.prompts import Message

logger = logging.getLogger(__name__)

LONGEST_RETRY_PAUSE = 2.0
Schema = dict[str, Any]

_ASKS_FOR_OPENAIS_FORM = re.compile(r"/responses|max_completion_tokens|temperature")
_REFUSES_SCHEMAS = re.compile(r"response_format|json_schema")
_UNSTORABLE = re.compile("[\0\ud800-\udfff]")


class Server:
    def __init__(self, base_url: str, api_key: str, model: str) -> None:
        self._connection = {
            "model": model,
            "base_url": base_url or "https://api.openai.com/v1",
            # Local servers need no key, but the client insists on one.
            "api_key": SecretStr(api_key or "none"),
            "max_retries": 0,
        }
        # A local server ignores the name, so the default one says nothing about what is behind an address.
        self._use(openais_form=not base_url or (settings.MODEL_IS_NAMED and bool(chats.profile_of(model))))
        self._takes_schemas = True
        self.resting_until = 0.0

    def complete(
        self,
        messages: Sequence[Message],
        *,
        seconds: float,
        schema: Schema | None = None,
        tools: Sequence[Schema] = (),
    ) -> tuple[Message, int | None]:
        """The reply and its tokens. With `tools`, no `schema` is enforced: few servers can do both."""
        deadline = time.monotonic() + seconds
        try:
            # A socket's own timeout starts again with each byte that a server lets drip.
            reply = within(seconds, lambda: self._with_one_retry(messages, schema, tools, deadline))
        except openai.BadRequestError as error:
            logger.warning("The model's server refused a request (%s)", error.code or error.type)
            raise BadReply("The server refused the request; it may be too long.") from error
        except (openai.LengthFinishReasonError, openai.ContentFilterFinishReasonError) as error:
            raise BadReply("The reply was cut off.") from error
        except openai.APIStatusError as error:
            # Only the status: the body of a 401 can quote the key.
            raise (ModelGone if _lacks_the_model(error) else Unavailable)(
                f"HTTP {error.status_code}"
            ) from None
        except (TimeoutError, openai.OpenAIError) as error:
            raise Unavailable(type(error).__name__) from error
        except (ValueError, TypeError, LookupError, AttributeError) as error:
            raise Unavailable("The answer is not a chat completion.") from error
        return _as_message(reply), reply.usage_metadata["total_tokens"] if reply.usage_metadata else None

    def _with_one_retry(
        self, messages: Sequence[Message], schema: Schema | None, tools: Sequence[Schema], deadline: float
    ) -> AIMessage:
        try:
            return self._invoke(messages, schema, tools, deadline)
        except (openai.BadRequestError, openai.NotFoundError) as error:
            if not self._adapt_to(error):
                raise
        except (openai.RateLimitError, openai.InternalServerError) as error:
            asked = error.response.headers.get("retry-after", "")
            pause = float(asked) if asked.isdecimal() else 0.5
            if pause > min(LONGEST_RETRY_PAUSE, deadline - time.monotonic()):
                raise
            time.sleep(pause)
        return self._invoke(messages, schema, tools, deadline)

    def _invoke(
        self, messages: Sequence[Message], schema: Schema | None, tools: Sequence[Schema], deadline: float
    ) -> AIMessage:
        given = [AIMessage(**message["whole"]) if "whole" in message else message for message in messages]
        timeout = max(0.01, deadline - time.monotonic())
        if tools:
            return self._chat.bind_tools(tools, timeout=timeout).invoke(given)
        if schema and self._takes_schemas:
            structured = self._chat.with_structured_output(
                schema, method="json_schema", include_raw=True, timeout=timeout
            )
            reply: AIMessage = dict(structured.invoke(given))["raw"]
            return reply
        return self._chat.invoke(given, timeout=timeout)

    def _adapt_to(self, refusal: openai.APIStatusError) -> bool:
        """An address does not tell what is behind it. Where a refusal does, later requests follow it."""
        by_responses_api = refusal.request.url.path.endswith("/responses")
        if refusal.status_code == 404:
            if not by_responses_api or _lacks_the_model(refusal):
                return False
            self._use(openais_form=False)
        elif not by_responses_api and _ASKS_FOR_OPENAIS_FORM.search(refusal.message):
            self._use(openais_form=True)
        elif _REFUSES_SCHEMAS.search(refusal.message):
            self._takes_schemas = False
        else:
            return False
        return True

    def _use(self, *, openais_form: bool) -> None:
        build = chats.of_openai if openais_form else chats.compatible
        self._chat = build(settings.MODEL_MAX_REPLY_TOKENS, **self._connection)


@cache
def server_at(base_url: str, api_key: str, model: str) -> Server:
    return Server(base_url, api_key, model)


def _lacks_the_model(error: openai.APIStatusError) -> bool:
    return error.status_code in (404, 410) and "model" in error.message.lower()


def _as_message(reply: AIMessage) -> Message:
    """Plain JSON for a checkpoint. `whole` goes back to the server, with its reasoning and signatures."""
    calls = [(call, call["args"]) for call in reply.tool_calls]
    message: Message = {"role": "assistant", "content": str(reply.text)}
    if every_call := [*calls, *((call, None) for call in reply.invalid_tool_calls)]:
        message["tool_calls"] = [
            {
                "id": call["id"] or f"call_{index}",
                "type": "function",
                "function": {
                    "name": call["name"] or "",
                    "arguments": json.dumps(arguments, ensure_ascii=False),
                },
            }
            for index, (call, arguments) in enumerate(every_call)
        ]
        message["whole"] = {
            "content": reply.content,
            "additional_kwargs": {"extra_content": reply.additional_kwargs.get("extra_content", [])},
            # Local servers refuse a history that holds arguments which are no JSON object.
            "tool_calls": [
                {"id": sent["id"], "name": sent["function"]["name"], "args": arguments or {}}
                for sent, (_, arguments) in zip(message["tool_calls"], every_call, strict=True)
            ],
        }
    return dict(_storable(message))


def _storable(value: Any) -> Any:
    """A checkpoint can hold neither a NUL nor half of a surrogate pair."""
    if isinstance(value, dict):
        return {_storable(key): _storable(each) for key, each in value.items()}
    if isinstance(value, list):
        return [_storable(each) for each in value]
    return _UNSTORABLE.sub("", value) if isinstance(value, str) else value
