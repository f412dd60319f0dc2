"""What the records come to, whatever the order of their entry."""

from datetime import date
from decimal import Decimal
from itertools import permutations

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from market import instruments, store
from portfolio import actions, audit, ledger
from portfolio.history import combined, value_histories, value_history
from portfolio.money_weighted import money_weighted
from portfolio.records import stored
from tests.support.trades import SAMSUNG, move_clock, price, trade

AT_1400 = {"rate": 1400}


def test_a_back_dated_sale_has_one_gain_everywhere(books, client, user):
    books.record("buy", "2025-04-07", "NVDA", 100, 100, **AT_1400)
    books.record("buy", "2025-10-30", "NVDA", 100, 200, **AT_1400)
    books.record("sell", "2025-06-25", "NVDA", 100, 150, **AT_1400)

    overview = books.read()
    assert (overview["holdings"][0]["average_cost"], overview["realised"]) == ("200", "7000000")
    client.force_login(user)
    assert "+7,000,000원" in client.get("/portfolios/records").text
    assert books.send("sell", "2025-04-01", "NVDA", 1, 90, **AT_1400).json()["code"] == "not_enough_shares"


def test_a_purchase_with_no_stated_cash_is_money_brought_in(books):
    books.record("buy", None, SAMSUNG, 10, str(price(SAMSUNG) * 2))
    overview, history = books.read(), value_history(books.portfolio, store.view())
    assert (overview["cash"], overview["holdings"][0]["weight"]) == ("0", 1)
    assert (history.growth[-1] - 1, history.money_weighted) == pytest.approx((-0.5, -0.5))


def test_a_days_sale_pays_for_its_purchase_in_any_order(open_books):
    day = [("sell", "2025-11-04", SAMSUNG, 10, 2000), ("buy", "2025-11-04", "카카오", 3, 5000)]
    for order in permutations(day):
        books = open_books()
        for terms in [("buy", "2025-11-03", SAMSUNG, 10, 1000), *order]:
            books.record(*terms)
        assert books.read()["cash"] == "5000"


def test_selling_out_is_no_loss_in_the_time_weighted_return(importer):
    importer.book(
        "date,side,symbol,quantity,price\n2025-11-03,buy,005930,10,100000\n2025-12-01,sell,005930,10,110000"
    )
    assert value_history(importer.portfolio, store.view()).growth[-1] == pytest.approx(1.1)


def test_a_deposit_before_a_fall_weighs_on_the_money_weighted_return():
    days = [date(2025, 1, 1), date(2025, 7, 2), date(2025, 12, 31)]
    # 100 × g + 100 × √g = 144 + 120 when g is 1.44.
    assert money_weighted(days, [100, 100, 0], 264) == pytest.approx(0.44)
    assert money_weighted(days, [100, 900, 0], 900) < -0.15
    assert money_weighted(days, [0, 0, 0], 5) is None


def test_accounts_are_charted_together_from_the_first_record_of_any(open_books, user):
    early, late = open_books(), open_books()
    early.record("deposit", "2025-11-03", amount=1000)
    late.record("deposit", "2025-12-01", amount=500)
    both = combined(value_histories(user.portfolios.filter(mode="tracked").order_by("-id"), store.view()))
    assert (both.dates[0], both.values[0], both.values[-1], both.growth[-1]) == (
        date(2025, 11, 3),
        1000,
        1500,
        1,
    )


def test_a_balance_counts_from_its_own_day_and_covers_what_came_before(books):
    books.record("balance", "2025-11-28", SAMSUNG, 20, 70_000)
    covered = books.record("buy", "2025-11-03", SAMSUNG, 5, 60_000)
    books.record("buy", "2025-12-01", SAMSUNG, 1, 70_000)
    assert books.held(SAMSUNG)[:2] == (21, 1_470_000)
    assert "2025-11-28" in covered["notices"][0]
    result = stored.replayed(books.portfolio)
    assert result.held_on(date(2025, 11, 28)) == {SAMSUNG: 20}
    assert [(lot.quantity, lot.cost) for lot in result.holdings[SAMSUNG].lots] == [
        (15, 1_100_000),
        (5, 300_000),
        (1, 70_000),
    ]


@pytest.mark.parametrize("arrival_first", [False, True])
def test_moved_shares_keep_their_cost_and_dates(open_books, api, arrival_first):
    here, there = open_books(), open_books("토스")
    here.record("buy", "2025-04-11", "AAPL", 60, 100, **AT_1400)
    here.record("buy", "2025-05-12", "AAPL", 40, 200, **AT_1400)
    moves = [
        lambda: here.record("transfer_out", "2025-10-01", "AAPL", 100),
        lambda: there.record("transfer_in", "2025-10-02", "AAPL", 100, 255, **AT_1400),
    ]
    for move in moves[:: -1 if arrival_first else 1]:
        move()
    there.record("sell", "2025-11-05", "AAPL", 70, 270, **AT_1400)

    [sale] = stored.replayed(there.portfolio).sales
    assert sale.cost == 70 * 140 * 1400
    assert [(lot.day.month, lot.quantity, lot.native_cost) for lot in sale.lots] == [
        (4, 60, 6000),
        (5, 10, 2000),
    ]
    first = here.read("records")["results"][-1]
    assert api.patch(f"/api/v1/records/{first['id']}", {"price": 50}).status_code == 200
    assert there.held("AAPL")[:2] == (30, 30 * 110 * 1400)


def test_lending_a_new_code_and_a_split_keep_cost_and_dates(books):
    books.record("buy", "2025-01-10", "OLDCODE", 2, 328, unlisted=True, **AT_1400)
    books.record("lend", "2025-02-03", "OLDCODE", 2, unlisted=True)
    books.record("return", "2025-03-04", "OLDCODE", 2, unlisted=True)
    books.record("rename", "2025-06-09", "OLDCODE", new_symbol="AAPL", unlisted=True)
    books.record("split", "2025-07-01", "AAPL", ratio=3)
    [lot] = stored.replayed(books.portfolio).holdings["AAPL"].lots
    assert (lot.day, lot.quantity, lot.native_cost) == (date(2025, 1, 10), 6, 656)
    assert [holding["symbol"] for holding in books.read()["holdings"]] == ["AAPL"]


def test_a_split_counts_once_whoever_tells_of_it_first(books, publish_split):
    publish_split("NVDA", "2025-06-10", 10)
    books.record("buy", "2025-01-29", "NVDA", 2, 620, **AT_1400)
    books.record("buy", "2025-06-10", "NVDA", 10, 121, **AT_1400)
    assert books.held("NVDA")[0] == 30
    own = books.record("split", "2025-06-09", "NVDA", ratio=10)
    actions.apply_due()
    assert books.held("NVDA")[0] == 30
    books.api.delete(f"/api/v1/records/{own['id']}")
    assert books.held("NVDA")[0] == 30


def test_a_voided_split_stays_away(books, publish_split):
    publish_split("NVDA", "2025-06-10", 10)
    books.record("buy", "2025-01-29", "NVDA", 100, 62, **AT_1400)
    books.api.delete(f"/api/v1/records/{books.read('records')['results'][0]['id']}")
    actions.apply_due()
    books.record("buy", "2025-01-30", "NVDA", 1, 62, **AT_1400)
    assert books.held("NVDA")[0] == 101


def test_three_shares_merge_into_exactly_one(books, publish_split):
    publish_split(SAMSUNG, "2025-06-10", "0.33333333")
    books.record("buy", "2025-01-31", SAMSUNG, 3, 1000)
    assert books.held(SAMSUNG) == (1, 3000, 0)


def test_fractions_keep_their_places(books):
    for kind, quantity in (("buy", "0.1234567"), ("buy", "0.765433900001"), ("sell", "0.888890600001")):
        books.record(kind, "2025-09-04", "AAPL", quantity, 238)
    assert books.held("AAPL")[:2] == (0, 0)


def test_an_unlisted_stock_is_unpriced_counts_for_tax_and_is_never_suggested(books):
    assert books.send("buy", "2025-01-10", "GONE", 100, 34).json()["code"] == "unknown_symbol"
    assert books.send("buy", "2025-01-10", "<b>", 100, 34, unlisted=True).status_code == 400
    books.record("buy", "2025-01-10", "gone", 150, 34, unlisted=True)
    books.record("sell", "2025-06-10", "GONE", 100, 54, currency="USD")
    assert books.read()["unpriced"] == ["GONE"]
    assert [stock["symbol"] for stock in books.read("overseas-tax")["stocks"]] == ["GONE"]
    assert "GONE" not in [found.symbol for found in instruments.search("GONE")]


def test_a_us_dividend_is_in_dollars_and_more_than_its_tax(books, client, user):
    client.force_login(user)
    form = client.get("/portfolios/record?kind=dividend").context["form"]
    typed = {"key": form["key"].value(), "symbol": "AAPL", "amount": "25.40", "currency": "", "rate": 1400}
    client.post("/portfolios/record?kind=dividend", typed)
    assert books.held("AAPL")[2] == 35_560
    assert "tax" in books.send("dividend", None, "AAPL", amount=1, tax=5000, **AT_1400).json()["fields"]
    assert "amount" in books.send("dividend", None, "AAPL", amount="25.4", currency="KRW").json()["fields"]


def test_the_audit_sees_records_that_the_ledger_does_not_follow(books):
    books.record("buy", "2025-11-03", SAMSUNG, 10, 1000)
    books.portfolio.records.update(quantity=11)
    assert ["its records come to 11" in line for line in audit.differences(books.portfolio)] == [True]
    books.portfolio.records.update(quantity=10)


def test_a_fill_is_booked_without_reading_the_history(account):
    trade(account, "BUY", 10)
    kept = stored.replayed(account)
    move_clock("2025-12-24 10:00")
    with CaptureQueriesContext(connection) as queries:
        ledger.book(account, [ledger.Posting("sell", "fill", SAMSUNG, Decimal(4), Decimal(400_000))])
    assert not any('"records_storedrecord"."amount"' in query["sql"] for query in queries)

    extended = stored.replayed(account)
    assert extended.steps[0] is kept.steps[0] and (kept.held(SAMSUNG), extended.held(SAMSUNG)) == (10, 6)
    assert extended.holdings == stored.replayed_with(account).holdings
