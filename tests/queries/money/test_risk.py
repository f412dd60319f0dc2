import pytest
from pytest import approx

from market import store
from portfolio import mine
from portfolio.risk import report

pytestmark = pytest.mark.market("recorded")


def test_risk_gives_the_figures_of_the_risk_check(ask, accounts, user):
    view = store.view()
    checked = report.assess(mine.snapshot(mine.accounts(user), view), view)["volatility_risk"]
    result = ask("risk")
    assert result["totals"]["volatility"] == approx(checked["volatility"])
    assert result["totals"]["bad_day"] == checked["var"]
    sources = [row["symbol"] for row in result["rows"] if row["group"] == "sources"]
    assert sources == [each["symbol"] for each in checked["contributors"]] != []


def test_one_account_can_lose_less_than_all(ask, accounts):
    assert (
        0 < int(ask("risk", account_type="isa")["totals"]["bad_day"]) < int(ask("risk")["totals"]["bad_day"])
    )


def test_cash_has_no_figures(ask, account):
    result = ask("risk")
    assert result["totals"] == {} and "현금" in result["sentence"]
