"""Putting an account away, and bringing it back. Its history stays, and its sales still count for tax."""

from django.db import transaction
from django.utils.translation import gettext as _

from accounts import events
from foundation.errors import Conflict
from foundation.words import say, won
from market import clock, store
from portfolio import ledger, portfolios, valuation
from portfolio.models import Portfolio


def obstacle(portfolio: Portfolio) -> str:
    """Why it cannot be archived now, or nothing."""
    if successor(portfolio) is None:
        return _("This is your only account in use. Open another first.")
    if portfolio.user.portfolios.exclude(archived_at=None).count() >= portfolios.MAX_ARCHIVED:
        return say("You can archive up to {count} accounts.", count=portfolios.MAX_ARCHIVED)
    if portfolio.orders.filter(closed_at=None).exists():
        return _("This account has an open order. Cancel it, or confirm its fill, first.")
    if portfolio.proposals.filter(status="pending").exists():
        return _("This account has a card that waits for you. Approve or reject it first.")
    return ""


def consequences(portfolio: Portfolio) -> list[str]:
    value = valuation.snapshot(portfolio, store.view()).total_value
    sentences = [
        say("It leaves Home and your totals, with its {value}.", value=won(value)),
        _("It takes no new order or record, so its stops and standing orders can no longer sell or buy."),
        _("Its history is kept, and real sales still count for tax. You can bring it back at any time."),
    ]
    if portfolio.active and (following := successor(portfolio)):
        sentences.append(say("{name} becomes the account in use.", name=following.name))
    return sentences


def successor(portfolio: Portfolio) -> Portfolio | None:
    others = portfolio.user.portfolios.filter(archived_at=None).exclude(pk=portfolio.pk).order_by("id")
    # Someone who was practising is not put into a real account, if it can be helped.
    return max(others, key=lambda other: other.is_real == portfolio.is_real, default=None)


@transaction.atomic
def archive(portfolio: Portfolio) -> None:
    portfolios.lock_owner(portfolio.user_id)
    with ledger.locked(portfolio.pk) as current:
        if current.archived_at is None:
            if reason := obstacle(current):
                raise Conflict("cannot_archive", reason)
            if current.active and (following := successor(current)):
                portfolios.activate(following)
            Portfolio.objects.filter(pk=portfolio.pk).update(archived_at=clock.now())
            events.record(
                portfolio.user_id, "portfolio.archived", portfolio_id=portfolio.pk, name=portfolio.name
            )
    portfolio.refresh_from_db()


@transaction.atomic
def restore(portfolio: Portfolio) -> None:
    portfolios.lock_owner(portfolio.user_id)
    portfolio.refresh_from_db()
    if portfolio.archived_at:
        portfolios.require_room(portfolio.user)
        portfolio.archived_at = None
        portfolio.save(update_fields=["archived_at"])
        events.record(portfolio.user_id, "portfolio.restored", portfolio_id=portfolio.pk, name=portfolio.name)
