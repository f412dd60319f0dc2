"""Functions that a model may call. They only read: nothing that a model says may act."""

import json
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cache
from typing import Any

from pydantic import BaseModel, ValidationError

from llm.errors import ToolError
from llm.prompts import Message
from llm.replies import describe

MAX_CALLS_A_TURN = 8
_NEEDLESS = ("$ref", "$defs", "title", "pattern", "additionalProperties", "minLength", "maxLength")


@dataclass(frozen=True)
class Tool:
    name: str
    description: str
    arguments: type[BaseModel]
    # Takes an instance of `arguments`, and returns JSON values or raises ToolError.
    # Without it, the caller runs the calls itself.
    run: Callable[[Any], Any] | None = None

    def definition(self) -> dict[str, Any]:
        parameters = _parameters(self.arguments)
        return {
            "type": "function",
            "function": {"name": self.name, "description": self.description, "parameters": parameters},
        }


@cache
def _parameters(arguments: type[BaseModel]) -> dict[str, Any]:
    schema = arguments.model_json_schema()
    return _plain(schema, schema.get("$defs", {}))


def _plain(schema: dict[str, Any], definitions: dict[str, Any]) -> dict[str, Any]:
    """Without references, titles, patterns and nulls, which cost tokens and which some servers refuse."""
    if "$ref" in schema:
        schema = definitions[schema["$ref"].rpartition("/")[2]] | schema
    options = [
        each for each in schema.get("anyOf", []) if each.get("type") != "null" and "pattern" not in each
    ]
    if len(options) == 1:
        return _plain(
            options[0] | {key: value for key, value in schema.items() if key != "anyOf"}, definitions
        )
    plain = {key: value for key, value in schema.items() if key not in _NEEDLESS and value not in (None, [])}
    if options:
        plain["anyOf"] = [_plain(each, definitions) for each in options]
    if "items" in plain:
        plain["items"] = _plain(plain["items"], definitions)
    if "properties" in plain:
        plain["properties"] = {name: _plain(each, definitions) for name, each in plain["properties"].items()}
    return plain


def run_tools(reply: Message, tools: Sequence[Tool]) -> list[Message]:
    """The answer to each call in `reply`. A bad call gets an error that the model can read."""
    answers = []
    for index, call in enumerate(reply.get("tool_calls", [])):
        result = _run(call["function"], tools) if index < MAX_CALLS_A_TURN else {"error": "Too many calls."}
        content = json.dumps(result, ensure_ascii=False, default=str)
        answers.append({"role": "tool", "tool_call_id": call["id"], "content": content})
    return answers


def _run(function: dict[str, str], tools: Sequence[Tool]) -> Any:
    tool = next((tool for tool in tools if tool.name == function["name"]), None)
    if tool is None or tool.run is None:
        return {"error": f"No such tool. The tools are: {', '.join(tool.name for tool in tools)}."}
    try:
        return tool.run(tool.arguments.model_validate_json(function["arguments"]))
    except ValidationError as error:
        return {"error": describe(error)}
    except ToolError as error:
        return {"error": str(error)}
