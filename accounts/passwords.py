"""Changing the password, with an offer to revoke the API tokens that would outlive it."""

from typing import Any

from allauth.account import forms as allauth_forms
from django import forms
from django.utils.translation import gettext as _

from accounts import tokens
from foundation.words import say


class ChangePasswordForm(allauth_forms.ChangePasswordForm):
    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        if count := self.user.tokens.count():
            self.fields["revoke_tokens"] = forms.BooleanField(
                label=say("Also revoke my API tokens ({count})", count=count),
                help_text=_("A token that you keep goes on working with the new password."),
                required=False,
                initial=True,
            )

    def save(self) -> None:
        super().save()
        if self.cleaned_data.get("revoke_tokens"):
            for token in self.user.tokens.all():
                tokens.revoke(token)
