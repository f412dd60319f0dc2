"""The langchain-openai client that suits a model: OpenAI's own, or one for a compatible server."""

from typing import Any

import openai
from langchain_core.language_models import LanguageModelInput
from langchain_core.messages import AIMessage
from langchain_core.outputs import ChatResult
from langchain_openai import ChatOpenAI
from langchain_openai.chat_models.base import BaseChatOpenAI

# OpenAI counts a model's hidden reasoning against the cap on its reply.
REASONING_TOKENS = 8000


class CompatibleChat(BaseChatOpenAI):
    """Unlike `ChatOpenAI` it sends `max_tokens`, the only cap that Ollama honours.

    Gemini refuses a tool call that comes back without its `extra_content`, which langchain-openai drops.
    """

    def _create_chat_result(
        self, response: dict[str, Any] | openai.BaseModel, generation_info: dict[str, Any] | None = None
    ) -> ChatResult:
        result = super()._create_chat_result(response, generation_info)
        body = response if isinstance(response, dict) else response.model_dump(warnings=False)
        calls = body["choices"][0]["message"].get("tool_calls") or []
        extras = [call.get("extra_content") for call in calls]
        result.generations[0].message.additional_kwargs["extra_content"] = extras
        return result

    def _get_request_payload(
        self, input_: LanguageModelInput, *, stop: list[str] | None = None, **kwargs: Any
    ) -> dict[str, Any]:
        payload = super()._get_request_payload(input_, stop=stop, **kwargs)
        for message, sent in zip(self._convert_input(input_).to_messages(), payload["messages"], strict=True):
            extras = (
                message.additional_kwargs.get("extra_content", []) if isinstance(message, AIMessage) else []
            )
            for call, extra in zip(sent.get("tool_calls", []), extras, strict=False):
                call |= {"extra_content": extra} if extra else {}
        return payload


def compatible(max_tokens: int, **connection: Any) -> BaseChatOpenAI:
    return CompatibleChat(max_tokens=max_tokens, temperature=0, use_responses_api=False, **connection)


def of_openai(max_tokens: int, **connection: Any) -> BaseChatOpenAI:
    """A reasoning model takes no temperature, and takes tools only by the Responses API."""
    profile = profile_of(connection["model"])
    if profile and not profile.get("reasoning_output"):
        return ChatOpenAI(max_completion_tokens=max_tokens, temperature=0, **connection)
    return ChatOpenAI(
        max_completion_tokens=max_tokens + REASONING_TOKENS,
        reasoning={"effort": "low"} if "low" in profile.get("reasoning_effort_levels", []) else None,
        # OpenAI keeps no copy, so the reasoning travels with the messages.
        store=False,
        include=["reasoning.encrypted_content"],
        **connection,
    )


def profile_of(model: str) -> dict[str, Any]:
    """What langchain-openai knows of one of OpenAI's models. Empty for any other."""
    return dict(ChatOpenAI(model=model, api_key=lambda: "none").profile or {})
