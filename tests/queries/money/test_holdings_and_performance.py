from datetime import date, timedelta
from decimal import Decimal

import pytest
from pytest import approx

from portfolio import portfolios
from portfolio.records import booking, unlisted
from portfolio.records.record import Cash, Kind, Record
from tests.support import household_by_hand as by_hand

pytestmark = pytest.mark.market("recorded")
TODAY = "2026-01-10"
# Each holding and each trade is cut down to the won.
WON = 40


def won(figure):
    return approx(float(figure), abs=WON)


def book(user, *records):
    account = portfolios.open_portfolio(user, "계좌", "tracked")
    with booking.locked(user.pk):
        booking.book(account, list(records))
    return account


def test_holdings_are_those_of_all_real_accounts(accounts, ask, api, other_user):
    result, values = ask("holdings"), by_hand.values(TODAY)
    assert by_hand.total(TODAY) == won(result["totals"]["total_value"])
    assert {row["symbol"]: float(row["value"]) for row in result["rows"]} == approx(values, abs=1)
    for by in ("account", "sector", "industry", "currency"):
        assert sum(row["weight"] for row in ask("holdings", by=by)["rows"]) == approx(1)
    assert by_hand.total(TODAY, "isa") == won(ask("holdings", account_type="isa")["totals"]["total_value"])

    chips = ask("holdings", sector="chip stocks")
    wanted = sum(values[symbol] for symbol in ("005930.KS", "000660.KS", "NVDA")) / by_hand.total(TODAY)
    assert chips["totals"]["weight"] == approx(wanted) and "TIGER 미국나스닥100" in chips["gaps"][0]
    assert "에코프로비엠" in ask("holdings", only="losers")["sentence"]

    earlier = ask("holdings", at="2025-03-01T12:00")
    assert by_hand.total("2025-03-01") == won(earlier["totals"]["total_value"])
    theirs = {"portfolio_id": portfolios.active(other_user).pk}
    assert api.post("/api/v1/queries/holdings", theirs).status_code == 404
    assert api.post("/api/v1/queries/holdings", {"sector": "없는업종"}).json()["code"] == "unknown_sector"


def test_a_periods_gain_is_the_change_in_value_less_what_was_paid_in(accounts, ask):
    year = {"start": "2025-01-01", "end": "2025-12-31"}
    result = ask("performance", against=["SPY"], **year)
    totals = result["totals"]
    assert by_hand.gain(**year) == won(totals["gain"])
    assert by_hand.paid_in(**year) == won(totals["paid_in"])
    for by in ("holding", "account", "month", "cause"):
        assert sum(Decimal(row["gain"]) for row in ask("performance", by=by, **year)["rows"]) == Decimal(
            totals["gain"]
        )
    assert by_hand.gain(**year, account="pension") == won(
        ask("performance", by="account", **year)["rows"][2]["gain"]
    )

    growth, peak, fall = 1, 1, 0
    for day in (date(2025, 1, 1) + timedelta(days=n) for n in range(365)):
        flow = by_hand.paid_in(day, day)
        growth *= (by_hand.total(day) - min(flow, 0)) / (
            by_hand.total(day - timedelta(days=1)) + max(flow, 0)
        )
        peak = max(peak, growth)
        fall = max(fall, 1 - growth / peak)
    assert (totals["return"], totals["max_drawdown"]) == approx((growth - 1, fall), abs=1e-5)
    spy = [by_hand.close("SPY", day) * by_hand.rate("SPY", day) for day in ("2024-12-31", "2025-12-31")]
    assert totals["benchmark_return"] == approx(spy[1] / spy[0] - 1)

    # Asked in the middle of the year, the same question knows nothing of the rest.
    halfway = ask("performance", at="2025-06-28T12:00", **year)
    assert by_hand.gain("2025-01-01", "2025-06-28") == won(halfway["totals"]["gain"])
    assert ask("performance", start="2027-01-01")["totals"]["gain"] is None


def test_a_us_gain_splits_into_price_and_exchange_rate(accounts, ask):
    [row] = ask("performance", symbols=["TSLA"], start="2025-05-01", end="2025-06-30")["rows"]
    before, after = (by_hand.close("TSLA", day) for day in ("2025-04-30", "2025-06-30"))
    dollar_before, dollar = (by_hand.close("KRW=X", day) for day in ("2025-04-30", "2025-06-30"))
    assert 14 * (after - before) * dollar == won(row["price_gain"])
    assert 14 * before * (dollar - dollar_before) == won(row["fx_gain"])


def test_today_is_each_markets_latest_session(accounts, ask):
    def worth(symbol, day, rate_day):
        return by_hand.shares(TODAY)[symbol] * by_hand.close(symbol, day) * by_hand.rate(symbol, rate_day)

    evening = "2026-01-08T18:00"
    result = ask("performance", at=evening, period="today")
    gains = {row["symbol"]: row["gain"] for row in result["rows"]}
    jan = "2026-01-0{}".format
    assert worth("NVDA", jan(7), jan(8)) - worth("NVDA", jan(6), jan(7)) == won(gains["NVDA"])
    assert worth("005930.KS", jan(8), jan(8)) - worth("005930.KS", jan(7), jan(7)) == won(gains["005930.KS"])
    assert ask("holdings", at=evening)["totals"]["day_gain"] == result["totals"]["gain"]
    assert result["sentence"].startswith("오늘")
    assert ask("performance", period="today")["sentence"].startswith("최근 거래일")


def test_splits_balances_dollars_and_unpriced_stocks_make_no_false_gain(user, ask):
    def record(kind, day, symbol="", quantity=0, amount=0, **more):
        return Record(kind, date.fromisoformat(day), symbol, Decimal(quantity), Decimal(amount), **more)

    dollars = {"currency": "USD", "rate": Decimal(1380)}
    gone = unlisted.instrument("999990", "KRW").symbol
    book(
        user,
        record(Kind.BUY, "2024-05-02", "NVDA", 3, 2550, cash=Cash.OUTSIDE, **dollars),
        record(Kind.SPLIT, "2024-06-10", "NVDA", ratio=Decimal(10), currency="USD"),
        record(Kind.BALANCE, "2024-06-12", "005930.KS", 10, 100_000),
        record(Kind.DEPOSIT, "2024-05-02", amount=1000, cash=Cash.DOLLARS, **dollars),
        record(Kind.BUY, "2024-05-03", gone, 5, 50_000, cash=Cash.OUTSIDE),
    )
    result = ask("performance", start="2024-06-01", end="2024-06-28")
    gains = {row.get("symbol"): row["gain"] for row in result["rows"]}
    before, after = (
        by_hand.close("NVDA", d) * by_hand.close("KRW=X", d) for d in ("2024-05-31", "2024-06-28")
    )
    assert 30 * (after - before) == won(gains["NVDA"])
    samsung = by_hand.close("005930.KS", "2024-06-28") - by_hand.close("005930.KS", "2024-06-12")
    assert 10 * samsung == won(gains["005930.KS"])
    assert 1000 * (by_hand.close("KRW=X", "2024-06-28") - by_hand.close("KRW=X", "2024-05-31")) == won(
        gains[None]
    )
    assert gone not in gains and "999990" in result["gaps"][0]


def test_a_gain_is_unknown_when_no_holding_has_a_price(user, ask):
    book(user, Record(Kind.BUY, date(2025, 3, 4), "000020.KS", Decimal(5), Decimal(30_000)))
    result = ask("performance")
    assert result["totals"]["gain"] is None and "시세가 없어서" in result["sentence"]
    assert ask("holdings")["totals"]["day_gain"] is None
    for supposed in ({}, {"side": "SELL"}, {"change": -0.1}):
        assert "가격이 없어" in ask("what_if", **supposed)["sentence"]
