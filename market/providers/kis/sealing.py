"""Keys and tokens at rest, encrypted under the site's secret key, which the database never holds."""

import base64

from cryptography.fernet import Fernet, InvalidToken, MultiFernet
from django.conf import settings
from django.utils.crypto import salted_hmac


def seal(secret: str) -> str:
    return _cipher().encrypt(secret.encode()).decode()


def unseal(sealed: str) -> str | None:
    """None when it was sealed under a secret key that the site no longer has."""
    try:
        return _cipher().decrypt(sealed).decode()
    except InvalidToken:
        return None


def fingerprint(*parts: str) -> str:
    return salted_hmac("kis.fingerprint", "\n".join(parts), algorithm="sha256").hexdigest()


def _cipher() -> MultiFernet:
    secrets = [settings.SECRET_KEY, *settings.SECRET_KEY_FALLBACKS]
    keys = (salted_hmac("kis.sealing", "", secret, algorithm="sha256").digest() for secret in secrets)
    return MultiFernet([Fernet(base64.urlsafe_b64encode(key)) for key in keys])
