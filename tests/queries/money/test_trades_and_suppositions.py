from datetime import date
from decimal import Decimal

import numpy as np
import pytest
from pytest import approx

from tests.support import household_by_hand as by_hand

pytestmark = pytest.mark.market("recorded")
TODAY = "2026-01-10"


def test_trades_count_costs_results_and_what_holding_on_would_have_made(accounts, ask):
    traded = [r for r in by_hand.records(TODAY) if r["kind"] in ("buy", "sell")]
    totals = ask("trades", focus="costs", period="last_year")["totals"]
    assert Decimal(totals["costs"]) == sum(r["fee"] + r["tax"] for r in traded if r["day"].year == 2025)

    [sale] = ask("trades", focus="if_held", symbols=["SK하이닉스"])["rows"]
    bought, sold, now = (by_hand.close("000660.KS", day) for day in ("2024-04-16", "2025-06-24", TODAY))
    assert float(sale["if_held"]) == 8 * (now - sold)
    assert float(sale["realised"]) == approx(8 * (sold * (1 - 0.00015 - 0.0015) - bought), abs=1)
    assert sale["days_held"] == (date(2025, 6, 24) - date(2024, 4, 16)).days

    # Kakao, Apple and Tesla were sold below their cost.
    assert ask("trades", focus="habits")["totals"]["win_rate"] == 5 / 8
    earlier = ask("trades", at="2025-03-01T12:00", focus="if_held", symbols=["PLTR"])
    price = by_hand.close("PLTR", "2025-02-28") / round(by_hand.close("PLTR", "2025-02-11"), 2)
    assert [row["since_sale"] for row in earlier["rows"]] == approx([price - 1])
    assert ask("trades", at="2025-03-01T12:00")["totals"]["sales"] == 2
    assert len(ask("trades", limit=3)["rows"]) == 3 and ask("trades", limit=3)["gaps"]


def test_a_supposed_move_is_priced_on_what_is_held(accounts, ask):
    values = by_hand.values(TODAY)
    in_dollars = sum(value for symbol, value in values.items() if "." not in symbol)
    effect = ask("what_if", symbol="KRW=X", level=1400)["totals"]["effect"]
    assert float(effect) == approx(in_dollars * (1400 / by_hand.close("KRW=X", TODAY) - 1), abs=10)
    assert float(ask("what_if", symbol="삼성전자", change=-0.1)["totals"]["effect"]) == approx(
        -values["005930.KS"] / 10
    )

    for at in (TODAY, "2025-03-01"):
        days = [day for day in by_hand.household._closes("^KS11", by_hand.household.MARKET)[0] if day <= at]
        closes = np.array(
            [[by_hand.close(symbol, day) for day in days[-253:]] for symbol in ("^KS11", "005380.KS")]
        )
        beta = np.polyfit(*(closes[:, 1:] / closes[:, :-1] - 1), 1)[0]
        rows = {
            row["symbol"]: row
            for row in ask("what_if", at=f"{at}T12:00", symbol="^KS11", change=-0.1)["rows"]
        }
        assert float(rows["005380.KS"]["effect"]) == approx(
            -0.1 * beta * by_hand.values(at)["005380.KS"], abs=2
        )


def test_a_supposed_trade_changes_cost_cash_and_tax_and_orders_nothing(accounts, ask, user, api):
    cost = 15 * by_hand.close("247540.KQ", "2024-03-05") + 10 * by_hand.close("247540.KQ", "2025-05-13")
    price = by_hand.close("247540.KQ", TODAY)
    more = ask("what_if", side="BUY", symbol="247540", amount=3_000_000)["totals"]
    count = 3_000_000 // price
    assert (more["quantity"], float(more["average_cost"])) == approx(
        (count, (cost + count * price) / (25 + count))
    )
    needed = ask("what_if", symbol="247540", target_average=170_000)["totals"]["quantity"]
    assert (cost + needed * price) / (25 + needed) <= 170_000 < (cost + (needed - 1) * price) / (24 + needed)
    assert "만들 수는 없어요" in ask("what_if", symbol="247540", target_average=1000)["sentence"]

    even = ask("what_if", symbol="247540")["totals"]["break_even"]
    realised = [ask("what_if", side="SELL", symbol="247540", price=float(even) - less) for less in (0, 100)]
    assert float(realised[0]["totals"]["realised"]) >= 0 > float(realised[1]["totals"]["realised"])

    # Nothing was sold in 2026, so the whole allowance is left.
    sale = ask("what_if", side="SELL", symbol="PLTR", quantity=500)
    assert float(sale["totals"]["cash_change"]) == approx(by_hand.values(TODAY)["PLTR"] * 0.9975, abs=2)
    assert float(sale["totals"]["gains_tax"]) == approx(
        (float(sale["totals"]["realised"]) - 2_500_000) * 0.22, rel=0.02
    )
    assert "75주" in sale["gaps"][0] and not user.proposals.exists()
    for wrong in ({"side": "BUY"}, {"symbol": "AAPL", "quantity": 1, "amount": 5}, {"change": -2}):
        assert api.post("/api/v1/queries/what_if", wrong).status_code == 400


def test_past_purchases_are_made_at_the_closes_of_their_days(ask):
    def in_won(day):
        return by_hand.close("QQQ", day) * by_hand.close("KRW=X", day)

    # Each is the last session before the 16th.
    days = ("2025-01-15", "2025-02-14", "2025-03-14", "2025-04-15")
    asked = {"symbols": ["QQQ"], "monthly": 500_000, "start": "2025-01-16"}
    for result in (
        ask("simulate", end="2025-05-02", **asked),
        ask("simulate", at="2025-05-03T12:00", **asked),
    ):
        assert result["totals"]["paid"] == "2000000"
        wanted = sum(500_000 / in_won(day) for day in days) * in_won("2025-05-02")
        assert float(result["totals"]["value"]) == approx(wanted, abs=1)

    lump = ask("simulate", at="2025-12-20T12:00", symbols=["삼성전자"], amount=10**6, end="2025-01-02")[
        "rows"
    ][0]
    count = 10**6 / by_hand.close("005930.KS", "2025-01-02")
    assert float(lump["value"]) == approx(count * by_hand.close("005930.KS", "2025-12-19"), abs=1)
    assert float(lump["dividends"]) == approx(count * (365 + 367 + 370), abs=1)
    assert "부터 있어서" in ask("simulate", symbols=["PLTR"], start="2015-01-01")["gaps"][0]


def test_a_goal_is_reached_in_the_month_that_saving_by_hand_reaches_it(ask):
    months, saved = 0, 30_000_000
    while saved < 500_000_000:
        months, saved = months + 1, saved * 1.07 ** (1 / 12) + 1_000_000
    asked = {"amount": 30_000_000, "annual_return": 0.07}
    assert ask("simulate", goal=5e8, monthly=10**6, **asked)["totals"]["months"] == months
    assert float(ask("simulate", goal=saved, years=months / 12, **asked)["totals"]["monthly"]) == approx(
        10**6, abs=1
    )
    assert ask("simulate", goal=5e8, amount=1000, annual_return=0)["totals"]["months"] is None
    from_my_total = ask("simulate", years=1, annual_return=0)
    assert from_my_total["totals"]["value"] == "100000000" and "가상 자금" in from_my_total["understood"]
