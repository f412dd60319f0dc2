"""Onboarding and settings."""

from typing import Any

from allauth.mfa.utils import is_mfa_enabled
from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.core.exceptions import PermissionDenied
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils import translation
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from accounts import profiles, tokens
from accounts.forms import NameForm, OnboardingForm, PreferencesForm, ProfileForm, TokenForm, TradingForm
from accounts.invitations import gate
from accounts.invitations.models import Invitation
from accounts.models import Profile
from accounts.requests import investor

MOST_LISTED = 100


@login_required
def onboarding(request: HttpRequest) -> HttpResponse:
    form = _profile_form(request, OnboardingForm)
    if form.is_valid():
        form.apply()
        Profile.objects.filter(user=investor(request)).update(onboarded=True)
        return redirect("home")
    return render(request, "accounts/onboarding.html", {"form": form})


@login_required
def preferences(request: HttpRequest) -> HttpResponse:
    return _edit_profile(request, PreferencesForm, "accounts/preferences.html")


@login_required
def trading(request: HttpRequest) -> HttpResponse:
    return _edit_profile(request, TradingForm, "accounts/trading.html")


@login_required
@require_POST
def halt(request: HttpRequest) -> HttpResponse:
    profiles.update(investor(request).profile, trading_halted="resume" not in request.POST)
    return redirect("trading_settings")


@login_required
def stop_banner(request: HttpRequest) -> HttpResponse:
    return render(request, "trading/stop_banner.html")


@login_required
def security(request: HttpRequest) -> HttpResponse:
    return _security_page(request)


@login_required
def issue_token(request: HttpRequest) -> HttpResponse:
    form = TokenForm(request.POST or None, prefix="token", existing=investor(request).tokens.all())
    if not form.is_valid():
        return _security_page(request, token_form=form)
    return _security_page(request, new_token=tokens.issue(investor(request), **form.cleaned_data))


@login_required
@require_POST
def revoke_token(request: HttpRequest, id: int) -> HttpResponse:
    tokens.revoke(get_object_or_404(investor(request).tokens, pk=id))
    messages.success(request, _("The token no longer works."))
    return redirect("security")


@login_required
def invite(request: HttpRequest) -> HttpResponse:
    _require_staff(request)
    form = NameForm(request.POST or None, prefix="invitation", existing=Invitation.objects.open())
    if not form.is_valid():
        return _security_page(request, invitation_form=form)
    code = gate.invite(investor(request), form.cleaned_data["name"])
    return _security_page(request, new_invitation=gate.link(code))


@login_required
@require_POST
def withdraw_invitation(request: HttpRequest, id: int) -> HttpResponse:
    _require_staff(request)
    get_object_or_404(Invitation, pk=id).delete()
    messages.success(request, _("The invitation no longer works."))
    return redirect("security")


def _profile_form(request: HttpRequest, form_class: type[ProfileForm]) -> ProfileForm:
    # A copy, so that values which fail to validate do not colour the rest of the page.
    return form_class(request.POST or None, instance=Profile.objects.get(user=investor(request)))


def _edit_profile(request: HttpRequest, form_class: type[ProfileForm], template: str) -> HttpResponse:
    form = _profile_form(request, form_class)
    if form.is_valid():
        form.apply()
        with translation.override(form.instance.language):
            messages.success(request, _("Saved."))
        return redirect(request.path)
    return render(request, template, {"form": form})


def _security_page(request: HttpRequest, **shown: Any) -> HttpResponse:
    user = investor(request)
    context = {
        "second_factor": is_mfa_enabled(user),
        "tokens": user.tokens.order_by("-id")[:MOST_LISTED],
        "token_form": TokenForm(prefix="token"),
        "invitations": Invitation.objects.open().order_by("-id")[:MOST_LISTED],
        "invitation_form": NameForm(prefix="invitation"),
    }
    return render(request, "accounts/security.html", context | shown)


def _require_staff(request: HttpRequest) -> None:
    if not investor(request).is_staff:
        raise PermissionDenied
