"""What every broker must do. Each test runs on the paper broker, and over HTTP on both KIS hosts."""

from decimal import Decimal

import pytest
from allauth.mfa.totp.internal.auth import TOTP, generate_totp_secret

from market import instruments, rules
from tests.support.kis import link
from tests.support.trades import SAMSUNG, move_clock, price, trade
from trading import audit, execution
from trading.brokers import for_portfolio
from trading.brokers.kis import access
from trading.models import Order


@pytest.fixture(params=["paper", "kis_mock", "kis_live"])
def portfolio(request, user, account, settings):
    if request.param != "paper":
        kis = request.getfixturevalue("kis")
        kis.mock = request.param == "kis_mock"
        at_kis = kis.open_account()
        account = link(user, at_kis, request.param)
    if request.param == "kis_live":
        settings.ALLOW_LIVE_TRADING = True
        TOTP.activate(user, generate_totp_secret())
        access.set_live_trading(account, on=True)
    yield account
    assert audit.differences() == []
    if request.param != "paper":
        assert len(at_kis.placed) == Order.objects.exclude(placed_at=None).count()


def far_below():
    return rules.floor_to_tick(instruments.get(SAMSUNG), price(SAMSUNG) * Decimal("0.75"))


def status(order):
    return Order.objects.get(pk=order.pk).status


def test_a_marketable_order_fills_at_the_quote_in_both_directions(portfolio):
    bought, sold = trade(portfolio), trade(portfolio, "SELL", 4)
    assert (bought.status, sold.status, portfolio.positions.get().quantity) == ("filled", "filled", 6)
    assert bought.average_price == sold.average_price == price(SAMSUNG)
    assert sold.tax > 0 == bought.tax


def test_an_order_that_rests_holds_its_cash_until_it_is_cancelled(portfolio):
    order = trade(portfolio, limit=far_below())
    assert (order.status, order.filled_quantity, portfolio.reserved_cash) == ("open", 0, order.leg.max_cost)
    assert execution.cancel(order).status == "cancelled"
    portfolio.refresh_from_db()
    assert (portfolio.reserved_cash, portfolio.positions.count()) == (0, 0)


def test_an_order_that_never_fills_expires(portfolio):
    order = trade(portfolio, limit=far_below())
    move_clock("2025-12-24 16:00")
    assert status(order) == "expired"


@pytest.mark.parametrize("symbol", ["NVDA", "KO"])
def test_a_us_order_is_sent_at_new_yorks_open(portfolio, symbol):
    order = trade(portfolio, symbol=symbol, limit=round(price(symbol) * Decimal("1.2"), 2))
    assert order.status == "waiting"
    move_clock("2025-12-24 23:40")
    assert status(order) == "filled"
    assert trade(portfolio, "SELL", 10, symbol).status == "filled"


def test_a_crash_after_the_broker_acted_books_one_fill(portfolio, monkeypatch):
    broker = type(for_portfolio(portfolio))
    place = broker.place
    with monkeypatch.context() as patch, pytest.raises(SystemExit):
        patch.setattr(broker, "place", lambda *arguments: place(*arguments) and exit())
        trade(portfolio)
    for _ in range(2):
        execution.settle(portfolio.pk)
    assert (Order.objects.get().status, portfolio.positions.get().quantity) == ("filled", 10)
