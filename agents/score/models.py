from django.db import models

from accounts.models import User
from agents.research.models import Report
from portfolio.models import exact_field
from trading.models import Leg

HORIZONS = (5, 20, 60)


class Mark(models.Model):
    """How one order of a proposal, or one verdict, turned out after some trading days."""

    user = models.ForeignKey(User, models.CASCADE, related_name="marks", db_index=False)
    leg = models.ForeignKey(Leg, models.PROTECT, null=True, related_name="marks", db_index=False)
    report = models.ForeignKey(Report, models.CASCADE, null=True, related_name="marks", db_index=False)
    horizon = models.PositiveSmallIntegerField()
    symbol = models.CharField(max_length=20)
    # BUY, SELL or, for a verdict, HOLD.
    side = models.CharField(max_length=4)
    buy_score = models.PositiveSmallIntegerField(null=True)
    price = exact_field()
    priced_at = models.DateTimeField()
    # The trading day of that price, and the close that ends the horizon.
    day = models.DateField()
    due_at = models.DateTimeField()

    # Fractions, null until then. `after_costs` is what acting on the call would have made.
    stock_return = models.FloatField(null=True)
    index_return = models.FloatField(null=True)
    after_costs = models.FloatField(null=True)
    # Where the investor rejected or edited the order: which, and what that gained as a share of its size.
    decision = models.CharField(max_length=10, blank=True)
    decision_gain = models.FloatField(null=True)

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["leg", "horizon"], name="an_order_is_marked_once"),
            models.UniqueConstraint(fields=["report", "horizon"], name="a_verdict_is_marked_once"),
        ]
        indexes = [
            models.Index(
                fields=["user", "horizon"],
                condition=models.Q(stock_return__isnull=False),
                name="filled_marks",
            ),
            models.Index(
                fields=["user", "due_at"], condition=models.Q(stock_return=None), name="awaited_marks"
            ),
        ]

    def __str__(self) -> str:
        return f"{self.side} {self.symbol} {self.day} +{self.horizon}"


class Backtest(models.Model):
    user = models.ForeignKey(User, models.CASCADE, related_name="backtests")
    strategy_type = models.CharField(max_length=10)
    excluded = models.JSONField(default=list)
    # By symbol. With none, the type's rules choose the stocks afresh each month.
    weights = models.JSONField(null=True)
    start = models.DateField()
    end = models.DateField()
    progress = models.FloatField(default=0)
    # One of these is set when it has ended.
    result = models.JSONField(null=True)
    problem = models.TextField(blank=True)

    def __str__(self) -> str:
        return f"{self.strategy_type} {self.start} to {self.end}"

    @property
    def ended(self) -> bool:
        return bool(self.result or self.problem)
