from django.db import models

from accounts.models import User


class Watched(models.Model):
    """A stock that an investor keeps an eye on."""

    user = models.ForeignKey(User, models.CASCADE, related_name="watchlist", db_index=False)
    symbol = models.CharField(max_length=20)

    class Meta:
        ordering = ["pk"]
        constraints = [models.UniqueConstraint(fields=["user", "symbol"], name="a_stock_is_watched_once")]

    def __str__(self) -> str:
        return self.symbol
