from django.urls import reverse
from django.utils.translation import gettext as _

from agents import requests
from agents.answers import Answer
from agents.context import RunContext
from agents.watch import watches
from market import instruments, refresh, store
from market.words import money, say


def answer(request: requests.Watch, run: RunContext) -> Answer:
    instrument, below, above = instruments.get(request.symbol), request.below, request.above
    refresh.ensure([instrument.symbol])
    quote = store.view().quote(instrument.symbol)
    if request.price is not None and below is None and above is None:
        below, above = (request.price, None) if request.price < quote.price else (None, request.price)
    watches.add(run.user, instrument, below, above)

    lines = []
    if below:
        lines.append(
            say(
                "I will tell you if {name} falls to {price}.",
                name=instrument.label,
                price=money(below, quote.currency),
            )
        )
    if above:
        lines.append(
            say(
                "I will tell you if {name} rises to {price}.",
                name=instrument.label,
                price=money(above, quote.currency),
            )
        )
    lines.append(
        say(
            "It is {price} now. This is an alert, and places no order.",
            price=money(quote.price, quote.currency),
        )
    )
    links = [{"label": _("See my watches"), "url": reverse("watches")}]
    contact = getattr(run.user, "contact", None)
    if not (contact and contact.channels_for("alert")):
        links.append({"label": _("Get alerts with the browser closed"), "url": reverse("notifications")})
    return {"text": " ".join(lines), "links": links}
