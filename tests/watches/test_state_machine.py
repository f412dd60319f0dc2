"""The trading machine with stops, lots, the stop switch and standing orders."""

from collections import Counter
from dataclasses import dataclass, field
from datetime import date, timedelta
from decimal import Decimal
from fractions import Fraction
from random import Random

from hypothesis import HealthCheck, Phase, settings
from hypothesis import strategies as st
from hypothesis.stateful import invariant, rule, run_state_machine_as_test

from accounts import profiles
from foundation.errors import Refusal
from market import instruments, rules, sessions, store
from tests.support import databases
from tests.support.jobs import run_jobs
from tests.support.trades import price
from tests.trading import test_state_machine as trading
from tests.trading.test_state_machine import EXCHANGES, is_refused, quote
from trading import decisions, execution
from trading.models import Proposal
from watches import checks, watches
from watches.models import StandingOrder, Watch
from watches.standing import cards, orders


class Protecting(trading.Trading):
    """The model takes in the cards that watches make, once it has found each to be called for."""

    seen = Counter()
    unmodelled = ()
    actions = ["buy_a_lot"] * 3 + ["set_a_stop"] * 5 + ["move"] * 6 + ["answer"] + ["sell", "switch"]

    def __init__(self):
        super().__init__()
        self.user, self.halted, self.steps = self.portfolio.user, False, 0
        # By symbol: the whole holding's stop, the purchases that it replaced, and until when it may rest.
        self.promised, self.replaced, self.excused = {}, set(), {}

    @rule(seed=st.binary(min_size=13, max_size=13))
    def act(self, seed):
        # Hypothesis often repeats a seed, which by itself would repeat the action.
        self.steps += 1
        chance = Random(f"{seed} {self.steps}")
        getattr(self, chance.choice(self.actions) if +self.shares else "buy_a_lot")(chance)
        self.catch_up()

    def fits(self, card):
        return not self.halted and super().fits(card)

    def place(self, symbol, selling, quantity, margin):
        count = len(self.cards)
        self.propose(symbol, selling, quantity, margin)
        if len(self.cards) > count:
            self.approve(self.index_of(self.cards[-1]))

    def index_of(self, card):
        """A multiple of four makes `pick` choose among all cards."""
        self.cards.insert(0, self.cards.pop(self.cards.index(card)))
        return 0

    def buy_a_lot(self, chance):
        if self.halted:
            self.switch(chance)
        self.place(chance.choice(list(EXCHANGES)), False, chance.choice([3, 10, 25]), 10)

    def sell(self, chance):
        self.place(None, True, chance.choice([1, 3, 10]), chance.choice([10, -80]))

    def set_a_stop(self, chance):
        symbol = chance.choice(sorted(+self.shares))
        instrument = instruments.get(symbol)
        stop = rules.floor_to_tick(
            instrument, price(symbol) * Decimal(chance.choice(["0.999", "0.999", "0.99", "0.9"]))
        )
        whole = self.user.watches.filter(symbol=symbol, status="active", purchase=None, order=None).first()
        if whole and chance.random() < 0.5:
            watches.change(whole, stop, None)
            self.seen["stop changed"] += 1
        else:
            watches.add(self.user, instrument, stop, protects=self.portfolio)
        if self.promised.get(symbol) != stop:
            self.replaced |= {c.proposal.pk for c in self.cards if c.symbol == symbol and c.order == "filled"}
        self.promised[symbol] = stop

    def switch(self, chance):
        self.halted = not self.halted
        profiles.update(self.user.profile, trading_halted=self.halted)
        execution.settle(self.portfolio.pk)
        for card in self.cards:
            if self.halted and card.live:
                card.order = "cancelled"
        self.seen["switched"] += 1

    def move(self, chance):
        self.move_the_clock(chance.choice([1, 6, 14, 24, 24, 48]))
        self.catch_up()
        if self.halted:
            self.switch(chance)
        elif chance.random() < 0.8:
            self.answer(chance)

    def answer(self, chance):
        waiting = [card for card in self.cards if card.status == "pending"]
        if not waiting:
            return
        card = chance.choice(waiting)
        if chance.random() < 0.15:
            self.reject(self.index_of(card))
            if Watch.objects.filter(run=card.proposal.run_id, purchase=None, status="selling").exists():
                self.promised.pop(card.symbol, None)
        elif not is_refused(lambda: decisions.approve(card.proposal)):
            assert not self.halted
            named = card.proposal.legs.get().limit_was_named
            assert named or card.side == "BUY" or card.accepts(quote(card.symbol, self.now))
            self.approved(card)
        elif not card.proposal.pending:
            card.status = "withdrawn"
            self.excuse(card.symbol)

    def approved(self, card):
        assert self.fits(card)
        card.status, card.order = "approved", "waiting"
        card.session = sessions.upcoming(EXCHANGES[card.symbol], self.now)

    def excuse(self, symbol):
        self.excused[symbol] = sessions.next_open(EXCHANGES[symbol], self.now)

    def catch_up(self):
        """A round and the worker's jobs, as they follow within seconds of anything that an investor does."""
        for _ in range(2):
            run_jobs()
            self.take_in()
            checks.check_prices()
        run_jobs()
        self.take_in()

    def take_in(self):
        self.settle()
        known = {card.proposal.pk: card for card in self.cards}
        for proposal in Proposal.objects.filter(origin="watch", kind="trade").order_by("recorded_at"):
            card = known.get(proposal.pk) or self.adopt(proposal)
            if card.status == "pending" and proposal.status == "withdrawn":
                card.status = "withdrawn"
            if card.order == "open" and proposal.orders.get().status == "cancelled":
                assert not card.accepts(quote(card.symbol, self.now))
                card.order = "cancelled"
        self.settle()

    def adopt(self, proposal):
        leg = proposal.legs.get()
        card = self.card_for(proposal, leg.symbol, leg.side, leg.quantity, leg.limit_price)
        self.require_called_for(card)
        self.cards.append(card)
        if proposal.decided_by == "policy":
            self.approved(card)
        return card

    def require_called_for(self, card):
        assert not self.halted
        fired = Watch.objects.filter(run=card.proposal.run_id).exclude(below=None)
        for stop in () if card.proposal.replaces_id else fired:
            if stop.purchase:
                assert stop.purchase.proposal_id not in self.replaced
                continue
            tied_up = sum(
                c.quantity for c in self.cards if c.live and (c.symbol, c.side) == (card.symbol, "SELL")
            )
            assert (stop.below, card.quantity) == (
                self.promised[card.symbol],
                self.shares[card.symbol] - tied_up,
            )
            self.seen["stop fired"] += 1

    def fill(self, card, price, at):
        super().fill(card, price, at)
        if card.proposal.origin == "watch":
            self.seen[f"watch's {card.side} filled"] += 1

    @invariant()
    def a_holding_said_to_be_protected_is_protected_whole(self):
        self.promised = {symbol: stop for symbol, stop in self.promised.items() if self.shares[symbol]}
        for symbol, stop in self.promised.items():
            whole = self.user.watches.filter(symbol=symbol, purchase=None, status__in=Watch.LIVE)
            assert [watch.below for watch in whole.exclude(protects=None).exclude(below=None)] == [stop]
            trades_now = sessions.current(EXCHANGES[symbol], self.now) and not self.halted
            if (
                trades_now
                and quote(symbol, self.now) <= Fraction(stop)
                and self.excused.get(symbol, self.now) <= self.now
            ):
                sales = [c for c in self.cards if (c.symbol, c.side) == (symbol, "SELL")]
                assert any(card.live or card.status == "pending" for card in sales)


@dataclass
class Shown:
    """What a standing order's card showed, and the cards that have come of it."""

    terms: dict
    most: dict
    order: StandingOrder
    paused: bool = False
    cards: list = field(default_factory=list)


class Standing(Protecting):
    """No order exceeds what a standing order's card showed, comes while it is paused, or comes twice."""

    seen = Counter()
    actions = (
        ["set_one"] * 5
        + ["move"] * 7
        + ["change_one", "pause_one"] * 2
        + ["buy_a_lot", "set_a_stop", "switch"]
    )

    def __init__(self):
        super().__init__()
        # By the id of the card, and the latest by the id of the order.
        self.shown, self.standing = {}, {}

    def set_one(self, chance):
        symbol = chance.choice(sorted(+self.shares))
        size, near = {"quantity": chance.choice([1, 2, 3])}, Decimal(chance.choice(["0.002", "0.01"]))
        terms = chance.choice(
            [
                {"action": "buy", "change": -near, **size},
                {"action": "buy", "change": near, "amount": 900_000},
                {"action": "sell", "trail": near, "fraction": "0.5"},
                {"action": "sell", "steps": [{"change": near * n, "quantity": 1} for n in (1, 2)]},
                {"action": "sell", "measure": "day_change", "below": -near, "at_close": True, **size},
                {"action": "buy", "every": "day", "times": 3, "amount": 600_000},
            ]
        )
        terms |= {"symbol": symbol, "without_asking": chance.random() < 0.7}
        if chance.random() < 0.3:
            terms["ends_on"] = self.now.date() + timedelta(days=4)
        self.start(lambda: cards.propose(cards.read(terms), self.portfolio))

    def change_one(self, chance):
        if live := list(self.user.standing_orders.filter(status__in=StandingOrder.LIVE).order_by("pk")):
            order, changes = chance.choice(live), {"ends_on": self.now.date() + timedelta(days=9)}
            left = orders.remaining(order, store.view())
            changes |= {} if left.steps else {"quantity": chance.choice([1, 2])}
            self.seen["edited"] += self.start(
                lambda: cards.propose(cards.revised(left, changes), self.portfolio, replaces=order)
            )

    def start(self, make):
        try:
            card = decisions.approve(make())
        except Refusal:
            return False
        order = card.standing_order
        paused = order.pk in self.standing and self.standing[order.pk].paused
        self.shown[str(card.pk)] = Shown(card.advice["terms"], card.advice["most"], order, paused)
        self.standing[order.pk] = self.shown[str(card.pk)]
        return True

    def pause_one(self, chance):
        if self.standing:
            shown = self.standing[chance.choice(sorted(self.standing))]
            if not is_refused(lambda: (orders.resume if shown.paused else orders.pause)(shown.order)):
                shown.paused = not shown.paused
                self.seen["paused"] += 1

    def require_called_for(self, card):
        if not (shown := self.shown.get(card.proposal.advice.get("authority"))):
            return super().require_called_for(card)
        terms, buys = shown.terms, card.side == "BUY"
        assert (card.symbol, card.side.lower()) == (terms["symbol"], terms["action"])
        if not card.proposal.replaces_id:
            assert shown is self.standing[shown.order.pk] and not (self.halted or shown.paused)
            assert sessions.local_day(EXCHANGES[card.symbol], self.now) <= date.fromisoformat(
                terms["ends_on"]
            ) or ("every" in terms and card.proposal.pending)
        if card.proposal.decided_by == "policy":
            worst = Fraction(terms["worst_price"])
            assert terms["without_asking"] and (card.limit <= worst if buys else card.limit >= worst)
            self.seen["placed without asking"] += 1
        shown.cards.append(card)
        return None

    @invariant()
    def no_order_exceeds_what_its_card_showed(self):
        for shown in self.shown.values():
            counted = [c for c in shown.cards if c.status == "pending" or c.live or c.order == "filled"]
            assert len(counted) <= shown.most["orders"]
            if shown.most["shares"]:
                assert sum(card.quantity for card in counted) <= shown.most["shares"]
            if shown.most["amount"]:
                in_won = shown.most["currency"] == "KRW"
                spent = sum(card.most if in_won else card.limit * card.quantity for card in counted)
                assert spent <= Fraction(shown.most["amount"])


def run(machine, examples, steps):
    quick = settings(
        max_examples=examples,
        stateful_step_count=steps,
        derandomize=True,
        phases=[Phase.generate],
        deadline=None,
        suppress_health_check=list(HealthCheck),
    )
    databases.empty_tables(keep_market=True)
    run_state_machine_as_test(machine, settings=quick)
    return set(+machine.seen)


def test_any_sequence_of_stops_lots_and_switches_leaves_a_protected_holding_protected(db):
    assert {"stop changed", "stop fired", "switched", "watch's SELL filled"} <= run(Protecting, 3, 25)


def test_any_sequence_of_standing_orders_stays_within_their_cards(db):
    reached = {"edited", "paused", "placed without asking", "watch's BUY filled", "watch's SELL filled"}
    assert reached <= run(Standing, 2, 30)
