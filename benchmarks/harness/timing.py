"""Times as multiples of one plain request in the same run, which carry from one machine to another."""

import math
import statistics
import time
from collections.abc import Callable, Sequence

from benchmarks.harness.investor import Investor


def milliseconds(action: Callable[[], object]) -> float:
    started = time.perf_counter()
    action()
    return (time.perf_counter() - started) * 1000


def median_ms(action: Callable[[], object], times: int = 20, warm_up: int = 2) -> float:
    return statistics.median([milliseconds(action) for _ in range(warm_up + times)][warm_up:])


def p95(values: Sequence[float]) -> float:
    return sorted(values)[math.ceil(0.95 * len(values)) - 1]


def baseline(investor: Investor) -> float:
    """Measure and print the median of one authenticated `GET /api/v1/profile`, in milliseconds."""
    plain = median_ms(lambda: investor.read("profile"), times=200, warm_up=20)
    report("GET /api/v1/profile", plain, "ms")
    return plain


def report(label: str, value: float, unit: str = "", at_most: float | None = None) -> bool:
    """Print one figure, and return whether it meets its target."""
    met = at_most is None or value <= at_most
    figure = f"{value:,}" if isinstance(value, int) else f"{value:,.1f}"
    target = "" if at_most is None else f"(at most {at_most:g}{'' if met else ': MISSED'})"
    print(f"{label:<58}{figure:>9} {unit:<7}{target}".rstrip(), flush=True)
    return met


def report_ratio(label: str, ms: float, plain_ms: float, at_most: float | None = None) -> bool:
    return report(f"{label}, {ms:,.1f} ms", ms / plain_ms, "times", at_most)
