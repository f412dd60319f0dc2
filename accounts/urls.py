from allauth.account import views as account
from allauth.mfa.base import views as second_factor
from allauth.mfa.recovery_codes import views as recovery
from allauth.mfa.totp import views as totp
from django.urls import path
from django.views.i18n import set_language

from accounts import views

urlpatterns = [
    path("welcome", views.onboarding, name="onboarding"),
    path("language", set_language, name="set_language"),
    path("settings", views.preferences, name="settings"),
    path("settings/trading", views.trading, name="trading_settings"),
    path("settings/trading/halt", views.halt, name="halt_trading"),
    path("settings/trading/banner", views.stop_banner, name="stop_banner"),
    path("settings/security", views.security, name="security"),
    path("settings/security/tokens", views.issue_token, name="issue_token"),
    path("settings/security/tokens/<int:id>/revoke", views.revoke_token, name="revoke_token"),
    path("settings/security/invitations", views.invite, name="invite"),
    path(
        "settings/security/invitations/<int:id>/withdraw",
        views.withdraw_invitation,
        name="withdraw_invitation",
    ),
    # django-allauth finds its pages by these names. Those that need email are left out.
    path("login", account.login, name="account_login"),
    path("login/code", second_factor.authenticate, name="mfa_authenticate"),
    path("login/inactive", account.account_inactive, name="account_inactive"),
    path("logout", account.logout, name="account_logout"),
    path("confirm", account.reauthenticate, name="account_reauthenticate"),
    path("confirm/code", second_factor.reauthenticate, name="mfa_reauthenticate"),
    path("settings/security", views.security, name="mfa_index"),
    path("settings/security/password", account.password_change, name="account_change_password"),
    path("settings/security/password/set", account.password_set, name="account_set_password"),
    path("settings/security/authenticator", totp.activate_totp, name="mfa_activate_totp"),
    path("settings/security/authenticator/remove", totp.deactivate_totp, name="mfa_deactivate_totp"),
    path("settings/security/recovery", recovery.view_recovery_codes, name="mfa_view_recovery_codes"),
    path(
        "settings/security/recovery/new", recovery.generate_recovery_codes, name="mfa_generate_recovery_codes"
    ),
    path(
        "settings/security/recovery/download",
        recovery.download_recovery_codes,
        name="mfa_download_recovery_codes",
    ),
]
