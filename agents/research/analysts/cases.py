"""What the bull and the bear share: picking one side's best points out of the others' findings."""

from collections.abc import Mapping
from itertools import chain, zip_longest

from agents.research import verdict
from agents.research.findings import Finding, Findings, Notes, Point, Statement

# How much each worker's points count when they are ranked against one another.
STANDING = {**verdict.WEIGHTS, "data": verdict.WEIGHTS["fundamental"]}
SLIGHTEST_POINT = 0.03
MAX_ARGUMENTS = 4
OF_THE_BUSINESS, OF_THE_TRADING = ("data", "information"), ("technical", "trading_flow")
LONGEST_CASE, FEWEST_OF_THE_TRADING = 5, 1


def best_points(findings: Findings, side: int, count: int = MAX_ARGUMENTS) -> list[Statement]:
    """The scored points that weighed most on one side."""
    return _in_turn({worker: findings[worker]["points"] for worker in _heard(findings)}, side)[:count]


def reasons_for(findings: Findings, side: int) -> list[Statement]:
    """One side's case: results, valuation and news first, then the chart and who is buying."""
    points = {
        worker: [*findings[worker]["points"], *findings[worker].get("unscored", [])]
        for worker in _heard(findings)
    }
    business, trading = (
        _in_turn({worker: points[worker] for worker in workers if worker in points}, side)
        for workers in (OF_THE_BUSINESS, OF_THE_TRADING)
    )
    business = business[: LONGEST_CASE - min(len(trading), FEWEST_OF_THE_TRADING)]
    return [*business, *trading[: 2 if business else MAX_ARGUMENTS]][:LONGEST_CASE]


def _heard(findings: Findings) -> list[str]:
    """Macro is left out: the home index says nothing of one company, nor of a fund of gold or US stocks."""
    return [worker for worker in STANDING if worker in findings]


def _in_turn(points: Mapping[str, list[Point]], side: int) -> list[Statement]:
    """Each worker's best point before anyone's second, so that a case is not one point said thrice."""
    by_worker: list[list[tuple[float, Point]]] = []
    for worker, own in points.items():
        ours = [point for point in own if point["weight"] * side >= SLIGHTEST_POINT]
        if ranked := sorted(ours, key=lambda point: -abs(point["weight"])):
            by_worker.append([(abs(point["weight"]) * STANDING[worker], point) for point in ranked])
    by_worker.sort(key=lambda ranked: -ranked[0][0])
    distinct: dict[str, Statement] = {}
    for _rank, point in filter(None, chain.from_iterable(zip_longest(*by_worker))):
        told = Statement(text=point["text"], facts=point["facts"])
        if "spans" in point:
            told["spans"] = point["spans"]
        distinct.setdefault(point["text"], told)
    return list(distinct.values())


def case(findings: Findings, side: int, *, level: str) -> Finding:
    """`level` is the chart's level that would prove this side wrong."""
    arguments = reasons_for(findings, side)
    chart = findings["technical"]["details"] if "technical" in findings else {}
    finding = Notes().finding(
        arguments=[argument["text"] for argument in arguments],
        wrong_beyond=chart.get("support_resistance", {}).get(level),
    )
    return {**finding, "summary": arguments}
