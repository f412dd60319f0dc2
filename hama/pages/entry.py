"""The ways in: signing up, and the links that the launcher prints."""

from datetime import timedelta

from django.conf import settings
from django.contrib import auth, messages
from django.core import signing
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.debug import sensitive_post_parameters

from accounts.invitations import gate
from accounts.models import User
from hama import registration

DEMO_LINK_SALT = "demo-sign-in"
DEMO_LINK_LIFETIME = timedelta(days=7)


def first_user_link() -> str | None:
    """The link that makes the administrator, for as long as there is no user."""
    code = gate.first_user_code()
    return gate.link(code) if code else None


def sign_in_link(user: User) -> str:
    """A link that signs `user` in. Only a demo honours it."""
    return settings.PUBLIC_URL + reverse("demo_sign_in", args=[signing.dumps(user.pk, salt=DEMO_LINK_SALT)])


@sensitive_post_parameters()
def sign_up(request: HttpRequest) -> HttpResponse:
    invitation = request.POST.get("invitation") or request.GET.get("invitation", "")
    registration.screen(request, invitation)
    form = registration.RegistrationForm(request.POST or None, initial={"invitation": invitation})
    if form.is_valid():
        auth.login(request, registration.register(**form.cleaned_data))
        return redirect("onboarding")
    first = not gate.open_to_all() and gate.first_user_code()
    return render(request, "pages/sign_up.html", {"form": form, "first": bool(first)})


def demo_sign_in(request: HttpRequest, signed_user: str) -> HttpResponse:
    if settings.MARKET_MODE == "live":
        raise Http404
    try:
        user_id = signing.loads(signed_user, salt=DEMO_LINK_SALT, max_age=DEMO_LINK_LIFETIME)
    except signing.BadSignature:
        messages.error(request, _("This link no longer works. Start the demo again for a new one."))
        return redirect("account_login")
    auth.login(request, get_object_or_404(User, pk=user_id, is_active=True))
    return redirect("home")
