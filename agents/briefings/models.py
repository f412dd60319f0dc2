from django.db import models


class Edition(models.Model):
    """A trading day whose briefings have been started, so that no worker starts them again."""

    date = models.DateField(primary_key=True)

    def __str__(self) -> str:
        return self.date.isoformat()
