from typing import Any

from django import forms
from django.conf import settings
from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import redirect, render
from django.templatetags.static import static
from django.utils.translation import gettext_lazy as _

from accounts.forms import UnusualMoveForm
from accounts.notifications import linking
from accounts.notifications.models import Contact, Kind
from accounts.requests import investor
from foundation.errors import Refusal


def _kinds_field(label: Any) -> forms.MultipleChoiceField:
    return forms.MultipleChoiceField(
        label=label, choices=Kind.choices, widget=forms.CheckboxSelectMultiple, required=False
    )


class ChoicesForm(forms.ModelForm):
    email_kinds = _kinds_field(_("Send by email"))
    telegram_kinds = _kinds_field(_("Send by Telegram"))

    class Meta:
        model = Contact
        fields = ("email_kinds", "telegram_kinds", "quiet_from", "quiet_until")
        widgets = dict.fromkeys(fields[2:], forms.TimeInput({"type": "time"}, format="%H:%M"))
        help_texts = {"quiet_until": _("Seoul time. Messages wait, and arrive when the quiet hours end.")}

    def clean(self) -> None:
        if (self.cleaned_data.get("quiet_from") is None) != (self.cleaned_data.get("quiet_until") is None):
            self.add_error("quiet_until", _("Give both times, or neither."))


class EmailForm(forms.Form):
    address = forms.EmailField(label=_("Address for notifications"), max_length=254)


@login_required
def preferences(request: HttpRequest) -> HttpResponse:
    contact, action = linking.contact_of(investor(request)), request.POST.get("action")
    form = ChoicesForm(request.POST if action == "save" else None, instance=contact)
    email_form, telegram_link = EmailForm(request.POST if action == "email" else None), None
    moves_form = UnusualMoveForm(request.POST if action == "moves" else None, instance=contact.user.profile)
    try:
        if moves_form.is_valid():
            moves_form.apply()
            messages.success(request, _("Your notification choices are saved."))
            return redirect("notifications")
        if form.is_valid():
            form.save()
            messages.success(request, _("Your notification choices are saved."))
            return redirect("notifications")
        if email_form.is_valid():
            linking.ask_email(contact, email_form.cleaned_data["address"])
            messages.success(request, _("Open the link in the message that we have just sent."))
            return redirect("notifications")
        if action == "telegram":
            telegram_link = linking.telegram_link(contact)
    except Refusal as refusal:
        messages.error(request, refusal.detail)
    if field := {"drop_email": "email", "drop_telegram": "telegram_chat"}.get(action or ""):
        Contact.objects.filter(pk=contact.pk).update(**{field: ""})
        return redirect("notifications")
    context = {
        "contact": contact,
        "form": form,
        "moves_form": moves_form,
        "email_form": email_form,
        "telegram_link": telegram_link,
        "has_email": settings.EMAIL_CONFIGURED,
        "has_telegram": bool(settings.TELEGRAM_TOKEN),
    }
    return render(request, "notifications/preferences.html", context)


@login_required
def confirm_email(request: HttpRequest, token: str) -> HttpResponse:
    linking.confirm_email(linking.contact_of(investor(request)), token)
    messages.success(request, _("The address is confirmed."))
    return redirect("notifications")


def manifest(request: HttpRequest) -> JsonResponse:
    """What a phone needs to put HAMA on its home screen."""
    icons = [
        {"src": static(f"icon-{size}.png"), "sizes": f"{size}x{size}", "type": "image/png"}
        for size in (192, 512)
    ]
    description = {
        "name": "HAMA",
        "short_name": "HAMA",
        "start_url": "/",
        "display": "standalone",
        "icons": icons,
    }
    return JsonResponse(
        description | {"background_color": "#ffffff"}, content_type="application/manifest+json"
    )
