"""Making a database ready for the live market."""

from django.core.management import CommandError

from hama.pages.entry import first_user_link
from market import listing
from market.models import Clock


def prepare() -> list[str]:
    """Returns what to tell whoever started it."""
    if Clock.objects.exists():
        raise CommandError("This database holds a demo's market, which must not pass for the live one.")
    listing.install_builtin()
    link = first_user_link()
    return [f"Make the first user, who is the admin: {link}"] if link else []
