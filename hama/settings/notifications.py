"""Email and Telegram. Each is off until the operator sets it up."""

from hama.settings.env import env

# Such as smtp+tls://USER:PASSWORD@smtp.example.com:587
EMAIL_CONFIGURED = bool(env.str("HAMA_EMAIL_URL", default=""))
globals().update(env.email_url("HAMA_EMAIL_URL") if EMAIL_CONFIGURED else {})
EMAIL_TIMEOUT = 15
DEFAULT_FROM_EMAIL = env.str("HAMA_EMAIL_FROM", default="HAMA <hama@localhost>")

TELEGRAM_TOKEN = env.str("HAMA_TELEGRAM_TOKEN", default="")
TELEGRAM_URL = env.str("HAMA_TELEGRAM_URL", default="https://api.telegram.org")

# Words an event as (text, path). It knows every app, so `accounts` can name it but not import it.
EVENT_WORDING = "hama.pages.event_words.describe"
