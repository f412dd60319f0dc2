"""Tracked accounts as release 0.1.0 itself stored them, wrong figures included, on the simulated market."""

from pathlib import Path

from benchmarks.harness.investor import Investor
from benchmarks.harness.product import prepared
from tests.releases.make import SETTINGS

FIGURES = """
    SELECT account.name, account.cash, held.symbol, held.quantity, held.cost, held.realised
    FROM portfolio_portfolio account JOIN portfolio_position held ON held.portfolio_id = account.id
    JOIN accounts_user investor ON investor.id = account.user_id WHERE investor.username = 'books'
"""
UNCHANGED = {
    ("모의 계좌", 99_668_151, "005930.KS", 3, 331_800, -49),
    # A balance, a ticket on top of it, a dividend, stated cash, and a sale and purchase on one day.
    ("sound", 2_880_000, "005930.KS", 6, 426_000, 118_400),
    ("sound", 2_880_000, "035720.KS", 12, 620_000, -75),
    ("sound", 2_880_000, "AAPL", 3, 836_400, 7800),
    ("from", 0, "AAPL", 0, 0, 0),
    # A purchase by hand, dated before a split that the file or the market told of.
    ("own split", 0, "005930.KS", 150, 15_000, 0),
    ("split", 0, "AAPL", 30, 8_400_000, 0),
}
CORRECTED = {
    ("back-dated", -21_000_000, "NVDA", 100, 21_000_000, 0): (0, "NVDA", 100, 28_000_000, 7_000_000),
    ("to", 0, "AAPL", 100, 35_700_000, 0): (0, "AAPL", 100, 25_200_000, 0),
    # Sold before its only purchase, so the gain is unknown.
    ("sold first", 998_000, "035720.KS", 6, 6000, 4000): (998_000, "035720.KS", 6, 6000, 0),
    # Bought on the day of the split, and then split again.
    ("split", 0, "NVDA", 100, 1_694_000, 0): (0, "NVDA", 10, 1_694_000, 0),
}


def test_they_open_whole_and_each_correction_is_told_once():
    with prepared(settings=SETTINGS) as product:
        restored = product.command("restore", str(Path(__file__).with_name("kept-by-0.1.0.zip")))
        assert restored.returncode == 0, restored.stderr
        product.start()

        assert set(product.query(FIGURES)) == UNCHANGED | {(old[0], *new) for old, new in CORRECTED.items()}
        watches = product.query("SELECT kind, symbol, below, above, status FROM watch_watch")
        assert watches == [("price", "005930.KS", 102_900, 132_800, "active")]
        assert product.command("audit").returncode == 0
        product.evaluate("portfolio.records.upgrade.finish")
        investor = Investor.with_password(product.url, "books")
        told = [
            alert["text"]
            for alert in investor.read("alerts")["results"]
            if alert["kind"] == "books_corrected"
        ]
        assert len(told) == len(CORRECTED)
        assert any("back-dated" in text and "21,000,000원 → 28,000,000원" in text for text in told)
        assert any("sold first" in text and "0주뿐" in text for text in told)

        [(upload,)] = product.query("SELECT DISTINCT batch FROM records_storedrecord WHERE quantity = 0.5")
        assert investor.submit(f"imports/{upload}/undo")["voided"] == 3
