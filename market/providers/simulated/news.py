"""Simulated headlines about the larger moves, each marked as made up in its own title."""

from collections.abc import Iterator
from datetime import UTC, timedelta
from typing import Any

import numpy as np

from market.bars import Bars
from market.providers.simulated.prices import Asset, dice
from market.timetables import timetable

NEWS_DAYS = 60
DAILY_WRAPS = ("^KS11", "^KQ11", "^GSPC", "^IXIC", "^DJI", "^TNX", "CL=F", "GC=F")
MARKS = {"ko": "[가상]", "en": "[Simulated]"}
# By language and by whether the price rose.
WRAPS = {
    ("ko", True): ("{name}, {move} 상승 마감",),
    ("ko", False): ("{name}, {move} 하락 마감",),
    ("en", True): ("{name} closes {move} higher",),
    ("en", False): ("{name} closes {move} lower",),
}
STORIES = {
    ("ko", True): (
        "{name}, 실적 개선 기대에 {move} 상승",
        "{name}, 신규 수주 소식에 {move} 강세",
        "증권가 목표가 상향에 {name} {move} 올라",
        "{name}, 주주환원 확대 기대에 {move} 상승",
    ),
    ("ko", False): (
        "{name}, 실적 부진 우려에 {move} 하락",
        "{name}, 차익 실현 매물에 {move} 약세",
        "증권가 목표가 하향에 {name} {move} 내려",
        "{name}, 업황 둔화 우려에 {move} 하락",
    ),
    ("en", True): (
        "{name} gains {move} on a stronger earnings outlook",
        "{name} rises {move} after an analyst upgrade",
        "{name} climbs {move} as demand beats forecasts",
    ),
    ("en", False): (
        "{name} falls {move} on weaker guidance",
        "{name} slips {move} after an analyst downgrade",
        "{name} drops {move} as investors take profits",
    ),
}


def headlines(asset: Asset, bars: Bars, seed: int) -> Iterator[dict[str, Any]]:
    instrument, is_wrap = asset.instrument, asset.symbol in DAILY_WRAPS
    if not (is_wrap or asset.shares):
        return
    luck = dice(seed, f"news {asset.symbol}")
    lang, name = ("ko", instrument.name) if instrument.exchange == "KRX" else ("en", instrument.name_en)
    moves = bars.close[-NEWS_DAYS:] / bars.close[-NEWS_DAYS - 1 : -1] - 1
    notable = 0 if is_wrap else np.quantile(np.abs(moves), 0.6)
    for day, move in zip(bars.dates[-NEWS_DAYS:].tolist(), moves.tolist(), strict=True):
        if abs(move) <= notable:
            continue
        delay = timedelta(minutes=int(luck.integers(1, 25)))
        published = (timetable(instrument).session(day).closes + delay).astimezone(UTC)
        story = luck.choice((WRAPS if is_wrap else STORIES)[lang, move > 0])
        yield {
            "date": published.date(),
            "published_utc": published.isoformat(),
            "title": f"{MARKS[lang]} {story.format(name=name, move=f'{abs(move):.1%}')}",
            "publisher": "HAMA simulation",
            "tickers": "" if is_wrap else asset.symbol,
            "lang": lang,
            "topic": instrument.industry or "markets",
        }
