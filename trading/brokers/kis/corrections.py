"""Entries that bring the ledger in line with KIS. What no trade explains pauses Pilot."""

import uuid
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from datetime import datetime
from decimal import Decimal

from accounts import events
from foundation.words import money, say, shares
from market import instruments
from market.errors import MarketError
from market.models import Instrument
from market.store import MarketView
from portfolio import actions, costs, late_trades, ledger
from portfolio.ledger import Kind, Posting
from portfolio.models import Portfolio, Position
from portfolio.rounding import to_won
from trading import orders
from trading.brokers.kis import splits
from trading.brokers.kis.models import KisAccount
from trading.brokers.kis.service import Balance, Held, Listed, Service

PAUSED = "unexplained_difference"
# HAMA's fees are estimates, so cash may be out by this much with nothing amiss.
ROUNDING = {"KRW": Decimal(1000), "USD": Decimal(1)}


class Corrections:
    """The entries for one reading of a service. The first takes the account as it finds it."""

    def __init__(self, account: KisAccount, service: Service, portfolio: Portfolio, view: MarketView) -> None:
        self.account, self.service, self.portfolio, self.view = account, service, portfolio, view
        self.first = account.read_at(service.exchange) is None
        self.unexplained: list[str] = []
        self.unlisted: set[str] = set()
        self.awaited: list[str] = []

    def add_outside_trades(self, listed: list[Listed]) -> None:
        # Purchases first, so that shares bought and sold between two readings are there to sell.
        for row in sorted(
            (row for row in listed if row.filled_quantity), key=lambda row: (row.day, row.side)
        ):
            seen = self.account.outside_orders.get_or_create(key=row.key)[0]
            quantity, amount = (
                row.filled_quantity - seen.filled_quantity,
                row.filled_amount - seen.filled_amount,
            )
            if quantity <= 0:
                continue
            if not self.first and (instrument := self._instrument(row.code)):
                self._book_trade(instrument, row, Decimal(quantity), amount)
            seen.filled_quantity, seen.filled_amount = row.filled_quantity, row.filled_amount
            seen.save()

    def _book_trade(self, instrument: Instrument, row: Listed, quantity: Decimal, amount: Decimal) -> None:
        symbol = instrument.symbol
        at = min(row.placed_at, self.view.at)
        actions.apply_splits(self.portfolio, symbol, self.view)
        if row.side == costs.SELL:
            # Shares that came and went between two readings have no known cost. Their cash is a difference.
            gone = late_trades.in_todays_shares(self.portfolio, symbol, quantity, row.day)
            known = self._free_up(symbol, gone)
            quantity, amount = quantity * known / gone, amount * known / gone
            if not known:
                return
        posting = self._posting(
            Kind.BUY if row.side == costs.BUY else Kind.SELL, instrument, quantity, amount, at
        )
        value = to_won(amount * posting.fx_rate)
        charges = {
            "fee": costs.fee(instrument, value),
            "tax": costs.tax(instrument, row.side, value, row.day),
        }
        ledger.book(self.portfolio, [replace(posting, source="broker_app", day=row.day, **charges)])  # type: ignore[arg-type]
        # A purchase may be the first of its stock, and so bring a split with it.
        actions.apply_splits(self.portfolio, symbol, self.view)
        trade = {"symbol": instrument.symbol, "side": row.side, "quantity": int(quantity)}
        events.record(self.portfolio.user_id, "broker.outside_trade", portfolio_id=self.portfolio.pk, **trade)

    def match_holdings(self, balance: Balance) -> None:
        ledger.book(self.portfolio, list(self._differences(balance)))

    def _differences(self, balance: Balance) -> Iterator[Posting]:
        theirs = {
            i.symbol: held
            for held in balance.holdings
            if held.quantity and (i := self._instrument(held.code))
        }
        ours = {position.symbol: position for position in self.portfolio.positions.filter(quantity__gt=0)}
        for symbol, instrument in instruments.get_many(sorted({*theirs, *ours})).items():
            held, position = theirs.get(symbol), ours.get(symbol)
            change = (held.quantity if held else 0) - (position.quantity if position else Decimal(0))
            if instrument.currency != self.service.currency or not change:
                continue
            if position and splits.is_awaited(position, change, self.view):
                self.awaited.append(instrument.label)
            else:
                yield self._difference(instrument, position, held, change)

    def _difference(
        self, instrument: Instrument, position: Position | None, held: Held | None, change: Decimal
    ) -> Posting:
        if change < 0:
            self._free_up(instrument.symbol, -change)
        if position and held and splits.is_published(position, held, self.view):
            return self._posting(Kind.SPLIT, instrument, change, Decimal(0))
        self.unexplained.append(f"{instrument.label} {'+' if change > 0 else ''}{shares(change)}")
        if position and held and splits.kept_its_cost(position, held):
            return self._posting(Kind.SPLIT, instrument, change, Decimal(0))
        if held and change > 0:
            cost = max(held.cost - (position.native_cost if position else 0), Decimal(0))
            return self._posting(Kind.TRANSFER_IN, instrument, change, cost)
        return self._posting(Kind.TRANSFER_OUT, instrument, -change, Decimal(0))

    def _free_up(self, symbol: str, gone: Decimal) -> Decimal:
        return orders.free_up(self.portfolio, symbol, gone, self.view.at)

    def match_cash(self, cash: Decimal) -> None:
        currency = self.service.currency
        in_dollars = currency == "USD"
        change = cash - (self.portfolio.dollars if in_dollars else self.portfolio.cash)
        if not change:
            return
        if abs(change) > ROUNDING[currency]:
            self.unexplained.append(money(change, currency, signed=True))
        kind, rate = (
            Kind.DEPOSIT if change > 0 else Kind.WITHDRAWAL,
            self.view.usd_krw().price if in_dollars else Decimal(1),
        )
        posting = Posting(
            kind,
            f"kis:{uuid.uuid4()}",
            amount=abs(change),
            currency=currency,
            fx_rate=rate,
            source=actions.FROM_BALANCE,
        )
        ledger.book(self.portfolio, [posting])

    def finish(self, now: datetime) -> None:
        self.account.reconciled_at, self.account.desks_read_at[self.service.exchange] = now, now.isoformat()
        self.account.save(update_fields=["reconciled_at", "desks_read_at"])
        if self.unexplained and not self.first:
            self._pause_pilot()
            text = say(
                "{portfolio} differed from KIS by {differences}. It now follows KIS, and Pilot is paused.",
                portfolio=self.portfolio.name,
                differences=", ".join(self.unexplained),
            )
            events.record(
                self.portfolio.user_id,
                "alert",
                kind=PAUSED,
                text=text,
                portfolio_id=self.portfolio.pk,
                page="broker_keys",
                at=self.view.at,
            )

    def remarks(self) -> Iterator[str]:
        if self.awaited:
            yield say(
                "KIS has yet to show the split of {names}, which HAMA counts.", names=", ".join(self.awaited)
            )
        if self.unlisted:
            yield say("Not in the listing, and so left out: {codes}", codes=", ".join(sorted(self.unlisted)))

    def _pause_pilot(self) -> None:
        if self.portfolio.pilot_paused != PAUSED:
            KisAccount.objects.filter(pk=self.account.pk).update(earlier_pause=self.portfolio.pilot_paused)
            Portfolio.objects.filter(pk=self.portfolio.pk).update(pilot_paused=PAUSED)

    def _posting(
        self,
        kind: str,
        instrument: Instrument,
        quantity: Decimal,
        amount: Decimal,
        at: datetime | None = None,
    ) -> Posting:
        rate = costs.fx_rate(instrument, self.view.as_of(at) if at else self.view)
        key = f"kis:{uuid.uuid4()}"
        return Posting(
            kind,
            key,
            instrument.symbol,
            quantity,
            amount,
            instrument.currency,
            rate,
            at=at,
            source=actions.FROM_BALANCE,
        )

    def _instrument(self, code: str) -> Instrument | None:
        with suppress(MarketError):
            instrument = instruments.resolve(code.replace("/", "-"))
            # A US ticker may also be a Korean company's name, as KT is.
            if instrument.code.replace("-", "/") == code:
                return instrument
        self.unlisted.add(code)
        return None
