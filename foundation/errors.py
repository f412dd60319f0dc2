"""The one way in which HAMA says no."""

from typing import Any


class Refusal(Exception):
    """A request that cannot be met, worded for the investor.

    `extra` joins `code` and `detail` in a REST error: `fields` where some are at fault, or a `suggestion`.
    """

    status = 400

    def __init__(self, code: str, detail: str, **extra: Any) -> None:
        super().__init__(detail)
        self.code = code
        self.detail = detail
        self.extra = extra


class Conflict(Refusal):
    """The request was sound, but what it is about has since changed."""

    status = 409
