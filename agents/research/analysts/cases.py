"""What the bull and the bear share: picking one side's best points out of the others' findings."""

from itertools import chain, zip_longest

from agents.research import verdict
from agents.research.findings import Finding, Findings, Notes, Point, Statement

# How much each worker's points count when they are ranked against one another.
STANDING = {**verdict.WEIGHTS, "data": verdict.WEIGHTS["fundamental"], "macro": 0.1}
SLIGHTEST_POINT = 0.03
MAX_ARGUMENTS = 4


def best_points(findings: Findings, side: int, count: int = MAX_ARGUMENTS) -> list[Statement]:
    """Each worker's best point before anyone's second, so that a case is not one point said thrice."""
    by_worker: list[list[tuple[float, Point]]] = []
    for worker in (worker for worker in STANDING if worker in findings):
        points = [point for point in findings[worker]["points"] if point["weight"] * side >= SLIGHTEST_POINT]
        if ranked := sorted(points, key=lambda point: -abs(point["weight"])):
            by_worker.append([(abs(point["weight"]) * STANDING[worker], point) for point in ranked])
    by_worker.sort(key=lambda ranked: -ranked[0][0])
    in_turn = (entry[1] for entry in chain.from_iterable(zip_longest(*by_worker)) if entry)
    return [Statement(text=point["text"], facts=point["facts"]) for point in in_turn][:count]


def case(findings: Findings, side: int, *, level: str) -> Finding:
    """`level` is the chart's level that would prove this side wrong."""
    arguments = best_points(findings, side)
    chart = findings["technical"]["details"] if "technical" in findings else {}
    finding = Notes().finding(
        arguments=[argument["text"] for argument in arguments],
        wrong_beyond=chart.get("support_resistance", {}).get(level),
    )
    return {**finding, "summary": arguments}
