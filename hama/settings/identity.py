"""Who may sign up, and how a sign-in is guarded."""

from datetime import timedelta

from hama.settings.market import MARKET_MODE

AUTHENTICATION_BACKENDS = ["allauth.account.auth_backends.AuthenticationBackend"]
LOGIN_URL = "account_login"
LOGIN_REDIRECT_URL = "home"
LOGOUT_REDIRECT_URL = "account_login"
CSRF_FAILURE_VIEW = "hama.pages.errors.csrf_failure"
INVITATION_LIFETIME = timedelta(days=7)

# A demo listens on loopback only and holds no money, so there a password need only be long enough.
_PASSWORD_RULES = ["MinimumLength"]
if MARKET_MODE == "live":
    _PASSWORD_RULES += ["CommonPassword", "NumericPassword", "UserAttributeSimilarity"]
AUTH_PASSWORD_VALIDATORS = [
    {"NAME": f"django.contrib.auth.password_validation.{rule}Validator"} for rule in _PASSWORD_RULES
]

ACCOUNT_FORMS = {"change_password": "accounts.passwords.ChangePasswordForm"}
ACCOUNT_ADAPTER = "accounts.adapters.AccountAdapter"
ACCOUNT_SIGNUP_FIELDS = ["username*", "password1*"]
ACCOUNT_EMAIL_VERIFICATION = "none"
ACCOUNT_SESSION_REMEMBER = True
ACCOUNT_RATE_LIMITS = {"login": None, "login_failed": "30/m/ip,5/5m/key", "signup": "20/m/ip"}
MFA_ADAPTER = "accounts.adapters.SecondFactorAdapter"
MFA_TOTP_ISSUER = "HAMA"
MFA_TOTP_TOLERANCE = 1

# Throttles count in the cache, so every process must see the same one.
CACHES = {
    "default": {
        "BACKEND": "django.core.cache.backends.db.DatabaseCache",
        "LOCATION": "hama_cache",
        "OPTIONS": {"MAX_ENTRIES": 50_000},
    }
}
