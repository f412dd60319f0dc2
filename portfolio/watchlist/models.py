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


class Note(models.Model):
    """An investor's own words on a stock, such as why they hold it."""

    user = models.ForeignKey(User, models.CASCADE, related_name="notes", db_index=False)
    symbol = models.CharField(max_length=20)
    text = models.TextField()
    at = models.DateTimeField(help_text="By the market's clock")
    price = models.DecimalField(max_digits=21, decimal_places=6, null=True, help_text="The quote at the time")

    class Meta:
        ordering = ["-pk"]
        indexes = [models.Index(fields=["user", "symbol"], name="notes_on_a_stock")]

    def __str__(self) -> str:
        return f"{self.symbol} {self.at:%Y-%m-%d}"


class SavedScreen(models.Model):
    """The screener's conditions under a name. They are run afresh each time that it is opened."""

    user = models.ForeignKey(User, models.CASCADE, related_name="screens", db_index=False)
    name = models.CharField(max_length=40)
    parameters = models.TextField(help_text="The screener's query string")

    class Meta:
        ordering = ["pk"]
        constraints = [models.UniqueConstraint(fields=["user", "name"], name="a_screen_has_its_own_name")]

    def __str__(self) -> str:
        return self.name
