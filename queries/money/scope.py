"""The accounts that a question is about, and the words that all of these answers share."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from decimal import Decimal
from functools import cached_property
from typing import Any, Literal

from django.utils.translation import gettext as _
from pydantic import Field

from foundation.errors import Refusal
from foundation.words import Number, percent, say, short_won
from market import instruments, sectors
from market.models import Instrument
from market.store import USD_KRW, MarketView
from portfolio import mine, valuation
from portfolio.models import Portfolio, Position
from portfolio.records import stored
from portfolio.records.record import Kind
from portfolio.records.replay import Replay, Step
from portfolio.valuation import ZERO, Holding, Snapshot
from queries.arguments import Arguments, Market
from queries.context import Context
from queries.results import Next, cite

MOST_NAMED = 3


class AccountArguments(Arguments):
    portfolio_id: int | None = Field(None, ge=1, lt=2**63, description="One account; else all real ones")
    account_type: Literal["general", "isa", "pension", "irp"] | None = None
    account: str | None = Field(None, max_length=60, description="Part of an account's name, or paper")


@dataclass
class Scope:
    accounts: list[Portfolio]
    context: Context
    # The arguments that chose the accounts, for the next questions.
    chosen_by: dict[str, Any]

    @classmethod
    def of(cls, arguments: AccountArguments, context: Context, also: Iterable[str] = ()) -> "Scope":
        """Fetches the prices of what the accounts hold, and of `also`."""
        user = context.user
        accounts = mine.accounts(user, arguments.portfolio_id, arguments.account_type, arguments.account)
        chosen_by = arguments.model_dump(include=set(AccountArguments.model_fields), exclude_none=True)
        context.fetch([*mine.held_symbols(accounts), *also, USD_KRW])
        return cls(accounts, context, chosen_by)

    @property
    def view(self) -> MarketView:
        return self.context.view

    @cached_property
    def replays(self) -> list[tuple[Portfolio, Replay]]:
        replayed = stored.replayed_many(self.accounts)
        return [(account, replayed[account.pk]) for account in self.accounts]

    @cached_property
    def parts(self) -> list[Snapshot]:
        """Each account as it stood at the view's time."""
        today = self.context.today
        if all(not replay.steps or replay.steps[-1].record.day <= today for _account, replay in self.replays):
            return mine.snapshots(self.accounts, self.view)
        return [self._earlier(account, replay) for account, replay in self.replays]

    @cached_property
    def whole(self) -> Snapshot:
        return mine.together(self.parts)

    @cached_property
    def steps(self) -> list[Step]:
        """Of all the accounts, up to today, oldest first."""
        today = self.context.today
        every = (step for _a, replay in self.replays for step in replay.steps if step.record.day <= today)
        return sorted(every, key=lambda step: step.record.day)

    @cached_property
    def paid_in(self) -> Decimal | None:
        """Less what was taken out. Unknown if shares came or went with no trade, or if one has no price."""
        moved = (step.record.kind for step in self.steps if step.quantity and step.ratio == 1)
        if self.whole.unpriced or set(moved) - {Kind.BUY, Kind.SELL}:
            return None
        return total(step.paid_in for step in self.steps)

    @property
    def label(self) -> str:
        if len(self.accounts) > MOST_NAMED:
            return say("{count} accounts", count=len(self.accounts))
        names = ", ".join(account.name for account in self.accounts)
        return names if self.accounts[0].is_real else say("{name} (practice money)", name=names)

    @property
    def subject(self) -> str:
        """What a sentence calls them."""
        return _("your portfolio") if len(self.accounts) > 1 and not self.chosen_by else self.label

    def read_prices(self, also: Iterable[str] = ()) -> None:
        """Read at once the prices that a page will ask for one by one."""
        held = (symbol for _a, replay in self.replays for symbol in replay.holdings if replay.held(symbol))
        self.view.prices([*held, *also, USD_KRW])

    def understood(self, *more: str) -> str:
        return " · ".join(filter(None, [self.label, *more]))

    def holders(self, symbol: str) -> list[tuple[Snapshot, Holding]]:
        return [(part, held) for part in self.parts if (held := part.holding(symbol))]

    def ask(self, label: str, query: str, **arguments: Any) -> Next:
        return Next(label, query, self.chosen_by | arguments)

    def sources(self, symbols: Iterable[str]) -> list[dict[str, str]]:
        prices = (each.source for each in self.view.prices(symbols).values())
        return [*cite(_("Trades and balances"), ["ledger"]), *cite(_("Prices"), prices)]

    def _earlier(self, account: Portfolio, replay: Replay) -> Snapshot:
        steps = [step for step in replay.steps if step.record.day <= self.context.today]
        positions = {step.symbol: Position(portfolio=account, symbol=step.symbol) for step in steps}
        for step in steps:
            held = positions[step.symbol]
            held.quantity += step.quantity
            held.cost += step.cost
            held.native_cost += step.native_cost
            held.realised += step.realised
        then = Portfolio(cash=total(s.cash for s in steps), dollars=total(s.dollars for s in steps))
        return replace(valuation.snapshot_of(then, list(positions.values()), self.view), portfolio=account)


def total(amounts: Iterable[Decimal | None]) -> Decimal:
    """The sum of those that are known."""
    return sum((amount for amount in amounts if amount is not None), ZERO)


def ratio(part: Decimal | None, whole: Decimal | None) -> float | None:
    return float(part / whole) if part is not None and whole and whole > 0 else None


def total_against_paid_in(scope: Scope) -> Iterator[str]:
    if scope.paid_in and scope.paid_in > 0 and (gain := scope.whole.total_value - scope.paid_in):
        yield say(
            "You have paid in {paid}, less withdrawals, so all told you have {outcome}.",
            paid=short_won(scope.paid_in),
            outcome=outcome(gain, ratio(gain, scope.paid_in)),
        )


def is_among(instrument: Instrument, symbols: Sequence[str], market: Market | None) -> bool:
    in_market = market is None or (instrument.currency == "KRW") == (market == "KRX")
    return in_market and (not symbols or instrument.symbol in symbols)


def selection_label(symbols: Sequence[str], market: Market | None) -> str:
    if symbols:
        return names_of(instruments.get_many(symbols).values())
    return {"KRX": _("Korean stocks"), "US": _("US stocks"), None: ""}[market]


def sector_named(words: str | None) -> sectors.Group | None:
    if words and not sectors.find_group(words):
        raise Refusal("unknown_sector", say("I know no sector or industry called “{name}”.", name=words))
    return sectors.find_group(words) if words else None


def sector_label(group: sectors.Group | None) -> str:
    if group is None:
        return ""
    return sectors.sector_label(group[1]) if group[0] == "sector" else sectors.industry_label(group[1])


def without_label(symbols: Sequence[str]) -> str:
    return say("without {names}", names=selection_label(symbols, None)) if symbols else ""


def names_of(stocks: Iterable[Instrument]) -> str:
    names = list(dict.fromkeys(stock.label for stock in stocks))
    if len(names) <= MOST_NAMED + 1:
        return ", ".join(names)
    return say("{names} and {count} more", names=", ".join(names[:MOST_NAMED]), count=len(names) - MOST_NAMED)


def outcome(gain: Number, rate: float | None = None, places: int = 1) -> str:
    """As a noun: "a gain of ₩1.2M (+3.4%)"."""
    amount = short_won(abs(Decimal(str(gain))))
    # A time-weighted rate can point the other way than the money, and beside it would only confuse.
    if rate is not None and (rate < 0) == (gain < 0):
        amount = say("{amount} ({rate})", amount=amount, rate=percent(rate, places, signed=True))
    return say("a loss of {amount}", amount=amount) if gain < 0 else say("a gain of {amount}", amount=amount)


def signed(amount: Number) -> str:
    return short_won(amount, signed=True)


def price_gaps(holdings: Sequence[Holding]) -> list[str]:
    gaps = []
    if unpriced := [held.instrument for held in holdings if held.value is None]:
        gaps.append(say("{name} has no price, so it is left out of the total.", name=names_of(unpriced)))
    if stale := [held.instrument for held in holdings if held.quote and held.quote.stale]:
        gaps.append(say("The price of {name} is old: I could not get a newer one.", name=names_of(stale)))
    return gaps
