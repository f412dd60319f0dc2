"""Seeing each firing to its end, and ending the standing orders that are over."""

from decimal import Decimal
from typing import Any

from django.db.models import Exists, OuterRef, Q, QuerySet, Sum
from django.db.models.fields.json import KeyTextTransform
from django.utils.translation import gettext as _

from foundation.words import say, shares
from market import sessions, store
from market.store import MarketView
from portfolio.models import Position
from trading import halt, proposals
from trading.models import Order, Proposal
from trading.states import LIVE, OrderStatus, ProposalStatus
from watches import alerts, rounds
from watches.models import Firing, Obstacle, StandingOrder, Watch
from watches.standing import orders, schedule, wording
from watches.standing.terms import Terms

Status = StandingOrder.Status


def tell(order: StandingOrder, terms: Terms, kind: str, text: str, symbol: str = "", **data: Any) -> None:
    alerts.tell(
        order.user,
        f"standing_{kind}",
        f"{text} ({wording.sentence(terms)})",
        standing_order_id=order.pk,
        symbol=symbol or terms.symbol,
        **data,
    )


def follow() -> None:
    view = store.view()
    rounds.for_each(_settled().select_related("order"), lambda each: owner(each.order), _conclude)
    live = StandingOrder.objects.filter(status__in=StandingOrder.LIVE, user__is_active=True)
    # A schedule that is running ends by itself, once it has told of the days that it missed.
    lapsed = live.filter(Q(status=Status.PAUSED) | ~Q(terms__has_key="every"), ends_at__lte=view.at)
    rounds.for_each(lapsed, owner, lambda order: _end(order, Status.EXPIRED, _("Its last day has passed.")))
    held = Position.objects.filter(portfolio=OuterRef("portfolio"), symbol=OuterRef("sells"), quantity__gt=0)
    sales = live.filter(terms__action="sell").annotate(sells=KeyTextTransform("symbol", "terms"))
    sales = sales.exclude(firings__open=True)
    gone = _("You no longer hold those shares, so it has ended.")
    rounds.for_each(sales.filter(~Exists(held)), owner, lambda order: _end(order, Status.ENDED, gone))
    stopless = sales.filter(Q(stop__below=None) | ~Q(stop__status__in=Watch.LIVE), terms__has_key="stop_id")
    changed = _(
        "The stop that it belonged to has changed or ended, so its sale is no longer placed without asking."
    )
    rounds.for_each(stopless, owner, lambda order: _end(order, Status.ENDED, changed))


def finish_if_done(order: StandingOrder) -> None:
    terms, firings = Terms.model_validate(order.terms), order.firings.filter(approval=order.approval)
    if firings.filter(open=True).exists():
        return
    sold = firings.aggregate(sum=Sum("quantity", default=0))["sum"]
    watching = terms.stop_id or order.watches.filter(status__in=Watch.KEPT).exists()
    if not watching or (terms.most_shares and round(sold, 2) >= terms.most_shares):
        orders.end(order, Status.DONE)


def withdraw_those_out_of_reach(order: StandingOrder, terms: Terms, view: MarketView) -> None:
    """A card to sell at a price that the market has left must not keep its shares from a stop."""
    price = view.quote(terms.symbol or "").price
    firings = Firing.objects.filter(order__portfolio=order.portfolio, open=True)
    cards = Proposal.objects.filter(run_id__in=firings.values("run_id"), status=ProposalStatus.PENDING)
    left_behind = {"legs__side": "SELL", "legs__limit_was_named": True, "legs__limit_price__gt": price}
    for card in cards.filter(legs__symbol=terms.symbol, **left_behind):
        proposals.withdraw(card, _("The price has fallen, and a stop needs these shares."))
        _conclude(firings.get(run_id=str(card.run_id)))


def owner(order: StandingOrder | None) -> tuple[int, int]:
    assert order
    return order.user_id, order.portfolio_id


def _settled() -> QuerySet[Firing]:
    card = Proposal.objects.filter(run_id=OuterRef("run_id"), status=ProposalStatus.PENDING)
    order = Order.objects.filter(proposal__run_id=OuterRef("run_id"), status__in=LIVE)
    made = Exists(Proposal.objects.filter(run_id=OuterRef("run_id"))) | Q(run__finished_at__isnull=False)
    return Firing.objects.filter(made, ~Exists(card), ~Exists(order), open=True)


def _conclude(seen: Firing) -> None:
    firing = _settled().filter(pk=seen.pk).select_related("order", "watch").first()
    if firing is None:
        return
    order, view = firing.order, store.view()
    terms = orders.as_of_now([order], view)[order.pk]
    card = Proposal.objects.filter(run_id=firing.run_id).order_by("recorded_at").last()
    placed = list(card.orders.select_related("leg")) if card else []
    if card and terms.trades:
        then = orders.splits_since([terms.symbol or ""], order.priced_at, view.as_of(card.created_at))
        filled = sum(each.filled_quantity for each in placed)
        firing.quantity = Decimal(filled) / orders.ratio(then, terms.symbol, order.priced_at)
    firing.open = False
    firing.save(update_fields=["open", "quantity"])
    done = bool(placed) and all(each.status == OrderStatus.FILLED for each in placed)
    # A rejection is the investor's own word, and a stop's own path tells of its sale.
    if not (done or terms.stop_id or (card and card.status == ProposalStatus.REJECTED)):
        _fell_through(firing, terms, card, placed, view)
    finish_if_done(order)


def _fell_through(
    firing: Firing, terms: Terms, card: Proposal | None, placed: list[Order], view: MarketView
) -> None:
    order, watch = firing.order, firing.watch
    if card is None:
        assert firing.run
        tell(
            order,
            terms,
            "unfilled",
            firing.run.answers[-1]["text"] if firing.run.answers else _("Nothing was ordered."),
        )
        return
    if not order.live or firing.approval_id != order.approval_id:
        return
    filled = sum(each.filled_quantity for each in placed)
    text = (
        say("Only {shares} filled.", shares=shares(filled))
        if filled and terms.trades
        else _("Its order did not go through.")
    )
    by_pausing = order.status == Status.PAUSED or bool(halt.reason(order.user_id))
    if terms.kind != "schedule" and (
        terms.cuts_a_loss(terms.parts[watch.step]) or (by_pausing and not filled)
    ):
        lapsed = card.status == ProposalStatus.EXPIRED or any(
            each.status == OrderStatus.EXPIRED for each in placed
        )
        exchange, at_once = (
            schedule.exchange_of(terms),
            lapsed or by_pausing or watch.obstacle == Obstacle.OUT_OF_REACH,
        )
        Watch.objects.filter(pk=watch.pk).update(
            status=Watch.Status.PAUSED if order.status == Status.PAUSED else Watch.Status.ACTIVE,
            since=view.at,
            obstacle="",
            rests_until=sessions.upcoming(exchange, view.at).opens
            if at_once
            else sessions.next_open(exchange, view.at),
        )
        text += " " + _("The standing order still stands.")
    tell(order, terms, "unfilled", text)


def _end(order: StandingOrder, status: str, why: str) -> None:
    order.refresh_from_db()
    if order.live:
        orders.end(order, status)
        tell(order, orders.as_of_now([order], store.view())[order.pk], "ended", why)
