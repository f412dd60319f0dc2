"""What each real model server refuses, ignores or adds, after its documents and its issue tracker."""

import json
from itertools import pairwise

OPENAI_MODELS = ["gpt-6-luna", "gpt-6-astra", "gpt-5.6-luna", "gpt-4.1-mini"]
SIGNATURE = {"google": {"thought_signature": "c2lnbmVk"}}
REASONING = {"type": "reasoning", "id": "rs_1", "summary": [], "encrypted_content": "c2VhbGVk"}
# llama.cpp turns a length into a grammar's repetition, and gives up on a long one.
LONGEST_GRAMMAR_REPEAT = 2000


class Refused(Exception):
    def __init__(self, message, status=400, code=None):
        self.status, self.body = status, {"message": message, "type": "invalid_request_error", "code": code}


def openai(path, request):
    if request["model"] not in OPENAI_MODELS:
        raise Refused(f"The model `{request['model']}` does not exist.", 404, "model_not_found")
    if request["model"].startswith("gpt-4"):
        if "reasoning" in request or "reasoning_effort" in request:
            raise Refused("Unsupported parameter: 'reasoning.effort'.")
        return
    if "temperature" in request:
        raise Refused("Unsupported parameter: 'temperature'.")
    if path.endswith("/responses"):
        kinds = [item.get("type") for item in request["input"]]
        if "function_call" in kinds and not any(item.get("encrypted_content") for item in request["input"]):
            raise Refused("A function_call was provided without its required reasoning item.")
    elif "max_tokens" in request:
        raise Refused("Unsupported parameter: 'max_tokens'. Use 'max_completion_tokens' instead.")
    elif request.get("tools"):
        raise Refused("Function tools with reasoning_effort are not supported here. Use /v1/responses.")


def gemini(path, request):
    _chat_completions_only(path)
    for message in request["messages"]:
        if (calls := message.get("tool_calls")) and calls[0].get("extra_content") != SIGNATURE:
            raise Refused("Function call is missing a thought_signature in functionCall parts.")
    if "store" in request:
        raise Refused('Invalid JSON payload received. Unknown name "store".')


def ollama(path, request):
    _chat_completions_only(path)
    _arguments_are_objects(request)


def vllm(path, request):
    """With a chat template that insists on the order of roles, as Mistral's and Gemma's do."""
    _chat_completions_only(path)
    _arguments_are_objects(request)
    roles = [message["role"] for message in request["messages"]]
    if {("user", "user"), ("tool", "user")} & set(pairwise(roles)):
        raise Refused("Conversation roles must alternate user/assistant/user/assistant.")


def llama_cpp(path, request):
    _chat_completions_only(path)
    _arguments_are_objects(request)
    if request.get("tools") and "response_format" in request:
        raise Refused("Cannot use custom grammar constraints with tools.")
    if any(length >= LONGEST_GRAMMAR_REPEAT for length in _lengths(request.get("response_format", {}))):
        raise Refused("Failed to parse grammar: the number of repetitions exceeds sane defaults.")


def without_schemas(path, request):
    _chat_completions_only(path)
    if "response_format" in request:
        raise Refused("This response_format type is unavailable now.")


def plain(path, request):
    _chat_completions_only(path)


def _chat_completions_only(path):
    if not path.endswith("/chat/completions"):
        raise Refused("Not found.", 404)


def _arguments_are_objects(request):
    for message in request["messages"]:
        for call in message.get("tool_calls") or []:
            try:
                is_object = isinstance(json.loads(call["function"]["arguments"]), dict)
            except ValueError:
                is_object = False
            if not is_object:
                raise Refused("Invalid tool call arguments.")


def _lengths(schema):
    for key, value in schema.items():
        if key == "maxLength":
            yield value
        elif isinstance(value, dict):
            yield from _lengths(value)


def as_chat_request(request):
    """A request to the Responses API, in the form that the stand-in's scripts read."""
    messages = []
    for item in request["input"]:
        if item.get("type") == "function_call":
            function = {"name": item["name"], "arguments": item["arguments"]}
            messages.append(
                {"role": "assistant", "tool_calls": [{"id": item["call_id"], "function": function}]}
            )
        elif item.get("type") == "function_call_output":
            messages.append({"role": "tool", "content": item["output"]})
        elif "role" in item:
            parts = item["content"]
            text = parts if isinstance(parts, str) else "".join(part["text"] for part in parts)
            messages.append({"role": item["role"], "content": text})
    return request | {
        "messages": messages,
        "tools": [{"function": tool} for tool in request.get("tools", [])],
    }


def as_response(completion):
    """A chat completion, as the Responses API would have put it."""
    message, usage = completion["choices"][0]["message"], completion["usage"]
    output = [
        {"type": "function_call", "id": f"fc_{call['id']}", "call_id": call["id"], **call["function"]}
        for call in message.get("tool_calls", [])
    ]
    if not output:
        text = {"type": "output_text", "text": message["content"], "annotations": []}
        output = [{"type": "message", "id": "msg_1", "role": "assistant", "content": [text]}]
    counts = {"input_tokens": usage["prompt_tokens"], "output_tokens": usage["completion_tokens"]}
    return {
        "id": "resp_1",
        "object": "response",
        "created_at": 0,
        "status": "completed",
        "model": completion["model"],
        "output": [REASONING, *output],
        "usage": counts | {"total_tokens": usage["total_tokens"]},
    }
