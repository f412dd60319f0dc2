"""An account's trades, transfers, splits and balances, in the order in which they count."""

from portfolio.models import Portfolio
from portfolio.records import stored
from portfolio.records.record import TRADES, TRANSFERS, Kind, Record

_MOVING_SHARES = (*TRADES, *TRANSFERS, Kind.BALANCE, Kind.SPLIT, Kind.RENAME)


def load(portfolio: Portfolio) -> list[Record]:
    return [record for record in stored.replayed(portfolio).records if record.kind in _MOVING_SHARES]
