"""Simulated facts about each company, consistent with its simulated prices. Each function yields CSV rows."""

from collections.abc import Iterator
from datetime import date, timedelta
from typing import Any

import numpy as np

from market import sessions
from market.bars import Bars
from market.providers.simulated.prices import FIRST_DAY, LAST_DAY, Asset, dice
from market.sectors import INDUSTRIES

Rows = Iterator[dict[str, Any]]

LATEST_STATEMENT = 2024
FISCAL_YEARS = range(FIRST_DAY.year - 2, LATEST_STATEMENT + 1)
FLOW_DAYS, DAILY_VALUATIONS, DAYS_A_MONTH = 130, 60, 21
QUARTERLY_YEARS, QUARTERLY_AMOUNTS = 4, ("revenue", "operating_income", "net_income")
DIVIDEND_MONTHS = (2, 5, 8, 11)


def financials(asset: Asset, bars: Bars, seed: int) -> Rows:
    if not asset.shares:
        return
    luck = dice(seed, f"margins {asset.symbol}")
    margin, leverage = luck.uniform(0.06, 0.22), luck.uniform(0.3, 1.4)
    for year, (earnings, book) in list(_per_share(asset, seed).items())[-5:]:
        net_income = earnings * asset.shares
        yield {
            "symbol": asset.symbol,
            "fiscal_year": year,
            "basis": "CFS",
            "revenue": round(net_income / margin * luck.uniform(0.93, 1.07)),
            "operating_income": round(net_income * luck.uniform(1.15, 1.4)),
            "net_income": round(net_income),
            "equity": round(book * asset.shares),
            "liabilities": round(book * asset.shares * leverage),
        }


def quarters(asset: Asset, bars: Bars, seed: int) -> Rows:
    """Each year's four add up to its statement. The year after the last statement grows at the usual rate."""
    years = {row["fiscal_year"]: row for row in financials(asset, bars, seed)}
    if not years:
        return
    luck = dice(seed, f"quarters {asset.symbol}")
    years[LATEST_STATEMENT + 1] = {
        name: years[LATEST_STATEMENT][name] * (1 + 0.8 * asset.growth) for name in QUARTERLY_AMOUNTS
    }
    for year in list(years)[-QUARTERLY_YEARS:]:
        parts = luck.uniform(0.85, 1.15, (len(QUARTERLY_AMOUNTS), 4))
        parts /= parts.sum(axis=1, keepdims=True)
        for number in range(4):
            end = date(year + (number == 3), (3 * number + 3) % 12 + 1, 1) - timedelta(days=1)
            amounts = {
                name: round(years[year][name] * part[number])
                for name, part in zip(QUARTERLY_AMOUNTS, parts, strict=True)
            }
            eps = amounts["net_income"] / asset.shares
            yield {
                "symbol": asset.symbol,
                "period_end": end,
                "released": _reporting_day(asset, end, seed),
                "basis": "CFS",
                **amounts,
                "eps": round(eps, 2),
                "expected_eps": round(eps * luck.uniform(0.9, 1.06), 2),
                "adjusted_eps": round(eps, 2),
            }


def earnings_dates(asset: Asset, bars: Bars, seed: int) -> Rows:
    for quarter in quarters(asset, bars, seed):
        yield {"symbol": asset.symbol, "date": quarter["released"]}


def consensus(asset: Asset, bars: Bars, seed: int) -> Rows:
    """Once a month: a target somewhat above the price, and the next quarter roughly right."""
    luck, reported = dice(seed, f"consensus {asset.symbol}"), list(quarters(asset, bars, seed))
    for index in range(len(bars) - 6 * DAYS_A_MONTH, len(bars), DAYS_A_MONTH):
        day, target = bars.day(index), float(bars.close[index]) * luck.uniform(1.02, 1.3)
        if coming := next((each for each in reported if each["released"] > day), None):
            yield {
                "symbol": asset.symbol,
                "date": day,
                "analysts": int(luck.integers(5, 30)),
                "target": round(target),
                "target_low": round(0.75 * target),
                "target_high": round(1.25 * target),
                "revenue": round(coming["revenue"] * luck.uniform(0.96, 1.03)),
                "eps": coming["expected_eps"],
            }


def _reporting_day(asset: Asset, period_end: date, seed: int) -> date:
    habit = int(dice(seed, f"reporting {asset.symbol}").integers(14, 28))
    return sessions.shift(asset.instrument.exchange or "US", period_end + timedelta(habit), 1)


def fundamentals(asset: Asset, bars: Bars, seed: int) -> Rows:
    if not asset.per:
        return
    per_share, recent = _per_share(asset, seed), len(bars) - DAILY_VALUATIONS
    for index in [*range(recent % DAYS_A_MONTH, recent, DAYS_A_MONTH), *range(recent, len(bars))]:
        day, close = bars.day(index), float(bars.close[index])
        earnings, book = per_share[_last_reported(day)]
        yield {
            "as_of": day,
            "symbol": asset.symbol,
            "per": round(close / earnings, 2),
            "pbr": round(close / book, 2),
            "dividend_yield_pct": round(100 * earnings * _payout(asset) / close, 2) if asset.shares else "",
            "market_cap": round(close * asset.shares) or "",
            "frequency": "daily" if index >= recent else "monthly",
        }


def flows(asset: Asset, bars: Bars, seed: int) -> Rows:
    """Foreigners and institutions lean with the day's move, and individuals take the other side."""
    if asset.instrument.exchange != "KRX" or not asset.per:
        return
    luck = dice(seed, f"flows {asset.symbol}")
    moves = np.diff(np.log(bars.close[-FLOW_DAYS - 1 :]))
    size = asset.shares * 0.0003 or asset.level * 1e8
    foreign, institution = (
        np.round(size * (lean * moves / moves.std() + luck.normal(0, 0.8, FLOW_DAYS))) for lean in (0.6, 0.3)
    )
    holding = luck.uniform(12, 52) + 100 * np.cumsum(foreign) / (asset.shares or np.inf)
    for index, day in enumerate(bars.dates[-FLOW_DAYS:]):
        yield {
            "date": day,
            "symbol": asset.symbol,
            "unit": "shares" if asset.shares else "KRW",
            "foreign_net": int(foreign[index]),
            "institution_net": int(institution[index]),
            "individual_net": -int(foreign[index] + institution[index]),
            "foreign_holding_pct": round(holding[index], 2) if asset.shares else "",
        }


def actions(asset: Asset, bars: Bars, seed: int) -> Rows:
    exchange, per_share = asset.instrument.exchange, _per_share(asset, seed) if asset.per else {}
    if not (exchange and asset.dividend_yield):
        return
    for year in range(LAST_DAY.year - 3, LAST_DAY.year):
        for month in DIVIDEND_MONTHS:
            day = sessions.shift(exchange, date(year, month, 14), 1)
            quarterly = per_share[_last_reported(day)][0] * _payout(asset) / len(DIVIDEND_MONTHS)
            if value := round(quarterly, 2) if exchange == "US" else round(quarterly):
                yield {"date": day, "symbol": asset.symbol, "kind": "dividend", "value": value}


def filings(asset: Asset, bars: Bars, seed: int) -> Rows:
    if asset.instrument.exchange != "KRX" or not asset.shares:
        return
    year = LATEST_STATEMENT + 1
    for month, day, title in (
        (3, 31, "사업보고서"),
        (5, 15, "분기보고서"),
        (8, 14, "반기보고서"),
        (11, 14, "분기보고서"),
    ):
        yield {
            "date": date(year, month, day),
            "symbol": asset.symbol,
            "receipt": f"simulated-{asset.instrument.code}-{year}{month:02}",
            "title": f"[가상] {title}",
            "filer": asset.instrument.name,
        }


def profiles(asset: Asset, bars: Bars, seed: int) -> Rows:
    """No people or addresses, which would be made-up facts about a real company."""
    if asset.shares:
        business = f"[가상] {INDUSTRIES[asset.instrument.industry]['name']}"
        yield {"as_of": FIRST_DAY, "symbol": asset.symbol, "business": business}


def _per_share(asset: Asset, seed: int) -> dict[int, tuple[float, float]]:
    """Earnings and book value for each fiscal year, ending at the asset's usual ratios."""
    luck = dice(seed, f"earnings {asset.symbol}")
    years_back = LATEST_STATEMENT - np.array(FISCAL_YEARS)
    trend = np.exp(-0.8 * asset.growth * years_back)
    cycle = np.where(years_back > 0, luck.lognormal(0, 0.5 * asset.volatility, len(trend)), 1)
    earnings, book = asset.level / asset.per * trend * cycle, asset.level / asset.pbr * trend
    return dict(zip(FISCAL_YEARS, zip(earnings.tolist(), book.tolist(), strict=True), strict=True))


def _payout(asset: Asset) -> float:
    return asset.dividend_yield / 100 * asset.per


def _last_reported(day: date) -> int:
    return day.year - (1 if day.month > 3 else 2)
