"""Who may sign up: anyone in a demo; otherwise the first user, and then those invited."""

import secrets

from django.conf import settings
from django.db import transaction
from django.urls import reverse
from django.utils import timezone
from django.utils.crypto import constant_time_compare, salted_hmac
from django.utils.translation import gettext as _

from accounts import events, tokens
from accounts.invitations.models import Invitation
from accounts.models import User
from foundation.database import Lock, lock_until_commit
from foundation.errors import Refusal


class NotInvited(Refusal):
    status = 403


def open_to_all() -> bool:
    return settings.MARKET_MODE != "live"


def first_user_code() -> str | None:
    """The code that makes the first user, for as long as there is none."""
    return (
        None if User.objects.exists() else salted_hmac("first-user", "", algorithm="sha256").hexdigest()[:32]
    )


def link(code: str) -> str:
    return f"{settings.PUBLIC_URL}{reverse('account_signup')}?invitation={code}"


@transaction.atomic
def invite(host: User, name: str) -> str:
    code = secrets.token_urlsafe(24)
    expires_at = timezone.now() + settings.INVITATION_LIFETIME
    host.invitations.create(name=name, digest=tokens.digest(code), expires_at=expires_at)
    events.record(host.pk, "invitation.issued", name=name)
    return code


def check(code: str) -> None:
    if (
        open_to_all()
        or _is_first(code)
        or Invitation.objects.open().filter(digest=tokens.digest(code)).exists()
    ):
        return
    if code:
        raise NotInvited("bad_invitation", _("This invitation has been used, withdrawn or has expired."))
    if first_user_code():
        raise NotInvited(
            "not_invited",
            _("To make the first account, open the link that the server printed when it started."),
        )
    raise NotInvited(
        "not_invited", _("Signing up here takes an invitation. Ask this server's administrator.")
    )


def admit(code: str) -> bool:
    """Use up the code, inside the transaction that makes the user. True if that user is the administrator."""
    if open_to_all():
        return False
    # One at a time, so that a code, the first user's included, admits only one.
    lock_until_commit(Lock.SIGN_UP)
    check(code)
    Invitation.objects.filter(digest=tokens.digest(code)).delete()
    return _is_first(code)


def _is_first(code: str) -> bool:
    expected = first_user_code()
    return expected is not None and constant_time_compare(code, expected)
