"""Secrets, hosts and what a browser may load."""

from hama.settings.env import env

SECRET_KEY = env.str("HAMA_SECRET_KEY", default="")
ALLOWED_HOSTS = ["127.0.0.1", "localhost", "[::1]"]
PUBLIC_URL = env.str("HAMA_PUBLIC_URL", default="http://127.0.0.1:8000").rstrip("/")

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
