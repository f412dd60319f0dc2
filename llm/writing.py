"""Write, check, retry once, else use the template. Unchecked text never leaves here."""

import logging
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Generic, Literal, TypeVar

from llm.client import Model
from llm.errors import BadReply, ModelError
from llm.prompts import Message, phrase
from llm.replies import Shape
from llm.tools import Tool

logger = logging.getLogger(__name__)

Result = TypeVar("Result")

ATTEMPTS = 2


@dataclass(frozen=True)
class Written(Generic[Result]):
    value: Result
    written_by: Literal["model", "template"]


def write(
    model: Model | None,
    prompt: Sequence[Message],
    shape: type[Shape],
    *,
    accept: Callable[[Shape], Result],
    template: Callable[[], Result],
    tools: Sequence[Tool] = (),
    seconds: float | None = None,
) -> Written[Result]:
    """`accept` turns a reply into the result, or raises BadReply saying what the model should mend."""
    if model is None:
        return Written(template(), "template")
    messages = list(prompt)
    for _ in range(ATTEMPTS):
        try:
            result = accept(model.ask(messages, shape, tools=tools, seconds=seconds))
        except BadReply as problem:
            logger.info("Refused the model's %s", shape.__name__)
            if messages[-1]["role"] == "assistant":
                messages.append({"role": "user", "content": phrase("mend", problem=str(problem))})
        except ModelError:
            break
        else:
            logger.info("Kept the model's %s", shape.__name__)
            return Written(result, "model")
    return Written(template(), "template")
