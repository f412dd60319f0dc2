import csv
from datetime import date

import pytest
from pytest import approx

from benchmarks.harness import household
from market import store
from portfolio import due_dividends
from portfolio.records import stored
from tests.support import household_by_hand as by_hand
from tests.support import pages

pytestmark = pytest.mark.market("recorded")
TODAY = "2026-01-10"


def published(symbol, start, end):
    with (household.MARKET / "actions.csv").open() as file:
        return [
            float(r["value"])
            for r in csv.DictReader(file)
            if r["symbol"] == symbol and start <= r["date"] <= end
        ]


def test_a_stocks_next_ex_date_is_estimated_from_the_past_alone(ask):
    # The files hold Samsung's 566 won of December 29, which must not show on the 24th.
    result = ask("dividends", symbols=["삼성전자"], focus="dates")
    totals = result["totals"]
    assert float(totals["per_share"]) == sum(published("005930.KS", "2024-12-25", "2025-12-24"))
    assert (totals["ex_date"], totals["last_day_to_buy"]) == ("2025-12-29", "2025-12-26")
    assert "566" not in str(result["rows"]) and "추정" in result["notes"][0]
    after = ask("dividends", at="2025-12-29T10:00", symbols=["삼성전자"])["totals"]
    assert (after["payments_a_year"], after["ex_date"], float(after["per_share"])) == (
        4,
        "2026-03-30",
        365 + 367 + 370 + 566,
    )

    # Apple's came on November 8 in 2024, and on the 10th in 2025.
    late = ask("dividends", at="2025-11-09T12:00", symbols=["AAPL"])["totals"]
    assert (late["payments_a_year"], late["ex_date"]) == (4, None)
    assert ask("dividends", symbols=["TLT"])["totals"]["payments_a_year"] == 12
    unknown = ask("dividends", symbols=["TSLA"])
    assert unknown["totals"]["dividend_yield"] is None and "기록이 없어요" in unknown["sentence"]
    hundred = ask("dividends", symbols=["KB금융"], quantity=100)["totals"]
    assert float(hundred["net"]) == approx(100 * sum(published("105560.KS", "2025", "2026")) * 0.846, abs=1)


def test_my_dividends_are_after_each_accounts_own_tax(accounts, ask):
    result = ask("dividends")
    rows = {row["symbol"]: float(row["net"]) for row in result["rows"]}
    assert rows["105560.KS"] == 110 * sum(published("105560.KS", "2025-01-11", TODAY))
    assert rows["005380.KS"] == approx(15 * sum(published("005380.KS", "2025-01-11", TODAY)) * 0.846, abs=4)
    in_won = 18 * sum(published("MSFT", "2025-01-11", TODAY)) * by_hand.close("KRW=X", TODAY)
    assert rows["MSFT"] == approx(in_won * 0.85, abs=8)
    assert "TSLA" not in rows and "배당 기록이 없어요" in result["gaps"][0]
    assert sum(float(row["net"]) for row in ask("dividends", by="month")["rows"]) == float(
        result["totals"]["net"]
    )

    for at, through in ((None, "2025-12-31"), ("2025-06-28T12:00", "2025-06-28")):
        paid = [r for r in by_hand.records(through) if r["kind"] == "dividend" and r["day"].year == 2025]
        received = ask("dividends", at=at, focus="received", start="2025-01-01", end="2025-12-31")
        assert float(received["totals"]["net"]) == approx(sum(map(by_hand.cash_change, paid)), abs=5)


def test_a_due_dividend_is_offered_until_it_is_confirmed_or_skipped(accounts, user):
    def due():
        replays = [(account, stored.replayed(account)) for account in accounts]
        return {each.stock.symbol: each for each in due_dividends.find(replays, store.view())}

    offered, client = due(), pages.signed_in(user)
    assert {(symbol, each.ex_date, each.amount) for symbol, each in offered.items()} == {
        ("105560.KS", date(2025, 11, 13), 110 * 930),
        ("000660.KS", date(2025, 11, 27), 17 * 375),
        ("005380.KS", date(2025, 11, 27), 15 * 2500),
    }
    assert offered["105560.KS"].tax == 0 and "현대차" in pages.text(client.get("/portfolio/dividends"))

    cash = stored.replayed(accounts[0]).cash
    paid = {"due": offered["005380.KS"].key, "day": "2025-12-31", "amount": "37,500", "tax": "5775"}
    for wrong in ({"day": "2025-11-01"}, {"day": "2026-02-01"}, {"tax": "40000"}, {"amount": "많이"}):
        refused = client.post("/portfolio/dividends", paid | wrong)
        assert pages.tree(refused).xpath("//*[@aria-invalid='true']"), wrong
    for _ in range(2):
        client.post("/portfolio/dividends", paid)
    client.post("/portfolio/dividends", {"due": offered["000660.KS"].key, "dismiss": ""})
    assert stored.replayed(accounts[0]).cash == cash + 37_500 - 5775
    assert list(due()) == ["105560.KS"]
