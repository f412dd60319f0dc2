from datetime import datetime

from django.db import models

from portfolio.models import Portfolio, exact_field


class KisAccount(models.Model):
    """A KIS portfolio's link to the broker. Its keys are sealed, and no page shows them again."""

    portfolio = models.OneToOneField(Portfolio, models.PROTECT, related_name="kis", primary_key=True)
    # Empty once the investor has removed the keys.
    sealed_keys = models.TextField(blank=True)
    # One account feeds one portfolio, or two would spend the same cash.
    account_digest = models.CharField(max_length=64, unique=True)
    account_hint = models.CharField(max_length=20)
    live_confirmed_at = models.DateTimeField(null=True)
    reconciled_at = models.DateTimeField(null=True)
    # The same for each exchange's service, in ISO form. One that has never answered is absent.
    desks_read_at = models.JSONField(default=dict)
    # Why the last reconciliation could not finish.
    problem = models.TextField(blank=True)
    # Why Pilot was already paused when a difference paused it. That pause returns when this one is lifted.
    earlier_pause = models.CharField(max_length=40, blank=True)

    def __str__(self) -> str:
        return self.account_hint

    def read_at(self, exchange: str) -> datetime | None:
        stamp = self.desks_read_at.get(exchange)
        return datetime.fromisoformat(stamp) if stamp else None


class OutsideOrder(models.Model):
    """An order that HAMA did not place, and how much of it the ledger already holds."""

    account = models.ForeignKey(KisAccount, models.PROTECT, related_name="outside_orders", db_index=False)
    key = models.CharField(max_length=40)
    filled_quantity = models.PositiveBigIntegerField(default=0)
    filled_amount = exact_field()

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["account", "key"], name="an_outside_order_is_seen_once")
        ]

    def __str__(self) -> str:
        return self.key
