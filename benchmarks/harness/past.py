"""Years of use in a minute: a long ledger, and copies of an investor's real runs spread over earlier days.

Needs Django set up on the investor's database.
"""

import copy
import random
import uuid
from collections import defaultdict
from collections.abc import Iterator
from datetime import datetime, timedelta
from decimal import Decimal
from typing import Any

from django.db import connection, models, transaction

from accounts.models import Event, User
from agents.research.models import Report
from agents.runs.models import Conversation, Run
from agents.score import marking
from market import clock, store
from portfolio import ledger, portfolios
from portfolio.ledger import Kind, Posting
from trading.models import Fill, Leg, Order, Proposal
from watches import watches
from watches.models import Watch

SPAN = timedelta(days=600)
FOREIGN = "AAPL"


def lengthen(username: str, entries: int, runs: int) -> None:
    """Add that many ledger entries, in the stocks now held and a US one, and that many runs."""
    user = User.objects.get(username=username)
    portfolio = portfolios.active(user)
    with transaction.atomic():
        booked = ledger.book(portfolio, _postings([*portfolio.held_symbols(), FOREIGN], entries))
        purchases = (entry for entry in booked if entry.kind == Kind.BUY)
        copies = _copies(user, runs)
        for model in (Conversation, Run, Report, Proposal, Leg, Order, Event):
            model.objects.bulk_create(copies[model], batch_size=1000)
        Fill.objects.bulk_create(
            Fill(order=order, cumulative_quantity=order.filled_quantity, entry=next(purchases))
            for order in copies[Order]
            if order.filled_quantity
        )
    # What the worker and autovacuum would have done meanwhile.
    _vacuum()
    watches.follow_holdings()
    user.watches.filter(purchase__created_at__lt=portfolio.opened_at).update(status=Watch.Status.FIRED)
    marking.catch_up(user)
    _vacuum()


def _vacuum() -> None:
    with connection.cursor() as cursor:
        cursor.execute("VACUUM ANALYZE")


def _postings(symbols: list[str], count: int) -> Iterator[Posting]:
    """Round trips of one share, so that the holdings end as they began."""
    chance, view, batch = random.Random(count), store.view(), uuid.uuid4()
    quotes, rates, now = view.quotes(symbols), {"KRW": Decimal(1), "USD": view.usd_krw().price}, view.at
    yield Posting(Kind.DEPOSIT, f"{batch}", amount=Decimal(10**7), at=now - SPAN)
    for index in range(count // 2):
        quote, at = quotes[chance.choice(symbols)], now - SPAN * (1 - 2 * index / count)
        terms = (quote.symbol, Decimal(1), quote.price, quote.currency, rates[quote.currency])
        for kind in (Kind.BUY, Kind.SELL):
            yield Posting(kind, f"{batch}:{index}:{kind}", *terms, at=at)


def _copies(user: User, count: int) -> dict[type, list[Any]]:
    originals = [_rows_of(run) for run in user.runs.filter(status="done", asked_at=clock.now())]
    copies: dict[type, list[Any]] = defaultdict(list)
    for index in range(count):
        rows = originals[index % len(originals)]
        twins = {row: _earlier(row, SPAN * (1 - index / count)) for row in rows}
        for row, twin in twins.items():
            for link in ("conversation", "proposal", "leg"):
                if hasattr(row, f"{link}_id"):
                    setattr(twin, link, twins[getattr(row, link)])
            if hasattr(row, "run_id"):
                twin.run_id = twins[rows[0]].pk
            copies[type(row)].append(twin)
    return copies


def _rows_of(run: Run) -> list[Any]:
    proposals = list(Proposal.objects.filter(run_id=run.pk))
    about = models.Q(data__run_id=str(run.pk)) | models.Q(
        data__approval_id__in=[str(p.pk) for p in proposals]
    )
    return [
        run,
        run.conversation,
        *Report.objects.filter(run_id=run.pk),
        *proposals,
        *Leg.objects.filter(proposal__in=proposals),
        *Order.objects.filter(proposal__in=proposals),
        *run.user.events.filter(about).order_by("pk"),
    ]


def _earlier(row: Any, by: timedelta) -> Any:
    twin = copy.copy(row)
    twin.pk = uuid.uuid4() if isinstance(row.pk, uuid.UUID) else None
    for field in row._meta.concrete_fields:
        if isinstance(value := getattr(row, field.attname), datetime):
            setattr(twin, field.attname, value - by)
    return twin
