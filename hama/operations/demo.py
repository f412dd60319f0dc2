"""Making a demo's database ready: its market, its clock and its two users."""

import sys
import tempfile
from datetime import datetime
from pathlib import Path

from django.conf import settings
from django.core.management import CommandError
from django.db import transaction
from django.utils.crypto import salted_hmac

from accounts import events
from accounts.models import User
from hama import demo_clock, signup
from hama.operations import sample
from hama.pages.entry import sign_in_link
from market import clock
from market.errors import MarketError
from market.models import Clock, Quarter
from market.providers import recorded

ADMIN = "admin"


def prepare(folder: Path | None, at: datetime | None) -> list[str]:
    """Returns what to tell whoever started it."""
    try:
        _load_market(folder)
    except MarketError as error:
        raise CommandError(error.detail) from error
    with transaction.atomic():
        if not Clock.objects.exists():
            if at:
                _require_prices(at)
            clock.set_to(at or recorded.default_start())
        admin, password = _admin()
        investor = User.objects.filter(username=sample.USERNAME).first() or sample.create()
    if at:
        _stand_at(at, admin)
    return [
        f"The clock stands at {clock.now().astimezone(at.tzinfo if at else None).isoformat()}.",
        f"Sign in as the sample investor: {sign_in_link(investor)}",
        f"Admin: {settings.PUBLIC_URL}/admin/ with username {ADMIN} and password {password}",
    ]


def _load_market(folder: Path | None) -> None:
    if folder:
        recorded.load(folder)
    # A market that 0.1.0 simulated has no quarters. The same seed gives it the same prices again.
    elif not Quarter.objects.exists():
        from market.providers import simulated

        print("Simulating a market...", file=sys.stderr)
        with tempfile.TemporaryDirectory() as generated:
            simulated.generate(Path(generated))
            recorded.load(Path(generated))


def _admin() -> tuple[User, str]:
    # Derived from the secret key, so that every start can print it and nothing stores it.
    password = salted_hmac("demo admin", ADMIN, algorithm="sha256").hexdigest()[:16]
    admin, _ = User.objects.get_or_create(username=ADMIN, defaults={"is_staff": True, "is_superuser": True})
    if not admin.check_password(password):
        admin.set_password(password)
        admin.save(update_fields=["password"])
    signup.set_up(admin)
    return admin, password


def _stand_at(at: datetime, admin: User) -> None:
    """Repeating an earlier start's `--at` carries on; a later time moves the clock."""
    if admin.events.filter(type="demo.started", data__timestamp=at.timestamp()).exists():
        return
    now = clock.now()
    if at < now:
        raise CommandError(
            f"This demo's clock is already at {now.astimezone(at.tzinfo).isoformat()} and cannot go back. "
            "Add --reset to erase the demo and start anew, or leave --at out to carry on."
        )
    if at > now:
        _require_prices(at)
        demo_clock.move_to(at, patience=0)
    events.record(admin.pk, "demo.started", timestamp=at.timestamp())


def _require_prices(at: datetime) -> None:
    first, last = recorded.span()
    if not first <= at <= last:
        raise CommandError(f"--at must lie within this market's data: {first:%Y-%m-%d} to {last:%Y-%m-%d}.")
