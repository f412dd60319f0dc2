from datetime import time

from django.db import models
from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from accounts.models import Event, User


class Kind(models.TextChoices):
    APPROVAL = "approval", pgettext_lazy("notification", "Approvals")
    FILL = "fill", pgettext_lazy("notification", "Fills")
    ALERT = "alert", pgettext_lazy("notification", "Alerts")
    BRIEFING = "briefing", pgettext_lazy("notification", "Briefing")


class Channel(models.TextChoices):
    EMAIL = "email"
    TELEGRAM = "telegram"


def every_kind() -> list[str]:
    return list(Kind.values)


class Contact(models.Model):
    """Where to reach an investor whose browser is closed. An address is here only once it has been proved."""

    user = models.OneToOneField(User, models.CASCADE, related_name="contact", primary_key=True)
    email = models.EmailField(blank=True)
    email_asked_at = models.DateTimeField(null=True)
    email_kinds = models.JSONField(default=every_kind)
    telegram_chat = models.CharField(max_length=32, blank=True)
    telegram_code = models.CharField(max_length=32, blank=True)
    telegram_asked_at = models.DateTimeField(null=True)
    telegram_kinds = models.JSONField(default=every_kind)
    quiet_from = models.TimeField(_("Quiet from"), null=True, blank=True)
    quiet_until = models.TimeField(_("Quiet until"), null=True, blank=True)
    # Each event after this one has yet to be considered for delivery.
    after_event = models.BigIntegerField(default=0)

    def __str__(self) -> str:
        return str(self.user)

    def channels_for(self, kind: str | None) -> list[Channel]:
        chosen = [
            (Channel.EMAIL, self.email, self.email_kinds),
            (Channel.TELEGRAM, self.telegram_chat, self.telegram_kinds),
        ]
        return [channel for channel, address, kinds in chosen if address and kind in kinds]

    def is_quiet(self, at: time) -> bool:
        start, end = self.quiet_from, self.quiet_until
        if start is None or end is None:
            return False
        return start <= at < end if start <= end else at >= start or at < end


class Delivery(models.Model):
    event = models.ForeignKey(Event, models.PROTECT, related_name="deliveries", db_index=False)
    channel = models.CharField(choices=Channel)
    # Null once it has been sent or given up on.
    due_at = models.DateTimeField(null=True, db_index=True)
    attempts = models.PositiveSmallIntegerField(default=0)
    sent_at = models.DateTimeField(null=True)
    error = models.CharField(max_length=200, blank=True)

    class Meta:
        verbose_name_plural = "deliveries"
        constraints = [
            models.UniqueConstraint(fields=["event", "channel"], name="an_event_is_delivered_once")
        ]

    def __str__(self) -> str:
        return f"{self.event} by {self.channel}"
