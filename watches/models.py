from decimal import Decimal

from django.db import models
from django.db.models import Q
from django.utils.translation import pgettext_lazy

from accounts.models import User
from market import instruments
from market.models import Instrument
from portfolio.models import Portfolio, exact_field, won_field
from trading.models import Order, Proposal


class Obstacle(models.TextChoices):
    """What keeps a watch from selling or buying. It is noted so that the investor is told once."""

    HALTED = "halted", pgettext_lazy("watch", "Trading is stopped")
    NEVER_SELL = "never_sell", pgettext_lazy("watch", "Set as never to sell")
    OUT_OF_REACH = "out_of_reach", pgettext_lazy("watch", "Limit out of reach")
    SHARES_TAKEN = "shares_taken", pgettext_lazy("watch", "Shares held by another order")
    NOT_NOW = "not_now", pgettext_lazy("watch", "Cannot be placed now")


class StandingOrder(models.Model):
    """Terms given once. Its watches look out for their condition, and its firings are its history."""

    class Status(models.TextChoices):
        ACTIVE = "active", pgettext_lazy("watch", "Watching")
        PAUSED = "paused", pgettext_lazy("watch", "Paused")
        DONE = "done", pgettext_lazy("watch", "Done")
        EXPIRED = "expired", pgettext_lazy("watch", "Expired")
        ENDED = "ended", pgettext_lazy("watch", "Ended")

    LIVE = (Status.ACTIVE, Status.PAUSED)

    user = models.ForeignKey(User, models.PROTECT, related_name="standing_orders")
    portfolio = models.ForeignKey(Portfolio, models.PROTECT, related_name="standing_orders")
    # A `watches.standing.terms.Terms`, in the shares and prices of `priced_at`.
    terms = models.JSONField()
    priced_at = models.DateTimeField()
    # The approved card with those terms. An order that only tells needs none.
    approval = models.OneToOneField(Proposal, models.PROTECT, null=True, related_name="standing_order")
    # The holding's stop that it lets sell without asking. Such an order has no watch of its own.
    stop = models.ForeignKey("Watch", models.PROTECT, null=True, related_name="authorities")
    status = models.CharField(choices=Status, default=Status.ACTIVE)
    created_at = models.DateTimeField()
    ends_at = models.DateTimeField(null=True)
    # Amounts put by that do not yet buy a share.
    saved = exact_field()

    class Meta:
        indexes = [
            models.Index(
                fields=["status"], condition=Q(status__in=["active", "paused"]), name="live_standing_orders"
            )
        ]

    def __str__(self) -> str:
        return f"{self.terms['action']} {self.terms.get('symbol', '')}".strip()

    @property
    def live(self) -> bool:
        return self.status in self.LIVE


class Watch(models.Model):
    """One condition to look out for. It sells what it `protects`, or acts for its `order`, or else tells."""

    class Kind(models.TextChoices):
        PRICE = "price"
        TRAILING = "trailing"
        MEASURE = "measure"
        SCHEDULE = "schedule"

    class Status(models.TextChoices):
        ACTIVE = "active", pgettext_lazy("watch", "Watching")
        SELLING = "selling", pgettext_lazy("watch", "Sale prepared")
        PAUSED = "paused", pgettext_lazy("watch", "Paused")
        FIRED = "fired", pgettext_lazy("watch", "Reached")
        ENDED = "ended", pgettext_lazy("watch", "Ended")

    LIVE = (Status.ACTIVE, Status.SELLING)
    KEPT = (*LIVE, Status.PAUSED)

    user = models.ForeignKey(User, models.PROTECT, related_name="watches")
    kind = models.CharField(choices=Kind, default=Kind.PRICE)
    # Blank for a watch over all holdings, and for a rebalance's schedule.
    symbol = models.CharField(max_length=20, blank=True)
    below = exact_field(null=True, default=None)
    above = exact_field(null=True, default=None)
    # Only prices from this moment on count.
    since = models.DateTimeField()
    status = models.CharField(choices=Status, default=Status.ACTIVE)

    protects = models.ForeignKey(Portfolio, models.PROTECT, null=True, related_name="watches")
    # The purchase whose shares it covers. Without one it covers the whole holding.
    purchase = models.ForeignKey(Order, models.PROTECT, null=True, related_name="watches")
    # How many of those shares are sold, before any split, and the last ledger entry that was counted.
    sold = exact_field()
    counted_through = models.BigIntegerField(default=0)
    # Splits since it was set: their joint ratio, and the moment through which its prices allow for them.
    split_ratio = exact_field(default=Decimal(1))
    adjusted_at = models.DateTimeField()
    # The investor has been told that it holds back for what may be a split not yet reported.
    held_back = models.BooleanField(default=False)
    obstacle = models.CharField(choices=Obstacle, blank=True, default="")
    # After a sale that did not go through, it does not fire again before this.
    rests_until = models.DateTimeField(null=True)

    order = models.ForeignKey(StandingOrder, models.PROTECT, null=True, related_name="watches")
    # Which of the order's steps it watches, and how many times it has been met.
    step = models.PositiveSmallIntegerField(default=0)
    turn = models.PositiveIntegerField(default=0)
    # By kind: the highest price so far, the next open at which it acts, and the stocks last told of.
    peak = exact_field(null=True, default=None)
    due_at = models.DateTimeField(null=True)
    inside = models.JSONField(default=dict)

    reached_at = models.DateTimeField(null=True)
    # When one of two prices is reached, the other goes on as a watch that continues the first.
    continues = models.OneToOneField("self", models.PROTECT, null=True, related_name="+")
    run = models.ForeignKey("agents.Run", models.PROTECT, null=True, related_name="watches")
    # Open sales that held shares which it would have sold.
    awaits = models.ManyToManyField(Order, related_name="+")

    class Meta:
        verbose_name_plural = "watches"
        constraints = [
            models.CheckConstraint(
                condition=~Q(kind="price", below=None, above=None), name="a_watch_has_a_price"
            ),
            models.UniqueConstraint(
                fields=["purchase"], condition=Q(continues=None), name="a_purchase_starts_one_watch"
            ),
        ]
        indexes = [
            models.Index(
                fields=["status"], condition=Q(status__in=["active", "selling"]), name="live_watches"
            )
        ]

    def __str__(self) -> str:
        return self.symbol

    @property
    def instrument(self) -> Instrument:
        return instruments.get(self.symbol)

    @property
    def quantity(self) -> int | None:
        if self.purchase is None:
            return None
        # Rounded first, since a ratio such as one for three is stored to six places.
        return int(round((self.purchase.filled_quantity - self.sold) * self.split_ratio, 2))


class Firing(models.Model):
    """One occasion on which a standing order's condition was met, and what came of it."""

    class Outcome(models.TextChoices):
        TOLD = "told", pgettext_lazy("firing", "Told you")
        PREPARED = "prepared", pgettext_lazy("firing", "Order prepared")
        SAVED = "saved", pgettext_lazy("firing", "Put by")
        MISSED = "missed", pgettext_lazy("firing", "Missed")
        REFUSED = "refused", pgettext_lazy("firing", "Not placed")

    order = models.ForeignKey(StandingOrder, models.PROTECT, related_name="firings", db_index=False)
    watch = models.ForeignKey(Watch, models.PROTECT, related_name="firings")
    # The standing order's card as it then stood: the authority for an order placed without asking.
    approval = models.ForeignKey(Proposal, models.PROTECT, null=True, related_name="+")
    occasion = models.CharField(max_length=60)
    at = models.DateTimeField()
    outcome = models.CharField(choices=Outcome)
    text = models.TextField()
    run = models.ForeignKey("agents.Run", models.PROTECT, null=True, related_name="+")
    # While its card or order is open, the shares on it; then those that filled. Both are before any split.
    quantity = exact_field()
    open = models.BooleanField(default=False)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["order", "occasion"], name="an_occasion_fires_once")]
        indexes = [models.Index(fields=["open"], condition=Q(open=True), name="open_firings")]

    def __str__(self) -> str:
        return self.occasion


class LastLook(models.Model):
    """How a portfolio stood when it was last looked over, so that only what is new gets told."""

    portfolio = models.OneToOneField(Portfolio, models.PROTECT, related_name="last_look", primary_key=True)
    at = models.DateTimeField()
    market_condition = models.CharField(max_length=10, blank=True)
    violations = models.JSONField(default=list)
    filings = models.JSONField(default=list)
    # The version of the strategy that it last followed closely, if it has not drifted from it since.
    in_line_with = models.PositiveIntegerField(null=True)
    best_result = won_field(null=True, default=None)
    unpriced_since = models.DateTimeField(null=True)

    def __str__(self) -> str:
        return str(self.portfolio)


class Round(models.Model):
    name = models.CharField(max_length=20, primary_key=True)
    # In real time.
    unfinished_since = models.DateTimeField(null=True)
    # The market's time as the last finished one saw it.
    saw = models.DateTimeField(null=True)

    def __str__(self) -> str:
        return self.name


class Setback(models.Model):
    """An investor's part of a round failed. The row goes with the first such round in which none does."""

    user = models.ForeignKey(User, models.CASCADE, related_name="+", db_index=False)
    round = models.CharField(max_length=20)
    at = models.DateTimeField()
    told = models.BooleanField(default=False)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["user", "round"], name="one_setback_a_round")]

    def __str__(self) -> str:
        return f"{self.user}: {self.round}"
