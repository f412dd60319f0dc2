"""Reading a KIS account, so that its portfolio can be made equal to it."""

from datetime import date, datetime, timedelta

from django.utils import translation

from accounts import events
from accounts.database import Lock, exclusively
from accounts.errors import Refusal
from market import clock, refresh, store
from market.errors import MarketError
from market.words import SEOUL, say
from portfolio import ledger
from portfolio.models import Portfolio
from trading import execution
from trading.brokers.base import BrokerUnavailable
from trading.brokers.kis import matching
from trading.brokers.kis.broker import KisBroker, asking_kis
from trading.brokers.kis.corrections import PAUSED, Corrections
from trading.brokers.kis.desk import Balance, Desk, Listed
from trading.brokers.kis.models import KisAccount
from trading.states import OrderStatus

# KIS's order list reaches back three months.
LONGEST_LOOK_BACK = timedelta(days=85)


def reconcile(portfolio_id: int) -> None:
    execution.settle(portfolio_id)
    with exclusively(Lock.SETTLING, portfolio_id):
        account = KisAccount.objects.select_related("portfolio__user__profile").get(pk=portfolio_id)
        with translation.override(account.portfolio.user.profile.language):
            try:
                problem = _reconcile(account)
            except (BrokerUnavailable, Refusal, MarketError) as trouble:
                problem = str(trouble)
        KisAccount.objects.filter(pk=portfolio_id).update(problem=problem)


def resume_pilot(portfolio: Portfolio) -> None:
    with ledger.locked(portfolio.pk) as portfolio:
        if portfolio.pilot_paused != PAUSED:
            return
        portfolio.pilot_paused = portfolio.kis.earlier_pause
        portfolio.save(update_fields=["pilot_paused"])
        if not portfolio.pilot_paused:
            events.record(portfolio.user_id, "pilot.resumed", portfolio_id=portfolio.pk, name=portfolio.name)


def _reconcile(account: KisAccount) -> str:
    portfolio, now = account.portfolio, clock.now()
    if portfolio.orders.filter(status__in=(OrderStatus.UNKNOWN, OrderStatus.SENDING)).exists():
        # Its fill could not be told from a trade made in the broker's app.
        return say("An order's outcome is unknown. The account is compared once that is settled.")
    since = max((account.reconciled_at or now) - timedelta(days=2), now - LONGEST_LOOK_BACK).date()
    readings = {desk: _read(desk, since, now) for desk in KisBroker(portfolio).desks.values()}
    ours = matching.claimed(portfolio, since)
    for listed, _balance in readings.values():
        for row in listed:
            if row.key in ours:
                execution.apply(ours[row.key], matching.report(ours[row.key], row, now))
    refresh.ensure([store.USD_KRW])
    with ledger.locked(portfolio.pk) as portfolio:
        corrections = Corrections(account, portfolio, store.view())
        for desk, (listed, balance) in readings.items():
            corrections.add_outside_trades([row for row in listed if row.key not in ours])
            corrections.match_holdings(desk, balance)
            # An open order holds cash back at the broker, in an amount that only the broker knows.
            if (
                not any(
                    row.remaining and not matching.has_lapsed(row.exchange, row.day, now) for row in listed
                )
                or corrections.first
            ):
                corrections.match_cash(desk, balance.cash)
        corrections.finish(now)
    return (
        say("Not in the listing, and so left out: {codes}", codes=", ".join(sorted(corrections.unlisted)))
        if corrections.unlisted
        else ""
    )


def _read(desk: Desk, since: date, now: datetime) -> tuple[list[Listed], Balance]:
    """The list and the balance as of one moment: a fill between the two would look like a difference."""
    today = now.astimezone(SEOUL).date()
    with asking_kis():
        listed, balance = desk.orders(since, today), desk.balance()
        if listed != desk.orders(since, today):
            raise BrokerUnavailable(say("The account was changing while it was read. It will be read again."))
    return listed, balance
