"""What a standing order says. Chat, the page and REST all give these, and its card stores them."""

from datetime import date
from decimal import Decimal
from typing import Annotated, Any, Literal, Self

from pydantic import BaseModel, Field

MOST_STEPS = 10
MOST_TIMES = 260
# As a day of the month: its last trading day.
LAST_SESSION = -1
# The investor's own measures, which only an alert can watch: see `holdings`.
OWN = GAIN, WEIGHT = "gain", "weight"

Action = Literal["buy", "sell", "tell", "rebalance"]
Every = Literal["day", "week", "two_weeks", "month", "quarter"]
Kind = Literal["price", "trailing", "measure", "schedule"]
Level = Annotated[Decimal, Field(gt=-(10**16), lt=10**16)]
Positive = Annotated[Decimal, Field(gt=0, lt=10**15)]


class Step(BaseModel):
    """A level and a size. A card has only `below` or `above`, and `quantity` or `amount`."""

    below: Level | None = None
    above: Level | None = None
    # Watched from whichever side the quote is on.
    price: Positive | None = None
    # From the current price, or with `from_cost` from the holding's average cost.
    change: Annotated[Decimal, Field(gt=-1, le=100)] | None = None

    quantity: Annotated[int, Field(gt=0, le=10**9)] | None = None
    amount: Positive | None = None
    fraction: Annotated[Decimal, Field(gt=0, le=1)] | None = None
    # Sells what the steps before it leave.
    rest: bool = False


class Terms(Step):
    action: Action
    # None for a rebalance, and for an alert over all holdings.
    symbol: str | None = None
    # What the condition is about, where that is not what is traded.
    watched: str | None = None
    amount_currency: Literal["KRW", "USD"] = "KRW"
    from_cost: bool = False
    steps: list[Step] = Field([], max_length=MOST_STEPS)

    trail: Annotated[Decimal, Field(gt=0, lt=1)] | None = None
    trail_amount: Positive | None = None

    # With a measure, `below` and `above` are in its unit.
    measure: str | None = None
    at_close: bool = False
    repeats: bool = False

    every: Every | None = None
    # Monday is 0. A day that a month lacks means its last.
    weekday: Annotated[int, Field(ge=0, le=4)] | None = None
    day: Annotated[int, Field(ge=LAST_SESSION, le=31)] | None = None
    starts_on: date | None = None
    times: Annotated[int, Field(ge=1, le=MOST_TIMES)] | None = None
    # The size is for all of the `times` together.
    in_total: bool = False

    ends_on: date | None = None
    without_asking: bool = False
    worst_price: Positive | None = None
    # The holding's stop that this lets sell without asking.
    stop_id: int | None = None

    # Worked out for the card: the amount buys no share yet, and the most shares that all steps may sell.
    saves_up: bool = False
    most_shares: int | None = None

    @property
    def kind(self) -> Kind:
        if self.every:
            return "schedule"
        return "trailing" if self.trail or self.trail_amount else "measure" if self.measure else "price"

    @property
    def trades(self) -> bool:
        return self.action in ("buy", "sell")

    @property
    def subject(self) -> str | None:
        return self.watched or self.symbol

    @property
    def parts(self) -> list[Step]:
        return self.steps or [self]

    @property
    def stored(self) -> dict[str, Any]:
        return self.model_dump(mode="json", exclude_defaults=True)

    def but(self, **changes: object) -> Self:
        return self.model_copy(update=changes)

    def meets(self, value: float) -> bool:
        return (self.below is not None and value <= self.below) or (
            self.above is not None and value >= self.above
        )

    def under(self, peak: Decimal) -> Decimal:
        """The price at which a trailing order fires."""
        return peak * (1 - (self.trail or 0)) - (self.trail_amount or 0)

    def cuts_a_loss(self, part: Step) -> bool:
        """Such a sale is a stop: it follows the price down, and stands until it is done."""
        falls = self.kind == "trailing" or (part.below is not None and self.kind != "schedule")
        return self.action == "sell" and falls

    def own_limit(self, part: Step) -> Decimal | None:
        """Whoever buys under a price, or sells over one, has named a limit."""
        if self.watched or self.measure not in (None, "price"):
            return None
        return part.below if self.action == "buy" else part.above

    def limit_of(self, part: Step) -> Decimal | None:
        limits = [limit for limit in (self.own_limit(part), self.worst_price) if limit]
        return (min if self.action == "buy" else max)(limits, default=None)

    def on_occasion(self, index: int) -> Step:
        """The size of one of a schedule's orders. Shares that do not divide evenly go to the first."""
        if not (self.in_total and self.times):
            return self
        if self.quantity:
            return Step(quantity=self.quantity // self.times + (index < self.quantity % self.times))
        unit = Decimal(1) if self.amount_currency == "KRW" else Decimal("0.01")
        return Step(amount=max((self.amount or Decimal(0)) / self.times // unit, Decimal(1)) * unit)

    def after_splits(self, of_subject: Decimal, of_traded: Decimal) -> Self:
        """In today's shares and prices, given each stock's new shares for one on the card."""
        if of_subject == of_traded == 1:
            return self
        per_share = self.measure in (None, "price")

        def moved(part: Step) -> dict[str, object]:
            return {
                "below": part.below / of_subject if part.below and per_share else part.below,
                "above": part.above / of_subject if part.above and per_share else part.above,
                "quantity": part.quantity and int(round(part.quantity * of_traded, 2)),
            }

        return self.but(
            **moved(self),
            steps=[step.model_copy(update=moved(step)) for step in self.steps],
            trail_amount=self.trail_amount and self.trail_amount / of_subject,
            worst_price=self.worst_price and self.worst_price / of_traded,
            most_shares=self.most_shares and int(round(self.most_shares * of_traded, 2)),
        )
