"""A standing order's life: starting, pausing, resuming and ending it. Each takes its portfolio's lock."""

import math
from collections.abc import Iterable
from datetime import datetime, timedelta
from decimal import Decimal

from django.utils.translation import gettext as _

from accounts import events
from accounts.models import User
from foundation.errors import Conflict, Refusal
from foundation.words import say
from market import store
from market.models import CorporateAction
from market.store import MarketView
from portfolio import ledger
from portfolio.models import Portfolio
from trading import proposals
from trading.models import Proposal
from trading.states import ProposalStatus
from watches import splits
from watches.models import StandingOrder, Watch
from watches.standing import resolving, schedule, wording
from watches.standing.terms import Terms

MAX_ORDERS = 100
Status = StandingOrder.Status


def require_room(user: User) -> None:
    if user.standing_orders.filter(status__in=StandingOrder.LIVE).count() >= MAX_ORDERS:
        raise Refusal(
            "too_many_standing_orders", say("You can keep up to {count} standing orders.", count=MAX_ORDERS)
        )


def add_alert(terms: Terms, portfolio: Portfolio, replaces: StandingOrder | None = None) -> StandingOrder:
    """One that only tells needs no approval. Asking again gives the same one."""
    assert terms.action == "tell"
    with ledger.locked(portfolio.pk):
        view = store.view()
        terms = resolving.resolve(terms, portfolio, view)
        same = portfolio.standing_orders.filter(status=Status.ACTIVE, terms=terms.stored).first()
        if replaces:
            _require_live(replaces)
        elif same:
            return same
        return start(terms, portfolio, view, None, replaces)


def start(
    terms: Terms, portfolio: Portfolio, view: MarketView, approval: Proposal | None, old: StandingOrder | None
) -> StandingOrder:
    """An edit keeps the row, and with it the history. Its watches are new."""
    if old:
        _withdraw_cards(old)
        old.watches.filter(status__in=Watch.KEPT).update(status=Watch.Status.ENDED)
    else:
        require_room(portfolio.user)
    order = old or StandingOrder(user=portfolio.user, portfolio=portfolio, created_at=view.at)
    order.terms, order.approval, order.saved = terms.stored, approval, Decimal(0)
    order.priced_at = approval.created_at if approval else view.at
    order.ends_at = terms.ends_on and schedule.start_of(
        terms.ends_on + timedelta(1), schedule.exchange_of(terms)
    )
    order.stop = _stop_for(terms, portfolio, order) if terms.stop_id else None
    order.save()
    if not order.stop:
        Watch.objects.bulk_create(watches_for(order, terms, view))
    _record(order, "standing_order.set")
    return order


def pause(order: StandingOrder) -> None:
    with ledger.locked(order.portfolio_id):
        _require_live(order)
        if order.status == Status.ACTIVE:
            _move(order, Status.PAUSED, "standing_order.paused")
            order.watches.filter(status=Watch.Status.ACTIVE).update(status=Watch.Status.PAUSED)
            _withdraw_cards(order)


def resume(order: StandingOrder) -> None:
    """Whatever was reached, or fell due, during the pause does not count."""
    with ledger.locked(order.portfolio_id):
        _require_live(order)
        if order.status != Status.PAUSED:
            return
        view, terms, paused = (
            store.view(),
            Terms.model_validate(order.terms),
            order.watches.filter(status=Watch.Status.PAUSED),
        )
        splits.allowed_for(paused, view)
        if terms.kind == "schedule":
            ahead = [session.opens for session in schedule.occasions(terms) if session.closes > view.at]
            if not ahead:
                raise Conflict("order_over", _("The last day of this standing order has passed."))
            paused.filter(due_at__lt=ahead[0]).update(due_at=ahead[0])
        paused.update(status=Watch.Status.ACTIVE, since=view.at, rests_until=None, obstacle="")
        _move(order, Status.ACTIVE, "standing_order.resumed")


def end(order: StandingOrder, status: str = Status.ENDED) -> None:
    """Its waiting cards are withdrawn. An order that is already approved is cancelled as an order."""
    with ledger.locked(order.portfolio_id):
        order.refresh_from_db()
        if not order.live:
            return
        _move(order, status, "standing_order.ended")
        order.watches.filter(status__in=Watch.KEPT).update(status=Watch.Status.ENDED)
        if status == Status.ENDED:
            _withdraw_cards(order)


def as_of_now(some: Iterable[StandingOrder], view: MarketView) -> dict[int, Terms]:
    """Each one's terms in today's shares and prices, in one query."""
    stored = {order: Terms.model_validate(order.terms) for order in some}
    symbols = {symbol for terms in stored.values() for symbol in (terms.symbol, terms.watched) if symbol}
    since = min((order.priced_at for order in stored), default=view.at)
    reported = splits_since(symbols, since, view)
    return {
        order.pk: terms.after_splits(
            ratio(reported, terms.subject, order.priced_at), ratio(reported, terms.symbol, order.priced_at)
        )
        for order, terms in stored.items()
    }


def remaining(order: StandingOrder, view: MarketView) -> Terms:
    """What it has still to do, from which an edit starts."""
    terms, kept = as_of_now([order], view)[order.pk], list(order.watches.filter(status__in=Watch.KEPT))
    if terms.steps and kept:
        return terms.but(steps=[terms.steps[step] for step in sorted(watch.step for watch in kept)])
    if terms.kind != "schedule" or not kept or not kept[0].due_at:
        return terms
    everything = schedule.occasions(terms)
    done = sum(each.opens < kept[0].due_at for each in everything)
    left = [terms.on_occasion(index) for index in range(done, len(everything))]
    if terms.in_total:
        size = "quantity" if terms.quantity else "amount"
        terms = terms.but(**{size: sum(getattr(part, size) for part in left)})
    after = everything[done - 1].day + timedelta(1) if done else terms.starts_on
    return terms.but(times=terms.times and len(left), starts_on=after)


def splits_since(symbols: Iterable[str], since: datetime, view: MarketView) -> list[CorporateAction]:
    return [action for action in view.actions(symbols, since) if action.kind == CorporateAction.Kind.SPLIT]


def ratio(reported: list[CorporateAction], symbol: str | None, since: datetime) -> Decimal:
    """Today's shares for one share of that moment."""
    return math.prod(
        (s.value for s in reported if s.symbol == symbol and s.known_at > since), start=Decimal(1)
    )


def watches_for(order: StandingOrder, terms: Terms, view: MarketView) -> list[Watch]:
    watches = []
    for step, part in enumerate(terms.parts):
        prices = {"below": part.below, "above": part.above} if terms.kind == "price" else {}
        watch = Watch(
            user=order.user, order=order, step=step, kind=terms.kind, symbol=terms.subject or "", **prices
        )
        watch.since, watch.adjusted_at = view.at, order.priced_at
        watch.status = Watch.Status.PAUSED if order.status == Status.PAUSED else Watch.Status.ACTIVE
        if terms.kind == "trailing":
            watch.peak, watch.adjusted_at = view.quote(watch.symbol).price, view.at
        elif terms.kind == "schedule":
            watch.due_at = schedule.occasions(terms)[0].opens
        watches.append(watch)
    return watches


def _stop_for(terms: Terms, portfolio: Portfolio, order: StandingOrder) -> Watch:
    live = portfolio.watches.filter(status__in=Watch.LIVE, symbol=terms.symbol or "", below=terms.below)
    stop = live.filter(pk=terms.stop_id or 0).first()
    if stop is None:
        raise Conflict("stop_changed", _("The stop has changed or ended since this card was made."))
    for earlier in stop.authorities.filter(status__in=StandingOrder.LIVE).exclude(pk=order.pk):
        end(earlier)
    return stop


def _withdraw_cards(order: StandingOrder) -> None:
    waiting = Proposal.objects.filter(
        run_id__in=order.firings.values("run_id"), status=ProposalStatus.PENDING
    )
    for card in waiting:
        proposals.withdraw(card, _("Its standing order was paused, changed or ended."))


def _require_live(order: StandingOrder) -> None:
    order.refresh_from_db()
    if not order.live:
        raise Conflict("order_over", _("This standing order is over."))


def _move(order: StandingOrder, status: str, event: str) -> None:
    order.status = status
    order.save(update_fields=["status"])
    _record(order, event)


def _record(order: StandingOrder, event: str) -> None:
    sentence = wording.sentence(Terms.model_validate(order.terms))
    events.record(order.user_id, event, standing_order_id=order.pk, status=order.status, sentence=sentence)
