"""The sale that a stop or target prepares, and word to the investor if the shares stay unsold."""

from decimal import Decimal

from django.db import transaction

from agents.runs import lifecycle, requests
from agents.runs.models import Run, RunStatus
from agents.runs.outcomes import Outcome
from foundation.words import money, say
from market import store
from market.store import Quote
from portfolio.models import Portfolio
from trading.models import Proposal
from trading.states import LIVE, OrderStatus, ProposalStatus
from watches import alerts, watches
from watches.models import Watch


def start(fired: list[Watch], quote: Quote, reason: str) -> tuple[Run | None, int]:
    """The run that sells what is free, and the shares that open sales hold. Needs the portfolio's lock."""
    first, run = fired[0], None
    portfolio = first.protects
    assert portfolio
    earlier = {watch.continues.run for watch in fired if watch.continues and watch.continues.run}
    for overtaken in earlier:
        # Its card is for the same shares, at a price that the market has left.
        if not portfolio.orders.filter(proposal__run_id=overtaken.pk).exists():
            lifecycle.move(overtaken, RunStatus.CANCELLED)
            overtaken.watches.filter(pk__in=[w.continues_id for w in fired]).update(status=Watch.Status.FIRED)

    position = portfolio.positions.get(symbol=first.symbol)
    covered = int(watches.shares_covered(fired, position.quantity))
    open_sales = portfolio.orders.filter(status__in=LIVE, leg__symbol=first.symbol, reserved_shares__gt=0)
    on_their_way = [
        order
        for order in open_sales.select_related("leg", "proposal")
        if order.proposal.run_id in {each.pk for each in earlier}
        or (order.proposal.origin != Proposal.Origin.WATCH and order.limit_price <= quote.price)
    ]
    # Those take the watched shares first, so selling as many again would sell others.
    quantity = int(max(min(position.free, covered - sum(o.reserved_shares for o in on_their_way)), 0))
    if quantity:
        sale = requests.Order(
            symbol=first.symbol, side="SELL", quantity=quantity, origin="watch", reason=reason
        )
        run = lifecycle.start(first.user, request=sale, portfolio=portfolio, listed=False)
        Watch.objects.filter(pk__in=[watch.pk for watch in fired]).update(
            status=Watch.Status.SELLING, run=run
        )
    if quantity < covered:
        first.awaits.set(open_sales if quantity == int(position.free) else on_their_way)
    return run, covered - quantity


def follow() -> None:
    _follow_prepared()
    _follow_awaited()


def _follow_prepared() -> None:
    selling = Watch.objects.filter(status=Watch.Status.SELLING)
    for run in Run.objects.filter(watches__in=selling, finished_at__isnull=False).distinct():
        proposal = run.user.proposals.filter(run_id=run.pk, replaces=None).first()
        outcome = Outcome.of(proposal.pk) if proposal else None
        if outcome and any(order.live for order in outcome.orders):
            continue
        fired = list(watches.of(run.user).filter(status=Watch.Status.SELLING, run=run))
        with transaction.atomic():
            if selling.filter(run=run).update(status=Watch.Status.FIRED) and _failed(outcome):
                _tell_unsold(fired, "" if outcome or not run.answers else run.answers[-1]["text"])


def _failed(outcome: Outcome | None) -> bool:
    """An investor who has just rejected the sale knows already."""
    if outcome is None:
        return True
    if outcome.approved:
        return any(order.status != OrderStatus.FILLED for order in outcome.orders)
    return outcome.proposal.status != ProposalStatus.REJECTED


def _follow_awaited() -> None:
    links = Watch.awaits.through.objects
    for watch in Watch.objects.filter(pk__in=links.values("watch")).exclude(awaits__status__in=LIVE):
        unfilled = watch.awaits.exclude(status=OrderStatus.FILLED).exists()
        # Those that fired with it share its alert, and its wait.
        together = watches.of(watch.user).filter(
            protects=watch.protects, symbol=watch.symbol, reached_at=watch.reached_at
        )
        with transaction.atomic():
            deleted, _ = links.filter(watch=watch).delete()
            if deleted and unfilled:
                _tell_unsold(list(together))


def _tell_unsold(fired: list[Watch], why: str = "") -> None:
    """Shares that were sold by hand meanwhile are not exposed."""
    watch = fired[0]
    assert watch.protects
    held = watch.protects.positions.get(symbol=watch.symbol).quantity
    if not watches.shares_covered(fired, held):
        return
    stop, instrument = _stop_over(fired, watch.protects), watch.instrument
    with alerts.in_language_of(watch.user):
        if stop:
            text = say(
                "The sale of {name} did not go through. Your stop of {price} is still watched.",
                name=instrument.label,
                price=money(stop, instrument.currency),
            )
        else:
            text = say(
                "The sale of {name} did not go through, so nothing protects that holding now.",
                name=instrument.label,
            )
        kind = "unsold" if stop else "unprotected"
        alerts.tell(watch.user, kind, f"{text} {why}".strip(), watch_id=watch.pk, symbol=watch.symbol)


def _stop_over(fired: list[Watch], portfolio: Portfolio) -> Decimal | None:
    """The highest stop that still stands, if all of their shares have one."""
    stops = {
        watch.purchase_id: watch.below
        for watch in watches.protecting(portfolio, fired[0].symbol, store.view())
        if watch.below and watch.status == Watch.Status.ACTIVE
    }
    over_each = [stops.get(watch.purchase_id) or stops.get(None) for watch in fired]
    return max(filter(None, over_each)) if all(over_each) else None
