"""Files in the layouts of public broker statements, on the recorded market. Neither is in the repository."""

import csv
from datetime import date
from decimal import Decimal

import pytest

from market import clock
from portfolio.records import stored

pytestmark = pytest.mark.market("recorded")

SAMSUNG = "005930.KS"
HELD = {
    "buy_on_split_day.csv": {"NVDA": (10, 121), "035720.KS": (10, 120_000)},
    "namuh_split_in_out.csv": {"NVDA": (20, 62)},
    "history_over_split_sale.csv": {"NVDA": (90, 62)},
    "split_already_adjusted.csv": {"NVDA": (100, 62)},
    "wealthfolio_split_ratio.csv": {"NVDA": (20, 62)},
    "schwab_reinvest_split.csv": {"NVDA": (20.0011, 62.01)},
    "robinhood.csv": {"AAPL": (6, 238)},
    "ibkr_activity.csv": {"AAPL": (6, 238)},
    "daishin_two_line.csv": {"AAPL": (2, 238)},
    "namuh_lending.csv": {SAMSUNG: (10, 69_000)},
    "namuh_two_line.csv": {SAMSUNG: (6, 69_000)},
    "mirae_two_line.csv": {SAMSUNG: (6, 69_000)},
    "kiwoom_history_two_line.tsv": {SAMSUNG: (6, 69_000)},
    "toss_pasted_from_pdf.txt": {SAMSUNG: (6, 69_000)},
    "toss_us_in_won.tsv": {"AAPL": (2, 238), "NVDA": (0.042318, 170)},
    "toss_ticker_change.tsv": {"META": (2, 328)},
    "mirae_foreign_isin.csv": {"AAPL": (10, 238), "AMD": (2, 151), "069500.KS": (2, 44_000)},
    "yahoo_portfolio.csv": {"AAPL": (10, 238), SAMSUNG: (10, 69_000)},
    "fractions.csv": {},
}


@pytest.fixture
def case(shared, publish_split):
    folder = shared / "cases" / "imports"
    if not folder.is_dir():
        pytest.skip("needs the broker files, which are not part of the repository")
    for split in csv.DictReader((folder / "splits.csv").read_text().splitlines()):
        publish_split(split["symbol"], split["date"], split["value"])
    return lambda name: (folder / name).read_bytes()


def tax(importer, year):
    return importer.api.get(f"/api/v1/overseas-tax?year={year}").json()


@pytest.mark.parametrize("name", HELD)
def test_a_file_gives_its_holdings_without_a_question(importer, case, name):
    preview = importer.preview(case(name))
    assert [row["problem"] for row in preview["rows"] if row["problem"]] == []
    assert [each for each in preview["balance_check"]["differences"] if each["symbol"]] == []
    importer.confirm(preview)
    assert importer.averages() == HELD[name]
    assert importer.preview(case(name))["counts"]["new"] == 0
    if SAMSUNG in HELD[name]:
        assert {sale.tax for sale in importer.records("sell")} <= {558}


def test_charges_rates_and_costs_come_from_their_own_columns(importer, case):
    importer.book(case("mirae_tax_total.csv"))
    assert importer.portfolio.positions.get().realised == 2_383_790
    assert importer.book(case("mirae_foreign_rate_fee.csv")) == {"AAPL": (10, 3_213_000)}
    assert importer.records("buy")[-1].fee + importer.records("buy")[0].fee == 960 + int(
        Decimal("5.95") * 1350
    )


def test_a_sale_brings_its_own_cost(importer, case):
    importer.book(case("mirae_overseas_sale_cost.csv"))
    assert stored.replayed(importer.portfolio).sales[0].cost == 4 * 200 * 1350


def test_a_balance_in_won_keeps_its_won(importer, case):
    assert importer.book(case("kiwoom_us_balance_won.tsv")) == {"AAPL": (10, 3_300_000), "PFE": (20, 700_000)}


def test_a_sale_is_taxed_by_its_trade_day(importer, case):
    clock.set_to(clock.now().replace(year=2026, month=1, day=20))
    importer.book(case("namuh_tax_year.csv"))
    assert importer.records("sell")[0].day == date(2025, 12, 29)
    assert (int(tax(importer, 2025)["tax"]), tax(importer, 2026)["tax"]) == (
        pytest.approx(2_290_000, rel=0.05),
        "0",
    )


def test_moved_shares_keep_their_cost(importer, case):
    arriving = case("transfer_between_accounts.2.csv")
    assert len(importer.preview(arriving)["questions"]) == 1
    importer.book(case("transfer_between_accounts.1.csv"))
    other = importer.api.post("/api/v1/portfolios", {"name": "둘째", "mode": "tracked"}).json()
    importer.book(arriving, portfolio_id=other["id"])
    assert stored.replayed(importer.portfolio).sales[0].gain == 12_564_900


def test_a_funds_suffix_is_no_ticker(importer, case):
    for row in importer.preview(case("mirae_etf_h_suffix.csv"))["rows"]:
        assert row["symbol"] is None
        assert "KODEX 미국S&P500(" in row["problem"]


def test_a_cancelled_trade_books_nothing(importer, case):
    preview = importer.preview(case("two_line_cancelled.csv"))
    assert (preview["rows"], len(preview["ignored"])) == ([], 2)
    assert importer.confirm(preview, skip_problems=True) == {}


def test_an_isin_alone_is_asked_about_once(importer, case):
    preview = importer.preview(case("ibkr_flex_isin.csv"))
    [ref] = preview["questions"]
    importer.confirm(importer.correct(preview, rows={ref: {"symbol": "AAPL"}}))
    assert importer.averages() == {"AAPL": (6, 238)}
    assert all(
        round(trade.fee / trade.rate) == 1 for trade in importer.records("buy") + importer.records("sell")
    )


def test_a_delisted_stocks_gain_is_taxed(importer, case):
    importer.book(case("delisted.csv"))
    assert [stock["symbol"] for stock in tax(importer, 2025)["stocks"]] == ["X"]
