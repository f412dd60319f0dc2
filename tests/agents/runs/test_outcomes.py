from decimal import Decimal

import pytest

from agents.runs.outcomes import Outcome
from portfolio import portfolios
from tests.support.investors import give
from tests.support.jobs import run_jobs
from tests.support.trades import HYNIX, SAMSUNG
from trading import decisions, execution, proposals
from trading.tickets import Ticket


@pytest.mark.parametrize("also_sold", [[], ["NVDA"]])
def test_a_plan_is_not_settled_between_a_sale_and_the_purchase_that_it_pays_for(user, monkeypatch, also_sold):
    portfolio = portfolios.open_portfolio(user, "Invested", "paper", Decimal(0))
    for symbol in (SAMSUNG, *also_sold):
        give(portfolio, symbol, 100)
    sales = [Ticket(symbol, "SELL", 100) for symbol in (SAMSUNG, *also_sold)]
    plan = decisions.approve(proposals.propose(portfolio, "rebalance", [*sales, Ticket(HYNIX, "BUY", 1)]))
    seen, send = [], execution._send

    def send_and_look(order, broker):
        send(order, broker)
        seen.append((order.symbol, Outcome.of(plan.pk).settled))

    monkeypatch.setattr(execution, "_send", send_and_look)
    run_jobs()
    assert seen == [(SAMSUNG, False), (HYNIX, True)]


def test_a_plan_whose_purchase_waits_for_new_york_is_settled_for_now(user):
    portfolio = portfolios.open_portfolio(user, "Invested", "paper", Decimal(0))
    give(portfolio, "NVDA", 100)
    tickets = [Ticket("NVDA", "SELL", 100), Ticket(HYNIX, "BUY", 1)]
    plan = decisions.approve(proposals.propose(portfolio, "rebalance", tickets))
    run_jobs()
    assert Outcome.of(plan.pk).settled
