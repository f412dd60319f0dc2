"""Changing a profile, with a trace in the audit trail."""

from typing import Any

from django.core.exceptions import ValidationError
from django.db import transaction

from accounts import events
from accounts.models import Profile
from foundation.errors import Refusal

PREFERENCES = ("risk_tolerance", "preferred_depth", "expertise_level", "technical_level", "trading_style")
LIMITS = (
    "pilot_order_cap",
    "pilot_daily_cap",
    "pilot_daily_orders",
    "pilot_max_drawdown",
    "max_slots",
    "max_sector_concentration",
    "max_same_industry_count",
)
EDITABLE = ("intervention_level", "language", "up_color", "trading_halted", *PREFERENCES, *LIMITS)


@transaction.atomic
def update(profile: Profile, **changes: Any) -> None:
    for field, value in changes.items():
        setattr(profile, field, value)
    try:
        profile.clean_fields(exclude=["user"])
    except ValidationError as error:
        profile.refresh_from_db()
        raise Refusal("invalid", " ".join(error.messages), fields=error.message_dict) from error
    # Compared with the row, since a form has already written its values onto the instance.
    stored = Profile.objects.select_for_update(no_key=True).get(pk=profile.pk)
    changed = {
        field: getattr(profile, field)
        for field in changes
        if getattr(profile, field) != getattr(stored, field)
    }
    if changed:
        profile.save(update_fields=list(changed))
        events.record(profile.pk, "profile.changed", changes=changed)


def preferences(profile: Profile) -> dict[str, str]:
    """The `user_profile` of a graph's state."""
    return {field: getattr(profile, field) for field in (*PREFERENCES, "language")}
