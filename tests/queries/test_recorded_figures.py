"""The market's queries against the same figures worked out with pandas from the recorded CSV files."""

from datetime import datetime
from functools import cache

import numpy as np
import pandas as pd
import pytest
from pytest import approx

from foundation.errors import Refusal
from market import clock, indicators, store
from queries import cells, registry
from tests.conftest import SHARED
from tests.support.investors import give

pytestmark = pytest.mark.market("recorded")
SAMSUNG, HYUNDAI, KIA = "005930.KS", "005380.KS", "000270.KS"
# Both markets have closed on the 8th, and Seoul has not opened on the 9th.
DAY, AT = "2026-01-08", "2026-01-09T08:30"


@cache
def table(name):
    return pd.read_csv(SHARED / "market" / name, dtype={"code": str})


def bars(symbol, through=DAY):
    return table(f"bars/{symbol}.csv.gz").set_index("date").loc[:through]


def closes(symbol, through=DAY):
    return bars(symbol, through).close


def change(symbol, base, end=DAY):
    return closes(symbol, end).iloc[-1] / closes(symbol, base).iloc[-1] - 1


def beta(symbol, index, base, end):
    both = (
        pd.concat([closes(symbol, end), closes(index, end)], axis=1).dropna().loc[base:].pct_change().dropna()
    )
    return both.cov().iloc[0, 1] / both.iloc[:, 1].var()


def valuations(symbol=None):
    rows = table("fundamentals.csv.gz").query("as_of <= @DAY").sort_values("as_of")
    return rows[rows.symbol == symbol] if symbol else rows.drop_duplicates("symbol", keep="last")


@pytest.fixture
def ask(user):
    def ask(name, at=AT, **arguments):
        clock.set_to(datetime.fromisoformat(f"{at}+09:00"))
        return registry.run(name, user, arguments)

    return ask


def grouped(result, group):
    return [row for row in result["rows"] if row.get("group") == group]


def test_quote(ask):
    (row,) = ask("quote", symbols=[SAMSUNG], start="2026-01-01")["rows"]
    assert float(row["price"]) == closes(SAMSUNG).iloc[-1]
    assert (row["day_change"], row["return"]) == approx(
        (change(SAMSUNG, "2026-01-07"), change(SAMSUNG, "2025-12-31"))
    )
    sunday = ask("quote", symbols=["AAPL"], end="2025-12-21")
    assert (float(sunday["rows"][0]["price"]), len(sunday["gaps"])) == (closes("AAPL")["2025-12-19"], 1)


def test_compare_prices(ask):
    keys = [
        "return",
        "from_high",
        "volatility",
        "max_drawdown",
        "beta",
        "ma_50",
        "volume_ratio",
        "rsi",
        "rsi_wilder",
    ]
    row = ask("compare", symbols=["AAPL", KIA], measures=keys, start="2025-07-01")["rows"][0]
    own, since = bars("AAPL"), closes("AAPL").loc["2025-06-30":]
    analysed = indicators.analyze(store.view(), "AAPL")["daily"]
    assert {key: float(row[key]) for key in keys} == approx(
        {
            "return": change("AAPL", "2025-06-30"),
            "from_high": own.close.iloc[-1] / own.high.loc["2025-01-10":].max() - 1,
            "volatility": since.pct_change().std() * 252**0.5,
            "max_drawdown": (since / since.cummax() - 1).min(),
            "beta": beta("AAPL", "^GSPC", "2025-06-30", DAY),
            "ma_50": own.close.tail(50).mean(),
            "volume_ratio": own.volume.iloc[-1] / own.volume.iloc[-21:-1].mean(),
            "rsi": analysed["rsi"],
            "rsi_wilder": analysed["rsi_wilder"],
        }
    )


def test_compare_valuations_and_results(ask):
    keys = ["per", "pbr", "roe", "dividend_yield", "market_cap", "revenue_growth", "operating_margin"]
    result = ask("compare", symbols=[KIA, "SPY", "AAPL"], measures=keys)
    kia, fund, _ = result["rows"]
    last, quarters = valuations(KIA).iloc[-1], table("quarterly.csv").query("symbol == @KIA")
    year, before = quarters.iloc[-4:], quarters.iloc[-8:-4]
    assert [float(kia[key]) for key in keys] == approx(
        [
            *(last.per, last.pbr, last.pbr / last.per, last.dividend_yield_pct / 100, last.market_cap),
            year.revenue.sum() / before.revenue.sum() - 1,
            year.operating_income.sum() / year.revenue.sum(),
        ]
    )
    paid = table("actions.csv").query("symbol == 'SPY' and '2025-01-09' < date <= @DAY").value.sum()
    assert (fund["per"], fund["dividend_yield"]) == (None, approx(paid / closes("SPY").iloc[-1]))
    assert any("2025년 2월 1일" in gap for gap in result["gaps"])


def test_screen_filters_ranks_and_counts(ask):
    filters = [{"measure": "pbr", "max": 1}, {"measure": "dividend_yield", "min": 0.03}]
    result = ask("screen", filters=filters, market="KRX", sort="dividend_yield", limit=100)
    listed = table("instruments.csv").query("type == 'stock' and market in ('KOSPI', 'KOSDAQ')")
    known = valuations().merge(listed, on="symbol").dropna(subset=["pbr", "dividend_yield_pct"])
    passed = known.query("pbr <= 1 and dividend_yield_pct >= 3").sort_values(
        "dividend_yield_pct", ascending=False
    )
    assert [row["symbol"] for row in result["rows"]] == list(passed.symbol)
    assert result["totals"]["listed"] == len(listed)
    assert len(known) <= result["totals"]["judged"] <= len(known) + 8  # the stocks with recorded dividends

    without_banks = ask("screen", **result["arguments"] | {"exclude_sectors": ["은행주"]})
    assert {row["symbol"] for row in without_banks["rows"]} == set(passed[passed.industry != "은행"].symbol)


def test_screen_sees_only_my_holdings(ask, account, other_user):
    give(account, KIA, 1)
    give(account, "AAPL", 1)
    give(other_user.portfolios.get(), SAMSUNG, 1)
    rows = ask("screen", among="holdings", sort="return", period="1m", ascending=True)["rows"]
    assert [(row["symbol"], row["return"]) for row in rows] == [
        (symbol, approx(change(symbol, "2025-12-09"))) for symbol in ("AAPL", KIA)
    ]
    with pytest.raises(Refusal, match="업종이나 테마"):
        ask("screen", sectors=["점성술"])


def test_move_is_split_into_market_sector_and_own(ask):
    result = ask("move", symbol=HYUNDAI, start="2026-01-05", end="2026-01-07")
    index = change("^KS11", "2026-01-02", "2026-01-07")

    def with_market(symbol):
        return index * beta(symbol, "^KS11", closes(symbol, "2026-01-02").index[-253], "2026-01-02")

    whole = change(HYUNDAI, "2026-01-02", "2026-01-07")
    sector = change(KIA, "2026-01-02", "2026-01-07") - with_market(KIA)
    assert [result["totals"][key] for key in ("return", "market", "sector", "own")] == approx(
        [whole, with_market(HYUNDAI), sector, whole - with_market(HYUNDAI) - sector]
    )
    assert all("현대차" in row["headline"] for row in grouped(result, "news"))


def test_move_quotes_the_evenings_report_and_invents_no_cause(ask):
    fall = ask("move", "2026-01-30T09:30", symbol="MSFT", period="yesterday")
    assert fall["totals"]["return"] == approx(change("MSFT", "2026-01-28", "2026-01-29"))
    assert "둔화" in fall["sentence"]
    assert "원인은 말씀드릴 수 없어요" in ask("move", symbol="MSFT", end="2025-03-10")["sentence"]


def test_news_leads_with_the_record_quarter_once_it_is_out(ask):
    titles = " ".join(table("headlines.csv.gz").query("date <= @DAY").title)
    rows = ask("news", symbols=[SAMSUNG])["rows"]
    assert "20조" in rows[0]["headline"] and rows[0]["copies"] > 5
    assert all(row["headline"] in titles for row in rows)
    assert max(row["published"] for row in ask("news", "2026-01-07T12:00", symbols=[SAMSUNG])["rows"]) < DAY


def test_market(ask):
    result = ask("market", market="KRX")
    listed = table("instruments.csv").query("type == 'stock' and currency == 'KRW'").symbol
    priced = set(table("coverage.csv").symbol)
    moves = pd.Series({each: change(each, "2026-01-07") for each in listed if each in priced}).sort_values()
    assert (result["totals"]["advancing"], result["totals"]["declining"]) == (
        (moves > 0).sum(),
        (moves < 0).sum(),
    )
    assert [row["symbol"] for row in grouped(result, "loser")] == list(moves.index[:3])
    assert grouped(result, "index")[0]["return"] == approx(change("^KS11", "2026-01-07"))
    assert grouped(result, "sector")[-1]["return"] == approx(moves[[HYUNDAI, KIA]].mean())
    yields = table("macro.csv").query("series == 'kr_treasury_3y' and date <= @DAY").value
    assert float(grouped(result, "rate")[1]["change"]) == approx(yields.iloc[-1] - yields.iloc[-2])

    best = grouped(ask("market", market="US", focus="sectors", period="ytd"), "sector")[0]
    assert best["return"] == approx(
        max(change(each, "2025-12-31") for each in priced if each.startswith("XL"))
    )


def test_flows(ask):
    week = table("flows.csv").query("'2026-01-05' <= date <= @DAY")
    stocks = week[week.unit == "shares"]
    won = (
        stocks.apply(lambda row: row.foreign_net * closes(row.symbol)[row.date], axis=1)
        .groupby(stocks.symbol)
        .sum()
    )
    result = ask("flows", period="this_week", side="sell", limit=3)
    assert {row["symbol"]: float(row["foreign_net"]) for row in grouped(result, "ranked")} == approx(
        dict(won.nsmallest(3))
    )
    assert (
        int(grouped(result, "asked")[0]["individual_net"])
        == week.query("symbol == '^KS11'").individual_net.sum()
    )
    (row,) = ask("flows", symbols=[SAMSUNG], period="this_week")["rows"]
    assert (row["foreign_shares"], row["individual_net"]) == (
        stocks.query("symbol == @SAMSUNG").foreign_net.sum(),
        None,
    )


def test_calendar_gives_a_result_only_once_it_is_out(ask):
    recorded = (
        table("calendar.csv")
        .query("date_et == '2026-01-09' and title == 'Non-Farm Employment Change'")
        .iloc[0]
    )
    before, after = (
        ask("calendar", f"2026-01-09T{time}", about="고용지표", period="this_week")
        for time in ("22:29", "22:30")
    )
    assert (before["rows"][0]["actual"], after["rows"][0]["actual"]) == (None, recorded.actual)
    assert "1월 9일(금) 22:30" in before["sentence"]
    assert "동결" in ask("calendar", "2026-01-29T09:00", about="FOMC", when="last")["sentence"]


def test_calendar_of_earnings(ask):
    due = table("earnings_dates.csv").query("'2026-01-12' <= date <= '2026-01-18'")
    rows = ask("calendar", kinds=["earnings"], period="next_week")["rows"]
    assert {(row["symbol"], row["date"]) for row in rows} == set(zip(due.symbol, due.date, strict=True))
    unannounced = ask("calendar", "2025-12-01T09:00", symbols=["MSFT"], kinds=["earnings"])
    assert [row["date"] for row in unannounced["rows"]] == ["2025-10-29"]


def test_calendar_of_holidays_and_hours(ask):
    seollal = ask("calendar", about="설날에 장 열어?")
    assert [row["date"] for row in seollal["rows"]] == ["2026-02-16", "2026-02-17", "2026-02-18"]
    assert "2월 19일(목) 09:00" in seollal["sentence"]
    last = ask("calendar", "2025-12-24T09:30", edge="last", market="KRX")
    assert (last["rows"][0]["date"], "1월 2일(금) 10:00" in last["sentence"]) == (
        closes("^KS11", "2025-12-31").index[-1],
        True,
    )
    assert ask("calendar", kinds=["hours"], end="2026-03-02", market="KRX")["rows"][0]["holiday"] == "삼일절"


def test_financials(ask):
    years = (
        table("financials.csv")
        .query("symbol == @HYUNDAI and basis == 'CFS'")
        .sort_values("fiscal_year")
        .revenue
    )
    rows = ask("financials", symbols=[HYUNDAI], by="year", focus="growth")["rows"]
    assert [int(row["revenue"]) for row in rows] == list(years)
    assert rows[-1]["yearly_growth"] == approx((years.iloc[-1] / years.iloc[0]) ** 0.25 - 1)

    quarters = table("quarterly.csv").query("symbol == 'MSFT'").revenue
    before, after = (
        grouped(ask("financials", at, symbols=["MSFT"]), "quarter")
        for at in ("2026-01-29T05:00", "2026-01-29T09:00")
    )
    assert (int(before[-1]["revenue"]), int(after[-1]["revenue"])) == tuple(quarters.iloc[-2:])
    assert after[-1]["revenue_growth"] == approx(quarters.iloc[-1] / quarters.iloc[-5] - 1)


def test_a_quarter_without_a_release_day_waits_for_its_deadline(ask):
    def latest(at):
        return grouped(ask("financials", at, symbols=[SAMSUNG]), "quarter")[-1]["period_end"]

    assert (latest("2025-03-31T12:00"), latest("2025-04-01T12:00")) == ("2024-09-30", "2024-12-31")


def test_history_of_a_multiple(ask):
    (row,) = ask("history", symbols=[SAMSUNG], measure="pbr", start="2023-01-01")["rows"]
    past = valuations(SAMSUNG).query("as_of >= '2023-01-01'").pbr
    assert (row["now"], row["low"], row["high"]) == (past.iloc[-1], past.min(), past.max())
    # HAMA also counts the weekdays on which the market was shut.
    assert (row["median"], row["percentile"]) == approx(
        (past.median(), (past < past.iloc[-1]).mean()), abs=0.015
    )


def test_history_of_falls_and_what_followed(ask):
    result = ask("history", symbols=["^GSPC"], change=-0.02, start="2020-01-01")
    since = closes("^GSPC").loc["2019-12-31":]
    fell = since.pct_change() <= -0.02
    later = (since.shift(-20) / since - 1)[fell].dropna()
    assert result["totals"]["times"] == fell.sum()
    assert (result["rows"][2]["median"], result["rows"][2]["share_up"]) == approx(
        (later.median(), (later > 0).mean())
    )
    worst = ask("history", symbols=["^GSPC"], kind="drawdown", start="2020-01-01")["rows"][0]
    below = since / since.cummax() - 1
    assert (worst["depth"], worst["bottom"]) == (approx(below.min()), below.idxmin())
    totals = ask("history", symbols=["^GSPC"], kind="drawdown", start="2020-01-01")["totals"]
    assert (totals["worst_day"], totals["worst_month"]) == approx(
        (since.pct_change().min(), since.pct_change(20).min())
    )
    both = ask("history", symbols=[HYUNDAI, KIA], kind="drawdown")["rows"]
    assert {row["subject"] for row in both} == {"현대차", "기아"}


def test_history_of_pairs_and_months(ask):
    both = pd.concat([closes(HYUNDAI), closes(KIA)], axis=1).loc["2024-12-30":].pct_change()
    (row,) = ask("history", symbols=[HYUNDAI, KIA], kind="correlation", start="2025-01-01")["rows"]
    assert row["correlation"] == approx(both.corr().iloc[0, 1])
    discount = ask("history", symbols=["005935.KS"], kind="preferred")["totals"]["discount"]
    assert discount == approx(1 - closes("005935.KS").iloc[-1] / closes(SAMSUNG).iloc[-1])
    mays = [change("^KS11", f"{year}-04-30", f"{year}-05-31") for year in range(2016, 2026)]
    assert ask("history", symbols=["^KS11"], kind="seasonality", start="2016-01-01")["rows"][4][
        "mean"
    ] == approx(np.mean(mays))


def test_a_rates_change_over_a_period_is_cited_with_that_period(ask):
    result = ask("market", focus="rates", start="2025-10-01")
    cited = {fact.ref.rpartition(".")[2]: fact.period for fact in cells.facts(result)}
    assert ("10월 1일" in cited["change"], "10월" in cited["price"]) == (True, False)
