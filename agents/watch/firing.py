"""What follows when a price is reached: a notice, or a sale and word if that fails."""

from collections import defaultdict

from django.db import transaction

from accounts.models import Level
from agents import requests, runs
from agents.models import Run
from agents.outcomes import Outcome
from agents.watch import alerts
from agents.watch.crossings import Crossing
from agents.watch.models import Watch
from market.words import money, say
from trading.states import OrderStatus, ProposalStatus


def fire(crossings: list[Crossing]) -> None:
    """Several purchases of one stock that reach their stops together make one alert and one sale."""
    groups = defaultdict(list)
    for crossing in crossings:
        watch = crossing.watch
        groups[(watch.protects_id, watch.symbol, crossing.fell) if watch.protects_id else watch.pk].append(
            crossing
        )
    for group in groups.values():
        with transaction.atomic(), alerts.in_language_of(group[0].watch.user):
            # Whoever changes the row fires it, so it fires once, and not if it was changed meanwhile.
            won = [
                crossing
                for crossing in group
                if Watch.objects.filter(
                    pk=crossing.watch.pk, status=Watch.Status.ACTIVE, since=crossing.watch.since
                ).update(status=Watch.Status.FIRED)
            ]
            if won:
                _fire(won)


def _fire(group: list[Crossing]) -> None:
    crossing, watches = group[0], [crossing.watch for crossing in group]
    watch, text, run = crossing.watch, _wording(crossing), None
    if (
        watch.protects
        and watch.user.profile.intervention_level != Level.ADVISOR
        and (quantity := _to_sell(watches))
    ):
        sale = requests.Order(
            symbol=watch.symbol, side="SELL", quantity=quantity, origin="watch", reason=text
        )
        run = runs.start(watch.user, request=sale, portfolio=watch.protects, listed=False)
        Watch.objects.filter(pk__in=[each.pk for each in watches]).update(
            status=Watch.Status.SELLING, run=run
        )
    alerts.tell(
        watch.user,
        ("stop" if crossing.fell else "target") if watch.protects else "price",
        text,
        page="approvals" if run else "watches",
        watch_id=watch.pk,
        symbol=watch.symbol,
        price=crossing.price,
        run_id=run.pk if run else None,
    )


def _to_sell(watches: list[Watch]) -> int:
    assert watches[0].protects
    position = watches[0].protects.positions.get(symbol=watches[0].symbol)
    return int(min(position.free, sum(watch.quantity or position.free for watch in watches)))


def _wording(crossing: Crossing) -> str:
    instrument = crossing.watch.instrument
    values = {
        "name": instrument.label,
        "price": money(crossing.price, instrument.currency),
        "now": money(crossing.quote.price, instrument.currency),
    }
    if crossing.watch.protects and crossing.fell:
        return say("{name} reached your stop of {price}. It is now {now}.", **values)
    if crossing.watch.protects:
        return say("{name} reached your target of {price}. It is now {now}.", **values)
    if crossing.fell:
        return say("{name} fell to {price}. It is now {now}.", **values)
    return say("{name} rose to {price}. It is now {now}.", **values)


def follow_sales() -> None:
    selling = Watch.objects.filter(status=Watch.Status.SELLING)
    for run in Run.objects.filter(watches__in=selling, finished_at__isnull=False).distinct():
        proposal = run.user.proposals.filter(run_id=run.pk, replaces=None).first()
        outcome = Outcome.of(proposal.pk) if proposal else None
        if outcome and any(order.live for order in outcome.orders):
            continue
        with transaction.atomic(), alerts.in_language_of(run.user):
            watch = selling.filter(run=run).first()
            if (
                watch
                and selling.filter(run=run).update(status=Watch.Status.FIRED)
                and _left_exposed(watch, outcome)
            ):
                text = say(
                    "The sale of {name} did not go through, so nothing protects that holding now.",
                    name=watch.instrument.label,
                )
                why = "" if outcome or not run.answers else run.answers[-1]["text"]
                alerts.tell(
                    run.user, "unprotected", f"{text} {why}".strip(), watch_id=watch.pk, symbol=watch.symbol
                )


def _left_exposed(watch: Watch, outcome: Outcome | None) -> bool:
    """An investor who has just rejected the sale knows already, and one who sold by hand is not exposed."""
    if not watch.protects or watch.symbol not in watch.protects.held_symbols():
        return False
    if outcome is None:
        return True
    if outcome.approved:
        return any(order.status != OrderStatus.FILLED for order in outcome.orders)
    return outcome.proposal.status != ProposalStatus.REJECTED
