from collections.abc import Callable

from django.db.models import QuerySet
from django.urls import reverse
from django.utils.translation import gettext as _

from accounts.models import Level
from agents.runs import requests
from agents.runs.answers import Answer
from agents.runs.context import RunContext
from foundation.words import money, say
from market import instruments, refresh, store
from watches import watches
from watches.models import StandingOrder, Watch
from watches.standing import orders, wording
from watches.standing.terms import Terms

MOST_LISTED = 10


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
    links = [_page()]
    contact = getattr(run.user, "contact", None)
    if not (contact and contact.channels_for("alert")):
        links.append({"label": _("Get alerts with the browser closed"), "url": reverse("notifications")})
    return {"text": " ".join(lines), "links": links}


def show(request: requests.ShowWatches, run: RunContext) -> Answer:
    active = list(_active(run, request.symbol))
    lines = [*_sentences(_standing(run, request.symbol)), _listed(active)]
    return {
        "text": "\n".join(filter(None, lines)) or _("No such price is being watched."),
        "links": [_page()],
    }


def manage(request: requests.ManageStanding, run: RunContext) -> Answer:
    meant = [
        order
        for order in _standing(run, request.symbol)
        if request.order_id in (None, order.pk) and request.only in (None, Terms(**order.terms).kind)
    ]
    if not meant:
        return {"text": _("There is no such standing order."), "links": [_page()]}
    if len(meant) > 1:
        choices = [
            {"label": line, "message": line, "request": request.model_dump() | {"order_id": order.pk}}
            for order, line in zip(meant, _sentences(meant), strict=False)
        ]
        return {"text": _("I have changed nothing yet. Which of these do you mean?"), "choices": choices}
    deeds: dict[str, tuple[Callable[[StandingOrder], None], str]] = {
        "pause": (orders.pause, _("This standing order is paused:")),
        "resume": (orders.resume, _("This standing order is watched again:")),
        "end": (orders.end, _("This standing order is ended:")),
    }
    deed, done = deeds[request.deed]
    deed(meant[0])
    return {"text": "\n".join([done, *_sentences(meant)]), "links": [_page()]}


def end_alerts(request: requests.EndAlerts, run: RunContext) -> Answer:
    active = list(_active(run, request.symbol))
    ended = [watch for watch in active if not watch.protects]
    for watch in ended:
        watches.end(watch)
    telling = [order for order in _standing(run, request.symbol) if not order.approval_id]
    lines = [*_sentences(telling), *filter(None, [_listed(ended)])]
    for order in telling:
        orders.end(order)
    lines.insert(0, _("These alerts are ended:") if lines else _("There is no such alert to end."))
    if len(ended) < len(active):
        lines.append(_("Stops and targets stay. You can end them on the watches page."))
    return {"text": "\n".join(lines), "links": [_page()]}


def set_exit(request: requests.SetExit, run: RunContext) -> Answer:
    instrument = instruments.get(request.symbol)
    refresh.ensure([instrument.symbol])
    watches.check(instrument, request.below, request.above, run.portfolio)
    if request.confirmed:
        watch = watches.protect(run.portfolio, instrument, request.below, request.above)
        unasked = {"label": _("Sell without asking again"), "url": reverse("authorise_stop", args=[watch.pk])}
        links = (
            [_page(), unasked]
            if watch.below and run.user.profile.intervention_level != Level.ADVISOR
            else [_page()]
        )
        return {"text": "\n".join([_("This is now watched:"), _listed([watch])]), "links": links}
    wanted = Watch(**request.model_dump(include={"symbol", "below", "above"}), protects=run.portfolio)
    then = {
        Level.PILOT: _("If it is reached, Pilot sells the holding within your caps, or else asks you."),
        Level.COPILOT: _("If it is reached, I prepare a sale of the holding for you to approve."),
        Level.ADVISOR: _("If it is reached, I tell you."),
    }[Level(run.user.profile.intervention_level)]
    return {
        "text": "\n".join([_("Shall I save this? It places no order."), _listed([wanted]), then]),
        "pending": request.model_copy(update={"confirmed": True}).model_dump(mode="json"),
        "choices": [{"label": reply, "message": reply} for reply in (_("Yes, please"), _("No, thanks"))],
    }


def _active(run: RunContext, symbol: str | None) -> QuerySet[Watch]:
    active = watches.of(run.user).filter(status=Watch.Status.ACTIVE).order_by("-pk")
    return active.filter(symbol=symbol) if symbol else active


def _standing(run: RunContext, symbol: str | None) -> list[StandingOrder]:
    live = run.user.standing_orders.filter(status__in=StandingOrder.LIVE).order_by("-pk")
    return list(live.filter(terms__symbol=symbol) if symbol else live)


def _sentences(some: list[StandingOrder]) -> list[str]:
    terms = orders.as_of_now(some[:MOST_LISTED], store.view())
    paused = {
        order.pk: f" ({order.get_status_display()})"
        for order in some
        if order.status == StandingOrder.Status.PAUSED
    }
    return [f"· {wording.sentence(each)}{paused.get(pk, '')}" for pk, each in terms.items()]


def _listed(some: list[Watch]) -> str:
    lines = [f"· {_describe(watch)}" for watch in some[:MOST_LISTED]]
    if len(some) > MOST_LISTED:
        lines.append(say("The watches page has all {count}.", count=len(some)))
    return "\n".join(lines)


def _describe(watch: Watch) -> str:
    instrument, levels = watch.instrument, []
    if watch.below:
        price = money(watch.below, instrument.currency)
        levels.append(
            say("stop at {price}", price=price) if watch.protects else say("down to {price}", price=price)
        )
    if watch.above:
        price = money(watch.above, instrument.currency)
        levels.append(
            say("target at {price}", price=price) if watch.protects else say("up to {price}", price=price)
        )
    where = f" ({watch.protects.name})" if watch.protects else ""
    return f"{instrument.label}: {', '.join(levels)}{where}"


def _page() -> dict[str, str]:
    return {"label": _("See my watches"), "url": reverse("watches")}
