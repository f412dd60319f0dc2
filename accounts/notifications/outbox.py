"""From the audit trail to the investor. It only reads events, so no delivery can hold up a trade."""

from datetime import datetime, timedelta

from django.conf import settings
from django.db.models import F
from django.utils import timezone, translation
from django.utils.module_loading import import_string

from accounts.models import Event
from accounts.notifications import channels
from accounts.notifications.models import Channel, Contact, Delivery, Kind
from foundation.retry import wait_after

KINDS = {
    "approval.requested": Kind.APPROVAL,
    "order.updated": Kind.FILL,
    "alert": Kind.ALERT,
    "briefing.ready": Kind.BRIEFING,
}
ORDER_NEWS = ("partial", "filled", "rejected", "denied", "expired")
# Ids are handed out before commit, so a slow transaction's event can appear behind later ones.
SLOWEST_COMMIT = timedelta(minutes=10)
FIRST_RETRY = timedelta(seconds=30)
LONGEST_RETRY = timedelta(hours=3)
MAX_ATTEMPTS = 10


def collect(now: datetime) -> None:
    """Queue a delivery for each new event that its investor wants."""
    fresh = Event.objects.filter(type__in=KINDS, pk__gt=F("user__contact__after_event"), user__is_active=True)
    deliveries, settled = [], {}
    for event in fresh.select_related("user__contact").order_by("pk"):
        wanted = event.user.contact.channels_for(_kind(event))
        deliveries += [Delivery(event=event, channel=channel, due_at=now) for channel in wanted]
        if event.created_at < now - SLOWEST_COMMIT:
            settled[event.user_id] = event.pk
    Delivery.objects.bulk_create(deliveries, ignore_conflicts=True)
    for user_id, event_id in settled.items():
        Contact.objects.filter(pk=user_id, after_event__lt=event_id).update(after_event=event_id)


def _kind(event: Event) -> str | None:
    if event.type == "order.updated" and event.data["status"] not in ORDER_NEWS:
        return None
    # An edit's new card is the investor's own doing, a moment ago.
    if event.type == "approval.requested" and event.data.get("replaces"):
        return None
    return KINDS[event.type]


def send_due(now: datetime) -> None:
    due = Delivery.objects.filter(due_at__lte=now).select_related(
        "event__user__contact", "event__user__profile"
    )
    for delivery in due.order_by("event_id"):
        if not delivery.event.user.contact.is_quiet(timezone.localtime(now).time()):
            _attempt(delivery, now)


def _attempt(delivery: Delivery, now: datetime) -> None:
    row, attempts = Delivery.objects.filter(pk=delivery.pk), delivery.attempts + 1
    wait = timedelta(seconds=wait_after(attempts, FIRST_RETRY.total_seconds(), LONGEST_RETRY.total_seconds()))
    retry_at = now + wait if attempts < MAX_ATTEMPTS else None
    # The retry is booked first: that keeps a second worker off it, and survives a crash while sending.
    if not row.filter(attempts=delivery.attempts).update(attempts=attempts, due_at=retry_at):
        return
    try:
        _send(delivery)
    except channels.NotDelivered as failure:
        row.update(error=str(failure))
    else:
        row.update(due_at=None, sent_at=now, error="")


def _send(delivery: Delivery) -> None:
    event, contact = delivery.event, delivery.event.user.contact
    if delivery.channel not in contact.channels_for(_kind(event)):
        return
    with translation.override(event.user.profile.language):
        text, path = import_string(settings.EVENT_WORDING)(event)
    label = ["HAMA" if settings.MARKET_MODE == "live" else "HAMA demo", event.data.get("portfolio")]
    headline = f"[{' · '.join(filter(None, label))}] {text}"
    # A link to the page, and nothing more: a message cannot approve.
    body = f"{headline}\n\n{settings.PUBLIC_URL}{path}"
    if delivery.channel == Channel.EMAIL:
        channels.send_email(contact.email, headline, body)
    else:
        channels.send_telegram(contact.telegram_chat, body)
