from django.db import models


class MeasuredStock(models.Model):
    """A stock's measures as worked out at one moment, so that a screen need not read every stock's bars."""

    symbol = models.CharField(primary_key=True, max_length=20)
    at = models.DateTimeField()
    readings = models.JSONField(help_text="[value, day, source, approximate] by measure")

    def __str__(self) -> str:
        return self.symbol
