class MarketError(Exception):
    """The market cannot answer, for a reason worded for the investor."""

    status = 400
    code = "market_error"

    def __init__(self, detail: str) -> None:
        super().__init__(detail)
        self.detail = detail


class UnknownSymbol(MarketError):
    code = "unknown_symbol"


class NoData(MarketError):
    code = "no_data"


class BadRecording(MarketError):
    """A recorded market's folder cannot be loaded."""

    code = "bad_recording"


class SourceFailure(Exception):
    """An outside source gave nothing usable. `detail` never holds an address, which could hold a key."""

    def __init__(self, status: str, detail: str, retry_after: float | None = None) -> None:
        super().__init__(f"{status}: {detail}")
        self.status, self.detail, self.retry_after = status, detail, retry_after
