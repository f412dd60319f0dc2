"""Giving every proposal and verdict its marks, and filling each in once its day has closed."""

from collections.abc import Iterator
from datetime import datetime
from typing import Any

from django.db.models import QuerySet

from accounts.models import User
from agents.score import returns
from agents.score.models import HORIZONS, Mark
from market import instruments, refresh, store
from market.store import MarketView
from trading import proposals
from trading.models import Leg, Proposal
from trading.states import ProposalStatus


def catch_up(user: User, *, thorough: bool = False) -> None:
    """Unless `thorough`, it looks no further back than the newest call that has its marks."""
    Mark.objects.bulk_create(_new_marks(user, thorough), batch_size=2000, ignore_conflicts=True)
    view = store.view()
    due = list(user.marks.filter(stock_return=None, due_at__lte=view.at).select_related("leg__proposal"))
    symbols = {mark.symbol for mark in due}
    symbols |= {returns.index_of(instrument) for instrument in instruments.get_many(symbols).values()}
    refresh.ensure(symbols)
    view.prices(symbols)
    filled = [mark for mark in due if _fill_in(mark, view)]
    results = ["stock_return", "index_return", "after_costs", "decision", "decision_gain"]
    # As an upsert, since `bulk_update` builds an expression for each value.
    Mark.objects.bulk_create(filled, 2000, update_conflicts=True, update_fields=results, unique_fields=["pk"])


def _new_marks(user: User, thorough: bool) -> Iterator[Mark]:
    proposed, reports = user.proposals.all(), user.reports.all()
    if not thorough:
        proposed = _since_last_marked(proposed, "recorded_at", "legs__marks")
        reports = _since_last_marked(reports, "created_at", "marks")
    for leg in Leg.objects.filter(proposal__in=proposed, marks=None):
        yield from _marks(user, leg.symbol, leg.priced_at, leg=leg, side=leg.side, price=leg.price)
    for report in reports.filter(marks=None).defer("consensus", "findings"):
        verdict = {"side": report.recommendation, "buy_score": report.buy_score, "price": report.price}
        yield from _marks(user, report.symbol, report.at, report=report, **verdict)


def _since_last_marked(calls: QuerySet[Any], made: str, marks: str) -> QuerySet[Any]:
    marked = calls.filter(**{f"{marks}__isnull": False})
    last = marked.order_by(f"-{made}").values_list(made, flat=True).first()
    return calls.filter(**{f"{made}__gte": last}) if last else calls


def _marks(user: User, symbol: str, at: datetime, **call: Any) -> Iterator[Mark]:
    instrument = instruments.get(symbol)
    day = returns.trading_day(instrument, at)
    for horizon in HORIZONS:
        due_at = returns.horizon_end(instrument, day, horizon).closes
        yield Mark(user=user, symbol=symbol, priced_at=at, day=day, horizon=horizon, due_at=due_at, **call)


def _fill_in(mark: Mark, view: MarketView) -> bool:
    instrument = instruments.get(mark.symbol)
    until, index = returns.horizon_end(instrument, mark.day, mark.horizon).day, returns.index_of(instrument)
    mark.stock_return = returns.since(view, mark.symbol, mark.price, mark.day, until)
    if mark.stock_return is None:
        return False
    if index_then := view.as_of(mark.priced_at).quotes([index]).get(index):
        mark.index_return = returns.since(view, index, index_then.price, mark.day, until)
    mark.after_costs = returns.after_costs(instrument, mark.side, mark.stock_return, until)
    if mark.leg and (decided := _decision(mark.leg)):
        mark.decision, kept = decided
        mark.decision_gain = (kept - 1) * mark.after_costs
    return True


def _decision(leg: Leg) -> tuple[str, float] | None:
    """What the investor did to an order as it was first proposed, and how much of it they traded."""
    first = leg.proposal
    if first.replaces_id or first.status not in (ProposalStatus.REJECTED, ProposalStatus.SUPERSEDED):
        return None
    last: Proposal = proposals.latest_version(first)
    if last.status == ProposalStatus.REJECTED:
        return "rejected", 0
    if last.status != ProposalStatus.APPROVED:
        return None
    kept = last.legs.filter(symbol=leg.symbol).select_related("order").first()
    if kept and (kept.quantity, kept.limit_was_named) == (leg.quantity, False):
        # Another order of the plan was edited, and this one only came along.
        return None
    return "edited", kept.order.filled_quantity / leg.quantity if kept else 0
