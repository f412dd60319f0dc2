"""The states of a proposal and of an order, and the moves allowed between them."""

from django.db import models
from django.utils.translation import pgettext_lazy


class ProposalStatus(models.TextChoices):
    PENDING = "pending", pgettext_lazy("proposal", "Waiting for you")
    APPROVED = "approved", pgettext_lazy("proposal", "Approved")
    REJECTED = "rejected", pgettext_lazy("proposal", "Rejected")
    EXPIRED = "expired", pgettext_lazy("proposal", "Expired")
    SUPERSEDED = "superseded", pgettext_lazy("proposal", "Edited")
    WITHDRAWN = "withdrawn", pgettext_lazy("proposal", "Withdrawn")


class OrderStatus(models.TextChoices):
    WAITING = "waiting", pgettext_lazy("order", "Waiting")
    QUEUED = "queued", pgettext_lazy("order", "About to be sent")
    SENDING = "sending", pgettext_lazy("order", "Being sent")
    OPEN = "open", pgettext_lazy("order", "Open")
    PARTIAL = "partial", pgettext_lazy("order", "Partly filled")
    FILLED = "filled", pgettext_lazy("order", "Filled")
    DENIED = "denied", pgettext_lazy("order", "Not sent")
    REJECTED = "rejected", pgettext_lazy("order", "Refused by the broker")
    CANCELLED = "cancelled", pgettext_lazy("order", "Cancelled")
    EXPIRED = "expired", pgettext_lazy("order", "Expired")
    UNKNOWN = "unknown", pgettext_lazy("order", "Outcome unknown")


_O = OrderStatus
_NEVER_SENT = {_O.DENIED, _O.CANCELLED, _O.EXPIRED}
_BROKERS_WORD = {_O.OPEN, _O.PARTIAL, _O.FILLED, _O.REJECTED, _O.CANCELLED, _O.EXPIRED}

ORDER_MOVES: dict[str, set[OrderStatus]] = {
    _O.WAITING: {_O.QUEUED, *_NEVER_SENT},
    _O.QUEUED: {_O.SENDING, _O.WAITING, *_NEVER_SENT},
    _O.SENDING: {_O.UNKNOWN, *_BROKERS_WORD},
    _O.UNKNOWN: _BROKERS_WORD,
    _O.OPEN: {_O.PARTIAL, _O.FILLED, _O.REJECTED, _O.CANCELLED, _O.EXPIRED},
    _O.PARTIAL: {_O.FILLED, _O.CANCELLED, _O.EXPIRED},
    # A fill can cross a cancel on the wire, and the shares are owned all the same.
    _O.CANCELLED: {_O.FILLED},
    _O.EXPIRED: {_O.FILLED},
    _O.FILLED: set(),
    _O.DENIED: set(),
    _O.REJECTED: set(),
}

UNSENT = (_O.WAITING, _O.QUEUED)
IN_FLIGHT = (_O.QUEUED, _O.SENDING)
AT_BROKER = (_O.OPEN, _O.PARTIAL, _O.UNKNOWN)
LIVE = (*UNSENT, _O.SENDING, *AT_BROKER)


class IllegalMove(Exception):
    """A bug: code tried a change of state that the machine does not have."""
