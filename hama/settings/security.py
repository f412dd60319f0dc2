"""Secrets, hosts, TLS and what a browser may load."""

from urllib.parse import urlsplit

from django.core.exceptions import ImproperlyConfigured

from hama.settings.env import env

SECRET_KEY = env.str("HAMA_SECRET_KEY", default="")

PUBLIC_URL = (env.str("HAMA_PUBLIC_URL", default="") or "http://127.0.0.1:8000").rstrip("/")
_public = urlsplit(PUBLIC_URL)
if _public.scheme not in ("http", "https") or not _public.hostname or _public.path:
    raise ImproperlyConfigured(f"HAMA_PUBLIC_URL must look like https://hama.example.org, not {PUBLIC_URL}")
ALLOWED_HOSTS = ["127.0.0.1", "localhost", "[::1]", _public.hostname]
CSRF_TRUSTED_ORIGINS = [PUBLIC_URL]

# Only these may say, in X-Forwarded-For and X-Forwarded-Proto, who the client is and that it used TLS.
TRUSTED_PROXIES = env.list("HAMA_TRUSTED_PROXIES", default=["127.0.0.1", "::1"])

if _public.scheme == "https":
    SESSION_COOKIE_SECURE = CSRF_COOKIE_SECURE = SECURE_SSL_REDIRECT = True
    SECURE_SSL_HOST = _public.netloc
    SECURE_REDIRECT_EXEMPT = [r"^healthz$", r"^metrics$"]
    SECURE_HSTS_SECONDS = 365 * 24 * 60 * 60
    SECURE_HSTS_INCLUDE_SUBDOMAINS = SECURE_HSTS_PRELOAD = True

# The largest upload, with room for its form.
REQUEST_BYTES = 11 * 1024 * 1024
# Browsers only listen on the socket.
SOCKET_MESSAGE_BYTES = 4096

CONTENT_SECURITY_POLICY = {
    "DIRECTIVES": {
        "default-src": ["'self'"],
        "img-src": ["'self'", "data:"],
        "object-src": ["'none'"],
        "base-uri": ["'none'"],
        "form-action": ["'self'"],
        "frame-ancestors": ["'none'"],
    }
}
