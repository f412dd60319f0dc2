"""Looking over a whole portfolio for what has changed since the last look. Each change is told once."""

from datetime import timedelta
from decimal import Decimal
from typing import Any

from django.conf import settings
from django.db import transaction

from accounts import events
from accounts.models import Level
from foundation.words import percent, say
from market.store import MarketView
from portfolio import condition, constraints, ledger, valuation
from portfolio.models import Portfolio
from portfolio.rebalance.drift import drifts
from portfolio.strategy import versions
from portfolio.valuation import Holding, Snapshot
from trading import proposals
from trading.states import ProposalStatus
from watches import alerts, runs
from watches.models import LastLook

PAUSED = "drawdown"
RECENT_FILINGS = timedelta(days=7)
BRIEF_OUTAGE = timedelta(hours=1)


def look_over(portfolio_id: int, view: MarketView) -> None:
    with ledger.locked(portfolio_id) as portfolio, alerts.in_language_of(portfolio.user):
        snapshot = valuation.snapshot(portfolio, view)
        look, first = LastLook.objects.get_or_create(portfolio=portfolio, defaults={"at": view.at})
        _market_condition(look, snapshot, view)
        _filings(look, snapshot, view, first)
        unpriced = [
            held for held in snapshot.holdings if not held.quote or held.quote.stale or not held.fx_rate
        ]
        _lack_of_prices(look, snapshot, view, unpriced)
        # Weights and results mean nothing while a holding lacks a current price.
        if not unpriced:
            _violations(look, snapshot, view, first)
            _drift(look, snapshot)
            _drawdown(look, snapshot)
        look.at = view.at
        look.save()


@transaction.atomic
def resume_pilot(portfolio: Portfolio) -> None:
    """The next drawdown is measured from here."""
    if Portfolio.objects.filter(pk=portfolio.pk, pilot_paused=PAUSED).update(pilot_paused=""):
        LastLook.objects.filter(pk=portfolio.pk).update(best_result=None)
        events.record(portfolio.user_id, "pilot.resumed", portfolio_id=portfolio.pk, name=portfolio.name)


def _tell(snapshot: Snapshot, kind: str, text: str, page: str = "portfolio", **data: Any) -> None:
    portfolio = snapshot.portfolio
    alerts.tell(portfolio.user, kind, text, page, portfolio_id=portfolio.pk, portfolio=portfolio.name, **data)


def _market_condition(look: LastLook, snapshot: Snapshot, view: MarketView) -> None:
    now = condition.market_condition(view)
    # It is the same news for each of an investor's portfolios, so only the active one tells it.
    if (
        now.name
        and look.market_condition not in ("", now.name)
        and snapshot.portfolio.active
        and snapshot.holdings
    ):
        _tell(snapshot, "market_condition", say("The market's condition has changed. {now}", now=now.wording))
    look.market_condition = now.name or look.market_condition


def _lack_of_prices(look: LastLook, snapshot: Snapshot, view: MarketView, unpriced: list[Holding]) -> None:
    look.unpriced_since = (look.unpriced_since or view.at) if unpriced else None
    if look.unpriced_since and look.at < look.unpriced_since + BRIEF_OUTAGE <= view.at:
        text = say(
            "There is no current price for {names}. Until there is, HAMA cannot watch its stop, "
            "or this portfolio's limits, drift and drawdown.",
            names=", ".join(held.instrument.label for held in unpriced),
        )
        _tell(snapshot, "no_price", text)


def _key(violation: dict[str, Any]) -> str:
    return f"{violation['type']}:{violation['target']}"


def _violations(look: LastLook, snapshot: Snapshot, view: MarketView, first: bool) -> None:
    broken = {_key(violation): violation["message"] for violation in constraints.violations(snapshot, view)}
    # One that an approved card warned of is no news.
    cards = snapshot.portfolio.proposals.filter(
        status=ProposalStatus.APPROVED, orders__closed_at__gte=look.at
    )
    accepted = {_key(each) for shown in cards.values_list("preview__violations", flat=True) for each in shown}
    new = [message for key, message in broken.items() if key not in {*look.violations, *accepted}]
    if new and not first:
        _tell(snapshot, "constraint", " ".join(new))
    look.violations = list(broken)


def _filings(look: LastLook, snapshot: Snapshot, view: MarketView, first: bool) -> None:
    since, seen = min(look.at, view.at - RECENT_FILINGS).date(), []
    for holding in snapshot.holdings:
        filings = view.filings(holding.symbol, since)
        seen += [filing.receipt for filing in filings]
        # A filing is stored some time after it is made, so the receipts decide what is new, and not the time.
        new = [
            f
            for f in filings
            if f.receipt not in look.filings and f.date >= (look.at - timedelta(days=1)).date()
        ]
        if new and not first:
            titles = ", ".join(filing.title for filing in new)
            text = say("{name} has filed: {titles}", name=holding.instrument.label, titles=titles)
            _tell(snapshot, "filing", text, symbol=holding.symbol)
    look.filings = seen


def _drift(look: LastLook, snapshot: Snapshot) -> None:
    """Only a portfolio that has followed the strategy can drift from it: adopting one must start no trade."""
    portfolio, strategy = snapshot.portfolio, versions.current(snapshot.portfolio)
    if strategy is None or proposals.plan_under_way(portfolio):
        return
    furthest = max(drifts(snapshot, strategy.weights), key=lambda drift: abs(drift.gap))
    drifted, was_in_line = abs(furthest.gap) >= settings.DRIFT_ALERT, look.in_line_with == strategy.number
    look.in_line_with = None if drifted else strategy.number
    if not (drifted and was_in_line):
        return
    text = say(
        "The portfolio has drifted from your strategy: {name} is {weight}, against a target of {target}.",
        name=furthest.instrument.label,
        weight=percent(furthest.weight),
        target=percent(furthest.target),
    )
    advisor = portfolio.user.profile.intervention_level == Level.ADVISOR
    run_id = None if advisor else runs.start(portfolio, "rebalance", origin="watch")
    _tell(snapshot, "drift", text, "approvals" if run_id else "portfolio", run_id=run_id)


def _drawdown(look: LastLook, snapshot: Snapshot) -> None:
    """Measured on the result and not the value, so that a withdrawal is no loss."""
    portfolio, result = snapshot.portfolio, snapshot.realised + snapshot.unrealised
    look.best_result = result if look.best_result is None else max(look.best_result, result)
    lost, profile = look.best_result - result, portfolio.user.profile
    if profile.intervention_level != Level.PILOT or portfolio.pilot_paused or not lost:
        return
    fall = lost / max(snapshot.total_value + lost, lost)
    if fall >= Decimal(str(profile.pilot_max_drawdown)):
        Portfolio.objects.filter(pk=portfolio.pk).update(pilot_paused=PAUSED)
        text = say(
            "The portfolio is {fall} below its best, so Pilot now asks before every order.",
            fall=percent(fall),
        )
        _tell(snapshot, PAUSED, text, "watches")
