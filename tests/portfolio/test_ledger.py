from decimal import Decimal

import pytest

from foundation.errors import Refusal
from market import instruments, store
from portfolio import audit, costs, ledger, portfolios, valuation
from portfolio.ledger import Kind, Posting
from tests.support.investors import give
from tests.support.trades import SAMSUNG, price, trade


def posting(kind, key, quantity, amount, symbol=SAMSUNG, **details):
    return Posting(kind, key, symbol, Decimal(quantity), Decimal(amount), **details)


def test_selling_in_parts_gives_back_exactly_the_cost(account):
    ledger.book(account, [posting(Kind.BUY, "buy", 3, 1000)])
    ledger.book(account, [posting(Kind.SELL, f"sell {n}", 1, 400) for n in range(3)])
    position = account.positions.get()
    assert (position.quantity, position.cost, position.native_cost, position.realised) == (0, 0, 0, 200)
    assert list(audit.differences(account)) == []


def test_a_key_is_booked_once(account):
    once = posting(Kind.BUY, "same", 1, 1000)
    assert [len(ledger.book(account, batch)) for batch in ([once, once], [once])] == [1, 0]


def test_a_batch_with_one_bad_line_books_nothing(account):
    with pytest.raises(Refusal):
        ledger.book(account, [posting(Kind.BUY, "buy", 1, 1000), posting(Kind.SELL, "sell", 2, 2000)])
    assert (account.entries.count(), account.positions.count()) == (1, 0)


def test_paper_cash_cannot_go_below_nothing(account):
    with pytest.raises(Refusal):
        ledger.deposit(account, Decimal(-100_000_001), key="too much")


def test_a_kis_portfolio_pays_for_us_stocks_in_dollars(user):
    portfolio = portfolios.open_portfolio(user, "KIS", "kis_mock")
    in_dollars = {"currency": "USD", "fx_rate": Decimal(1400)}
    ledger.book(
        portfolio,
        [
            Posting(Kind.DEPOSIT, "in", amount=Decimal(1000), **in_dollars),
            posting(Kind.BUY, "buy", 2, 400, "NVDA", fee=Decimal(1400), **in_dollars),
        ],
    )
    assert (portfolio.cash, portfolio.dollars, portfolio.positions.get().cost) == (0, 599, 560_000)


def test_a_us_gain_splits_into_price_and_exchange_rate(account):
    ledger.book(
        account, [posting(Kind.TRANSFER_IN, "in", 10, 1000, "NVDA", currency="USD", fx_rate=Decimal(1000))]
    )
    view = store.view()
    holding = valuation.snapshot(account, view).holding("NVDA")
    assert holding.fx_gain == int(1000 * view.usd_krw().price) - 1_000_000
    assert holding.price_gain + holding.fx_gain == holding.value - 1_000_000


def test_the_foreseen_snapshot_is_the_one_that_the_trade_leaves(account):
    give(account, SAMSUNG, 10, price(SAMSUNG) / 2)
    view = store.view()
    foreseen = valuation.snapshot(account, view).after(
        [costs.at_quote(instruments.get(SAMSUNG), "SELL", 4, view)]
    )
    trade(account, "SELL", 4)
    assert valuation.snapshot(account, view) == foreseen


def test_a_holding_without_a_price_is_unknown_and_not_zero(api, account):
    priced = {instrument.symbol for instrument in instruments.with_prices()}
    unpriced = next(symbol for symbol in instruments.aliases().values() if symbol not in priced)
    give(account, unpriced, 1, price=5000)
    overview = api.read("portfolio")
    assert (overview["holdings"][0]["value"], overview["unpriced"]) == (None, [unpriced])


def test_portfolios_are_opened_switched_and_never_change_mode(api, account):
    opened = api.post("/api/v1/portfolios", {"name": "Mine", "mode": "tracked", "cash": "5000"}).json()
    path = f"/api/v1/portfolios/{opened['id']}"
    assert api.patch(path, {"active": True, "cash": "7000"}).status_code == 200
    assert (api.read("portfolio")["cash"], api.read(f"portfolio?portfolio_id={account.pk}")["cash"]) == (
        "7000",
        "100000000",
    )
    assert api.patch(path, {"mode": "paper"}).json()["code"] == "mode_is_fixed"
    assert api.patch(f"/api/v1/portfolios/{account.pk}", {"cash": "1"}).status_code == 400
