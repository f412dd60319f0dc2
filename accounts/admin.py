from typing import Any

from allauth.account.decorators import secure_admin_login
from django import forms
from django.contrib import admin
from django.contrib.auth import admin as auth_admin
from django.db.models import QuerySet
from django.http import HttpRequest
from django.utils.translation import gettext_lazy as _

from accounts import profiles
from accounts.models import Event, Level, Profile, User
from accounts.requests import investor
from foundation.readonly_admin import ReadOnly

admin.site.site_header = admin.site.site_title = "HAMA"
# The admin's own sign-in form has no throttle and asks for no second factor.
admin.site.login = secure_admin_login(admin.site.login)  # type: ignore[method-assign]


@admin.register(User)
class UserAdmin(auth_admin.UserAdmin):
    list_display = (
        "username",
        "profile__intervention_level",
        "profile__trading_halted",
        "is_active",
        "is_staff",
        "last_login",
    )
    list_filter = ("profile__intervention_level", "profile__trading_halted", "is_active", "is_staff")
    list_select_related = ("profile",)
    actions = ("stop_trading",)

    @admin.action(description=_("Stop trading for the selected users"), permissions=["change"])
    def stop_trading(self, request: HttpRequest, users: QuerySet[User]) -> None:
        for profile in Profile.objects.filter(user__in=users):
            profiles.update(profile, by_admin=investor(request), trading_halted=True)
        self.message_user(request, _("Their trading is stopped."))


class LevelForm(forms.ModelForm):
    def clean_intervention_level(self) -> int:
        level: int = self.cleaned_data["intervention_level"]
        if level == Level.PILOT and "intervention_level" in self.changed_data:
            raise forms.ValidationError(_("Pilot approves orders, so only the investor can choose it."))
        return level

    def clean_trading_halted(self) -> bool:
        stopped: bool = self.cleaned_data["trading_halted"]
        if self.instance.trading_halted and not stopped:
            raise forms.ValidationError(_("Only the investor can resume their own trading."))
        return stopped


@admin.register(Profile)
class ProfileAdmin(admin.ModelAdmin):
    list_display = ("user", "intervention_level", "risk_tolerance", "trading_halted", "language")
    list_filter = ("intervention_level", "risk_tolerance", "trading_halted")
    search_fields = ("user__username",)
    fields = ("user", *profiles.EDITABLE)
    readonly_fields = ("user", *profiles.LIMITS)
    form = LevelForm

    def save_model(self, request: HttpRequest, profile: Profile, form: Any, change: bool) -> None:
        changes = {field: form.cleaned_data[field] for field in form.changed_data}
        profiles.update(profile, by_admin=investor(request), **changes)

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False

    def has_delete_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return False


@admin.register(Event)
class EventAdmin(ReadOnly, admin.ModelAdmin):
    list_display = ("created_at", "user", "type", "data")
    list_filter = ("type", "created_at")
    search_fields = ("user__username", "type")
