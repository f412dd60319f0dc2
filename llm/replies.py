"""Reads a typed reply out of what a model wrote."""

import re
from typing import TypeVar

from pydantic import BaseModel, ValidationError

from llm.errors import BadReply

Shape = TypeVar("Shape", bound=BaseModel)

_THINKING = re.compile(r"<think>.*?</think>", re.S)
_FENCED = re.compile(r"```(?:json)?(.*?)```", re.S | re.I)


def parse(content: str, shape: type[Shape]) -> Shape:
    """Accepts JSON that is bare, fenced, or set between words of the model's own."""
    content = _THINKING.sub("", content)
    if fenced := _FENCED.search(content):
        content = fenced[1]
    # Postgres can store no NUL.
    body = content[content.find("{") : content.rfind("}") + 1].replace("\\u0000", "")
    try:
        return shape.model_validate_json(body)
    except ValidationError as error:
        raise BadReply(describe(error)) from error


def describe(error: ValidationError) -> str:
    faults = (
        f"{'.'.join(map(str, fault['loc'])) or 'JSON'}: {fault['msg']}." for fault in error.errors()[:5]
    )
    return " ".join(faults)
