from django.db import models
from django.utils import timezone

from accounts.models import User


class InvitationQuerySet(models.QuerySet["Invitation"]):
    def open(self) -> "InvitationQuerySet":
        return self.filter(expires_at__gt=timezone.now())


class Invitation(models.Model):
    """Good for one sign-up, which deletes it. Only a digest of its code is kept."""

    invited_by = models.ForeignKey(User, models.CASCADE, related_name="invitations")
    name = models.CharField(max_length=60)
    digest = models.CharField(max_length=64, unique=True)
    expires_at = models.DateTimeField()

    objects = InvitationQuerySet.as_manager()

    def __str__(self) -> str:
        return self.name
