"""Tax as the law counts it, against arithmetic of this file's own."""

import csv
import gzip
import io
from datetime import date
from decimal import Decimal

import openpyxl
import pytest

from market import store
from portfolio import portfolios, valuation
from portfolio.rebalance import planner
from portfolio.records import booking
from portfolio.records.record import Kind, Record
from portfolio.tax import settlement
from queries import registry
from tests.support import pages
from tests.support.jobs import run_jobs
from tests.support.trades import KODEX_200, SAMSUNG, move_clock, price

OWN_RATE = Decimal(1400)


def account_with(user, *rows, name="Real", **settings):
    """Each row is (kind, day, symbol, quantity, price)."""
    account = portfolios.open_portfolio(user, name, "tracked")
    type(account).objects.filter(pk=account.pk).update(**settings)
    account.refresh_from_db()
    records = [
        Record(Kind(kind), date.fromisoformat(day), symbol, Decimal(count), Decimal((count or 1) * each))
        for kind, day, symbol, count, each in rows
    ]
    for record in filter(lambda record: record.symbol.isalpha(), records):
        record.currency, record.rate = "USD", OWN_RATE
    with booking.locked(user.pk):
        booking.book(account, add=records)
    account.refresh_from_db()
    return account


def base_rate(day):
    return Decimal(f"{store.view().bars('KRW=X').through(date.fromisoformat(day)).close[-1]:.2f}")


def ask(api, **arguments):
    return api.post("/api/v1/queries/tax", arguments).json()


TWO_LOTS = [
    ("buy", "2025-04-04", "NVDA", 100, 100),
    ("buy", "2025-07-03", "NVDA", 100, 160),
    ("sell", "2025-11-04", "NVDA", 150, 190),
]


@pytest.mark.market("recorded")
@pytest.mark.parametrize("method", ["fifo", "average"])
def test_each_side_is_counted_at_its_settlement_days_base_rate(api, user, shared, method):
    with gzip.open(shared / "market/bars/KRW=X.csv.gz", "rt") as file:
        rates = {row["date"]: Decimal(row["close"]) for row in csv.DictReader(file)}
    account_with(user, *TWO_LOTS, cost_method=method)
    # A Friday, and the eve of Independence Day, both settle on the Monday.
    first, second = int(10_000 * rates["2025-04-07"]), int(16_000 * rates["2025-07-07"])
    cost = first + second // 2 if method == "fifo" else (first + second) * 3 // 4
    gain = int(28_500 * rates["2025-11-05"]) - cost

    result = ask(api)
    assert (int(result["totals"]["realised"]), int(result["totals"]["tax"])) == (
        gain,
        (gain - 2_500_000) * 22 // 100,
    )
    assert "12,600,000" in result["notes"][0]


def test_the_year_is_the_settlements_and_real_accounts_count_while_paper_is_active(api, user, account):
    account_with(user, ("buy", "2024-06-03", "NVDA", 100, 100), ("sell", "2024-12-31", "NVDA", 50, 250))
    other = [("buy", "2025-03-04", "AAPL", 10, 250), ("sell", "2025-04-08", "AAPL", 10, 200)]
    korean = [("buy", "2025-04-08", SAMSUNG, 1000, 50_000), ("sell", "2025-11-04", SAMSUNG, 1000, 100_000)]
    account_with(user, *other, *korean, name="Second")
    portfolios.activate(account)
    nvidia = int(12_500 * base_rate("2025-01-02")) - int(10_000 * base_rate("2024-06-04")) // 2
    apple = int(2000 * base_rate("2025-04-09")) - int(2500 * base_rate("2025-03-05"))
    tax = (nvidia + apple - 2_500_000) * 22 // 100

    assert (api.read("overseas-tax?year=2024")["tax"], int(api.read("overseas-tax")["tax"])) == ("0", tax)
    assert f"{tax:,}" in pages.text(pages.signed_in(user).get("/portfolios/tax"))
    value = int(50 * price("NVDA") * store.view().usd_krw().price)
    rest = int(10_000 * base_rate("2024-06-04")) - int(10_000 * base_rate("2024-06-04")) // 2
    assert (
        int(api.read("overseas-tax?sell_everything=true")["unrealised"])
        == value - value * 25 // 10_000 - rest
    )
    move_clock("2026-01-08 10:00")
    assert (int(ask(api, year=2025)["totals"]["tax"]), f"{tax:,}" in ask(api)["sentence"]) == (tax, True)


def test_nothing_later_than_the_clock_is_seen(user):
    account_with(user, *TWO_LOTS)
    before = store.view(store.view().at.replace(month=10))
    assert registry.run("tax", user, {}, before)["totals"]["realised"] == "0"


def test_the_last_days_of_a_year():
    assert (settlement.last_day(2025), settlement.last_safe_day(2025)) == (
        date(2025, 12, 30),
        date(2025, 12, 29),
    )
    assert settlement.last_day(2023) == date(2023, 12, 27)


def test_a_card_shows_the_tax_that_its_sale_then_brings(api, user):
    real = account_with(user, *TWO_LOTS, cost_method="fifo")
    before, sold_out = (int(ask(api, sell_everything=each)["totals"]["tax"]) for each in (False, True))
    card = api.run("trades", symbol="NVDA", side="SELL", quantity=50, portfolio_id=real.pk)["approval_id"]
    assert int(api.read(f"approvals/{card}")["gains_tax"]) == sold_out - before != 0
    assert f"{abs(sold_out - before):,}" in pages.text(pages.signed_in(user).get(f"/approvals/{card}"))


def test_the_plan_takes_just_enough_loss_and_one_tap_proposes_it(api, user):
    dear = int(price("AAPL")) + 100
    real = account_with(user, *TWO_LOTS, ("buy", "2025-02-03", "AAPL", 500, dear))
    plan = ask(api, focus="harvest")
    [row] = [row for row in plan["rows"] if row["group"] == "sales"]
    left = int(ask(api)["totals"]["taxable"]) + int(row["gain"])
    assert (row["symbol"], plan["totals"]["tax_after"]) == ("AAPL", "0")
    assert int(row["gain"]) / row["quantity"] < left <= 0
    assert int(plan["totals"]["saved"]) == int(plan["totals"]["tax"]) - int(plan["totals"]["cost"])

    pages.signed_in(user).post(f"/portfolios/{real.pk}/tax-plan")
    run_jobs()
    [card] = api.read("approvals?status=pending")["results"]
    assert [(order["side"], order["quantity"]) for order in card["orders"]] == [("SELL", row["quantity"])]
    assert int(card["gains_tax"]) == -int(plan["totals"]["tax"])


def test_the_plan_takes_gains_only_as_far_as_the_deduction(api, user):
    account_with(user, ("buy", "2024-06-03", "NVDA", 500, 20))
    [row, _link] = ask(api, focus="harvest")["rows"]
    assert 2_500_000 - int(row["gain"]) / row["quantity"] < int(row["gain"]) <= 2_500_000
    api.post("/api/v1/restrictions", {"kind": "never_sell", "target": "NVDA"})
    assert ask(api, focus="harvest")["rows"] == []


def test_the_workbook_has_a_row_for_each_lot_and_adds_up(api, user):
    account_with(user, *TWO_LOTS, name="=1+1", cost_method="fifo")
    book = openpyxl.load_workbook(io.BytesIO(api.get("/api/v1/overseas-tax/workbook").content))
    rows = list(book.worksheets[0].iter_rows(min_row=2))
    assert [(row[5].value, row[11].value.date()) for row in rows] == [
        (100, date(2025, 4, 4)),
        (50, date(2025, 7, 3)),
    ]
    assert sum(row[17].value for row in rows) == int(api.read("overseas-tax")["realised"])
    assert (rows[0][0].value, rows[0][0].data_type) == ("=1+1", "s")


def test_dividends_and_fund_gains_count_toward_the_threshold_outside_an_isa(api, user):
    dividend = ("dividend", "2025-04-18", SAMSUNG, 0, 700_000)
    fund = [("buy", "2025-02-03", "360750.KS", 100, 20_000), ("sell", "2025-09-01", "360750.KS", 100, 23_000)]
    korean_fund = [
        ("buy", "2025-02-03", KODEX_200, 10, 30_000),
        ("sell", "2025-09-01", KODEX_200, 10, 40_000),
    ]
    account_with(user, dividend, *fund, *korean_fund)
    account_with(user, dividend, name="ISA", account_type="isa")
    assert ask(api, focus="dividends")["totals"]["income"] == "1000000"


def test_the_room_of_an_isa_and_a_pension(api, user):
    deposits = [("deposit", "2024-03-04", "", 0, 5_000_000), ("deposit", "2025-03-04", "", 0, 7_000_000)]
    account_with(
        user, *deposits, ("dividend", "2025-04-18", SAMSUNG, 0, 3_000_000), name="ISA", account_type="isa"
    )
    account_with(user, *deposits, name="Pension", account_type="pension")
    account_with(user, ("deposit", "2025-03-04", "", 0, 1_000_000), name="IRP", account_type="irp")
    isa, pensions = ask(api, focus="accounts")["rows"]
    assert (isa["room"], isa["tax"]) == ("28000000", "99000")
    assert (pensions["room"], pensions["credit"], pensions["credit_room"]) == (
        "10000000",
        "924000",
        "2000000",
    )


@pytest.mark.parametrize(
    ("account_type", "symbol", "won", "allowed"),
    [
        ("isa", "NVDA", 1, False),
        ("isa", SAMSUNG, 1, True),
        ("pension", SAMSUNG, 1, False),
        ("irp", KODEX_200, 6_000_000, True),
        ("irp", KODEX_200, 8_000_000, False),
    ],
)
def test_an_account_buys_only_what_its_type_may_hold(api, user, account_type, symbol, won, allowed):
    real = account_with(user, ("deposit", "2025-03-04", "", 0, 10_000_000), account_type=account_type)
    order = {"symbol": symbol, "side": "BUY", "quantity": int(won / price(symbol)) + 1}
    assert bool(api.run("trades", **order, portfolio_id=real.pk)["approval_id"]) == allowed


def test_a_rebalance_sells_less_of_a_gain_that_would_be_taxed(user):
    def sold(paid, name):
        real = account_with(
            user,
            ("deposit", "2024-01-02", "", 0, 900_000_000),
            ("buy", "2024-06-03", "NVDA", 500, paid),
            name=name,
        )
        plan = planner.plan(valuation.snapshot(real, store.view()), store.view(), {KODEX_200: 0.1})
        return sum(trade.quantity for trade in plan.trades if trade.side == "SELL"), plan.remarks

    (untaxed, no_remark), (taxed, remark) = sold(int(price("NVDA")) * 2, "Loss"), sold(5, "Gain")
    assert (untaxed, no_remark, len(remark)) == (500, [], 1)
    assert taxed < 100


@pytest.mark.market("recorded")
def test_with_no_strategy_a_plan_neither_sells_a_holding_out_nor_adds_to_a_loser(user):
    held = [("NVDA", 73, 1), ("PLTR", 30, 0.2), ("KO", 20, 1.5), ("AAPL", 30, 1)]
    rows = [
        ("buy", "2025-06-03", symbol, count, int(float(price(symbol)) * paid)) for symbol, count, paid in held
    ]
    real = account_with(user, ("deposit", "2025-01-02", "", 0, 110_000_000), *rows)
    after = planner.plan(valuation.snapshot(real, store.view()), store.view()).after
    assert all(after.holding(symbol).quantity >= count // 2 for symbol, count, _paid in held)
    assert after.holding("KO").quantity <= 20
