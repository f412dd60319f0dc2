import uuid

from django.db import models

from accounts.models import User
from portfolio.models import Portfolio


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
    undone_at = models.DateTimeField(null=True)
    # How many rows ended in each status.
    counts = models.JSONField(default=dict)

    def __str__(self) -> str:
        return self.filename


class KnownLayout(models.Model):
    """Columns that the investor matched by hand, for every file with the same headings."""

    user = models.ForeignKey(User, models.CASCADE, related_name="+", db_index=False)
    digest = models.CharField(max_length=64)
    columns = models.JSONField()

    class Meta:
        constraints = [models.UniqueConstraint(fields=["user", "digest"], name="one_match_a_layout")]

    def __str__(self) -> str:
        return self.digest


class KnownName(models.Model):
    """An ISIN, code or name that the listing lacks, and the stock that an import settled on for it."""

    user = models.ForeignKey(User, models.CASCADE, related_name="+", db_index=False)
    text = models.CharField()
    symbol = models.CharField(max_length=20)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["user", "text"], name="one_stock_a_name")]

    def __str__(self) -> str:
        return self.text
