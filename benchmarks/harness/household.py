"""Three tracked accounts with two years of history at a recorded market's own closes, for trials.

    python -m benchmarks.harness.household http://127.0.0.1:8000 USERNAME [MARKET_FOLDER]

signs that investor up on a running demo, with the harness's password, and gives them the accounts.
"""

import csv
import gzip
import sys
from bisect import bisect_right
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from datetime import date, timedelta
from decimal import Decimal
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING, Any

from benchmarks.harness.investor import Investor, body

if TYPE_CHECKING:
    from accounts.models import User
    from portfolio.models import Portfolio

MARKET = Path(__file__).resolve().parents[3] / "shared" / "market"
LAST_DAY = date(2025, 12, 19)
COMMISSION = {"KRW": Decimal("0.00015"), "USD": Decimal("0.0025")}
SALE_TAX = {2024: Decimal("0.0018"), 2025: Decimal("0.0015")}
WITHHOLDING = {"KRW": Decimal("0.154"), "USD": Decimal("0.15")}
PAID_AFTER = {"KRW": timedelta(days=45), "USD": timedelta(days=14)}

Record = dict[str, Any]


@dataclass(frozen=True)
class Account:
    """A step is a day, a symbol and shares bought (sold, if negative), or a day, "cash" and won paid in."""

    name: str
    account_type: str
    steps: list[tuple[str, str, int]]


# Stocks are bought only after their last split or spin-off, since the recorded closes are adjusted.
ACCOUNTS = [
    Account(
        "일반 계좌",
        "general",
        [
            ("2024-01-08", "cash", 40_000_000),
            ("2024-01-09", "005930.KS", 100),
            ("2024-01-16", "035720.KS", 60),
            ("2024-02-06", "AAPL", 25),
            ("2024-03-05", "247540.KQ", 15),
            ("2024-03-12", "MSFT", 10),
            ("2024-04-16", "000660.KS", 20),
            ("2024-05-14", "005380.KS", 15),
            ("2024-07-01", "cash", 25_000_000),
            ("2024-07-09", "NVDA", 40),
            ("2024-08-06", "NVDA", 30),
            ("2024-09-10", "PLTR", 100),
            ("2024-10-15", "035720.KS", -20),
            ("2024-11-14", "005930.KS", 80),
            ("2024-12-17", "TSLA", 12),
            ("2025-02-11", "PLTR", -40),
            ("2025-03-04", "cash", 10_000_000),
            ("2025-03-11", "TSLA", 8),
            ("2025-04-08", "AAPL", -10),
            ("2025-04-22", "TSLA", -6),
            ("2025-05-13", "247540.KQ", 10),
            ("2025-06-24", "000660.KS", -8),
            ("2025-08-12", "NVDA", -20),
            ("2025-09-09", "005930.KS", -30),
            ("2025-10-14", "cash", -5_000_000),
            ("2025-10-28", "MSFT", 8),
            ("2025-11-04", "000660.KS", 5),
            ("2025-11-04", "PLTR", 15),
        ],
    ),
    Account(
        "ISA",
        "isa",
        [
            ("2024-02-01", "cash", 12_000_000),
            ("2024-02-06", "105560.KS", 70),
            ("2024-03-12", "161510.KS", 300),
            ("2024-11-05", "012450.KS", 8),
            ("2025-01-06", "cash", 10_000_000),
            ("2025-04-08", "105560.KS", 40),
            ("2025-06-17", "012450.KS", -3),
            ("2025-07-15", "161510.KS", 250),
        ],
    ),
    Account(
        "연금저축",
        "pension",
        [
            step
            for day in ("2024-01-23", "2024-07-23", "2025-01-21", "2025-07-22")
            for step in ((day, "cash", 3_000_000), (day, "360750.KS", 80), (day, "133690.KS", 9))
        ],
    ),
]


def furnish(user: "User", market: Path = MARKET) -> list["Portfolio"]:
    """Needs Django set up on that market, with its clock past `LAST_DAY`."""
    from portfolio import portfolios
    from portfolio.records import manual

    opened = []
    for account in ACCOUNTS:
        portfolio = portfolios.open_portfolio(user, account.name, "tracked")
        portfolio.account_type = account.account_type
        portfolio.save()
        for record in records(account, market):
            manual.book(user, manual.draft(**record), portfolio.pk)
        opened.append(portfolio)
    portfolios.activate(opened[0])
    return [portfolios.owned(user, each.pk) for each in opened]


def furnish_over_rest(
    investor: Investor, market: Path = MARKET, accounts: Sequence[Account] = tuple(ACCOUNTS)
) -> list[int]:
    """The same through a running product. Gives the accounts' ids."""
    ids = []
    for account in accounts:
        opened = investor.submit(
            "/portfolios", name=account.name, mode="tracked", account_type=account.account_type
        )
        for record in records(account, market):
            investor.submit("/records", portfolio_id=opened["id"], **{k: str(v) for k, v in record.items()})
        ids.append(opened["id"])
    body(investor.patch(f"/portfolios/{ids[0]}", json={"active": True}))
    return ids


def records(account: Account, market: Path = MARKET) -> list[Record]:
    """The account's deposits, trades and dividends in date order, as `POST /records` takes them."""
    steps = [(date.fromisoformat(day), symbol, size) for day, symbol, size in account.steps]
    dividends = _dividends(steps, taxed=account.account_type == "general", market=market)
    return sorted([*(_step(*step, market) for step in steps), *dividends], key=lambda record: record["day"])


def close(symbol: str, day: date, market: Path = MARKET) -> Decimal:
    """That day's close, or the last before it."""
    days, closes = _closes(symbol, market)
    return Decimal(closes[bisect_right(days, day.isoformat()) - 1])


def _step(day: date, symbol: str, size: int, market: Path) -> Record:
    if symbol == "cash":
        return {"kind": "deposit" if size > 0 else "withdrawal", "day": day, "amount": Decimal(abs(size))}
    currency, price = _currency(symbol), round(close(symbol, day, market), 2)
    value = price * abs(size) * _rate(currency, day, market)
    taxed = size < 0 and currency == "KRW"
    return {
        "kind": "buy" if size > 0 else "sell",
        "day": day,
        "symbol": symbol,
        "quantity": Decimal(abs(size)),
        "price": price,
        "fee": round(value * COMMISSION[currency], 0),
        "tax": round(value * SALE_TAX[day.year], 0) if taxed else Decimal(0),
    }


def _dividends(steps: list[tuple[date, str, int]], taxed: bool, market: Path) -> Iterator[Record]:
    with (market / "actions.csv").open(encoding="utf-8") as file:
        published = [row for row in csv.DictReader(file) if row["kind"] == "dividend"]
    for row in published:
        symbol, ex_date, currency = row["symbol"], date.fromisoformat(row["date"]), _currency(row["symbol"])
        held = sum(size for day, traded, size in steps if traded == symbol and day < ex_date)
        if held and (day := ex_date + PAID_AFTER[currency]) <= LAST_DAY:
            amount = round(Decimal(row["value"]) * held, 2)
            tax = round(amount * _rate(currency, day, market) * WITHHOLDING[currency] * taxed, 0)
            yield {"kind": "dividend", "day": day, "symbol": symbol, "amount": amount, "tax": tax}


def _currency(symbol: str) -> str:
    return "KRW" if symbol.endswith((".KS", ".KQ")) else "USD"


def _rate(currency: str, day: date, market: Path) -> Decimal:
    return Decimal(1) if currency == "KRW" else close("KRW=X", day, market)


@cache
def _closes(symbol: str, market: Path) -> tuple[list[str], list[str]]:
    with gzip.open(market / "bars" / f"{symbol}.csv.gz", "rt") as file:
        rows = list(csv.DictReader(file))
    return [row["date"] for row in rows], [row["close"] for row in rows]


if __name__ == "__main__":
    url, username, *folder = sys.argv[1:]
    furnish_over_rest(Investor.sign_up(url, username), Path(folder[0]) if folder else MARKET)
