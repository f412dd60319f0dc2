import uuid
from decimal import Decimal

from django.db import models
from django.db.models import F, Q
from django.utils.translation import pgettext_lazy

from accounts.models import User
from market import instruments
from market.models import Instrument
from portfolio.costs import BUY, SELL
from portfolio.models import Entry, Portfolio, exact_field, won_field
from trading.states import LIVE, OrderStatus, ProposalStatus


class Side(models.TextChoices):
    BUYING = BUY, pgettext_lazy("side", "Buy")
    SELLING = SELL, pgettext_lazy("side", "Sell")


class Proposal(models.Model):
    """The only way to a broker. A trigger lets its decision be written once, and nothing else change."""

    class Kind(models.TextChoices):
        TRADE = "trade", pgettext_lazy("proposal", "Trade")
        REBALANCE = "rebalance", pgettext_lazy("proposal", "Rebalance")
        STRATEGY = "strategy", pgettext_lazy("proposal", "Strategy")
        STANDING = "standing", pgettext_lazy("proposal", "Standing order")

    class Origin(models.TextChoices):
        USER = "user"
        MODEL = "model"
        WATCH = "watch"
        TOKEN = "token"

    class Decider(models.TextChoices):
        USER = "user"
        POLICY = "policy"

    id = models.UUIDField(primary_key=True, default=uuid.uuid4, editable=False)
    user = models.ForeignKey(User, models.PROTECT, related_name="proposals", db_index=False)
    portfolio = models.ForeignKey(Portfolio, models.PROTECT, related_name="proposals")
    # The run that waits on it, and for which of its requests. Runs live a layer above, so this is no key.
    run_id = models.UUIDField(null=True, db_index=True)
    run_step = models.PositiveSmallIntegerField(default=0)
    replaces = models.OneToOneField("self", models.PROTECT, null=True, related_name="replacement")
    kind = models.CharField(choices=Kind)
    origin = models.CharField(choices=Origin)
    recorded_at = models.DateTimeField(auto_now_add=True)
    created_at = models.DateTimeField()
    expires_at = models.DateTimeField()

    risk_level = models.CharField(max_length=10)
    warnings = models.JSONField(default=list)
    alternatives = models.JSONField(default=list)
    # Cash, weights, risk and constraints before and after: see `trading.preview`.
    preview = models.JSONField(default=dict)
    # What the agent had to say: scores and reasons, a rebalance's estimates, a strategy's plan.
    advice = models.JSONField(default=dict)

    status = models.CharField(choices=ProposalStatus, default=ProposalStatus.PENDING)
    decided_by = models.CharField(choices=Decider, null=True)  # noqa: DJ001
    decided_at = models.DateTimeField(null=True)
    # The policy's rule, the investor's note, and why HAMA withdrew it.
    rule = models.CharField(max_length=40, blank=True)
    note = models.TextField(blank=True)
    reason = models.TextField(blank=True)

    class Meta:
        constraints = [
            models.UniqueConstraint(
                fields=["run_id", "run_step"], condition=Q(replaces=None), name="a_step_proposes_once"
            ),
            models.CheckConstraint(
                condition=~Q(status=ProposalStatus.APPROVED)
                | Q(decided_by__isnull=False, decided_at__isnull=False, decided_at__lt=F("expires_at")),
                name="approved_by_someone_in_time",
            ),
        ]
        indexes = [
            models.Index(fields=["user", "-recorded_at"]),
            models.Index(
                fields=["user", "expires_at"],
                condition=Q(status=ProposalStatus.PENDING),
                name="pending_proposals",
            ),
        ]

    def __str__(self) -> str:
        return f"{self.kind} {str(self.pk)[:8]}"

    @property
    def has_orders(self) -> bool:
        return self.kind in (self.Kind.TRADE, self.Kind.REBALANCE)

    @property
    def pending(self) -> bool:
        return self.status == ProposalStatus.PENDING


class Leg(models.Model):
    """One order as the card showed it. `fee`, `tax` and `max_cost` are in won."""

    proposal = models.ForeignKey(Proposal, models.PROTECT, related_name="legs", db_index=False)
    symbol = models.CharField(max_length=20)
    side = models.CharField(choices=Side)
    quantity = models.PositiveBigIntegerField()
    price = exact_field()
    priced_at = models.DateTimeField()
    price_source = models.CharField(max_length=40)
    limit_price = exact_field()
    limit_was_named = models.BooleanField()
    fx_rate = exact_field()
    fee = won_field()
    tax = won_field()
    max_cost = won_field()
    target_price = exact_field(null=True, default=None)
    stop_loss = exact_field(null=True, default=None)

    class Meta:
        ordering = ["pk"]
        constraints = [
            models.UniqueConstraint(fields=["proposal", "symbol"], name="one_leg_a_symbol"),
            models.CheckConstraint(
                condition=Q(quantity__gt=0, limit_price__gt=0), name="a_leg_has_size_and_limit"
            ),
        ]

    def __str__(self) -> str:
        return f"{self.side} {self.quantity} {self.symbol}"

    @property
    def instrument(self) -> Instrument:
        return instruments.get(self.symbol)

    @property
    def risk_reward_ratio(self) -> float | None:
        if self.target_price is None or self.stop_loss is None:
            return None
        paid = min(self.price, self.limit_price)
        return round(float((self.target_price - paid) / (paid - self.stop_loss)), 2)


class Order(models.Model):
    """A leg on its way through a broker. Its terms are the leg's, which cannot change."""

    proposal = models.ForeignKey(Proposal, models.PROTECT, related_name="orders")
    leg = models.OneToOneField(Leg, models.PROTECT, related_name="order")
    portfolio = models.ForeignKey(Portfolio, models.PROTECT, related_name="orders", db_index=False)
    status = models.CharField(choices=OrderStatus, default=OrderStatus.WAITING)
    reason = models.TextField(blank=True)
    # The one session in which it is good. Null while a purchase waits for the sales that fund it.
    session_day = models.DateField(null=True)
    created_at = models.DateTimeField()
    placed_at = models.DateTimeField(null=True)
    closed_at = models.DateTimeField(null=True)
    # A cap had no room for it, so it waits until its plan's sales are over.
    held_by_cap = models.BooleanField(default=False)
    cancel_requested = models.BooleanField(default=False)
    # Whatever the broker needs in order to find it again.
    reference = models.JSONField(default=dict)

    reserved_cash = won_field()
    reserved_dollars = exact_field()
    reserved_shares = exact_field()

    filled_quantity = models.PositiveBigIntegerField(default=0)
    # In the stock's currency, and in won.
    filled_amount = exact_field()
    filled_value = won_field()
    fee = won_field()
    tax = won_field()

    class Meta:
        ordering = ["pk"]
        indexes = [
            models.Index(fields=["portfolio", "-id"]),
            models.Index(fields=["portfolio"], condition=Q(status__in=LIVE), name="live_orders"),
            models.Index(fields=["closed_at"]),
        ]

    def __str__(self) -> str:
        return str(self.leg)

    @property
    def symbol(self) -> str:
        return self.leg.symbol

    @property
    def side(self) -> str:
        return self.leg.side

    @property
    def quantity(self) -> int:
        return self.leg.quantity

    @property
    def limit_price(self) -> Decimal:
        return self.leg.limit_price

    @property
    def instrument(self) -> Instrument:
        return self.leg.instrument

    @property
    def live(self) -> bool:
        return self.status in LIVE

    @property
    def held_by_fault(self) -> bool:
        """It was due to be sent when a passing fault, which `reason` names, got in the way."""
        return self.status == OrderStatus.WAITING and bool(self.reason)

    @property
    def average_price(self) -> Decimal | None:
        if not self.filled_quantity:
            return None
        return (self.filled_amount / self.filled_quantity).quantize(Decimal("0.0001"))


class Fill(models.Model):
    """Ties a ledger entry to its order. A broker's repeated report names the same total, and adds nothing."""

    order = models.ForeignKey(Order, models.PROTECT, related_name="fills", db_index=False)
    cumulative_quantity = models.PositiveBigIntegerField()
    entry = models.OneToOneField(Entry, models.PROTECT, related_name="fill")

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["order", "cumulative_quantity"], name="a_fill_is_booked_once")
        ]

    def __str__(self) -> str:
        return f"{self.order}: {self.cumulative_quantity}"


class SiteHalt(models.Model):
    """While a row exists, nobody on this site trades."""

    reason = models.CharField(max_length=200, blank=True)
    created_at = models.DateTimeField(auto_now_add=True)

    def __str__(self) -> str:
        return self.reason or "All trading is stopped"
