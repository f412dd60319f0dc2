from django.core.serializers.json import DjangoJSONEncoder
from django.db import models
from django.urls import reverse
from django.utils.translation import pgettext_lazy

from accounts.models import User


class Recommendation(models.TextChoices):
    BUY = "BUY", pgettext_lazy("verdict", "Buy")
    HOLD = "HOLD", pgettext_lazy("verdict", "Hold")
    SELL = "SELL", pgettext_lazy("verdict", "Sell")


class Depth(models.TextChoices):
    QUICK = "quick", pgettext_lazy("analysis", "Quick analysis")
    STANDARD = "standard", pgettext_lazy("analysis", "Standard analysis")
    COMPREHENSIVE = "comprehensive", pgettext_lazy("analysis", "Comprehensive analysis")


class Report(models.Model):
    """One verdict as it was given, with all that lay behind it."""

    class Occasion(models.TextChoices):
        RESEARCH = "research"
        ORDER = "order"

    id = models.UUIDField(primary_key=True, editable=False)
    user = models.ForeignKey(User, models.CASCADE, related_name="reports", db_index=False)
    run_id = models.UUIDField()
    occasion = models.CharField(choices=Occasion)
    symbol = models.CharField(max_length=20)
    at = models.DateTimeField(help_text="By the market's clock")
    price = models.DecimalField(max_digits=21, decimal_places=6)
    recommendation = models.CharField(choices=Recommendation)
    confidence = models.PositiveSmallIntegerField()
    buy_score = models.PositiveSmallIntegerField()
    depth = models.CharField(choices=Depth)
    consensus = models.JSONField(encoder=DjangoJSONEncoder)
    findings = models.JSONField(encoder=DjangoJSONEncoder, help_text="By worker, and the `answer`")
    created_at = models.DateTimeField(auto_now_add=True)

    class Meta:
        indexes = [
            models.Index(fields=["user", "symbol", "-at"]),
            models.Index(fields=["user", "-created_at"], name="newest_reports"),
        ]

    def __str__(self) -> str:
        return f"{self.symbol} {self.recommendation} {self.at:%Y-%m-%d}"

    def get_absolute_url(self) -> str:
        return reverse("research_report", args=[self.pk])


class StoredFinding(models.Model):
    """Work that need not be done twice. The key is a digest of all that it depended on."""

    key = models.CharField(primary_key=True, max_length=32)
    worker = models.CharField(max_length=20)
    content = models.JSONField()
    created_at = models.DateTimeField(auto_now_add=True, db_index=True)

    def __str__(self) -> str:
        return f"{self.worker} {self.key}"
