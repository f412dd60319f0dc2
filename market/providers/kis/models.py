from django.db import models


class KeyState(models.Model):
    """What every process that uses one app key must share: its token, and its turn to call."""

    digest = models.CharField(max_length=64, primary_key=True)
    sealed_token = models.TextField(blank=True)
    token_expires_at = models.DateTimeField(null=True)
    token_asked_at = models.DateTimeField(null=True)
    next_call_at = models.DateTimeField(null=True)
    first_used_at = models.DateTimeField(null=True)

    def __str__(self) -> str:
        return self.digest[:8]
