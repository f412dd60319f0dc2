"""One random history, entered in random orders and by every route, always comes to the model's figures."""

import random
import uuid
from dataclasses import replace
from datetime import date, timedelta
from decimal import Decimal
from fractions import Fraction

import pytest

from foundation.errors import Refusal
from foundation.words import won
from market import clock, sessions, store
from portfolio import ledger, portfolios
from portfolio.history import value_history
from portfolio.records import booking, corrections, manual, stored
from portfolio.records.rates import Rates
from portfolio.records.record import TRADES, TRANSFERS, Kind, Record
from tests.portfolio.imports.conftest import Importer
from tests.portfolio.records.model import Event, Model, random_history
from tests.support import pages
from tests.support.investors import Api
from tests.support.trades import SAMSUNG, price, trade
from trading import audit

SYMBOLS = ("NVDA", SAMSUNG)
EVENTS = 26
# Each step cuts a figure down to the won, and the model does not.
ROUNDING = 2 * EVENTS


class Investor:
    """Two tracked accounts. Each route says whether its record was taken, as a sale with no shares is not."""

    def __init__(self, user, chance):
        self.user, self.chance, self.api, self.browser = user, chance, Api(user), pages.signed_in(user)
        self.importer = Importer(self.api, user)
        self.accounts = [portfolios.open_portfolio(user, name, "tracked") for name in ("키움", "토스")]
        self.mistakes = []

    def enter(self, events):
        """Gives the events as they went in, for the model."""
        waiting, entered = [], []
        for event in map(replace, events):
            entered.append(event)
            if event.kind == "transfer":
                waiting += [
                    replace(event, kind="transfer_out"),
                    replace(event, kind="transfer_in", account=1 - event.account),
                ]
            elif event.kind != "split":
                waiting.append(event)
        while waiting:
            self.chance.shuffle(waiting)
            refused = [event for event in waiting if not self._route(event)(event)]
            assert len(refused) < len(waiting), refused
            waiting = refused
        self.chance.shuffle(self.mistakes)
        for mend in self.mistakes:
            assert mend().status_code in (200, 204)
        return entered

    def _route(self, event):
        routes = [self.by_rest, self.by_page, self.by_chat]
        routes += [self.by_file] * (event.kind in ("buy", "sell"))
        routes += [self.wrongly, self.twice, self.with_a_wrong_file] * (event.kind == "buy")
        return self.chance.choice(routes)

    def _fields(self, event):
        fields = {"day": event.day, "symbol": event.symbol, "quantity": event.quantity, "fee": event.fee}
        fields |= {
            "price" if event.quantity else "amount": event.price,
            "rate": event.rate if event.rate > 1 else None,
        }
        return {name: value for name, value in fields.items() if value}

    def by_rest(self, event):
        fields = {name: str(value) for name, value in self._fields(event).items()}
        reply = self.api.post(
            "/api/v1/records", {**fields, "kind": event.kind, "portfolio_id": self.accounts[event.account].pk}
        )
        assert reply.status_code == 201 or reply.json()["code"] == "not_enough_shares", reply.json()
        return reply.status_code == 201 and f"/api/v1/records/{reply.json()['id']}"

    def by_page(self, event):
        typed = {**self._fields(event), "key": uuid.uuid4(), "portfolio_id": self.accounts[event.account].pk}
        typed["currency"] = "KRW" if event.kind == "deposit" else ""
        return self.browser.post(f"/portfolios/record?kind={event.kind}", typed).status_code == 302

    def by_chat(self, event):
        """The calls that chat makes once it has read a sentence."""
        fields = self._fields(event) | {"fee": Decimal(event.fee)}
        try:
            return manual.book(self.user, manual.draft(event.kind, **fields), self.accounts[event.account].pk)
        except Refusal as refusal:
            assert refusal.code == "not_enough_shares"

    def by_file(self, event):
        cells = (
            event.day,
            event.kind,
            event.symbol,
            event.quantity,
            event.price,
            event.rate if event.rate > 1 else "",
            event.fee,
        )
        content = "date,side,symbol,quantity,price,환율,Fee (KRW)\n" + ",".join(map(str, cells))
        preview = self.importer.preview(content, portfolio_id=self.accounts[event.account].pk)
        taken = self.api.post(f"/api/v1/imports/{preview['id']}/confirm").status_code == 200
        event.moves_cash = not taken
        return taken and f"/api/v1/imports/{preview['id']}"

    def wrongly(self, event):
        path = self.by_rest(
            replace(event, quantity=event.quantity + 7, price=event.price * 3, day=date(2025, 1, 2))
        )
        right = {"quantity": str(event.quantity), "price": str(event.price), "day": str(event.day)}
        self.mistakes.append(lambda: self.api.patch(path, right))
        return path

    def twice(self, event):
        path = self.by_rest(event)
        self.mistakes.append(lambda: self.api.delete(path))
        return self.by_page(event)

    def with_a_wrong_file(self, event):
        path = self.by_file(replace(event, quantity=event.quantity + 100))
        self.mistakes.append(lambda: self.api.post(f"{path}/undo"))
        return path and self.by_rest(event)

    def by_ticket(self):
        order, paid = trade(self.accounts[0], "BUY", 3), price(SAMSUNG)
        filled = self.api.post(
            f"/api/v1/orders/{order.pk}/confirm", {"quantity": 3, "price": str(paid)}
        ).json()
        return Event("buy", order.session_day, 0, SAMSUNG, Decimal(3), paid, fee=int(filled["fee"]))


def history(seed):
    view, chance = store.view(), random.Random(seed)
    first, last = date(2025, 2, 3), date(2025, 12, 12)
    open_days = [each.day for each in sessions.between("US", first, last) if sessions.on("KRX", each.day)]

    def price_on(symbol, day):
        bars = view.bars(symbol)
        return round(Decimal(bars.close[bars.dates.searchsorted(day)]), 0 if symbol == SAMSUNG else 2)

    # The rate of the settlement day, at which the tax counts a trade.
    return random_history(
        chance,
        sorted(chance.sample(open_days, EVENTS)),
        SYMBOLS,
        price_on,
        lambda day: Rates(view).on(sessions.shift("US", day, 1))[1],
    )


def near(figure):
    return pytest.approx(float(figure), abs=ROUNDING)


def check(investor, entered, ticket):
    model, before_today = Model([*entered, ticket]), Model(entered)
    for number, account in enumerate(investor.accounts):
        stocks = {symbol: stock for (owner, symbol), stock in model.stocks.items() if owner == number}
        held = {symbol: stock for symbol, stock in stocks.items() if stock.quantity}
        overview = investor.api.read(f"portfolio?portfolio_id={account.pk}")
        assert {
            each["symbol"]: (float(each["quantity"]), int(each["cost"])) for each in overview["holdings"]
        } == {symbol: (float(stock.quantity), near(stock.cost)) for symbol, stock in held.items()}
        assert int(overview["realised"]) == near(sum(stock.realised for stock in stocks.values()))
        assert int(overview["cash"]) == near(model.cash[number])
        assert all(each["weight"] <= 1 for each in overview["holdings"])

        result = stored.replayed(account)
        assert [dated(sale.lots) for sale in result.sales] == model.sold_lots[number]
        assert {symbol: dated(result.holdings[symbol].lots) for symbol in held} == {
            symbol: stock.lots for symbol, stock in held.items()
        }

        account.refresh_from_db()
        assert value_history(account, store.view()).values[-2] == pytest.approx(
            value_at_last_close(before_today, number), rel=1e-6
        )
        assert won(Decimal(overview["total_value"])) in pages.text(investor.browser.get("/portfolios"))
        listed = pages.text(
            investor.browser.get(f"/portfolios/records?portfolio_id={account.pk}&symbol=NVDA")
        )
        assert all(won(abs(sale.gain)) in listed for sale in result.sales if sale.record.symbol == "NVDA")

    totals = [investor.api.read(f"portfolio?portfolio_id={account.pk}") for account in investor.accounts]
    together = Decimal(investor.api.post("/api/v1/queries/holdings", {}).json()["totals"]["total_value"])
    # A stock in two accounts is cut down to the won once, not twice.
    assert 0 <= together - sum(Decimal(each["total_value"]) for each in totals) <= len(SYMBOLS)
    portfolios.activate(investor.accounts[0])
    for path in ("/", "/portfolio"):
        assert won(together) in pages.text(investor.browser.get(path)), path
    estimate = investor.api.read("overseas-tax?year=2025")
    assert int(estimate["realised"]) == near(
        sum(stock.taxed for (_, symbol), stock in model.stocks.items() if symbol == "NVDA")
    )
    assert won(Decimal(estimate["realised"])).lstrip("−-") in pages.text(
        investor.browser.get("/portfolios/tax")
    )
    assert audit.differences() == []


def dated(lots):
    return [(lot.day, Fraction(lot.quantity)) for lot in lots]


def value_at_last_close(before, number):
    """Seoul's close of 23 December, which follows New York's of the 22nd."""
    view = store.view()
    closes = {
        symbol: view.bars(symbol).close[view.bars(symbol).dates.searchsorted(day)]
        for symbol, day in (
            (SAMSUNG, date(2025, 12, 23)),
            ("NVDA", date(2025, 12, 22)),
            ("KRW=X", date(2025, 12, 23)),
        )
    }
    closes["NVDA"] *= closes["KRW=X"]
    return float(before.cash[number]) + sum(
        float(before.stocks[number, symbol].quantity) * closes[symbol] for symbol in SYMBOLS
    )


@pytest.mark.parametrize(("seed", "extension"), [(1, "csv"), (2, "xlsx")])
def test_every_order_and_route_gives_the_models_figures(publish_split, new_user, seed, extension):
    events = history(seed)
    for split in (event for event in events if event.kind == "split"):
        publish_split(split.symbol, str(split.day), split.price)

    for order in range(2):
        investor = Investor(new_user(), random.Random(f"{seed} {order}"))
        entered, ticket = investor.enter(events), investor.by_ticket()
        check(investor, entered, ticket)

    copy = Investor(new_user(), random.Random(seed))
    for original, fresh in list(zip(investor.accounts, copy.accounts, strict=True))[:: -1 if seed % 2 else 1]:
        content = investor.api.get(f"/api/v1/exports/history.{extension}?portfolio_id={original.pk}").content
        copy.importer.book(content, portfolio_id=fresh.pk)
        assert investor.importer.preview(content, portfolio_id=original.pk)["counts"]["new"] == 0
    check(copy, entered, ticket)


@pytest.mark.parametrize("seed", range(2))
def test_crowded_days_leave_the_ledger_and_a_kept_replay_equal_to_a_fresh_one(open_books, seed):
    """Balances, transfers, fills and voids on the same few days, where the order within a day decides."""
    chance, now = random.Random(seed), clock.now()
    accounts, booked = [open_books().portfolio for _ in range(2)], 0
    kinds = [
        *TRADES,
        *TRADES,
        *TRANSFERS,
        *TRANSFERS,
        Kind.BALANCE,
        Kind.CASH_BALANCE,
        Kind.DEPOSIT,
        Kind.SPLIT,
    ]
    for step in range(40):
        account, kind, quantity = chance.choice(accounts), chance.choice(kinds), Decimal(chance.randint(1, 3))
        symbol = "" if kind in (Kind.CASH_BALANCE, Kind.DEPOSIT) else SAMSUNG
        amount, live = Decimal(chance.randrange(1, 10**4)), list(stored.live(account).order_by("id"))
        try:
            if live and chance.random() < 0.15:
                corrections.void(chance.choice(live))
            elif kind in TRADES and chance.random() < 0.5:
                ledger.book(account, [ledger.Posting(kind, f"fill {step}", symbol, quantity, amount)])
            else:
                day = now.date() - timedelta(chance.randrange(3))
                booking.book(account, [Record(kind, day, symbol, quantity if symbol else Decimal(0), amount)])
            booked += 1
        except Refusal as refusal:
            assert refusal.code == "not_enough_shares"
        for each in accounts:
            kept, fresh = stored.replayed(each), stored.replayed_with(each)
            assert (kept.steps, kept.holdings, fresh.problems) == (fresh.steps, fresh.holdings, [])
            assert all(
                sum(lot.quantity for lot in held.lots) == held.quantity for held in fresh.holdings.values()
            )
        assert audit.differences() == []
    assert booked > 20
