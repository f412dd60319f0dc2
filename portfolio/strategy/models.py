from django.db import models

from portfolio.models import Portfolio


class StrategyVersion(models.Model):
    """A strategy as it was adopted. A portfolio's highest number is the one in force."""

    portfolio = models.ForeignKey(Portfolio, models.PROTECT, related_name="strategies", db_index=False)
    number = models.PositiveIntegerField()
    # As `plans.compose` writes it.
    plan = models.JSONField()
    restored_from = models.PositiveIntegerField(null=True, blank=True)
    adopted_at = models.DateTimeField()

    class Meta:
        ordering = ["-number"]
        constraints = [models.UniqueConstraint(fields=["portfolio", "number"], name="one_version_a_number")]

    def __str__(self) -> str:
        return f"{self.plan['strategy_type']} v{self.number}"

    @property
    def weights(self) -> dict[str, float]:
        return {pick["symbol"]: pick["weight"] for pick in self.plan["recommended_stocks"]}
