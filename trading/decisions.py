"""The investor's three answers to a proposal. Callers have already found it among that investor's own."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from decimal import Decimal
from importlib import import_module
from types import ModuleType
from typing import Any, NamedTuple

from django.conf import settings
from django.db import transaction
from django.utils.translation import gettext as _

from accounts.models import Level, Profile
from foundation.errors import Conflict, Refusal
from foundation.rest import jsonable
from foundation.words import percent, say
from market import instruments, refresh, store
from market.errors import MarketError
from market.store import MarketView
from portfolio import ledger, valuation
from portfolio.costs import SELL
from portfolio.models import Portfolio
from portfolio.strategy import versions
from trading import checks, drafts, jobs, orders, proposals, tickets
from trading.models import Leg, Proposal
from trading.states import ProposalStatus
from trading.tickets import NotNow, Ticket

BY_USER = Proposal.Decider.USER


class Change(NamedTuple):
    """One order of an edit. With no price, the investor's own limit stays and HAMA's is renewed."""

    symbol: str
    quantity: int
    limit_price: Decimal | None = None


def approve(proposal: Proposal, note: str = "", symbols: Sequence[str] | None = None) -> Proposal:
    """Check everything again and create the orders. Approving twice is approving once."""
    _refresh_prices(proposal)
    failed: Refusal | None = None
    with _deciding(proposal) as (portfolio, view):
        if proposal.pending:
            _require_ticks(proposal, symbols)
            try:
                with transaction.atomic():
                    _carry_out(proposal, portfolio, view, note)
            except NotNow:
                raise
            except Refusal as refusal:
                proposal.refresh_from_db()
                failed = _withdraw(proposal, portfolio, view, refusal)
    # Raised out here, so that the withdrawal or the expiry is committed.
    if failed:
        raise failed
    return _require_status(proposal, ProposalStatus.APPROVED)


def reject(proposal: Proposal, note: str = "") -> Proposal:
    with _deciding(proposal) as (_portfolio, view):
        if proposal.pending:
            drafts.close(proposal, ProposalStatus.REJECTED, view.at, decided_by=BY_USER, note=note)
            jobs.wake(proposal.run_id)
    return _require_status(proposal, ProposalStatus.REJECTED)


def edit(
    proposal: Proposal,
    changes: Sequence[Change] = (),
    weights: Mapping[str, float] | None = None,
    advice: dict[str, Any] | None = None,
) -> Proposal:
    """Replace it with a new proposal. An edit that is refused leaves the old one standing."""
    _refresh_prices(proposal)
    with _deciding(proposal) as (portfolio, view):
        if proposal.pending:
            wanted = []
            if proposal.has_orders:
                advice, wanted = proposal.advice, [_changed(proposal, change) for change in changes]
            elif proposal.kind == Proposal.Kind.STANDING:
                if advice is None:
                    raise Refusal("no_terms", _("A standing order is edited by its terms."))
            elif weights is None:
                raise Refusal("no_weights", _("A strategy is edited by its weights."))
            else:
                advice = jsonable(versions.reweigh(portfolio, proposal.advice, weights))
            replacement = drafts.store_replacement(proposal, portfolio, wanted, view, advice)
            drafts.close(proposal, ProposalStatus.SUPERSEDED, view.at, decided_by=BY_USER)
            drafts.announce(replacement)
            return replacement
    raise _closed(proposal)


def standing_cards() -> ModuleType:
    """Standing orders live a layer above, so the module that starts and edits them is found by name."""
    return import_module(settings.STANDING_CARDS)


@contextmanager
def _deciding(proposal: Proposal) -> Iterator[tuple[Portfolio, MarketView]]:
    with ledger.locked(proposal.portfolio_id) as portfolio:
        view = store.view()
        proposal.refresh_from_db()
        if proposal.pending and proposal.expires_at <= view.at:
            drafts.close(proposal, ProposalStatus.EXPIRED, view.at)
            jobs.wake(proposal.run_id)
        yield portfolio, view


def _refresh_prices(proposal: Proposal) -> None:
    if proposal.pending:
        refresh.ensure([*(leg.symbol for leg in proposal.legs.all()), store.USD_KRW])


def _carry_out(proposal: Proposal, portfolio: Portfolio, view: MarketView, note: str) -> None:
    if proposal.kind == Proposal.Kind.STRATEGY:
        versions.adopt(portfolio, proposal.advice)
    elif proposal.kind == Proposal.Kind.STANDING:
        standing_cards().start(proposal, portfolio, view)
    else:
        _recheck(proposal, portfolio, view)
    drafts.close(proposal, ProposalStatus.APPROVED, view.at, decided_by=BY_USER, note=note)
    orders.create(proposal, portfolio, view)


def _recheck(proposal: Proposal, portfolio: Portfolio, view: MarketView) -> None:
    if proposal.kind == Proposal.Kind.REBALANCE:
        proposals.require_no_plan_under_way(portfolio)
    legs = list(proposal.legs.all())
    priced = [
        tickets.price(Ticket(leg.symbol, leg.side, leg.quantity, leg.limit_price), view) for leg in legs
    ]
    for leg, order in zip(legs, priced, strict=True):
        _require_steady(leg.instrument.label, leg.price, order.quote.price)
        if proposal.origin == Proposal.Origin.WATCH:
            _require_in_reach(leg, order.quote.price)
        _require_steady(_("the dollar"), leg.fx_rate, order.trade.fx_rate)
    # At the rate on the card, since what the card said it can cost is what will be reserved.
    as_shown = [order.at_rate(leg.fx_rate) for leg, order in zip(legs, priced, strict=True)]
    checks.verify(valuation.snapshot(portfolio, view), as_shown, view)


def _require_steady(name: str, shown: Decimal, now: Decimal) -> None:
    if abs(now - shown) > shown * settings.MAX_PRICE_DRIFT:
        change = percent(now / shown - 1, signed=True)
        raise Refusal(
            "price_moved",
            say("The price of {name} has moved {change} since this card.", name=name, change=change),
        )


def _require_in_reach(leg: Leg, now: Decimal) -> None:
    """A stop's sale that rested at a limit of HAMA's choosing would protect nothing."""
    if leg.side == SELL and not leg.limit_was_named and now < leg.limit_price:
        detail = say("{name} has fallen under this card's limit.", name=leg.instrument.label)
        raise Refusal("price_moved", detail)


def _withdraw(proposal: Proposal, portfolio: Portfolio, view: MarketView, refusal: Refusal) -> Conflict:
    drafts.close(proposal, ProposalStatus.WITHDRAWN, view.at, reason=refusal.detail)
    fresh = _at_todays_prices(proposal, portfolio, view) if refusal.code == "price_moved" else None
    if fresh is None:
        jobs.wake(proposal.run_id)
        return Conflict(refusal.code, refusal.detail, **refusal.extra)
    drafts.announce(fresh)
    detail = f"{refusal.detail} {_('A fresh card is ready at the new price.')}"
    return Conflict(refusal.code, detail, replacement_id=str(fresh.pk))


def _at_todays_prices(proposal: Proposal, portfolio: Portfolio, view: MarketView) -> Proposal | None:
    wanted = [_ticket(leg, leg.quantity, None) for leg in proposal.legs.all()]
    try:
        return drafts.store_replacement(proposal, portfolio, wanted, view, proposal.advice)
    except (Refusal, MarketError):
        return None


def _require_ticks(proposal: Proposal, symbols: Sequence[str] | None) -> None:
    """An Advisor's investor ticks each order of a rebalance. Anyone who names orders must name them all."""
    if symbols is None and not (
        proposal.kind == Proposal.Kind.REBALANCE
        and Profile.objects.filter(pk=proposal.user_id, intervention_level=Level.ADVISOR).exists()
    ):
        return
    ticked = {instruments.resolve(symbol).symbol for symbol in symbols or ()}
    if ticked != {leg.symbol for leg in proposal.legs.all()}:
        detail = _("Tick each order to approve it, or edit the plan to drop those that you do not want.")
        raise Refusal("orders_not_ticked", detail, fields={"symbols": [detail]})


def _changed(proposal: Proposal, change: Change) -> Ticket:
    instrument = instruments.resolve(change.symbol)
    for leg in proposal.legs.all():
        if leg.symbol == instrument.symbol:
            return _ticket(leg, change.quantity, change.limit_price)
    raise Refusal("not_in_proposal", say("{name} is not part of this proposal.", name=instrument.label))


def _ticket(leg: Leg, quantity: int, limit_price: Decimal | None) -> Ticket:
    if limit_price is None and leg.limit_was_named:
        limit_price = leg.limit_price
    return Ticket(leg.symbol, leg.side, quantity, limit_price)


def _require_status(proposal: Proposal, status: ProposalStatus) -> Proposal:
    if proposal.status != status:
        raise _closed(proposal)
    return proposal


def _closed(proposal: Proposal) -> Conflict:
    detail = say("This proposal is already closed: {status}.", status=proposal.get_status_display())
    return Conflict("already_closed", detail)
