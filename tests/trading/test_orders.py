from decimal import Decimal

import pytest

from accounts import profiles
from foundation.errors import Conflict
from market import instruments, rules, store
from portfolio import portfolios
from tests.support.investors import give
from tests.support.jobs import run_jobs
from tests.support.trades import HYNIX, KODEX_200, SAMSUNG, move_clock, price, propose, trade
from trading import audit, decisions, execution, orders, proposals
from trading.brokers.base import Report
from trading.brokers.paper import PaperBroker
from trading.models import Order, SiteHalt
from trading.states import ORDER_MOVES, IllegalMove, OrderStatus
from trading.tickets import Ticket


@pytest.fixture(autouse=True)
def books_balance(db):
    yield
    assert audit.differences() == []


def below_quote(fraction):
    return rules.floor_to_tick(instruments.get(SAMSUNG), price(SAMSUNG) * Decimal(fraction))


def reloaded(order):
    return Order.objects.get(pk=order.pk)


@pytest.mark.market("recorded")
def test_a_round_trip_on_real_prices_to_the_won(account):
    bought = trade(account)
    assert (bought.filled_amount, bought.fee, bought.tax, account.cash) == (1_124_000, 168, 0, 98_875_832)

    sold = trade(account, "SELL")
    assert (sold.fee, sold.tax, account.cash - 98_875_832) == (168, 1_686, 1_122_146)


def test_an_etf_is_sold_without_tax(account):
    give(account, KODEX_200, 10)
    assert trade(account, "SELL", 10, KODEX_200).tax == 0


def test_a_us_order_waits_for_new_york_and_fills_at_that_days_rate(account):
    order = trade(account, symbol="NVDA", limit=round(price("NVDA") * Decimal("1.2"), 2))
    assert (order.status, account.reserved_cash) == ("waiting", order.leg.max_cost)

    move_clock("2025-12-24 23:30")
    open_price, rate = price("NVDA"), store.view().usd_krw().price
    entry = account.entries.get(symbol="NVDA")
    assert (reloaded(order).status, entry.amount, entry.fx_rate) == ("filled", open_price * 10, rate)
    assert -entry.cash == int(open_price * 10 * rate) + int(int(open_price * 10 * rate) * Decimal("0.0025"))


def test_a_clock_that_jumps_days_still_fills_at_the_first_open(account):
    order = trade(account, symbol="NVDA", limit=round(price("NVDA") * Decimal("1.2"), 2))
    move_clock("2026-01-15 10:00")

    order = reloaded(order)
    assert order.placed_at.isoformat() == "2025-12-24T14:30:00+00:00"
    assert order.average_price == store.view(order.placed_at).quote("NVDA").price


def test_a_resting_order_fills_at_its_limit_only_if_the_day_reaches_it(account):
    day = store.view(store.view().at.replace(hour=23)).bars(SAMSUNG)
    low = Decimal(int(day.low[-1]))
    assert low < price(SAMSUNG)
    reached, missed = trade(account, limit=low), trade(account, limit=below_quote("0.75"))
    assert (reached.status, missed.status) == ("open", "open")

    move_clock("2025-12-24 15:30")
    assert (reloaded(reached).status, reloaded(reached).average_price) == ("filled", low)
    assert "고가" in reloaded(reached).reason
    assert (reloaded(missed).status, reloaded(missed).filled_quantity) == ("expired", 0)


def test_cancelling_frees_the_reservation_and_can_be_repeated(account):
    order = trade(account, limit=below_quote("0.8"))
    assert execution.cancel(order).status == execution.cancel(order).status == "cancelled"
    account.refresh_from_db()
    assert account.free_cash == 100_000_000


def test_a_filled_order_cannot_be_cancelled(account):
    with pytest.raises(Conflict):
        execution.cancel(trade(account))


@pytest.mark.parametrize("switch", ["user", "site"])
def test_the_switch_stops_new_approved_and_resting_orders(account, user, switch):
    resting, pending = trade(account, limit=below_quote("0.8")), propose(account)
    approved = decisions.approve(propose(account)).orders.get()
    if switch == "user":
        profiles.update(user.profile, trading_halted=True)
    else:
        SiteHalt.objects.create()
    run_jobs()

    assert reloaded(resting).status == reloaded(approved).status == "cancelled"
    for attempt in (lambda: propose(account), lambda: decisions.approve(pending)):
        with pytest.raises(Conflict) as refusal:
            attempt()
        assert refusal.value.code == "trading_halted"
    assert not account.positions.exists()


def test_a_crash_while_sending_fills_once(account, monkeypatch):
    order = decisions.approve(propose(account)).orders.get()
    with monkeypatch.context() as patch, pytest.raises(SystemExit):
        patch.setattr(PaperBroker, "place", lambda *_: exit())
        run_jobs()
    assert reloaded(order).status == "sending"

    execution.settle(account.pk)
    execution.settle(account.pk)
    assert (reloaded(order).status, account.positions.get().quantity) == ("filled", 10)


def test_cumulative_reports_book_each_share_once_even_after_a_cancel(account):
    order = trade(account, limit=below_quote("0.8"))
    four = Report(OrderStatus.OPEN, 4, order.limit_price * 4)
    for report in (four, four, Report(OrderStatus.OPEN)):
        execution.apply(order, report)
    assert (reloaded(order).status, order.fills.count()) == ("partial", 1)

    execution.apply(order, Report(OrderStatus.CANCELLED, 4, order.limit_price * 4))
    execution.apply(order, Report(OrderStatus.OPEN, 7, order.limit_price * 7))
    order = reloaded(order)
    assert (order.status, order.filled_quantity, account.positions.get().quantity) == ("cancelled", 7, 7)
    assert order.fee == int(order.limit_price * 7 * Decimal("0.00015"))


@pytest.fixture
def plan(user):
    """A Seoul purchase that only a New York sale can pay for."""
    portfolio = portfolios.open_portfolio(user, "Invested", "paper", Decimal(0))
    give(portfolio, "NVDA", 100)
    sale = Ticket("NVDA", "SELL", 100, round(price("NVDA") * Decimal("0.8"), 2))
    purchase = Ticket(
        HYNIX, "BUY", 2, rules.floor_to_tick(instruments.get(HYNIX), price(HYNIX) * Decimal("1.15"))
    )
    proposal = decisions.approve(proposals.propose(portfolio, "rebalance", [purchase, sale]))
    run_jobs()
    return proposal


def statuses(proposal):
    return [(order.side, order.status) for order in proposal.orders.all()]


def test_a_purchase_waits_for_the_sale_that_funds_it_across_both_markets(plan):
    move_clock("2025-12-24 16:00")
    assert statuses(plan) == [("SELL", "waiting"), ("BUY", "waiting")]
    assert proposals.plan_under_way(plan.portfolio) == plan
    move_clock("2025-12-25 12:00")
    assert statuses(plan) == [("SELL", "filled"), ("BUY", "waiting")]
    move_clock("2025-12-26 09:00")
    assert statuses(plan) == [("SELL", "filled"), ("BUY", "filled")]


def test_a_purchase_whose_sale_is_cancelled_is_never_sent(plan):
    execution.cancel(plan.orders.first())
    assert statuses(plan) == [("SELL", "cancelled"), ("BUY", "denied")]


def test_a_tracked_order_is_a_ticket_that_only_the_investor_fills(user):
    portfolio = portfolios.open_portfolio(user, "At my broker", "tracked", Decimal(1000))
    ticket = trade(portfolio)
    assert "부족" in ticket.proposal.warnings[0]
    move_clock("2025-12-29 10:00")
    assert (reloaded(ticket).status, portfolio.positions.count()) == ("open", 0)

    confirmed = execution.confirm(ticket, 6, Decimal(111_000))
    assert (confirmed.live, portfolio.positions.get().cost) == (False, 666_000)
    with pytest.raises(Conflict):
        execution.confirm(ticket, 6, Decimal(111_000))


def test_a_paper_order_cannot_be_filled_by_hand(account):
    with pytest.raises(Conflict):
        execution.confirm(trade(account, limit=below_quote("0.8")), 10, Decimal(1))


def test_every_pair_of_states_is_allowed_or_refused_as_the_table_says(account):
    order, now = trade(account), store.view().at
    for source in OrderStatus:
        for target in OrderStatus:
            order.status = source
            if target in ORDER_MOVES[source]:
                orders.move(order, target, now)
                assert reloaded(order).status == target
            else:
                with pytest.raises(IllegalMove):
                    orders.move(order, target, now)
    assert {source for source, targets in ORDER_MOVES.items() if "sending" in targets} == {"queued"}
    assert {source for source, targets in ORDER_MOVES.items() if "queued" in targets} == {"waiting"}
