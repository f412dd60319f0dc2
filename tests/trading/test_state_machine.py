"""Random days of an investor's life, checked against a model that shares no arithmetic with the product."""

from collections import Counter
from dataclasses import dataclass
from datetime import date, datetime, timedelta
from fractions import Fraction
from math import floor
from random import Random

from hypothesis import HealthCheck, Phase, settings
from hypothesis import strategies as st
from hypothesis.stateful import (
    RuleBasedStateMachine,
    invariant,
    rule,
    run_state_machine_as_test,
)

from foundation.errors import Refusal
from hama import demo_clock
from hama.signup import sign_up
from market import clock, instruments, rules, sessions, store
from portfolio import portfolios
from tests.conftest import START
from tests.support import databases
from tests.support.jobs import run_jobs
from tests.support.trades import KODEX_200, SAMSUNG, price, propose
from trading import audit, decisions, execution
from trading.models import Fill, Order, Proposal

EXCHANGES = {SAMSUNG: "KRX", KODEX_200: "KRX", "NVDA": "US"}
ACTIONS = ["propose"] * 4 + ["approve"] * 4 + ["edit", "reject", "cancel", "move_the_clock", "move_the_clock"]
COMMISSION = {"KRX": Fraction(15, 100_000), "US": Fraction(25, 10_000)}


@dataclass
class Card:
    """What the model knows of one proposal, and of its order once it has one."""

    proposal: Proposal
    symbol: str
    side: str
    quantity: int
    limit: Fraction
    shown_price: Fraction
    shown_rate: Fraction
    expires: datetime
    status: str = "pending"
    order: str | None = None
    session: sessions.Session | None = None
    placed_at: datetime | None = None

    @property
    def live(self):
        return self.order in ("waiting", "open")

    @property
    def most(self):
        margin = Fraction(103, 100) if self.symbol == "NVDA" else 1
        value = floor(self.limit * self.quantity * self.shown_rate * margin)
        return value + floor(value * COMMISSION[EXCHANGES[self.symbol]])

    def accepts(self, price):
        return price <= self.limit if self.side == "BUY" else price >= self.limit


def quote(symbol, at):
    return Fraction(store.view(at).quote(symbol).price)


def rate(symbol, at):
    return quote("KRW=X", at) if symbol == "NVDA" else Fraction(1)


def in_band(symbol, limit, at):
    band = rules.price_band(instruments.get(symbol), store.view(at).base_price(symbol))
    return band is None or band[0] <= limit <= band[1]


class Trading(RuleBasedStateMachine):
    seen = Counter()
    # A purchase's stop or target makes cards too. tests/watches has the model of those.
    unmodelled = ("watch",)

    def __init__(self):
        super().__init__()
        clock.set_to(START)
        self.portfolio = portfolios.active(sign_up("investor", None))
        self.now, self.cash, self.shares, self.cards = START, 100_000_000, Counter(), []
        self.entries = {}

    def teardown(self):
        databases.empty_tables(keep_market=True)

    def fits(self, card):
        live = [other for other in self.cards if other.live and other.side == card.side]
        if card.side == "BUY":
            return card.most <= self.cash - sum(other.most for other in live)
        return card.quantity <= self.shares[card.symbol] - sum(
            o.quantity for o in live if o.symbol == card.symbol
        )

    def card_for(self, proposal, symbol, side, quantity, limit):
        prices = Fraction(limit), quote(symbol, self.now), rate(symbol, self.now)
        return Card(proposal, symbol, side, quantity, *prices, self.now + timedelta(hours=24))

    def offer(self, make, symbol, side, quantity, limit):
        """The product must make the proposal exactly when the model finds that it fits."""
        card = self.card_for(None, symbol, side, quantity, limit)
        possible = self.fits(card) and in_band(symbol, limit, self.now)
        try:
            card.proposal = make()
        except Refusal:
            assert not possible
            self.seen["refused"] += 1
            return False
        assert possible
        self.cards.append(card)
        return True

    def pick(self, index, prefer):
        """Mostly a card that the action suits, and sometimes any card."""
        suitable = [card for card in self.cards if prefer(card)]
        cards = suitable if suitable and index % 4 else self.cards
        return cards[index % len(cards)]

    # Bytes, since Hypothesis draws integers partly from the constants of whatever modules are loaded.
    @rule(chance=st.binary(min_size=13, max_size=13).map(Random))
    def act(self, chance):
        """One rule for all, since Hypothesis would leave out of each example some of the six."""
        index, action = chance.randrange(100), chance.choice(ACTIONS) if self.cards else "propose"
        if action == "propose":
            quantity, margin = chance.choice([1, 7, 40, 300, 700]), chance.choice([50, 10, 10, 0, -3, -100])
            self.propose(chance.choice(list(EXCHANGES)), chance.random() < 0.5, quantity, margin)
        elif action == "edit":
            self.edit(index, chance.choice([2, 55, 5000]))
        elif action == "move_the_clock":
            self.move_the_clock(chance.choice([1, 6, 14, 23, 49]))
        else:
            getattr(self, action)(index)

    def propose(self, symbol, selling, quantity, margin):
        if selling and +self.shares:
            symbol = sorted(+self.shares)[quantity % len(+self.shares)]
        side = "SELL" if selling and +self.shares else "BUY"
        limit = price(symbol) * (1000 + (margin if side == "BUY" else -margin)) / 1000
        limit = rules.floor_to_tick(instruments.get(symbol), limit)
        self.offer(
            lambda: propose(self.portfolio, side, quantity, symbol, limit), symbol, side, quantity, limit
        )

    def edit(self, index, quantity):
        card = self.pick(index, lambda card: card.status == "pending")

        def edited():
            return decisions.edit(card.proposal, [decisions.Change(card.symbol, quantity)])

        if card.status != "pending":
            assert is_refused(edited)
        elif self.offer(edited, card.symbol, card.side, quantity, card.proposal.legs.get().limit_price):
            card.status = "superseded"

    def reject(self, index):
        card = self.pick(index, lambda card: card.status == "pending")
        if card.status == "pending":
            card.status = "rejected"
        assert is_refused(lambda: decisions.reject(card.proposal)) == (card.status != "rejected")

    def approve(self, index):
        card, moved = self.pick(index, lambda card: card.status == "pending"), False
        if card.status == "pending":
            now = (
                quote(card.symbol, self.now) / card.shown_price,
                rate(card.symbol, self.now) / card.shown_rate,
            )
            moved = any(abs(ratio - 1) > Fraction(3, 100) for ratio in now)
            sound = not moved and self.fits(card) and in_band(card.symbol, card.limit, self.now)
            card.status = "approved" if sound else "withdrawn"
            if sound:
                card.order, card.session = "waiting", sessions.upcoming(EXCHANGES[card.symbol], self.now)
        assert is_refused(lambda: decisions.approve(card.proposal)) == (card.status != "approved")
        if moved:
            fresh = self.card_for(None, card.symbol, card.side, card.quantity, card.limit)
            if self.fits(fresh) and in_band(card.symbol, card.limit, self.now):
                fresh.proposal = Proposal.objects.get(replaces=card.proposal)
                self.cards.append(fresh)
        run_jobs()
        self.settle()

    def cancel(self, index):
        ordered = [card for card in self.cards if card.live] or [card for card in self.cards if card.order]
        if not ordered:
            return
        card = ordered[index % len(ordered)]
        if card.live:
            card.order = "cancelled"
        assert is_refused(lambda: execution.cancel(card.proposal.orders.get())) == (card.order != "cancelled")

    def move_the_clock(self, hours):
        self.now += timedelta(hours=hours)
        demo_clock.move_to(self.now, patience=0)
        for card in self.cards:
            if card.status == "pending" and card.expires <= self.now:
                card.status = "expired"
        self.settle()

    def settle(self):
        for card in self.cards:
            if card.order == "waiting" and card.session.opens <= self.now:
                card.placed_at = max(card.session.opens, Proposal.objects.get(pk=card.proposal.pk).decided_at)
                card.order = "open" if in_band(card.symbol, card.limit, card.placed_at) else "denied"
                if card.live and card.accepts(quote(card.symbol, card.placed_at)):
                    self.fill(card, quote(card.symbol, card.placed_at), card.placed_at)
            if card.order == "open" and card.session.closes <= self.now:
                day, card.order = store.view(card.session.closes).bars(card.symbol), "expired"
                if any(card.accepts(Fraction(str(round(extreme[-1], 4)))) for extreme in (day.low, day.high)):
                    self.fill(card, card.limit, card.session.closes)

    def fill(self, card, price, at):
        value = floor(price * card.quantity * rate(card.symbol, at))
        fee = floor(value * COMMISSION[EXCHANGES[card.symbol]])
        if card.side == "BUY":
            self.cash -= value + fee
            self.shares[card.symbol] += card.quantity
        else:
            tax_rate = Fraction(20 if card.session.day >= date(2025, 12, 29) else 15, 10_000)
            self.cash += value - fee - (floor(value * tax_rate) if card.symbol == SAMSUNG else 0)
            self.shares[card.symbol] -= card.quantity
        card.order = "filled"
        self.seen[f"{card.side} filled"] += 1

    @invariant()
    def each_proposal_and_order_is_where_the_model_has_it(self):
        stored = dict(
            Proposal.objects.filter(kind="trade")
            .exclude(origin__in=self.unmodelled)
            .values_list("pk", "status")
        )
        assert stored == {card.proposal.pk: card.status for card in self.cards}
        orders = [
            (o.proposal_id, o.status, o.symbol, o.side, o.quantity, o.limit_price, o.filled_quantity)
            for o in Order.objects.select_related("leg")
        ]
        assert sorted(orders) == sorted(
            (
                c.proposal.pk,
                c.order,
                c.symbol,
                c.side,
                c.quantity,
                c.limit,
                c.quantity * (c.order == "filled"),
            )
            for c in self.cards
            if c.status == "approved"
        )
        self.seen.update(
            {card.status for card in self.cards} | {f"order {card.order}" for card in self.cards}
        )

    @invariant()
    def the_money_is_the_models_to_the_won(self):
        self.portfolio.refresh_from_db()
        reserved = sum(card.most for card in self.cards if card.live and card.side == "BUY")
        assert (self.portfolio.cash, self.portfolio.reserved_cash) == (self.cash, reserved)
        assert reserved <= self.cash
        assert +Counter(dict(self.portfolio.positions.values_list("symbol", "quantity"))) == +self.shares
        assert audit.differences() == []

    @invariant()
    def each_fill_has_one_entry_and_one_event_and_entries_only_grow(self):
        filled = sum(card.order == "filled" for card in self.cards)
        events = self.portfolio.user.events.filter(type="order.updated", data__status="filled")
        entries = {row["id"]: row for row in self.portfolio.entries.values()}
        assert Fill.objects.count() == events.count() == len(entries) - 1 == filled
        assert all(entries[pk] == row for pk, row in self.entries.items())
        assert not any(isinstance(value, float) for row in entries.values() for value in row.values())
        self.entries = entries


def is_refused(action):
    try:
        action()
    except Refusal:
        return True
    return False


def test_any_sequence_of_actions_keeps_the_invariants(db):
    quick = settings(
        max_examples=7,
        stateful_step_count=45,
        derandomize=True,
        # Shrinking takes minutes, since each step runs real jobs.
        phases=[Phase.generate],
        deadline=None,
        suppress_health_check=list(HealthCheck),
    )
    databases.empty_tables(keep_market=True)
    run_state_machine_as_test(Trading, settings=quick)

    reached = {"BUY filled", "SELL filled", "refused", "superseded", "rejected", "expired", "order cancelled"}
    assert reached <= set(Trading.seen)
