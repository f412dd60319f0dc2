"""A random history, and what it must come to. Exact fractions, and none of the product's arithmetic."""

from collections import defaultdict
from dataclasses import dataclass, field
from datetime import date
from decimal import Decimal
from fractions import Fraction


@dataclass
class Event:
    kind: str
    day: date
    account: int
    symbol: str = ""
    quantity: Decimal = Decimal(0)
    # Of a share; for a dividend or a deposit, the amount; for a split, its ratio.
    price: Decimal = Decimal(0)
    rate: Decimal = Decimal(1)
    fee: int = 0
    # A file of trades says nothing of cash.
    moves_cash: bool = True


@dataclass
class Stock:
    quantity: Fraction = Fraction(0)
    cost: Fraction = Fraction(0)
    fees: Fraction = Fraction(0)
    realised: Fraction = Fraction(0)
    taxed: Fraction = Fraction(0)
    # Day and quantity, oldest first.
    lots: list = field(default_factory=list)

    def remove(self, quantity):
        part, left, lots = quantity / self.quantity, quantity, []
        gone = Stock(quantity, self.cost * part, self.fees * part, lots=lots)
        self.quantity, self.cost, self.fees = (
            self.quantity - quantity,
            self.cost - gone.cost,
            self.fees - gone.fees,
        )
        while left:
            day, held = self.lots.pop(0)
            lots.append((day, min(held, left)))
            if held > left:
                self.lots.insert(0, (day, held - left))
            left -= lots[-1][1]
        return gone

    def receive(self, other):
        self.quantity, self.cost, self.fees = (
            self.quantity + other.quantity,
            self.cost + other.cost,
            self.fees + other.fees,
        )
        self.lots = sorted(self.lots + other.lots, key=lambda lot: lot[0])


class Model:
    def __init__(self, events=()):
        self.stocks, self.cash, self.sold_lots = defaultdict(Stock), defaultdict(Fraction), defaultdict(list)
        for event in sorted(events, key=lambda event: event.day):
            self.apply(event)

    def apply(self, event):
        quantity, price = Fraction(event.quantity), Fraction(event.price)
        value, cash = price * (quantity or 1) * Fraction(event.rate), 0
        stock = self.stocks[event.account, event.symbol] if event.symbol else None
        match event.kind:
            case "buy":
                stock.receive(Stock(quantity, value, event.fee, lots=[(event.day, quantity)]))
                stock.realised -= event.fee
                cash = -value - event.fee
            case "sell":
                gone, cash = stock.remove(quantity), value - event.fee
                stock.realised += cash - gone.cost
                stock.taxed += cash - gone.cost - gone.fees
                self.sold_lots[event.account].append(gone.lots)
            case "dividend":
                stock.realised += value
                cash = value
            case "deposit":
                cash = value
            case "transfer":
                self.stocks[1 - event.account, event.symbol].receive(stock.remove(quantity))
            case "split":
                for each in (self.stocks[0, event.symbol], self.stocks[1, event.symbol]):
                    each.quantity *= price
                    each.lots = [(day, held * price) for day, held in each.lots]
        if event.moves_cash:
            self.cash[event.account] = max(self.cash[event.account] + cash, 0)


def random_history(chance, days, symbols, price_on, rate_on):
    """One event on each of `days`, in two accounts. `price_on` gives a price in today's shares."""
    splits = {
        days[len(days) // 3]: (symbols[0], 10),
        days[len(days) // 2]: (symbols[1], chance.choice([2, 5])),
    }
    events, model = [], Model()
    for day in days:
        account, symbol = chance.randrange(2), chance.choice(symbols)
        held, abroad = model.stocks[account, symbol].quantity, not symbol.endswith(".KS")
        kind = (
            chance.choice(["buy", "sell", "sell", "transfer", "dividend", "deposit"]) if held >= 1 else "buy"
        )
        event = Event(kind, day, account, symbol, rate=rate_on(day) if abroad else Decimal(1))
        if day in splits:
            event = Event("split", day, 0, splits[day][0], price=Decimal(splits[day][1]))
        elif kind == "deposit":
            event = Event(kind, day, account, price=Decimal(chance.randrange(10**5, 10**8)))
        elif kind == "dividend":
            event.price = Decimal(chance.randrange(10, 900))
        else:
            still_to_split = [ratio for on, (split, ratio) in splits.items() if split == symbol and on > day]
            event.price = price_on(symbol, day) * (still_to_split[0] if still_to_split else 1)
            event.quantity = Decimal(chance.randint(1, 60 if kind == "buy" else int(held)))
            if kind == "buy" and abroad:
                event.quantity += Decimal(chance.randrange(10**8)) / 10**8
            event.fee = 0 if kind == "transfer" else chance.randrange(900)
        events.append(event)
        model.apply(event)
    return events
