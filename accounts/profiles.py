"""Changing a profile, with a trace in the audit trail."""

from collections.abc import Callable
from typing import Any

from django.core.exceptions import ValidationError
from django.db import transaction
from django.utils import translation
from django.utils.translation import gettext as _

from accounts import events
from accounts.models import Profile, User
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
EDITABLE = (
    "intervention_level",
    "language",
    "up_color",
    "trading_halted",
    "unusual_move",
    *PREFERENCES,
    *LIMITS,
)


# Each is called with the user's id just after their trading stops, and again just before it resumes.
while_stopped: list[Callable[[int], None]] = []


def update(profile: Profile, *, by_admin: User | None = None, **changes: Any) -> None:
    """The switch is saved first, so that a busy portfolio cannot delay it. Resuming finishes what is left."""
    switch = changes.get("trading_halted")
    if switch is False and Profile.objects.filter(pk=profile.pk, trading_halted=True).exists():
        if by_admin:
            raise Refusal("not_yours_to_lift", _("Only the investor can resume their own trading."))
        _enforce_stop(profile)
    _save(profile, changes, by_admin)
    if switch:
        _enforce_stop(profile)


def _enforce_stop(profile: Profile) -> None:
    with translation.override(profile.language):
        for act in while_stopped:
            act(profile.pk)


@transaction.atomic
def _save(profile: Profile, changes: dict[str, Any], by_admin: User | None) -> None:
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
        author = {"admin": by_admin.username} if by_admin else {}
        events.record(profile.pk, "profile.changed", changes=changed, **author)


def preferences(profile: Profile) -> dict[str, str]:
    """The `user_profile` of a graph's state."""
    return {field: getattr(profile, field) for field in (*PREFERENCES, "language")}
