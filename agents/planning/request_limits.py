"""What one request asks of its plan, checked and turned into limits."""

from agents.runs.requests import Rebalance, Strategy
from market import instruments
from portfolio.limits import Cap
from portfolio.restrictions.rules import checked_cap


def caps(request: Rebalance) -> list[Cap]:
    return [checked_cap(cap.scope, cap.target, cap.limit) for cap in request.caps]


def kept(request: Rebalance) -> list[str]:
    return [instruments.resolve(name).symbol for name in request.keep]


def exclusions(request: Strategy) -> list[Cap]:
    unwanted = {
        "stock": request.exclude_symbols,
        "sector": request.exclude_sectors,
        "industry": request.exclude_industries,
    }
    return [checked_cap(scope, name, 0) for scope, names in unwanted.items() for name in names if name]
