"""Decides how deep to go, which workers that takes, and what each must wait for."""

from collections.abc import Iterable
from typing import Literal, NamedTuple, TypedDict

from django.utils.translation import gettext as _

from agents.research.labels import WORKERS
from agents.runs.requests import Depth

Area = Literal["data", "technical", "trading_flow", "information", "macro", "bull", "bear", "insight"]

STANDARD = ["data", "technical", "trading_flow", "information"]
# Each depth's own workers, and the most that it can run.
DEPTHS: dict[Depth, tuple[list[str], int]] = {
    "quick": (STANDARD[:2], 3),
    "standard": (STANDARD, 5),
    "comprehensive": (list(WORKERS), len(WORKERS)),
}
PREFERRED: dict[str, Depth] = {"brief": "quick", "detailed": "standard", "comprehensive": "comprehensive"}
SIDES = {"bull", "bear"}


class Task(TypedDict):
    id: str
    worker: str
    description: str
    dependencies: list[str]


class Plan(NamedTuple):
    depth: Depth
    reason: str
    tasks: list[Task]


def plan(
    asked: Depth | None, focus_areas: Iterable[str], preferred_depth: str, *, personal: bool = False
) -> Plan:
    """`personal` adds the investor's own position, where the depth has room for it."""
    focus = set(focus_areas)
    wanted = asked or PREFERRED[preferred_depth]
    depths = list(DEPTHS)
    depth = next(each for each in depths[depths.index(wanted) :] if _fits(each, focus))
    if depth != wanted and focus & SIDES:
        reason = _("Arguing both sides takes a comprehensive analysis.")
    elif depth != wanted:
        reason = _("The areas that you asked about needed a deeper analysis.")
    else:
        reason = (
            _("This is the depth that your question called for.") if asked else _("This is your usual depth.")
        )
    if personal and _fits(depth, focus | {"insight"}):
        focus.add("insight")
    return Plan(
        depth, reason, _tasks([worker for worker in WORKERS if worker in {*DEPTHS[depth][0], *focus}])
    )


def ready(tasks: list[Task], done: Iterable[str]) -> list[Task]:
    finished = {task["id"] for task in tasks if task["worker"] in done}
    return [
        task for task in tasks if task["id"] not in finished and finished.issuperset(task["dependencies"])
    ]


def _fits(depth: Depth, focus: set[str]) -> bool:
    own, most = DEPTHS[depth]
    return len({*own, *focus}) <= most and (focus & SIDES) <= set(own)


def _tasks(workers: list[str]) -> list[Task]:
    ids = {worker: f"task_{number}" for number, worker in enumerate(workers, start=1)}
    evidence = [ids[worker] for worker in workers if worker not in (*SIDES, "insight")]
    return [
        {
            "id": ids[worker],
            "worker": worker,
            "description": str(WORKERS[worker]),
            "dependencies": evidence if worker in SIDES else [] if worker == "data" else [ids["data"]],
        }
        for worker in workers
    ]
