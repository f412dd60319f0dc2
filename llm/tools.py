"""Functions that a model may call. They only read: nothing that a model says may act."""

import json
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

from pydantic import BaseModel, ValidationError

from llm.errors import ToolError
from llm.prompts import Message
from llm.replies import describe

MAX_CALLS_A_TURN = 8


@dataclass(frozen=True)
class Tool:
    name: str
    description: str
    arguments: type[BaseModel]
    # Takes an instance of `arguments`, and returns JSON values or raises ToolError.
    run: Callable[[Any], Any]

    def definition(self) -> dict[str, Any]:
        function = {"name": self.name, "description": self.description}
        return {"type": "function", "function": function | {"parameters": self.arguments.model_json_schema()}}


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
    if tool is None:
        return {"error": f"No such tool. The tools are: {', '.join(tool.name for tool in tools)}."}
    try:
        return tool.run(tool.arguments.model_validate_json(function["arguments"]))
    except ValidationError as error:
        return {"error": describe(error)}
    except ToolError as error:
        return {"error": str(error)}
