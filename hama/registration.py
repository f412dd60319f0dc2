"""Making an account, by the same rules from the page and from REST."""

from allauth.core import ratelimit
from django import forms
from django.contrib.auth import password_validation
from django.contrib.auth.forms import UsernameField
from django.db import IntegrityError, transaction
from django.http import HttpRequest
from django.utils.translation import gettext_lazy as _

from accounts.invitations import gate
from accounts.models import User
from foundation.errors import Refusal
from hama import signup

MAX_PASSWORD_LENGTH = 256
NAME_TAKEN = _("This username is taken.")


class TooManyAttempts(Refusal):
    status = 429

    def __init__(self) -> None:
        super().__init__("throttled", str(_("Too many attempts. Try again in five minutes.")))


class RegistrationForm(forms.Form):
    username = UsernameField(label=_("Username"), max_length=150, validators=[User.username_validator])
    password = forms.CharField(
        label=_("Password"),
        help_text=_("At least 8 characters."),
        max_length=MAX_PASSWORD_LENGTH,
        strip=False,
        widget=forms.PasswordInput({"autocomplete": "new-password"}),
    )
    invitation = forms.CharField(required=False, max_length=100, widget=forms.HiddenInput)

    def clean_username(self) -> str:
        username: str = self.cleaned_data["username"]
        if User.objects.filter(username__iexact=username).exists():
            raise forms.ValidationError(NAME_TAKEN)
        return username

    def clean_password(self) -> str:
        password: str = self.cleaned_data["password"]
        password_validation.validate_password(password, User(username=self.cleaned_data.get("username", "")))
        return password


def screen(request: HttpRequest, invitation: str) -> None:
    """Turn away the uninvited before the form can tell them which usernames exist."""
    if not gate.open_to_all() and not ratelimit.consume(request, action="signup"):
        raise TooManyAttempts
    gate.check(invitation)


def register(username: str, password: str, invitation: str) -> User:
    try:
        with transaction.atomic():
            administrator = gate.admit(invitation)
            user = signup.sign_up(username, password)
            if administrator:
                user.is_staff = user.is_superuser = True
                user.save(update_fields=["is_staff", "is_superuser"])
    except IntegrityError as error:
        raise Refusal("invalid", str(NAME_TAKEN), fields={"username": [NAME_TAKEN]}) from error
    return user
