"""What every new investor starts with: a Copilot profile and a paper portfolio."""

from django.conf import settings
from django.db import transaction
from django.utils.translation import gettext as _

from accounts.models import Profile, User
from foundation.words import in_korean
from portfolio import portfolios
from portfolio.models import Mode


@transaction.atomic
def sign_up(username: str, password: str | None) -> User:
    user = User.objects.create_user(username, password=password)
    set_up(user)
    return user


@transaction.atomic
def set_up(user: User) -> None:
    """Safe to repeat, so that a user made in the admin or by `createsuperuser` gets the same."""
    Profile.objects.get_or_create(user=user, defaults={"language": "ko" if in_korean() else "en"})
    if not user.portfolios.exists():
        portfolios.open_portfolio(user, _("Paper portfolio"), Mode.PAPER, settings.PAPER_CASH)
