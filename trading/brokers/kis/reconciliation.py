"""Reading a KIS account, so that its portfolio can be made equal to it."""

from collections.abc import Iterator
from datetime import date, datetime, timedelta

from django.utils import translation

from accounts import events
from foundation.database import Lock, exclusively
from foundation.errors import Refusal
from foundation.words import SEOUL, say
from market import clock, refresh, store
from market.errors import MarketError
from portfolio import costs, ledger
from portfolio.models import Portfolio
from trading import execution
from trading.brokers.base import BrokerUnavailable
from trading.brokers.kis import matching
from trading.brokers.kis.broker import KisBroker, asking_kis
from trading.brokers.kis.corrections import PAUSED, Corrections
from trading.brokers.kis.models import KisAccount
from trading.brokers.kis.service import Balance, Listed, Service
from trading.states import OrderStatus

# KIS's order list reaches back three months.
LONGEST_LOOK_BACK = timedelta(days=85)


def reconcile(portfolio_id: int) -> None:
    execution.settle(portfolio_id)
    with exclusively(Lock.SETTLING, portfolio_id):
        account = KisAccount.objects.select_related("portfolio__user__profile").get(pk=portfolio_id)
        with translation.override(account.portfolio.user.profile.language):
            problem = " ".join(_reconcile_services(account))
        KisAccount.objects.filter(pk=portfolio_id).update(problem=problem)


def resume_pilot(portfolio: Portfolio) -> None:
    with ledger.locked(portfolio.pk) as portfolio:
        if portfolio.pilot_paused != PAUSED:
            return
        portfolio.pilot_paused = portfolio.kis.earlier_pause
        portfolio.save(update_fields=["pilot_paused"])
        if not portfolio.pilot_paused:
            events.record(portfolio.user_id, "pilot.resumed", portfolio_id=portfolio.pk, name=portfolio.name)


def _reconcile_services(account: KisAccount) -> Iterator[str]:
    """A service that cannot be read keeps what the ledger has. Yields the problems."""
    try:
        services = KisBroker(account.portfolio).services
    except BrokerUnavailable as trouble:
        yield str(trouble)
        return
    for service in services.values():
        try:
            yield from _reconcile(account, service)
        except (BrokerUnavailable, Refusal, MarketError) as trouble:
            if service.exchange == "US":
                yield say("US stocks and dollars were not compared. {why}", why=trouble)
            else:
                yield say("Korean stocks and won were not compared. {why}", why=trouble)


def _reconcile(account: KisAccount, service: Service) -> list[str]:
    portfolio, now = account.portfolio, clock.now()
    in_doubt = portfolio.orders.filter(status__in=(OrderStatus.UNKNOWN, OrderStatus.SENDING))
    if any(costs.exchange_of(order.instrument) == service.exchange for order in in_doubt):
        # Its fill could not be told from a trade made in the broker's app.
        return [say("An order's outcome is unknown. The account is compared once that is settled.")]
    since = max(
        (account.read_at(service.exchange) or now) - timedelta(days=2), now - LONGEST_LOOK_BACK
    ).date()
    listed, balance = _read(service, since, now)
    ours = matching.claimed(portfolio, since)
    for row in listed:
        if row.key in ours:
            execution.apply(ours[row.key], matching.report(ours[row.key], row, now))
    if service.currency == "USD":
        refresh.ensure([store.USD_KRW])
    with ledger.locked(portfolio.pk) as portfolio:
        corrections = Corrections(account, service, portfolio, store.view())
        corrections.add_outside_trades([row for row in listed if row.key not in ours])
        corrections.match_holdings(balance)
        # An open order holds cash back at the broker, in an amount that only the broker knows.
        held_back = any(
            row.remaining and not matching.has_lapsed(row.exchange, row.day, now) for row in listed
        )
        if corrections.first or not (held_back or balance.is_settling):
            corrections.match_cash(balance.cash)
        corrections.finish(now)
    return list(corrections.remarks())


def _read(service: Service, since: date, now: datetime) -> tuple[list[Listed], Balance]:
    """The list and the balance as of one moment: a fill between the two would look like a difference."""
    today = now.astimezone(SEOUL).date()
    with asking_kis():
        listed, balance = service.orders(since, today), service.balance()
        if listed != service.orders(since, today):
            raise BrokerUnavailable(say("The account was changing while it was read. It will be read again."))
    return listed, balance
