"""The framework: apps, database, templates, language and the REST API."""

from importlib.resources import files
from pathlib import Path

from hama.catalogs import compile_catalogs
from hama.settings.env import env

PACKAGE_DIR = Path(__file__).resolve().parent.parent
# The wheel carries templates, static files and catalogs inside the package; a checkout has them beside it.
ASSET_DIR = PACKAGE_DIR if (PACKAGE_DIR / "templates").is_dir() else PACKAGE_DIR.parent

DEBUG = env.bool("HAMA_DEBUG", default=False)
ROOT_URLCONF = "hama.urls"
ASGI_APPLICATION = "hama.asgi.application"
DEFAULT_AUTO_FIELD = "django.db.models.BigAutoField"
AUTH_USER_MODEL = "accounts.User"
APPEND_SLASH = False

INSTALLED_APPS = [
    "hama",
    "accounts",
    "accounts.invitations",
    "accounts.notifications",
    "market",
    "market.providers.kis",
    "portfolio",
    "portfolio.restrictions",
    "portfolio.strategy",
    "portfolio.records",
    "portfolio.imports",
    "portfolio.watchlist",
    "trading",
    "trading.brokers.kis",
    "briefing",
    "queries",
    "agents.runs",
    "agents.planning",
    "agents.briefings",
    "agents.research",
    "watches",
    "agents.score",
    "django.contrib.admin",
    "django.contrib.auth",
    "django.contrib.contenttypes",
    "django.contrib.sessions",
    "django.contrib.messages",
    "django.contrib.staticfiles",
    "django.contrib.postgres",
    "allauth",
    "allauth.account",
    "allauth.mfa",
    "django_htmx",
    "heroicons",
    "rest_framework",
    "drf_spectacular",
    "drf_spectacular_sidecar",
    "procrastinate.contrib.django",
]

MIDDLEWARE = [
    "django.middleware.security.SecurityMiddleware",
    "hama.operations.static_files.CompressingWhiteNoise",
    "csp.middleware.CSPMiddleware",
    "django.contrib.sessions.middleware.SessionMiddleware",
    "django.middleware.locale.LocaleMiddleware",
    "django.middleware.common.CommonMiddleware",
    "django.middleware.csrf.CsrfViewMiddleware",
    "django.contrib.auth.middleware.AuthenticationMiddleware",
    "hama.rate_limit.RateLimitMiddleware",
    "hama.work_limit.WorkLimitMiddleware",
    "django.contrib.messages.middleware.MessageMiddleware",
    "django.middleware.clickjacking.XFrameOptionsMiddleware",
    "allauth.account.middleware.AccountMiddleware",
    "django_htmx.middleware.HtmxMiddleware",
    "hama.pages.middleware.PageMiddleware",
    "accounts.idempotency.IdempotencyMiddleware",
]

DATABASES = {"default": env.db_url("DATABASE_URL", default="postgresql:///hama")}
DATABASES["default"]["CONN_HEALTH_CHECKS"] = True
DATABASES["default"].setdefault("OPTIONS", {})["pool"] = {
    "min_size": 1,
    "max_size": env.int("HAMA_DB_POOL_SIZE", default=20),
    "timeout": 10,
}
# The longest wait for a row's lock; for one in a sweep; and for a lock that is held across a broker's call.
LOCK_TIMEOUT, BRIEF_LOCK_TIMEOUT, LONG_LOCK_TIMEOUT = "10s", "2s", "120s"
_options = DATABASES["default"]["OPTIONS"]
_options["options"] = f"-c lock_timeout={LOCK_TIMEOUT} {_options.get('options', '')}".strip()

# Each web process relays Postgres notifications into its own layer, so no Redis is needed.
CHANNEL_LAYERS = {
    "default": {
        "BACKEND": "accounts.relay.ChannelLayer",
        "CONFIG": {"capacity": 1000, "group_expiry": 365 * 86400},
    }
}

TEMPLATES = [
    {
        "BACKEND": "django.template.backends.django.DjangoTemplates",
        "DIRS": [ASSET_DIR / "templates"],
        "APP_DIRS": True,
        "OPTIONS": {
            "context_processors": [
                "django.template.context_processors.request",
                "django.contrib.auth.context_processors.auth",
                "django.contrib.messages.context_processors.messages",
            ],
            "builtins": [
                "django.templatetags.i18n",
                "django.templatetags.static",
                "heroicons.templatetags.heroicons",
                "market.templatetags.figures",
            ],
        },
    }
]

STATIC_URL = "/static/"
STATICFILES_DIRS = [ASSET_DIR / "static", ("plotly", str(files("plotly") / "package_data"))]
WHITENOISE_USE_FINDERS = True

LANGUAGE_CODE = "ko"
LANGUAGES = [("ko", "한국어"), ("en", "English")]
LOCALE_PATHS = [ASSET_DIR / "locale"]
compile_catalogs(LOCALE_PATHS[0])
TIME_ZONE = "Asia/Seoul"
USE_TZ = True

REST_FRAMEWORK = {
    "DEFAULT_AUTHENTICATION_CLASSES": [
        "accounts.tokens.BearerAuthentication",
        "rest_framework.authentication.SessionAuthentication",
    ],
    "DEFAULT_PERMISSION_CLASSES": ["rest_framework.permissions.IsAuthenticated"],
    "DEFAULT_RENDERER_CLASSES": ["foundation.rest.JSONRenderer"],
    "DEFAULT_PARSER_CLASSES": ["foundation.rest.JSONParser"],
    "DEFAULT_PAGINATION_CLASS": "foundation.rest.NewestFirst",
    "DEFAULT_SCHEMA_CLASS": "hama.api_schema.Schema",
    "EXCEPTION_HANDLER": "hama.api_errors.describe",
    "PAGE_SIZE": 50,
}

SPECTACULAR_SETTINGS = {
    "TITLE": "HAMA",
    "VERSION": "1",
    "SCHEMA_PATH_PREFIX": "/api(/v1)?",
    "COMPONENT_SPLIT_REQUEST": True,
    # Each of these sets of choices serves fields of several names.
    "ENUM_NAME_OVERRIDES": {"RecordKind": "portfolio.records.serializers.KINDS", "Currency": ["KRW", "USD"]},
    "SWAGGER_UI_DIST": "SIDECAR",
    "SWAGGER_UI_FAVICON_HREF": "SIDECAR",
}
