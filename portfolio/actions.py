"""Booking splits and dividends, so that neither shows as a loss."""

import logging
from collections import defaultdict
from collections.abc import Iterator, Sequence
from datetime import datetime, timedelta
from decimal import Decimal

from django.db.models import Min, Q

from accounts import events
from foundation.database import unless_locked
from foundation.errors import Refusal
from market import instruments, store
from market.errors import NoData
from market.models import CorporateAction
from market.store import MarketView
from portfolio import costs, ledger
from portfolio.ledger import Posting
from portfolio.models import Entry, Mode, Portfolio
from portfolio.records import booking, stored
from portfolio.records.holding import after_split
from portfolio.records.models import StoredRecord
from portfolio.records.ordering import SAME_SPLIT
from portfolio.records.record import FROM_BALANCE, PUBLISHED, ZERO, Kind
from portfolio.records.splits import key_of

logger = logging.getLogger(__name__)

SOURCE = PUBLISHED
# Korea withholds 14% and a local 1.4%; the United States 15%, under the tax treaty.
WITHHOLDING = {"KRW": Decimal("0.154"), "USD": Decimal("0.15")}
# A broker may show the new shares before their first session, which a long holiday can put this far off.
_CREDITED_EARLY = timedelta(days=7)


def apply_due() -> None:
    """Book whatever has taken effect and is not booked yet. Safe to call at any time, and again."""
    view = store.view()
    live = StoredRecord.objects.filter(voided_at=None)
    owned = [
        *live.exclude(symbol="")
        .values_list("portfolio_id", "portfolio__mode", "symbol")
        .annotate(Min("day")),
        *live.exclude(new_symbol="").values_list("portfolio_id", "portfolio__mode", "new_symbol", "day"),
    ]
    if not owned:
        return
    by_symbol = defaultdict(list)
    for action in view.actions({symbol for _, _, symbol, _ in owned}, since=min(day for *_, day in owned)):
        by_symbol[action.symbol].append(action)
    for portfolio_id, mode, symbol, first_day in owned:
        # Real dividends come from the broker's records, with the true pay date and tax.
        due = [
            action
            for action in by_symbol[symbol]
            if action.date > first_day and (mode == Mode.PAPER or action.kind == CorporateAction.Kind.SPLIT)
        ]
        try:
            if due:
                with unless_locked(portfolio_id):
                    _apply(portfolio_id, due, view)
        except (Refusal, NoData) as error:
            logger.warning("An action on %s waits in portfolio %s: %s", symbol, portfolio_id, error.detail)


def published_splits(symbol: str, view: MarketView, since: datetime | None = None) -> list[CorporateAction]:
    return [action for action in view.actions([symbol], since) if action.kind == CorporateAction.Kind.SPLIT]


def apply_splits(portfolio: Portfolio, symbol: str, view: MarketView) -> None:
    """Bring one holding up to date at once, before a trade that may be in the new shares."""
    if due := published_splits(symbol, view):
        _apply(portfolio.pk, due, view)


def _apply(portfolio_id: int, actions: Sequence[CorporateAction], view: MarketView) -> None:
    portfolio = Portfolio.objects.get(pk=portfolio_id)
    booked = set(portfolio.records.filter(key__in=map(key_of, actions)).values_list("key", flat=True))
    for action in actions:
        # Looked at first without the lock, since most actions find no shares, hour after hour.
        if key_of(action) in booked or not _entitled(portfolio, action):
            continue
        with booking.locked_for_booking(portfolio):
            held = _entitled(portfolio, action)
            if held and ledger.book(portfolio, postings(portfolio, action, held, view)):
                events.record(
                    portfolio.user_id,
                    f"portfolio.{action.kind}",
                    portfolio_id=portfolio.pk,
                    symbol=action.symbol,
                    value=action.value,
                )


def _entitled(portfolio: Portfolio, action: CorporateAction) -> Decimal:
    """The shares held before the ex-date. A dividend is paid on the new shares of that day's split."""
    held = ZERO
    for step in stored.replayed(portfolio).steps:
        record = step.record
        if step.symbol == action.symbol and (
            record.day < action.date or (record.day == action.date and record.source == SOURCE)
        ):
            held = step.held
    is_split = action.kind == CorporateAction.Kind.SPLIT
    return ZERO if held and is_split and _already_reflected(portfolio, action, held) else held


def _already_reflected(portfolio: Portfolio, action: CorporateAction, held: Decimal) -> bool:
    """Whether the account's own records hold this split: as a record, or in shares counted since."""
    day, own = action.date, stored.live(portfolio).filter(symbol=action.symbol).exclude(source=SOURCE)
    as_record = Q(kind=Kind.SPLIT, day__gt=day - SAME_SPLIT, day__lt=day + SAME_SPLIT)
    # All the old shares taken out, and the new brought in, on one day.
    arrivals = own.filter(kind=Kind.TRANSFER_IN).values("day")
    exchanged = Q(kind=Kind.TRANSFER_OUT, quantity=held, day__gte=day, day__in=arrivals)
    # If that balance did not hold it after all, the reading that first does will book it.
    at_broker = Q(source=FROM_BALANCE, at__gt=action.known_at - _CREDITED_EARLY)
    return own.filter(as_record | exchanged | at_broker).exists()


def postings(
    portfolio: Portfolio, action: CorporateAction, held: Decimal, view: MarketView
) -> Iterator[Posting]:
    instrument, then = instruments.get(action.symbol), view.as_of(action.known_at)

    def posting(kind: str, key: str, **amounts: Decimal) -> Posting:
        return Posting(
            kind,
            key,
            action.symbol,
            currency=instrument.currency,
            at=action.known_at,
            source=SOURCE,
            day=action.date,
            **amounts,  # type: ignore[arg-type]
        )

    if action.kind == CorporateAction.Kind.DIVIDEND:
        amount, rate = held * action.value, costs.fx_rate(instrument, then)
        tax = amount * rate * WITHHOLDING[instrument.currency]
        yield posting(Entry.Kind.DIVIDEND, key_of(action), amount=amount, fx_rate=rate, tax=tax)
        return
    shares = after_split(held, action.value)
    yield posting(Entry.Kind.SPLIT, key_of(action), ratio=action.value)
    if portfolio.mode == Mode.PAPER and (part := shares % 1):
        # No order can sell a part of a share, so it is paid out, as a broker would.
        amount, rate = part * then.quote(action.symbol).price, costs.fx_rate(instrument, then)
        yield posting(Entry.Kind.SELL, f"{key_of(action)}:part", quantity=part, amount=amount, fx_rate=rate)
