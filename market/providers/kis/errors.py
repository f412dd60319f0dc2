"""The four ways in which a call to KIS fails. For an order, telling them apart is everything."""


class KisError(Exception):
    pass


class Unreachable(KisError):
    """KIS never acted on the call."""


class BadKey(Unreachable):
    """The app key or its secret is wrong."""


class Refused(KisError):
    """KIS understood, and said no."""

    def __init__(self, code: str, message: str) -> None:
        super().__init__(f"{message} ({code})")
        self.code = code


class Uncertain(KisError):
    """KIS may have acted on the call."""
