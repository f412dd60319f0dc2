"""What an agent says back."""

from typing import Any, Literal, Required, TypedDict


class Answer(TypedDict, total=False):
    text: Required[str]
    written_by: Literal["model", "template"]
    # Each is {pk, title}, with a `url` where one can be opened.
    sources: list[dict[str, Any]]
    # Each is {label, message}: tapping it sends the message.
    choices: list[dict[str, str]]
    # Each is {label, url}: a page of HAMA's to go on to.
    links: list[dict[str, str]]
    # The text again as runs of {text}, or {text, fact} for a figure whose source can be shown.
    spans: list[dict[str, Any]]
    # A template that chat draws in place of the text, given `answer`, `data` and `run`.
    template: str
    data: dict[str, Any]
    # The request that the next message completes, or that a yes confirms.
    pending: dict[str, Any]
    # The stock under discussion, which a follow-up need not name again.
    symbol: str
