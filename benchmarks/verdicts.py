"""The spread of verdicts and scores: comprehensive research on every stock, at three dates."""

from collections import Counter
from collections.abc import Iterable
from datetime import datetime
from typing import Any

from benchmarks.harness.product import arguments, running
from benchmarks.research import UNDISTURBED, unresearched

# A falling market, a flat one and a rising one, each half an hour after Seoul's open.
MOMENTS = [f"{day}T09:30:00+09:00" for day in ("2025-04-09", "2025-11-25", "2025-12-24")]


def main() -> int:
    options = arguments(__doc__).parse_args()
    faults = 0
    with running(options.data, at=MOMENTS[0], settings=UNDISTURBED) as product:
        investor = product.new_investor()
        for moment in MOMENTS:
            if moment != product.at:
                investor.submit("demo/clock", at=moment)
            results = [
                investor.run("research", symbol=symbol, analysis_depth="comprehensive")["research_result"]
                for symbol in unresearched(product)
            ]
            verdicts = [result["consensus"] for result in results if result["consensus"]]
            later = sum(count_later_facts(result, datetime.fromisoformat(moment)) for result in results)
            print(f"{moment[:10]}: {len(results)} stocks, {len(verdicts)} verdicts, {later} later facts")
            for field in ("recommendation", "buy_score", "confidence"):
                print(f"  {field:<16}{tally(verdict[field] for verdict in verdicts)}")
            print(f"  {'gaps':<16}{tally(gap['worker'] for result in results for gap in result['gaps'])}")
            faults += later
        failures = product.output().count("worker failed") + product.output().count("ran out of time")
        print(f"{failures} workers failed")
    return 1 if faults or failures else 0


def count_later_facts(result: dict[str, Any], moment: datetime) -> int:
    dates = (fact["as_of"] for finding in result["task_results"].values() for fact in finding["facts"])
    return sum(
        datetime.fromisoformat(date) > moment if "T" in date else date > moment.date().isoformat()
        for date in dates
    )


def tally(values: Iterable[Any]) -> str:
    return "  ".join(f"{value}: {count}" for value, count in sorted(Counter(values).items()))
