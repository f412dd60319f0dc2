"""Proving that an email address or a Telegram chat is the investor's, before anything is sent to it."""

import secrets
from datetime import timedelta

from django.conf import settings
from django.core import signing
from django.db.models import Max, Q
from django.urls import reverse
from django.utils import timezone, translation
from django.utils.translation import gettext as _

from accounts.models import User
from accounts.notifications import channels
from accounts.notifications.models import Contact
from foundation.errors import Refusal

LINK_LIFETIME = timedelta(hours=1)
BETWEEN_EMAILS = timedelta(minutes=1)
_SALT = "notifications.email"


def contact_of(user: User) -> Contact:
    return Contact.objects.get_or_create(user=user, defaults={"after_event": _last_event(user)})[0]


def ask_email(contact: Contact, address: str) -> None:
    now = timezone.now()
    rested = Q(email_asked_at=None) | Q(email_asked_at__lt=now - BETWEEN_EMAILS)
    if not Contact.objects.filter(rested, pk=contact.pk).update(email_asked_at=now):
        raise Refusal("too_soon", _("A confirmation has just been sent. You can ask again in a minute."))
    link = settings.PUBLIC_URL + reverse(
        "confirm_email", args=[signing.dumps([contact.pk, address], salt=_SALT)]
    )
    subject = _("Confirm this address for HAMA's notifications")
    try:
        channels.send_email(address, subject, f"{subject}\n\n{link}")
    except channels.NotDelivered as failure:
        raise Refusal("not_delivered", _("The message could not be sent: %s") % failure) from failure


def confirm_email(contact: Contact, token: str) -> None:
    try:
        user_id, address = signing.loads(token, salt=_SALT, max_age=LINK_LIFETIME)
    except signing.BadSignature:
        user_id = None
    if user_id != contact.pk:
        raise Refusal("bad_link", _("This link has expired, or is for another account."))
    _link(contact, email=address)


def telegram_link(contact: Contact) -> str:
    """Opening it starts a chat with the operator's bot, whose first message carries the code."""
    try:
        bot = channels.telegram("getMe")["username"]
    except channels.NotDelivered as failure:
        raise Refusal("not_delivered", _("The message could not be sent: %s") % failure) from failure
    contact.telegram_code, contact.telegram_asked_at = secrets.token_urlsafe(18), timezone.now()
    contact.save(update_fields=["telegram_code", "telegram_asked_at"])
    return f"https://t.me/{bot}?start={contact.telegram_code}"


def read_telegram() -> None:
    """The bot listens only while somebody is linking, and only for their code."""
    linking = Contact.objects.exclude(telegram_code="").filter(
        telegram_asked_at__gt=timezone.now() - LINK_LIFETIME
    )
    if not linking.exists():
        return
    updates = channels.telegram("getUpdates", allowed_updates=["message"])
    for message in (update.get("message", {}) for update in updates):
        code = message.get("text", "").removeprefix("/start ").replace("\0", "")
        contact = linking.filter(telegram_code=code).first()
        if contact and message["chat"]["type"] == "private":
            _link(contact, telegram_chat=str(message["chat"]["id"]), telegram_code="")
            with translation.override(contact.user.profile.language):
                channels.send_telegram(contact.telegram_chat, _("HAMA's notifications will come here."))
    if updates:
        # Asking from past the last one is how Telegram is told to forget them.
        channels.telegram("getUpdates", offset=updates[-1]["update_id"] + 1, limit=1)


def _link(contact: Contact, **address: str) -> None:
    if not (contact.email or contact.telegram_chat):
        contact.after_event = _last_event(contact.user)
    for field, value in address.items():
        setattr(contact, field, value)
    contact.save(update_fields=[*address, "after_event"])


def _last_event(user: User) -> int:
    return user.events.aggregate(last=Max("pk", default=0))["last"]
