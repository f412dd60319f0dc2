from decimal import Decimal

from django.db import models
from django.db.models import Q
from django.utils.translation import pgettext_lazy

from accounts.models import User
from market import instruments
from market.models import Instrument
from portfolio.models import Portfolio, exact_field, won_field
from trading.models import Order


class Obstacle(models.TextChoices):
    """What keeps a watch from selling or buying. It is noted so that the investor is told once."""

    HALTED = "halted", pgettext_lazy("watch", "Trading is stopped")
    NEVER_SELL = "never_sell", pgettext_lazy("watch", "Set as never to sell")
    OUT_OF_REACH = "out_of_reach", pgettext_lazy("watch", "Limit out of reach")


class Watch(models.Model):
    """Prices to look out for. One that `protects` a holding may lead to a sale; any other only tells."""

    class Status(models.TextChoices):
        ACTIVE = "active", pgettext_lazy("watch", "Watching")
        SELLING = "selling", pgettext_lazy("watch", "Sale prepared")
        FIRED = "fired", pgettext_lazy("watch", "Reached")
        ENDED = "ended", pgettext_lazy("watch", "Ended")

    LIVE = (Status.ACTIVE, Status.SELLING)

    user = models.ForeignKey(User, models.PROTECT, related_name="watches")
    symbol = models.CharField(max_length=20)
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

    reached_at = models.DateTimeField(null=True)
    # When one of two prices is reached, the other goes on as a watch that continues the first.
    continues = models.OneToOneField("self", models.PROTECT, null=True, related_name="+")
    run = models.ForeignKey("agents.Run", models.PROTECT, null=True, related_name="watches")
    # Open sales that held shares which it would have sold.
    awaits = models.ManyToManyField(Order, related_name="+")

    class Meta:
        verbose_name_plural = "watches"
        constraints = [
            models.CheckConstraint(condition=~Q(below=None, above=None), name="a_watch_has_a_price"),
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
    """Times here are real ones, not the market's."""

    name = models.CharField(max_length=20, primary_key=True)
    unfinished_since = models.DateTimeField(null=True)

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
