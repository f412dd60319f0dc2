from decimal import Decimal

from django.db import models

from portfolio.models import Entry, Portfolio, exact_field, shares_field, won_field
from portfolio.records.record import unit_price


class StoredRecord(models.Model):
    """A `record.Record` as it is kept. A voided one stays, and counts for nothing."""

    portfolio = models.ForeignKey(Portfolio, models.PROTECT, related_name="records", db_index=False)
    kind = models.CharField(choices=Entry.Kind)
    day = models.DateField()
    symbol = models.CharField(max_length=20, blank=True)
    quantity = shares_field()
    amount = exact_field()
    currency = models.CharField(max_length=3)
    rate = exact_field()
    fee = won_field()
    tax = won_field()
    cash = models.CharField(max_length=7)
    rate_assumed = models.BooleanField(default=False)
    earlier_price = exact_field(null=True, default=None)
    earlier_rate = exact_field(null=True, default=None)
    acquired_on = models.DateField(null=True)
    ratio = shares_field(null=True, default=None)
    new_symbol = models.CharField(max_length=20, blank=True)
    at = models.DateTimeField(null=True)
    sequence = models.IntegerField(default=0)
    layout = models.CharField(max_length=16, blank=True)
    note = models.CharField(max_length=200, blank=True)
    key = models.CharField(max_length=160)
    source = models.CharField(max_length=20)
    # The import that booked it.
    batch = models.UUIDField(null=True)
    voided_at = models.DateTimeField(null=True)

    class Meta:
        verbose_name = "record"
        constraints = [models.UniqueConstraint(fields=["portfolio", "key"], name="a_record_is_booked_once")]
        indexes = [
            models.Index(fields=["portfolio", "id"], name="records_as_entered"),
            models.Index(fields=["portfolio", "-day", "-id"], name="records_by_day"),
            models.Index(fields=["portfolio", "symbol", "day"], name="records_of_a_stock"),
        ]

    def __str__(self) -> str:
        return f"{self.day} {self.kind} {self.symbol}".strip()

    @property
    def price(self) -> Decimal:
        return unit_price(self.amount, self.quantity)


class FirstReplay(models.Model):
    """An account whose records were made from 0.1.0's ledger, and that has yet to be replayed."""

    portfolio = models.OneToOneField(Portfolio, models.CASCADE, primary_key=True, related_name="+")

    def __str__(self) -> str:
        return str(self.pk)
