from decimal import Decimal

import pytest
from django.http import Http404

from benchmarks.harness import household
from foundation.errors import Refusal
from market import store
from portfolio import mine, portfolios
from tests.support.investors import give


def test_mine_is_the_paper_account_until_there_is_a_real_one(user, account, other_user):
    assert mine.accounts(user) == [account]
    first, second = (portfolios.open_portfolio(user, name, "tracked") for name in ("키움 증권", "Toss"))
    assert mine.accounts(user) == [first, second]
    assert mine.accounts(user, name="키움증권") == [first]
    assert mine.accounts(user, name="모의") == mine.accounts(user, account.pk) == [account]
    with pytest.raises(Refusal, match="키움 증권, Toss"):
        mine.accounts(user, account_type="irp")
    unmarked = portfolios.open_portfolio(user, "미래 IRP", "tracked")
    assert mine.accounts(user, account_type="irp") == [unmarked]
    with pytest.raises(Http404):
        mine.accounts(other_user, first.pk)


def test_a_stock_in_two_accounts_is_one_holding(user):
    for name, quantity, price in (("A", 10, 50_000), ("B", 30, 70_000)):
        give(portfolios.open_portfolio(user, name, "tracked", Decimal(1000)), "005930.KS", quantity, price)
    whole = mine.snapshot(mine.accounts(user), store.view())
    assert [(h.quantity, h.average_cost) for h in whole.holdings] == [(40, 65_000)]
    assert whole.total_value == 2000 + 40 * store.view().quote("005930.KS").price


@pytest.mark.market("recorded")
def test_the_trial_household_has_fifteen_holdings_and_never_spends_what_it_lacks(user):
    accounts = household.furnish(user)
    assert len(mine.held_symbols(accounts)) == 15
    for account in accounts:
        cash = 0
        for entry in account.entries.order_by("at", "pk"):
            cash += entry.cash
            assert cash >= 0, (account.name, entry.at)


def test_research_and_risk_know_a_stock_in_another_account(user, api):
    general, isa = (portfolios.open_portfolio(user, name, "tracked") for name in ("일반", "ISA"))
    give(general, "000660.KS", 10)
    give(isa, "005930.KS", 300, 50_000)
    for active in (portfolios.active(user), general):
        portfolios.activate(active)
        report = api.run("research", symbol="005930.KS", analysis_depth="comprehensive")
        assert "300주" in str(report["research_result"]) and "ISA에 있어요" in str(report["research_result"])
        risk = api.run("risk")
        assert risk["risk_result"]["concentration_risk"]["holdings"] == 2
        assert "일반, ISA" in risk["final_response"]["text"]
    alone = api.run("risk", portfolio_id=general.pk)["risk_result"]
    assert alone["concentration_risk"]["holdings"] == 1
