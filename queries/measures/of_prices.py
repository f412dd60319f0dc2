"""Measures of a stock's daily bars."""

from collections.abc import Callable
from datetime import timedelta
from functools import partial

import numpy as np
from django.utils.text import format_lazy
from django.utils.translation import gettext_lazy as _

from market.bars import Bars
from market.indicators import Windows, formulas, timeframes
from portfolio.risk import measures as risk
from queries import changes, periods
from queries.measures.definition import Measure, Reading
from queries.measures.stocks import Stock

AVERAGES = (5, 20, 50, 60, 120, 200)
CROSSINGS = ((5, 20), (20, 60), (20, 50), (60, 120), (50, 200))
USUAL_VOLUME_DAYS = 20
FEWEST_RETURNS = 15
YEAR = timedelta(weeks=52)

Formula = Callable[[Stock], float | None]


def _priced(formula: Formula) -> Callable[[Stock], Reading | None]:
    def read(stock: Stock) -> Reading | None:
        value = formula(stock) if stock.bars else None
        if value is None or not np.isfinite(value):
            return None
        return Reading(float(value), stock.bars.last_day, stock.prices.source)

    return read


def _day_change(stock: Stock) -> float | None:
    change = changes.over(stock.bars, None)
    return change.rate if change else None


def _return(length: str | None, stock: Stock) -> float | None:
    period = periods.named(length, stock.today) if length else stock.period_or("1y")
    # "Today" is Seoul's, and means the latest session of a market that has not traded on that date.
    change = changes.over(stock.bars, None if period.start == stock.today else period)
    return change.rate if change else None


def _year(stock: Stock) -> Bars:
    return stock.bars.after(stock.today - YEAR - periods.DAY)


def _high(stock: Stock) -> float | None:
    year = _year(stock)
    return np.fmax(year.high, year.close).max() if year else None


def _low(stock: Stock) -> float | None:
    year = _year(stock)
    return np.fmin(year.low, year.close).min() if year else None


def _average(days: int, stock: Stock) -> float | None:
    return stock.bars.close[-days:].mean() if len(stock.bars) >= days else None


def _gap_of_averages(short: int, long: int, stock: Stock) -> float | None:
    fast, slow = _average(short, stock), _average(long, stock)
    return fast / slow - 1 if fast and slow else None


def _against(level: Formula) -> Formula:
    return lambda stock: stock.bars.close[-1] / base - 1 if (base := level(stock)) else None


def _closes(stock: Stock) -> np.ndarray:
    """The closes that the charts' indicators use."""
    return (timeframes.usable(stock.bars) or stock.bars).close


def _rsi(formula: Callable[[np.ndarray, int], np.ndarray], stock: Stock) -> float:
    return float(formula(_closes(stock), Windows.configured().rsi_window)[-1])


def _macd(line: int, stock: Stock) -> float | None:
    closes, windows = _closes(stock), Windows.configured()
    if len(closes) < windows.macd_slow:
        return None
    return float(formulas.macd(closes, windows.macd_fast, windows.macd_slow, windows.macd_signal)[line][-1])


def _in_period(stock: Stock) -> Bars:
    """Finished days from the close before the period, or from the listing if that is later."""
    period, bars = stock.period_or("1y"), stock.prices.finished
    through = bars.through(min(period.end, stock.today))
    return through[max(len(bars.through(period.start - periods.DAY)) - 1, 0) :]


def _of_returns(formula: Callable[[np.ndarray], float], stock: Stock) -> float | None:
    returns = changes.daily_returns(_in_period(stock).close)
    return formula(returns) if len(returns) >= FEWEST_RETURNS else None


def _beta(stock: Stock) -> float | None:
    own, index = changes.shared_returns(_in_period(stock), stock.index_bars)
    return risk.beta(own, index) if len(own) >= FEWEST_RETURNS and index.std() else None


def _traded(formula: Callable[[Bars], float]) -> Callable[[Stock], Reading | None]:
    """Of the last finished day, since a running one's volume compares with nothing."""

    def read(stock: Stock) -> Reading | None:
        bars = stock.prices.finished.through(stock.today)[-USUAL_VOLUME_DAYS - 1 :]
        if len(bars) <= USUAL_VOLUME_DAYS or not (bars.volume[:-1].mean() > 0 and bars.volume[-1] >= 0):
            return None
        return Reading(float(formula(bars)), bars.last_day, stock.prices.source)

    return read


LENGTHS = {
    "1w": (_("1-week return"), "1주 수익률|주간 수익률|weekly return"),
    "1m": (_("1-month return"), "1개월 수익률|한 달 수익률|monthly return"),
    "3m": (_("3-month return"), "3개월 수익률"),
    "6m": (_("6-month return"), "6개월 수익률"),
    "1y": (_("1-year return"), "1년 수익률|연간 수익률|one-year return"),
    "ytd": (_("Return this year"), "올해 수익률|연초 대비|ytd|ytd return"),
}
_PRICE_ONLY = _("Returns are of the source's prices, in each stock's currency. Cash dividends are not added.")

MEASURES = [
    Measure(
        "price", _("Price"), "money", "주가|가격|현재가|share price", _priced(lambda s: s.bars.close[-1])
    ),
    Measure(
        "day_change",
        _("Day's change"),
        "percent",
        "등락률|일간 등락률|하루 등락|daily change|daily move",
        _priced(_day_change),
        signed=True,
        places=2,
    ),
    Measure(
        "return",
        _("Price return"),
        "percent",
        "수익률|상승률|하락률|성과|returns|performance",
        _priced(partial(_return, None)),
        signed=True,
        usual_period="1y",
        method=_PRICE_ONLY,
    ),
    *(
        Measure(
            f"return_{n}",
            name,
            "percent",
            words,
            _priced(partial(_return, n)),
            signed=True,
            method=_PRICE_ONLY,
        )
        for n, (name, words) in LENGTHS.items()
    ),
    Measure(
        "high_52w",
        _("52-week high"),
        "money",
        "52주 최고가|52주 고가|52주 신고가|52주 최고|신고가|52-week high|year high",
        _priced(_high),
    ),
    Measure(
        "low_52w",
        _("52-week low"),
        "money",
        "52주 최저가|52주 저가|52주 신저가|52주 최저|신저가|52-week low|year low",
        _priced(_low),
    ),
    Measure(
        "from_high",
        _("From the 52-week high"),
        "percent",
        "고점 대비|최고가 대비|낙폭|from the high|from their highs|from its high|off the high|drawdown",
        _priced(_against(_high)),
        signed=True,
        lowest_first=True,
    ),
    Measure(
        "from_low",
        _("From the 52-week low"),
        "percent",
        "저점 대비|최저가 대비|바닥 대비|from the low|from their lows|from its low",
        _priced(_against(_low)),
        signed=True,
    ),
    *(
        Measure(
            f"ma_{days}",
            format_lazy(_("{days}-day average"), days=days),
            "money",
            f"{days}일선|{days}일 이평선|{days}일 이동평균|{days}일 이동평균선|{days}-day moving average|"
            f"{days}-day average|{days}-day ma|{days}dma|sma {days}",
            _priced(partial(_average, days)),
        )
        for days in AVERAGES
    ),
    *(
        Measure(
            f"vs_ma_{days}",
            format_lazy(_("Against the {days}-day average"), days=days),
            "percent",
            f"{days}일 이격도|{days}일선 대비" + "|이격도" * (days == 20),
            _priced(_against(partial(_average, days))),
            signed=True,
        )
        for days in AVERAGES
    ),
    *(
        Measure(
            f"ma_{short}_vs_{long}",
            format_lazy(_("{short}-day average against the {long}-day"), short=short, long=long),
            "percent",
            "",
            _priced(partial(_gap_of_averages, short, long)),
            signed=True,
        )
        for short, long in CROSSINGS
    ),
    Measure(
        "rsi",
        "RSI",
        "number",
        "상대강도지수|알에스아이|relative strength index",
        _priced(partial(_rsi, formulas.rsi)),
        places=1,
        lowest_first=True,
        method=_("RSI is from simple averages. Brokers' apps show Wilder's. Over 70 is called overbought."),
    ),
    Measure(
        "rsi_wilder",
        _("Wilder's RSI"),
        "number",
        "와일더 RSI|wilder rsi",
        _priced(partial(_rsi, formulas.rsi_wilder)),
        places=1,
        lowest_first=True,
    ),
    Measure("macd", "MACD", "number", "맥디", _priced(partial(_macd, 0)), places=2),
    Measure(
        "macd_signal", _("MACD signal line"), "number", "MACD 시그널", _priced(partial(_macd, 1)), places=2
    ),
    Measure(
        "volatility",
        _("Yearly volatility"),
        "percent",
        "변동성|표준편차|volatile",
        _priced(partial(_of_returns, risk.volatility)),
        lowest_first=True,
        usual_period="1y",
    ),
    Measure(
        "max_drawdown",
        _("Deepest fall"),
        "percent",
        "최대 낙폭|최대 하락률|mdd|maximum drawdown|worst drawdown",
        _priced(partial(_of_returns, lambda returns: -risk.max_drawdown(returns))),
        signed=True,
        usual_period="1y",
    ),
    Measure(
        "beta",
        _("Beta"),
        "number",
        "베타|시장 민감도",
        _priced(_beta),
        places=2,
        lowest_first=True,
        usual_period="1y",
        method=_("Beta is against the stock's own market: KOSPI, KOSDAQ or the S&P 500."),
    ),
    Measure("volume", _("Volume"), "shares", "거래량|trading volume", _traded(lambda bars: bars.volume[-1])),
    Measure(
        "volume_ratio",
        _("Volume against its 20-day average"),
        "multiple",
        "거래량 급증|거래량 증가|거래량 터진|unusual volume|relative volume",
        _traded(lambda bars: bars.volume[-1] / bars.volume[:-1].mean()),
        places=1,
    ),
    Measure(
        "trading_value",
        _("Value traded"),
        "amount",
        "거래대금|turnover|dollar volume",
        _traded(lambda bars: bars.volume[-1] * bars.close[-1]),
        method=_("The value traded is the volume times the close."),
    ),
]
