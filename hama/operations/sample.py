"""The demo's sample investor, who bought a few well-known names at the market's own past prices."""

from collections.abc import Iterator
from datetime import datetime
from decimal import Decimal

from accounts.models import Profile, User
from hama.signup import sign_up
from market import clock, instruments, sessions, store
from market.errors import NoData, UnknownSymbol
from portfolio import costs, ledger, portfolios

USERNAME = "sample"
# Symbol, trading days ago, and won spent.
PURCHASES = (
    ("069500.KS", 60, 14_000_000),
    ("005930.KS", 55, 10_000_000),
    ("105560.KS", 48, 8_000_000),
    ("AAPL", 40, 6_000_000),
    ("005380.KS", 31, 8_000_000),
    ("035720.KS", 22, 5_000_000),
    ("NVDA", 12, 6_000_000),
)


def create() -> User:
    purchases = sorted(_purchases(), key=lambda purchase: purchase[0])
    with clock.pinned(purchases[0][0] if purchases else clock.now()):
        investor = sign_up(USERNAME, None)
    Profile.objects.filter(user=investor).update(onboarded=True)
    ledger.book(portfolios.active(investor), [_posting(at, trade) for at, trade in purchases])
    return investor


def _purchases() -> Iterator[tuple[datetime, costs.Trade]]:
    """A name that this market has no fresh price for on its day is left out."""
    for symbol, days_ago, budget in PURCHASES:
        try:
            instrument = instruments.get(symbol)
            exchange = costs.exchange_of(instrument)
            day = sessions.shift(exchange, sessions.last_closed(exchange, clock.now()).day, -days_ago)
            session = sessions.on(exchange, day)
            assert session
            view = store.view(session.opens)
            one_share = costs.at_quote(instrument, costs.BUY, 1, view)
        except (NoData, UnknownSymbol):
            continue
        if not view.quote(symbol).stale and (quantity := int(budget // one_share.value)):
            yield session.opens, costs.at_quote(instrument, costs.BUY, quantity, view)


def _posting(at: datetime, trade: costs.Trade) -> ledger.Posting:
    return ledger.Posting(
        ledger.Kind.BUY,
        f"sample:{trade.instrument.symbol}",
        trade.instrument.symbol,
        Decimal(trade.quantity),
        trade.amount,
        trade.instrument.currency,
        trade.fx_rate,
        trade.fee,
        at=at,
        source="sample",
    )
