from django.db import models


class Edition(models.Model):
    """The shows of a trading day that have been started, so that no worker starts them again."""

    date = models.DateField(primary_key=True)
    # Which of that day's shows: new_york, seoul or week.
    shows = models.JSONField(default=list)

    def __str__(self) -> str:
        return self.date.isoformat()
