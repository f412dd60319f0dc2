from itertools import combinations

import pytest

from agents.research import planner
from agents.research.labels import WORKERS

SIZES = {"quick": range(1, 4), "standard": range(4, 6), "comprehensive": range(7, 9)}
FOCUSES = [focus for count in range(4) for focus in combinations(WORKERS, count)]


def workers_of(plan):
    return [task["worker"] for task in plan.tasks]


@pytest.mark.parametrize("asked", [None, *SIZES])
@pytest.mark.parametrize("personal", [False, True])
def test_every_plan_fits_its_depth_and_covers_its_focus(asked, personal):
    for focus in FOCUSES:
        plan = planner.plan(asked, focus, "detailed", personal=personal)
        workers = workers_of(plan)
        assert len(workers) in SIZES[plan.depth]
        assert set(focus) <= set(workers)
        assert ("bull" in workers) == ("bear" in workers) == (plan.depth == "comprehensive")
        assert list(SIZES).index(plan.depth) >= list(SIZES).index(asked or "standard")


@pytest.mark.parametrize(
    ("preferred", "workers"),
    [("brief", ["data", "technical"]), ("detailed", planner.STANDARD), ("comprehensive", list(WORKERS))],
)
def test_the_profile_sets_the_depth_when_the_question_does_not(preferred, workers):
    assert workers_of(planner.plan(None, [], preferred)) == workers


def test_the_depth_rises_only_as_far_as_the_focus_needs():
    assert planner.plan("quick", ["macro"], "detailed").depth == "quick"
    assert planner.plan("quick", ["macro", "information"], "detailed").depth == "standard"


def test_ready_tasks_come_in_waves():
    tasks, done, waves = planner.plan("comprehensive", [], "detailed").tasks, [], []
    while wave := [task["worker"] for task in planner.ready(tasks, done)]:
        waves.append(wave)
        done += wave
    assert waves == [
        ["data"],
        ["technical", "trading_flow", "information", "macro", "insight"],
        ["bull", "bear"],
    ]
