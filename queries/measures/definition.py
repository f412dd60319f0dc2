"""What a measure is, and what reading one gives."""

from collections.abc import Callable
from dataclasses import dataclass
from datetime import date
from typing import TYPE_CHECKING, NamedTuple

from queries.measures.stocks import Stock
from queries.results import Column, Unit

if TYPE_CHECKING:
    from django_stubs_ext import StrOrPromise


class Reading(NamedTuple):
    value: float
    # The day that it describes: a price's, a valuation's, or the end of a statement's period.
    day: date
    source: str
    # The source lacks it, so it is worked out from other figures.
    derived: bool = False


@dataclass(frozen=True)
class Measure:
    key: str
    name: "StrOrPromise"
    unit: Unit
    # What investors call it, in both languages, between bars.
    words: str
    read: Callable[[Stock], Reading | None]
    # What `market.refresh` must fetch for it. The first says what kind of measure it is.
    parts: tuple[str, ...] = ("bars",)
    signed: bool = False
    places: int | None = None
    # Which end of a ranking is the interesting one.
    lowest_first: bool = False
    # The period that it covers unless another is asked for, if it covers one.
    usual_period: str = ""
    # How it is worked out, where an investor could be misled without that.
    method: "StrOrPromise" = ""
    method_if_derived: "StrOrPromise" = ""

    @property
    def label(self) -> str:
        return str(self.name)

    @property
    def aliases(self) -> list[str]:
        return [self.key.replace("_", " "), *filter(None, self.words.split("|"))]

    def column(self, period: str = "") -> Column:
        return Column(self.label, self.unit, self.signed, self.places, period)
