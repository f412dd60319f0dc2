from django.db import models


class Clock(models.Model):
    """The time on a recorded or simulated market. It has one row."""

    at = models.DateTimeField()

    def __str__(self) -> str:
        return self.at.isoformat()
