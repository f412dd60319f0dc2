"""An investor's portfolios: opening one, finding one, and which is active."""

from decimal import Decimal

from django.db import transaction
from django.shortcuts import get_object_or_404
from django.utils.translation import gettext as _

from accounts import events
from accounts.models import Profile, User
from foundation.errors import Conflict, Refusal
from foundation.words import SEOUL, say
from market import clock
from portfolio import ledger
from portfolio.models import Mode, Portfolio
from portfolio.records import booking
from portfolio.records.record import Kind, Record

MAX_PORTFOLIOS = 20
MAX_ARCHIVED = 80


@transaction.atomic
def open_portfolio(user: User, name: str, mode: str, cash: Decimal = Decimal(0)) -> Portfolio:
    """The investor's first portfolio becomes the active one."""
    lock_owner(user.pk)
    require_room(user)
    is_first = not user.portfolios.exists()
    portfolio = user.portfolios.create(name=name, mode=mode, active=is_first, opened_at=clock.now())
    if cash and portfolio.at_kis:
        raise Refusal("cash_is_the_brokers", _("A KIS portfolio's cash is read from the broker."))
    if cash:
        ledger.deposit(portfolio, cash, key="opening", source="opening")
    events.record(user.pk, "portfolio.opened", portfolio_id=portfolio.pk, name=name, mode=mode)
    return portfolio


def require_room(user: User) -> None:
    if user.portfolios.filter(archived_at=None).count() >= MAX_PORTFOLIOS:
        raise Refusal(
            "too_many_portfolios", say("You can keep up to {count} portfolios.", count=MAX_PORTFOLIOS)
        )


def require_in_use(portfolio: Portfolio) -> None:
    if portfolio.archived:
        raise Conflict(
            "archived", say("{name} is archived. Bring it back under Accounts first.", name=portfolio.name)
        )


def active(user: User) -> Portfolio:
    return owned(user, None)


def owned(user: User, portfolio_id: int | None) -> Portfolio:
    """That portfolio, or without an id the active one. Another user's is a 404."""
    if portfolio_id is None:
        return get_object_or_404(user.portfolios, active=True)
    return get_object_or_404(user.portfolios, pk=portfolio_id)


@transaction.atomic
def activate(portfolio: Portfolio) -> None:
    lock_owner(portfolio.user_id)
    portfolio.refresh_from_db(fields=["archived_at"])
    require_in_use(portfolio)
    Portfolio.objects.filter(user_id=portfolio.user_id, active=True).update(active=False)
    portfolio.active = True
    portfolio.save(update_fields=["active"])
    events.record(portfolio.user_id, "portfolio.activated", portfolio_id=portfolio.pk, name=portfolio.name)


def rename(portfolio: Portfolio, name: str) -> None:
    portfolio.name = name
    portfolio.save(update_fields=["name"])


def set_tax_terms(portfolio: Portfolio, account_type: str | None, cost_method: str | None) -> None:
    """Both change the tax estimate, so a change leaves an audit row."""
    terms = (account_type or portfolio.account_type, cost_method or portfolio.cost_method)
    if terms != (portfolio.account_type, portfolio.cost_method):
        portfolio.account_type, portfolio.cost_method = terms
        portfolio.save(update_fields=["account_type", "cost_method"])
        events.record(
            portfolio.user_id,
            "portfolio.tax_terms_set",
            portfolio_id=portfolio.pk,
            name=portfolio.name,
            account_type=portfolio.account_type,
            cost_method=portfolio.cost_method,
        )


def state_cash(portfolio: Portfolio, cash: Decimal) -> None:
    """Take the investor's word for a tracked portfolio's cash, as of now."""
    if portfolio.mode != Mode.TRACKED:
        raise Refusal("cash_is_not_stated", _("Only a tracked portfolio's cash can be set by hand."))
    if cash < 0:
        detail = _("Cash cannot be below 0.")
        raise Refusal("invalid", detail, fields={"cash": [detail]})
    with booking.locked_for_booking(portfolio) as current:
        if cash != current.cash:
            today = clock.now().astimezone(SEOUL).date()
            booking.book(portfolio, [Record(Kind.CASH_BALANCE, today, amount=cash, source="stated")])


def lock_owner(user_id: int) -> None:
    Profile.objects.select_for_update(no_key=True).get(pk=user_id)
