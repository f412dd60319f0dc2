"""Figures of the money queries against the same ones worked out from the CSV files."""

import math
from datetime import date, timedelta

import numpy as np
import pytest
from pytest import approx

from tests.support import household_by_hand as by_hand

pytestmark = pytest.mark.market("recorded")
TODAY = "2026-01-10"
SAMSUNG, HYNIX, ECOPRO = "005930.KS", "000660.KS", "247540.KQ"


def traded(symbol, kind=None):
    kinds = [kind] if kind else ["buy", "sell"]
    return [r for r in by_hand.records(TODAY) if r.get("symbol") == symbol and r["kind"] in kinds]


def moves():
    return [(r["day"], by_hand.cash_change(r)) for r in by_hand.records(TODAY) if "symbol" not in r]


def days_from(first, last=TODAY):
    first, last = (date.fromisoformat(str(each)) for each in (first, last))
    return [first + timedelta(n) for n in range((last - first).days + 1)]


def test_holdings_give_joint_weights_thresholds_and_earlier_weights(accounts, ask):
    values, whole = by_hand.values(TODAY), by_hand.total(TODAY)
    assert float(ask("holdings")["totals"]["paid_in"]) == sum(amount for _day, amount in moves())
    both = ask("holdings", symbols=["PLTR", "TSLA"])
    assert f"{(values['PLTR'] + values['TSLA']) / whole:.1%}" in both["sentence"]
    ranked = sorted(values.values())
    assert f"{sum(ranked[-3:]) / whole:.1%}" in ask("holdings", top=3)["sentence"]
    assert f"{sum(ranked[:2]) / whole:.1%}" in ask("holdings", top=2, ascending=True)["sentence"]

    cost = sum(float(r["price"] * r["quantity"]) for r in traded(ECOPRO))
    loss = 1 - values[ECOPRO] / cost
    assert [row["symbol"] for row in ask("holdings", only="losers", beyond=loss - 0.001)["rows"]] == [ECOPRO]
    assert ask("holdings", only="losers", beyond=loss + 0.001)["rows"] == []

    rows = {row["symbol"]: row for row in ask("holdings", since="2025-07-01")["rows"]}
    then = by_hand.values("2025-06-30")["NVDA"] / by_hand.total("2025-06-30")
    assert rows["NVDA"]["weight_then"] == approx(then, abs=1e-6)

    paid_out = sum(by_hand.cash_change(r) for r in by_hand.records(TODAY) if r.get("symbol") == "105560.KS")
    assert (
        f"{round((values['105560.KS'] + paid_out) / 10_000):,}만 원"
        in ask("holdings", symbols=["KB금융"])["sentence"]
    )


def test_performance_is_set_against_a_deposit_an_index_and_each_market(accounts, ask):
    today = date.fromisoformat(TODAY)
    totals = ask("performance", deposit_rate=0.035, against=["^KS11"])["totals"]
    interest = sum(amount * (1.035 ** ((today - day).days / 365) - 1) for day, amount in moves())
    assert float(totals["deposit_gain"]) == approx(interest, abs=50)
    index = sum(a * (by_hand.close("^KS11", TODAY) / by_hand.close("^KS11", day) - 1) for day, a in moves())
    assert float(totals["same_money_gain"]) == approx(index, abs=50)
    years = ((today - date(2024, 1, 8)).days + 1) / 365
    assert (1 + totals["annual_return"]) ** years == approx(1 + totals["return"])
    assert ask("performance", focus="annual", period="3m")["totals"]["annual_return"] is None

    def made(keep):
        cash = sum(
            by_hand.cash_change(r) for r in by_hand.records(TODAY) if "symbol" in r and keep(r["symbol"])
        )
        return cash + sum(value for symbol, value in by_hand.values(TODAY).items() if keep(symbol))

    korea, abroad = (float(row["gain"]) for row in ask("performance", by="market")["rows"])
    assert (korea, abroad) == approx((made(lambda s: "." in s), made(lambda s: "." not in s)), abs=50)
    rest = ask("performance", exclude=[SAMSUNG, HYNIX])["totals"]["gain"]
    assert float(rest) == approx(made(lambda s: s not in (SAMSUNG, HYNIX)), abs=50)

    rows = {r["symbol"]: r for r in ask("performance", symbols=["AAPL", "MSFT"], against=["^GSPC"])["rows"]}
    ends = [by_hand.close("^GSPC", day) * by_hand.close("KRW=X", day) for day in ("2024-03-12", TODAY)]
    assert rows["MSFT"]["benchmark_return"] == approx(ends[1] / ends[0] - 1)

    fall = ask("performance", focus="drawdown", start="2025-02-01", end="2025-04-10")["totals"]
    assert fall["trough_day"] < "2025-04-11" < fall["recovered_day"]
    assert ask("performance", at="2025-04-10T12:00", focus="drawdown")["totals"]["recovered_day"] is None


def test_trades_count_both_sides_and_give_the_rate_paid_and_the_falls(accounts, ask):
    bought = ask("trades", symbols=["PLTR"], side="BUY")
    assert (len(bought["rows"]), bought["totals"]["sales"]) == (2, 1)
    assert "2024년 9월 10일" in bought["sentence"]
    assert [ask("trades", focus=focus)["rows"][0]["symbol"] for focus in ("best", "worst")] == [
        "PLTR",
        "TSLA",
    ]

    abroad = [r for r in by_hand.records(TODAY) if r["kind"] == "buy" and "." not in r["symbol"]]
    dollars = [float(r["price"] * r["quantity"]) for r in abroad]
    rate = np.average([by_hand.close("KRW=X", r["day"]) for r in abroad], weights=dollars)
    assert ask("trades", focus="fx")["totals"]["rate"] == approx(rate, abs=0.01)
    assert float(ask("trades", focus="deposits", period="last_year")["totals"]["moved"]) == 21_000_000

    first, second = traded(ECOPRO)
    later = float(first["price"] * 15 + second["price"] * 10) / 25
    closes = {day: by_hand.close(ECOPRO, day) for day in days_from(first["day"])}
    lowest = min(
        close / (later if day >= second["day"] else float(first["price"])) for day, close in closes.items()
    )
    [row] = ask("trades", focus="dips", symbols=[ECOPRO])["rows"]
    prices = np.array(list(closes.values()))
    assert row["lowest"] == approx(lowest - 1)
    assert row["max_drawdown"] == approx((1 - prices / np.maximum.accumulate(prices)).max())


def test_a_supposed_trade_is_sized_by_its_aim(accounts, ask):
    values, whole, price = by_hand.values(TODAY), by_hand.total(TODAY), by_hand.close(HYNIX, TODAY)
    cost = 12 * by_hand.close(HYNIX, "2024-04-16") + 5 * by_hand.close(HYNIX, "2025-11-04")
    sale = ask("what_if", symbol=HYNIX, enough_for="principal")["totals"]
    assert float(sale["cash_change"]) - price < cost <= float(sale["cash_change"])

    enough = ask("what_if", symbol=HYNIX, side="SELL", amount=5_000_000, at_least=True)["totals"]
    assert float(enough["cash_change"]) - price < 5_000_000 <= float(enough["cash_change"])

    free = ask("what_if", symbol="NVDA", enough_for="deduction")["totals"]
    one_more = ask("what_if", symbol="NVDA", side="SELL", quantity=free["quantity"] + 1)["totals"]
    assert float(free["gains_tax"]) == 0 < float(one_more["gains_tax"])
    assert ask("tax", focus="harvest", symbols=["NVDA"])["rows"][0]["quantity"] == free["quantity"]

    def excess(symbol):
        return math.ceil((values[symbol] - whole * 0.08) / (values[symbol] / by_hand.shares(TODAY)[symbol]))

    assert ask("what_if", symbol=SAMSUNG, target_weight=0.08)["totals"]["quantity"] == excess(SAMSUNG)
    trimmed = {row["symbol"]: row["quantity"] for row in ask("what_if", weight_cap=0.08)["rows"]}
    assert trimmed == {s: excess(s) for s, value in values.items() if value > whole * 0.08} != {}

    swap = ask("what_if", symbol="PLTR", into="AAPL")["totals"]
    apple = by_hand.close("AAPL", TODAY) * by_hand.close("KRW=X", TODAY)
    assert swap["quantity_bought"] == values["PLTR"] * 0.9975 // (apple * 1.0025)
    fees = 0.0025 * (values["PLTR"] + swap["quantity_bought"] * apple)
    assert float(swap["swap_cost"]) == approx(fees + float(swap["gains_tax"]), abs=3)

    chips = ask("what_if", sector="반도체", change=-0.2)["totals"]["effect"]
    assert float(chips) == approx(-0.2 * sum(values[s] for s in (SAMSUNG, HYNIX, "NVDA")), abs=5)

    sources = {row["name"]: row for row in ask("what_if", cash_needed=10_000_000)["rows"]}
    assert float(sources["일반 계좌 · 국내 주식"]["cost"]) == approx(10_000_000 * 0.00215, abs=10)
    assert float(sources["연금저축"]["cost"]) == approx(1_650_000, abs=2000)
    assert "모자라요" in ask("what_if", cash_needed=10**9)["sentence"]


def test_leaving_a_pension_or_an_isa_is_priced(accounts, ask):
    [pension] = ask("tax", account_type="pension", about="closing")["rows"]
    assert float(pension["tax_now"]) == approx(0.165 * by_hand.total(TODAY, "pension"), abs=2)
    # The deposits of 2025 had earned no credit yet.
    [earlier] = ask("tax", at="2025-12-27T12:00", account_type="pension", about="closing")["rows"]
    assert float(earlier["value"]) - float(earlier["tax_now"]) / 0.165 == approx(6_000_000, abs=10)

    [isa] = ask("tax", about="maturity")["rows"]
    dividends = sum(float(r["amount"]) for r in by_hand.records(TODAY, "isa") if r["kind"] == "dividend")
    assert (isa["three_years"], float(isa["tax_now"])) == ("2027-02-01", approx(0.154 * dividends, abs=2))
    assert ask("tax", account_type="irp")["sentence"].startswith("등록된 계좌 가운데 IRP는 없어요")
    assert "132,000원" in ask("tax", account_type="pension", deposit=1_000_000)["sentence"]

    last = max((r for r in by_hand.records(TODAY) if r.get("symbol") == "105560.KS"), key=lambda r: r["day"])
    row = ask("dividends", focus="last", symbols=["KB금융"])["rows"][0]
    assert (row["day"], float(row["net"])) == (str(last["day"]), float(last["amount"]))


def test_other_ways_to_have_bought_and_how_holdings_move(accounts, ask):
    now = by_hand.close(HYNIX, TODAY)
    lump, spread = ask("simulate", symbols=[HYNIX], amount=6e6, spread_months=6, start="2025-01-01")["rows"]
    eves = [date(2025, month, 1) - timedelta(1) for month in range(1, 7)]
    assert float(lump["value"]) == approx(6e6 * now / by_hand.close(HYNIX, eves[0]), abs=1)
    assert float(spread["value"]) == approx(sum(1e6 * now / by_hand.close(HYNIX, day) for day in eves), abs=1)

    _own, other = ask("simulate", symbols=[HYNIX], instead_of=ECOPRO)["rows"]
    gain = sum(-by_hand.cash_change(r) * (now / by_hand.close(HYNIX, r["day"]) - 1) for r in traded(ECOPRO))
    assert float(other["gain"]) == approx(gain, abs=10)

    days = [day for day in by_hand.household._closes("^KS11", by_hand.household.MARKET)[0] if day <= TODAY]
    closes = np.array([[by_hand.close(symbol, day) for day in days[-253:]] for symbol in (SAMSUNG, HYNIX)])
    returns = closes[:, 1:] / closes[:, :-1] - 1
    alike = ask("risk", focus="overlap", symbols=[SAMSUNG, HYNIX])
    assert f"{np.corrcoef(returns)[0, 1]:.2f}" in alike["sentence"]
    rows = {row["symbol"]: row for row in alike["rows"]}
    assert rows[HYNIX]["volatility"] == approx(returns[1].std(ddof=1) * 252**0.5)
