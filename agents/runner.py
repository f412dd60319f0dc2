"""Advancing a run from wherever its checkpoint stands. The job's lock keeps it to one worker at a time."""

import logging
from collections.abc import Sequence
from typing import Any

from django.db import transaction
from langchain_core.messages import HumanMessage
from langchain_core.runnables import RunnableConfig
from langgraph.checkpoint.base import BaseCheckpointSaver
from langgraph.graph.state import CompiledStateGraph
from langgraph.types import Command, Durability

from accounts import profiles
from agents import master
from agents.chat import dialogue
from agents.routing import INTENTS, ROUTES
from agents.runs import checkpoints, context, failures, lifecycle, outcomes
from agents.runs.gate import RunStopped
from agents.runs.models import Run, RunStatus
from agents.runs.outcomes import Outcome
from foundation.database import DATABASE_AWAY
from foundation.words import say

logger = logging.getLogger(__name__)


def advance(run_id: str, on_long_queue: bool = False) -> None:
    run = Run.objects.select_related("user__profile", "portfolio").get(pk=run_id)
    if run.finished or (run.status == RunStatus.WAITING and not _can_go_on(run)):
        return
    if run.is_long and not on_long_queue:
        lifecycle.queue_long(run)
        return
    fresh = run.status == RunStatus.QUEUED
    if run.status != RunStatus.RUNNING and not lifecycle.move(run, RunStatus.RUNNING):
        return
    with context.of(run) as known:
        try:
            asked = run.requests or [each.model_dump(mode="json") for each in dialogue.settle(known)]
            if fresh and not run.is_long and any(ROUTES[each["kind"]].is_long for each in asked):
                _hand_over(run)
            else:
                _run_graph(run, known, asked, fresh)
        except RunStopped:
            logger.info("Run %s was cancelled while it worked.", run.pk)
        except DATABASE_AWAY:
            # The job is retried, and goes on from the checkpoint.
            raise
        except Exception:
            logger.exception("Run %s failed.", run.pk)
            _fail(run)


def _can_go_on(run: Run) -> bool:
    return Outcome.of(run.answers[-1]["approval_id"]).settled


@transaction.atomic
def _hand_over(run: Run) -> None:
    Run.objects.filter(pk=run.pk).update(is_long=True)
    lifecycle.queue_long(run)


def _durability(asked: Sequence[dict[str, Any]]) -> Durability | None:
    """How often a run is checkpointed: never, at its pause and its end, or after every step."""
    if all(ROUTES[each["kind"]].only_reads for each in asked):
        return None
    # The steps to an order's card are quick, and when replayed they find the proposal that they made.
    return "exit" if [each["kind"] for each in asked] == ["order"] else "sync"


def _run_graph(run: Run, known: context.RunContext, asked: list[dict[str, Any]], fresh: bool) -> None:
    config: RunnableConfig = {"configurable": {"thread_id": str(run.pk)}, "recursion_limit": 100}
    if (durability := _durability(asked)) is None:
        state = master.graph.invoke(_opening_state(run, asked), config, context=known)
    else:
        saver = checkpoints.saver()
        graph = master.graph.copy({"checkpointer": saver})
        going_on = _opening_state(run, asked) if fresh else _resumption(run, asked, graph, config)
        state = graph.invoke(going_on, config, context=known, durability=durability)
    results = {key: state[key] for agent in INTENTS if state.get(key := f"{agent}_result")}
    fields = {"intent": state["intent"], "agents_to_call": state["agents_to_call"], "results": results}
    if "__interrupt__" not in state:
        lifecycle.move(run, RunStatus.DONE, answers=state["answers"], **fields)
        return
    request = state["requests"][len(state["answers"])]
    results[f"{ROUTES[request['kind']].agent}_result"] = _paused_agent_state(saver, config)
    card = outcomes.report(Outcome.of(state["__interrupt__"][0].value["approval_id"]))
    if symbol := request.get("terms", request).get("symbol"):
        card["symbol"] = symbol
    if behind := len(state["requests"]) - len(state["answers"]) - 1:
        card["text"] += " " + say("Requests to follow once this is decided: {count}.", count=behind)
    lifecycle.move(run, RunStatus.WAITING, answers=[*state["answers"], card], **fields)


def _opening_state(run: Run, asked: list[dict[str, Any]]) -> master.GraphState:
    return {
        "messages": [HumanMessage(run.message)],
        "requests": asked,
        "user_id": str(run.user_id),
        "conversation_id": str(run.conversation_id),
        "intervention_required": run.user.profile.intervention_level,
        "user_profile": profiles.preferences(run.user.profile),
    }


def _resumption(
    run: Run, asked: list[dict[str, Any]], graph: CompiledStateGraph[Any, Any], config: RunnableConfig
) -> Any:
    """The input is sent again only if the worker died before the first checkpoint."""
    checkpoint = graph.get_state(config)
    if checkpoint.created_at is None:
        return _opening_state(run, asked)
    if checkpoint.interrupts:
        return Command(resume={pause.id: True for pause in checkpoint.interrupts})
    return None


def _paused_agent_state(saver: BaseCheckpointSaver[Any], config: RunnableConfig) -> dict[str, Any]:
    [newest] = saver.list(config, limit=1)
    return master.public_state(newest.checkpoint["channel_values"])


def _fail(run: Run) -> None:
    run.refresh_from_db()
    served = []
    try:
        graph = master.graph.copy({"checkpointer": checkpoints.saver()})
        served = graph.get_state({"configurable": {"thread_id": str(run.pk)}}).values.get("answers", [])
    finally:
        # The run must end even if its checkpoint is what broke it.
        lifecycle.move(run, RunStatus.FAILED, answers=failures.answers(run, served))
