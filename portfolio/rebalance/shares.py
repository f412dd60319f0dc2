"""From target weights to whole shares that can be paid for and that keep the rules."""

import math
from collections.abc import Mapping
from dataclasses import dataclass
from decimal import Decimal

from portfolio.limits import Rule, Weights

# A smaller difference is not worth an order, unless a rule needs it.
MIN_DRIFT = 0.02

# Shares to buy, or with a minus to sell.
Changes = dict[str, int]


@dataclass(frozen=True)
class Line:
    """One symbol in a plan. Amounts are won a share."""

    price: Decimal
    held: Decimal
    sellable: int
    buyable: bool
    # Fee and tax, as parts of the amount traded.
    buy_cost: float
    sell_cost: float
    # The worst that a fill can bring: at the limit price, with costs and a move in the exchange rate.
    most_paid: Decimal
    least_received: Decimal
    # The cash that it is traded against. Some accounts keep dollars apart.
    purse: str = "KRW"


@dataclass(frozen=True)
class Book:
    lines: Mapping[str, Line]
    total: Decimal
    free_cash: Mapping[str, Decimal]

    def share_weight(self, symbol: str) -> float:
        return float(self.lines[symbol].price / self.total)

    def weights(self, changes: Mapping[str, int]) -> dict[str, float]:
        """The weights that these changes leave, of a total that their costs have made smaller."""
        costs = 0.0
        for symbol, shares in changes.items():
            line = self.lines[symbol]
            costs += abs(shares) * float(line.price) * (line.buy_cost if shares > 0 else line.sell_cost)
        total = float(self.total) - costs
        return {
            symbol: float((line.held + changes.get(symbol, 0)) * line.price) / total
            for symbol, line in self.lines.items()
        }

    def unsellable(self) -> dict[str, float]:
        """The weights that no plan can go below."""
        return {
            symbol: float(line.held - line.sellable) * self.share_weight(symbol)
            for symbol, line in self.lines.items()
        }


def whole_shares(book: Book, target: Weights, rules: list[Rule]) -> Changes:
    current = book.weights({})
    changes = {symbol: _toward(book, symbol, current[symbol], target.get(symbol, 0)) for symbol in book.lines}
    _keep_rules(book, changes, target, rules)
    for purse in book.free_cash:
        _cut_to_funds(book, changes, purse)
    return {
        symbol: shares
        for symbol, shares in changes.items()
        if shares < 0 or shares * book.share_weight(symbol) >= MIN_DRIFT
    }


def _toward(book: Book, symbol: str, weight: float, target: float) -> int:
    """Rounds toward doing less, so that planning again finds nothing to undo."""
    line = book.lines[symbol]
    if abs(target - weight) < MIN_DRIFT:
        return 0
    shares = int((target - weight) / book.share_weight(symbol))
    if target > weight:
        return shares if line.buyable else 0
    if target < MIN_DRIFT / 2:
        return -line.sellable
    return max(shares, -line.sellable) if -shares * book.share_weight(symbol) >= MIN_DRIFT else 0


def _keep_rules(book: Book, changes: Changes, target: Weights, rules: list[Rule]) -> None:
    """Buy less and sell more until each rule holds, or has nothing left that may be sold."""
    # Names go first, since dropping one may be all that a ceiling on weight needs.
    rules = sorted(rules, key=lambda rule: (not rule.counts, len(rule.members)))
    while True:
        weights = book.weights(changes)
        cuts = (
            (_drop_a_name if rule.counts else _trim)(book, changes, rule, weights, target)
            for rule in rules
            if rule.broken_by(weights)
        )
        if not (cut := next(filter(None, cuts), None)):
            return
        symbol, shares = cut
        changes[symbol] -= shares


def _drop_a_name(
    book: Book, changes: Changes, rule: Rule, weights: Weights, target: Weights
) -> tuple[str, int] | None:
    droppable = [each for each in rule.held(weights) if book.lines[each].sellable == book.lines[each].held]
    if not droppable:
        return None
    symbol = min(droppable, key=lambda each: (target.get(each, 0), weights[each]))
    return symbol, book.lines[symbol].sellable + changes[symbol]


def _trim(
    book: Book, changes: Changes, rule: Rule, weights: Weights, target: Weights
) -> tuple[str, int] | None:
    spare = {symbol: book.lines[symbol].sellable + changes[symbol] for symbol in rule.members}
    over = {symbol: weights[symbol] - target.get(symbol, 0) for symbol in rule.members if spare[symbol] > 0}
    if not over:
        return None
    # Buying less is free, and an order that is already there is better than one more.
    symbol = max(over, key=lambda each: (changes[each] > 0, changes[each] < 0, over[each]))
    excess = min(rule.value(weights) - rule.aim, max(over[symbol], MIN_DRIFT))
    shares = math.ceil(excess / book.share_weight(symbol))
    return symbol, min(shares, changes[symbol] if changes[symbol] > 0 else spare[symbol])


def _cut_to_funds(book: Book, changes: Changes, purse: str) -> None:
    """Scale the purchases to what the cash and the sales pay for, should every order fill at its worst."""
    lines = book.lines
    drawing = {symbol: shares for symbol, shares in changes.items() if lines[symbol].purse == purse}
    funds = book.free_cash[purse] - sum(
        n * lines[each].least_received for each, n in drawing.items() if n < 0
    )
    purchases = {symbol: shares for symbol, shares in drawing.items() if shares > 0}
    wanted = sum(shares * lines[symbol].most_paid for symbol, shares in purchases.items())
    # Dear shares first: the cheap ones can then take up what rounding leaves.
    for symbol in sorted(purchases, key=lambda each: -lines[each].price):
        cost = lines[symbol].most_paid
        fair = round(purchases[symbol] * min(Decimal(1), funds / wanted))
        changes[symbol] = max(0, min(fair, int(funds // cost)))
        funds -= changes[symbol] * cost
        wanted -= purchases[symbol] * cost
