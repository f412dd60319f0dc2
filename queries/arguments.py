"""What queries' arguments are built from."""

from datetime import date
from typing import Annotated, Literal, Self

from django.utils.translation import gettext as _
from pydantic import AfterValidator, BaseModel, ConfigDict, Field, model_validator

from market import instruments
from queries import periods
from queries.periods import Period

MOST_SYMBOLS = 30


def _symbol(text: str) -> str:
    return instruments.resolve(text).symbol


def _distinct(items: list[str]) -> list[str]:
    return list(dict.fromkeys(items))


Symbol = Annotated[
    str,
    Field(min_length=1, max_length=100, description="A symbol (005930.KS, AAPL, ^KS11, KRW=X), code or name"),
    AfterValidator(_symbol),
]
Symbols = Annotated[list[Symbol], Field(max_length=MOST_SYMBOLS), AfterValidator(_distinct)]
Day = Annotated[date, Field(ge=periods.EARLIEST, le=periods.LATEST)]
Market = Literal["KRX", "US"]


class Arguments(BaseModel):
    model_config = ConfigDict(extra="forbid", allow_inf_nan=False)


class PeriodArguments(Arguments):
    start: Day | None = Field(None, description="The first day. A change runs from the last close before it")
    end: Day | None = Field(None, description="The last day; today if left out")
    period: str | None = Field(None, pattern=periods.PATTERN, description=periods.HELP)

    @model_validator(mode="after")
    def _in_order(self) -> Self:
        if self.start and self.end and self.start > self.end:
            raise ValueError(_("The period must not start after it ends."))
        return self

    def asked_period(self, today: date) -> Period | None:
        """The period that was asked for, if any. An `end` alone is that one day."""
        if self.period:
            return periods.named(self.period, today)
        if self.start:
            return Period(self.start, self.end or max(self.start, today))
        return Period(self.end, self.end) if self.end else None

    def period_or(self, default: str, today: date) -> Period:
        return self.asked_period(today) or periods.named(default, today)
