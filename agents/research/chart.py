"""Six months of closes with the target and the stop, as coordinates for an SVG."""

from typing import Any

from agents.research.models import Report
from market.store import MarketView

DAYS = 120
# In percent of the drawing: the labels need room above and below.
TOP, BOTTOM = 10, 90


def draw(view: MarketView, report: Report) -> dict[str, Any] | None:
    if report.symbol not in view.quotes([report.symbol]):
        return None
    bars = view.bars(report.symbol, running=True)[-DAYS:]
    closes = [*bars.close[:-1], float(report.price)]
    if len(closes) < 2:
        return None
    target, stop = (float(report.consensus[level]) for level in ("target_price", "stop_loss"))
    low, high = min(*closes, stop), max(*closes, target)

    def height(price: float) -> str:
        return f"{BOTTOM - (price - low) / (high - low) * (BOTTOM - TOP):.2f}"

    last = len(closes) - 1
    return {
        "points": " ".join(f"{100 * day / last:.2f},{height(close)}" for day, close in enumerate(closes)),
        "price": height(closes[-1]),
        "target": height(target),
        "stop": height(stop),
        "first_day": bars.day(0),
        "last_day": bars.last_day,
    }
