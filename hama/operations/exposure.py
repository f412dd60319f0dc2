"""What must hold before HAMA listens on an address that other machines can reach."""

from django.conf import settings
from django.core import checks
from django.core.management import CommandError


def problems() -> list[str]:
    if settings.MARKET_MODE != "live":
        return ["A demo lets anybody sign up, so it listens on loopback only."]
    if not settings.PUBLIC_URL.startswith("https://"):
        return ["Put a proxy with TLS in front, and set HAMA_PUBLIC_URL to its https:// address."]
    found = checks.run_checks(tags=[checks.Tags.security], include_deployment_checks=True)
    return [message.msg for message in found if not message.is_silenced()]


def require_safe() -> None:
    if found := problems():
        raise CommandError("\n- ".join(["This set-up is not safe on a public address:", *found]))
