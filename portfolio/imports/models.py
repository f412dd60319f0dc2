import uuid

from django.db import models

from accounts.models import User
from portfolio.models import Portfolio, exact_field, won_field


class Import(models.Model):
    """An uploaded file and the investor's corrections to it. Its cells are erased once it is confirmed."""

    id = models.UUIDField(primary_key=True, default=uuid.uuid4, editable=False)
    user = models.ForeignKey(User, models.CASCADE, related_name="imports")
    # Null until the investor has a tracked portfolio.
    portfolio = models.ForeignKey(Portfolio, models.PROTECT, null=True, related_name="imports")
    filename = models.CharField(max_length=200)
    digest = models.CharField(max_length=64)
    packed_sheets = models.BinaryField()
    corrections = models.JSONField(default=dict)
    uploaded_at = models.DateTimeField(auto_now_add=True)
    confirmed_at = models.DateTimeField(null=True)
    # How many rows ended in each status.
    counts = models.JSONField(default=dict)

    def __str__(self) -> str:
        return self.filename


class Fact(models.Model):
    """A confirmed row: a `timeline.Event` as it is stored."""

    portfolio = models.ForeignKey(Portfolio, models.PROTECT, related_name="facts")
    source = models.ForeignKey(Import, models.PROTECT, related_name="facts")
    action = models.CharField(max_length=12)
    symbol = models.CharField(max_length=20)
    day = models.DateField()
    quantity = exact_field()
    amount = exact_field()
    currency = models.CharField(max_length=3)
    rate = exact_field()
    fee = won_field()
    tax = won_field()
    rate_assumed = models.BooleanField()
    earlier_price = exact_field(null=True, default=None)
    layout = models.CharField(max_length=16)
    counts_from = models.DateField()
    after_entry = models.BigIntegerField()

    def __str__(self) -> str:
        return f"{self.action} {self.symbol}"
