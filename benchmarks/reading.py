"""How long the rules take over a sentence, and whether hostile text costs more than its length."""

import json
import statistics
import time
import timeit

from benchmarks.harness.product import arguments, running
from benchmarks.harness.timing import baseline, report, report_ratio

SHORT, LONG = 500, 2000
HOSTILE = [
    "1",
    "1,",
    "만",
    "삼성전자 ",
    "삼성전자 10주 ",
    "사고 ",
    "a ",
    "buy 1 ",
    "$",
    "가",
    "<",
    "반도체 30% ",
    "one ",
]


def main() -> int:
    with running(arguments(__doc__).parse_args().data) as product:
        plain = baseline(product.new_investor())
        ran = product.command("shell", "-v0", "-c", "from benchmarks.reading import measure; measure()")
    times = json.loads(ran.stdout)
    report_ratio("A sentence, median", times["median"], plain)
    report_ratio("A sentence, slowest", times["slowest"], plain)
    report_ratio(f"The worst {LONG:,} characters", times["hostile"], plain)
    linear = report(f"{LONG:,} characters against {SHORT}, at worst", times["growth"], "times", at_most=6)
    return 0 if linear else 1


def measure() -> None:
    """Runs inside the product, where the listing is."""
    from agents.understanding import rules
    from agents.understanding.memory import Memory
    from tests.support import sentences

    def reading_time(text: str) -> float:
        """In milliseconds of processor time, which other work on the machine does not inflate."""
        runs = timeit.repeat(lambda: rules.read(text, Memory()), timer=time.process_time, repeat=5, number=1)
        return statistics.median(runs) * 1000

    ordinary = [reading_time(sentence.turns[0]) for sentence in sentences.load("first.txt")]
    hostile = [[reading_time((piece * length)[:length]) for length in (SHORT, LONG)] for piece in HOSTILE]
    times = {
        "median": statistics.median(ordinary),
        "slowest": max(ordinary),
        "hostile": max(long for _, long in hostile),
        "growth": max(long / short for short, long in hostile),
    }
    print(json.dumps(times))
