"""Which accounts an investor means by "mine", and those accounts valued as one."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace

from accounts.models import User
from foundation.errors import Refusal
from foundation.words import say
from market.store import MarketView
from portfolio import portfolios, valuation
from portfolio.models import Portfolio, Position
from portfolio.valuation import ZERO, Holding, Snapshot

_TYPE_WORDS = {"general": ["일반"], "isa": ["isa"], "pension": ["연금", "pension"], "irp": ["irp"]}
_NAMES_FOR_PRACTICE = {"paper", "practice", "모의", "모의투자", "모의계좌", "연습"}


def accounts(
    user: User, portfolio_id: int | None = None, account_type: str | None = None, name: str | None = None
) -> list[Portfolio]:
    """All real accounts, oldest first, unless some are asked for. Real and practice money never mix."""
    if portfolio_id is not None:
        return [portfolios.owned(user, portfolio_id)]
    return among(open_accounts(user), account_type, name)


def open_accounts(user: User) -> list[Portfolio]:
    return list(user.portfolios.filter(archived_at=None).order_by("pk"))


def among(
    owned: Sequence[Portfolio], account_type: str | None = None, name: str | None = None
) -> list[Portfolio]:
    """`accounts`, for a caller that has read the investor's accounts already."""
    found = [each for each in owned if _is_called(each, name)] if name else list(owned)
    if account_type:
        # An account whose type was never set may still say it in its name.
        named = [each for each in found if any(_is_called(each, word) for word in _TYPE_WORDS[account_type])]
        found = [each for each in found if each.account_type == account_type] or named
    if not found:
        detail = say(
            "You have no such account: {wanted}. Your accounts are {names}.",
            wanted=name or (account_type or "").upper(),
            names=", ".join(each.name for each in owned),
        )
        raise Refusal("no_such_account", detail)
    return [each for each in found if each.is_real] or [max(found, key=lambda each: each.active)]


def around(active: Portfolio) -> list[Portfolio]:
    """The accounts that risk is measured over: mine, unless the investor is busy in a practice account."""
    return [active] if not active.is_real and active.held_symbols() else accounts(active.user)


def for_stock(active: Portfolio, symbol: str) -> list[Portfolio]:
    """The accounts that research on a stock is about: `around`, or the real ones if only they hold it."""
    usual = around(active)
    if usual[0].is_real or symbol in held_symbols(usual):
        return usual
    real = accounts(active.user)
    return real if symbol in held_symbols(real) else usual


def held_symbols(accounts: Sequence[Portfolio]) -> list[str]:
    held = Position.objects.filter(portfolio__in=accounts, quantity__gt=0)
    return list(held.order_by("symbol").values_list("symbol", flat=True).distinct())


def snapshots(accounts: Sequence[Portfolio], view: MarketView) -> list[Snapshot]:
    """One for each account, with positions and prices read once for all."""
    positions = defaultdict(list)
    for position in Position.objects.filter(portfolio__in=accounts):
        positions[position.portfolio_id].append(position)
    view.prices({held.symbol for each in positions.values() for held in each if held.quantity})
    return [valuation.snapshot_of(account, positions[account.pk], view) for account in accounts]


def snapshot(accounts: Sequence[Portfolio], view: MarketView) -> Snapshot:
    return together(snapshots(accounts, view))


def together(parts: Sequence[Snapshot]) -> Snapshot:
    """A stock held in several accounts becomes one holding. `portfolio` is the first of them."""
    held: dict[str, Holding] = {}
    for holding in (holding for part in parts for holding in part.holdings):
        held[holding.symbol] = _joined(held[holding.symbol], holding) if holding.symbol in held else holding
    cash, realised = sum((part.cash for part in parts), ZERO), sum((part.realised for part in parts), ZERO)
    return Snapshot.of(parts[0].portfolio, parts[0].at, cash, held.values(), realised)


def able_to_sell(parts: Sequence[Snapshot], symbol: str, quantity: int) -> Portfolio | None:
    """An account that has that many free shares by itself: the active one, if it does."""
    able = (
        part.portfolio
        for part in parts
        if (held := part.holding(symbol)) and held.quantity - held.reserved >= quantity
    )
    return max(able, key=lambda account: account.active, default=None)


def _joined(one: Holding, other: Holding) -> Holding:
    return replace(
        one,
        quantity=one.quantity + other.quantity,
        cost=one.cost + other.cost,
        native_cost=one.native_cost + other.native_cost,
        reserved=one.reserved + other.reserved,
    )


def _is_called(account: Portfolio, name: str) -> bool:
    wanted = "".join(name.casefold().split())
    if wanted in _NAMES_FOR_PRACTICE:
        return not account.is_real
    return wanted in "".join(account.name.casefold().split())
