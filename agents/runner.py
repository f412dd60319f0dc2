"""Advancing a run from wherever its checkpoint stands. The job's lock keeps it to one worker at a time."""

import logging
from typing import Any

from langchain_core.messages import HumanMessage
from langchain_core.runnables import RunnableConfig
from langgraph.checkpoint.base import BaseCheckpointSaver
from langgraph.graph.state import CompiledStateGraph
from langgraph.types import Command

from accounts import profiles
from agents import master
from agents.routing import INTENTS, ROUTES
from agents.runs import checkpoints, context, failures, lifecycle, outcomes
from agents.runs.gate import RunStopped
from agents.runs.models import Run, RunStatus
from agents.runs.outcomes import Outcome
from foundation.database import DATABASE_AWAY
from foundation.words import say

logger = logging.getLogger(__name__)


def advance(run_id: str) -> None:
    run = Run.objects.select_related("user__profile", "portfolio").get(pk=run_id)
    if run.finished or (run.status == RunStatus.WAITING and not _can_go_on(run)):
        return
    fresh = run.status == RunStatus.QUEUED
    if run.status != RunStatus.RUNNING and not lifecycle.move(run, RunStatus.RUNNING):
        return
    with context.of(run) as known:
        try:
            _run_graph(run, known, fresh)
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


def _run_graph(run: Run, known: context.RunContext, fresh: bool) -> None:
    saver = checkpoints.saver()
    graph = master.graph.copy({"checkpointer": saver})
    config: RunnableConfig = {"configurable": {"thread_id": str(run.pk)}, "recursion_limit": 100}
    state = graph.invoke(
        _opening_state(run) if fresh else _resumption(run, graph, config),
        config,
        context=known,
        durability="sync",
    )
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


def _opening_state(run: Run) -> master.GraphState:
    return {
        "messages": [HumanMessage(run.message)],
        "user_id": str(run.user_id),
        "conversation_id": str(run.conversation_id),
        "intervention_required": run.user.profile.intervention_level,
        "user_profile": profiles.preferences(run.user.profile),
    }


def _resumption(run: Run, graph: CompiledStateGraph[Any, Any], config: RunnableConfig) -> Any:
    """The input is sent again only if the worker died before the first checkpoint."""
    checkpoint = graph.get_state(config)
    if checkpoint.created_at is None:
        return _opening_state(run)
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
