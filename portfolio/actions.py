"""Booking splits and dividends, so that neither shows as a loss."""

import logging
from collections import defaultdict
from collections.abc import Iterator, Sequence
from datetime import datetime, timedelta
from decimal import Decimal

from django.db.models import Min, Q, QuerySet, Sum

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
from portfolio.rounding import to_stored

logger = logging.getLogger(__name__)

SOURCE = "action"
# The source of the entries that make a portfolio equal to its broker's balance.
FROM_BALANCE = "broker"
# Korea withholds 14% and a local 1.4%; the United States 15%, under the tax treaty.
WITHHOLDING = {"KRW": Decimal("0.154"), "USD": Decimal("0.15")}
# A broker's file may date a split some days off the exchange's date.
SAME_SPLIT = timedelta(days=30)
# A broker may show the new shares before their first session, which a long holiday can put this far off.
_CREDITED_EARLY = timedelta(days=7)


def apply_due() -> None:
    """Book whatever has taken effect and is not booked yet. Safe to call at any time, and again."""
    view = store.view()
    owned = list(
        Entry.objects.exclude(symbol="")
        .values_list("portfolio_id", "portfolio__mode", "symbol")
        .annotate(Min("at"))
    )
    if not owned:
        return
    by_symbol = defaultdict(list)
    for action in view.actions({symbol for _, _, symbol, _ in owned}, since=min(at for *_, at in owned)):
        by_symbol[action.symbol].append(action)
    for portfolio_id, mode, symbol, first_entry in owned:
        # Real dividends come from the broker's records, with the true pay date and tax.
        due = [
            action
            for action in by_symbol[symbol]
            if action.known_at > first_entry
            and (mode == Mode.PAPER or action.kind == CorporateAction.Kind.SPLIT)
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
    with ledger.locked(portfolio_id) as portfolio:
        entries = portfolio.entries.filter(symbol=actions[0].symbol)
        booked = set(
            portfolio.entries.filter(key__in=[key_of(each) for each in actions]).values_list("key", flat=True)
        )
        for action in actions:
            if key_of(action) in booked:
                continue
            held = entries.filter(_preceding(action)).aggregate(held=Sum("quantity", default=0))["held"]
            if held <= 0 or _already_reflected(action, entries):
                continue
            ledger.book(portfolio, postings(portfolio, action, held, view))
            events.record(
                portfolio.user_id,
                f"portfolio.{action.kind}",
                portfolio_id=portfolio.pk,
                symbol=action.symbol,
                value=action.value,
            )


def _preceding(action: CorporateAction) -> Q:
    # A split comes before a dividend of the same day, which is paid on the new shares.
    return Q(at__lt=action.known_at) | Q(at=action.known_at, source=SOURCE)


def _already_reflected(action: CorporateAction, entries: QuerySet[Entry]) -> bool:
    """Whether the investor's own records hold this split: as an entry, or in a balance stated since."""
    at, own = action.known_at, entries.exclude(source=SOURCE)
    as_entry = Q(kind=Entry.Kind.SPLIT, at__gt=at - SAME_SPLIT, at__lt=at + SAME_SPLIT)
    in_balance = Q(kind=Entry.Kind.TRANSFER_OUT, at__gte=at)
    # If that balance did not hold it after all, the reading that first does will book it.
    at_broker = Q(source=FROM_BALANCE, at__gt=at - _CREDITED_EARLY)
    return (
        action.kind == CorporateAction.Kind.SPLIT and own.filter(as_entry | in_balance | at_broker).exists()
    )


def key_of(action: CorporateAction) -> str:
    return f"{action.kind}:{action.symbol}:{action.date}"


def after_split(shares: Decimal, ratio: Decimal) -> Decimal:
    # Rounded, since a ratio such as one for three is stored to eight places.
    return to_stored(round(shares * ratio, 4))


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
            **amounts,  # type: ignore[arg-type]
        )

    if action.kind == CorporateAction.Kind.DIVIDEND:
        amount, rate = held * action.value, costs.fx_rate(instrument, then)
        tax = amount * rate * WITHHOLDING[instrument.currency]
        yield posting(Entry.Kind.DIVIDEND, key_of(action), amount=amount, fx_rate=rate, tax=tax)
        return
    shares = after_split(held, action.value)
    yield posting(Entry.Kind.SPLIT, key_of(action), quantity=shares - held)
    if portfolio.mode == Mode.PAPER and (part := shares % 1):
        # No order can sell a part of a share, so it is paid out, as a broker would.
        amount, rate = part * then.quote(action.symbol).price, costs.fx_rate(instrument, then)
        yield posting(Entry.Kind.SELL, f"{key_of(action)}:part", quantity=part, amount=amount, fx_rate=rate)
