"""Tries what HAMA needs of a model: a structured reply, and a round of tool calls."""

import sys

from pydantic import BaseModel

from llm.client import Model
from llm.errors import BadReply
from llm.prompts import Message, phrase
from llm.tools import Tool

# Only the tool knows it, so a reply that has it proves the whole round.
PASSWORD = "periwinkle"


class Word(BaseModel):
    word: str


class Door(BaseModel):
    door: str


class _Uncounted:
    def remaining(self) -> int:
        return sys.maxsize

    def spend(self, tokens: int) -> None:
        """A trial is on no investor's budget."""


def structured_reply() -> None:
    """Raises ModelError."""
    Model(_Uncounted()).ask(_prompt("trial_reply"), Word)


def tool_round() -> None:
    """Raises ModelError."""
    tool = Tool("get_password", "The password of a door.", Door, lambda _: {"word": PASSWORD})
    if PASSWORD not in Model(_Uncounted()).ask(_prompt("trial_tools"), Word, tools=[tool]).word.lower():
        raise BadReply("It did not use the tool.")


def _prompt(name: str) -> list[Message]:
    return [{"role": "system", "content": phrase("trial")}, {"role": "user", "content": phrase(name)}]
