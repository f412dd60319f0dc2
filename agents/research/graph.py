"""The research agent: plan, run each task once those before it are done, and draw the findings together."""

import operator
from collections.abc import Sequence
from datetime import datetime
from typing import Annotated, Any, TypedDict

from django.conf import settings
from django.utils.translation import gettext as _
from langchain_core.messages import BaseMessage
from langgraph.graph import END, START, StateGraph
from langgraph.graph.message import add_messages
from langgraph.runtime import Runtime
from langgraph.types import Send

from agents.research import analyst_pool, chat, consensus, planner, reports, writer
from agents.research.analysts import bear, bull, insight
from agents.research.findings import Finding, Findings, Subject, joined
from agents.research.labels import WORKERS
from agents.research.models import Depth, Report
from agents.runs import context
from agents.runs.answers import Answer
from agents.runs.context import RunContext
from agents.runs.models import Run
from agents.runs.requests import Research
from foundation.errors import Refusal
from foundation.words import say
from market import clock, instruments, store
from portfolio import mine

PREFERENCES = ("preferred_depth", "expertise_level", "technical_level", "trading_style")
Json = dict[str, Any]


class ResearchState(TypedDict, total=False):
    messages: Annotated[Sequence[BaseMessage], add_messages]
    symbol: str
    stock_code: str
    stock_name: str
    request_id: str | None
    considering: str | None
    analysis_depth: Any
    focus_areas: list[str]
    depth_reason: str | None
    user_profile: Json
    # The one moment at which every worker reads the market.
    as_of: str
    tasks: list[planner.Task]
    workers: list[str]
    current_task: planner.Task | None
    task_results: Annotated[dict[str, Finding], operator.or_]

    price_data: Json | None
    company_data: Json | None
    fundamental_data: Json | None
    technical_indicators: Json | None
    investor_trading_data: Json | None
    market_index_data: Json | None
    market_cap_data: Json | None
    technical_analysis: Json | None
    trading_flow_analysis: Json | None
    information_analysis: Json | None
    macro_analysis: Json | None
    bull_analysis: Json | None
    bear_analysis: Json | None
    insight_analysis: Json | None

    consensus: Json | None
    gaps: list[dict[str, str]]
    opening: Finding
    explanation: Finding
    report_id: str | None


# Its thread goes on to wait for the workers, which must not then wait for its connection.
@context.releases_connection
def plan(state: ResearchState, runtime: Runtime[RunContext]) -> ResearchState:
    run, depth, focus = runtime.context, state["analysis_depth"], state["focus_areas"]
    preferred = state["user_profile"]["preferred_depth"]
    if (
        run.model
        and not (depth or focus)
        and Run.objects.filter(pk=run.run_id, request__isnull=True).exists()
    ):
        reading = writer.read_question(run)
        focus = list(dict.fromkeys(reading.get("focus_areas", [])))
        # A model may deepen the research, but a poor reading must not thin it.
        depth = "comprehensive" if reading.get("analysis_depth") == "comprehensive" else None
    is_held = state["symbol"] in mine.held_symbols(mine.for_stock(run.portfolio, state["symbol"]))
    chosen = planner.plan(depth, focus, preferred, personal=is_held or state["considering"] == "SELL")
    workers = [task["worker"] for task in chosen.tasks]
    analyst_pool.fetch(
        Subject(store.view(), instruments.get(state["symbol"])), workers, settings.RESEARCH_WORKER_SECONDS
    )
    run.step("plan", say("Planned: {depth}", depth=Depth(chosen.depth).label))
    now = clock.now()
    has_prices = bool(store.view(now).quotes([state["symbol"]]))
    return {
        "analysis_depth": chosen.depth,
        "depth_reason": chosen.reason,
        "focus_areas": focus,
        "tasks": chosen.tasks if has_prices else [],
        "workers": workers if has_prices else ["data"],
        "as_of": now.isoformat(),
    }


def dispatch(state: ResearchState) -> list[Send] | str:
    if not (tasks := planner.ready(state["tasks"], state["task_results"])):
        return "synthesize"
    briefing = {"symbol": state["symbol"], "as_of": state["as_of"]}
    return [
        Send("work", briefing | {"current_task": task, "task_results": _evidence_for(task, state)})
        for task in tasks
    ]


@context.releases_connection
def work(state: ResearchState, runtime: Runtime[RunContext]) -> Json:
    assert state["current_task"]
    run, worker = runtime.context, state["current_task"]["worker"]
    finding = _find(run, worker, _subject(state), state["task_results"])
    label = str(WORKERS[worker])
    run.step(worker, say("{step} (data missing)", step=label) if finding["gap"] else label)
    return {"task_results": {worker: finding}}


def _find(run: RunContext, worker: str, subject: Subject, evidence: Findings) -> Finding:
    if worker in planner.SIDES:
        argue = bull.argue if worker == "bull" else bear.argue
        return writer.argue(
            run, subject, worker, analyst_pool.guarded(worker, lambda: argue(evidence)), evidence
        )
    if worker == "insight":
        return analyst_pool.guarded(worker, lambda: insight.study(subject, run.portfolio, run.user.profile))
    finding = analyst_pool.findings_on(subject, [worker])[worker]
    return writer.weigh_news(run, subject, finding) if worker == "information" else finding


def collect(state: ResearchState) -> None:
    """Where parallel tasks meet, so that the next ones are dispatched once."""


def synthesize(state: ResearchState, runtime: Runtime[RunContext]) -> Json:
    run, subject, findings = runtime.context, _subject(state), state["task_results"]
    if not findings:
        reason = say("There are no prices for {name}.", name=subject.instrument.label)
        return {"gaps": [{"worker": "data", "label": str(WORKERS["data"]), "reason": reason}]}
    update = {**_fields_of(findings), "gaps": consensus.gaps_in(findings)}
    if (agreed := consensus.reach(subject, findings, run.user.profile)) is None:
        return update
    if "insight" in findings:
        findings = findings | {"insight": insight.concluded(findings["insight"], agreed["recommendation"])}
        update |= {**_fields_of(findings), "task_results": findings}
    draft = consensus.explanation(findings, agreed["recommendation"])
    closing = {
        "opening": consensus.opening(subject, agreed),
        "explanation": writer.explain(run, subject, draft, findings, agreed["recommendation"]),
    }
    report_id = reports.file(
        run, subject, agreed, findings | closing, state["analysis_depth"], Report.Occasion.RESEARCH
    )
    run.step("verdict", _("Reached a verdict"))
    return {**update, **closing, "consensus": agreed, "report_id": report_id}


def _subject(state: ResearchState) -> Subject:
    return Subject(store.view(datetime.fromisoformat(state["as_of"])), instruments.get(state["symbol"]))


def _evidence_for(task: planner.Task, state: ResearchState) -> dict[str, Finding]:
    return state["task_results"] if task["worker"] in planner.SIDES else {}


def _fields_of(findings: dict[str, Finding]) -> Json:
    fields: Json = dict(findings["data"]["details"])
    for worker, finding in findings.items():
        if worker != "data" and finding["details"]:
            fields[f"{worker}_analysis"] = finding["details"] | {"summary": joined(finding["summary"])}
    return fields


builder = StateGraph(ResearchState, context_schema=RunContext)
for node in (plan, work, collect, synthesize):
    builder.add_node(node)
builder.add_edge(START, "plan")
builder.add_conditional_edges("plan", dispatch, ["work", "synthesize"])
builder.add_edge("work", "collect")
builder.add_conditional_edges("collect", dispatch, ["work", "synthesize"])
builder.add_edge("synthesize", END)
graph = builder.compile()


def handle(request: Research, run: RunContext) -> tuple[Json, Answer]:
    instrument = instruments.get(request.symbol)
    if not instrument.tradable:
        raise Refusal(
            "not_researchable",
            say("{name} is not a stock or an ETF, so I give no verdict on it.", name=instrument.label),
        )
    opening: ResearchState = {
        "symbol": instrument.symbol,
        "stock_code": instrument.code,
        "stock_name": instrument.label,
        "request_id": str(run.run_id),
        "considering": request.considering,
        "analysis_depth": request.analysis_depth,
        "focus_areas": [area for area in dict.fromkeys(request.focus_areas) if area in WORKERS],
        "user_profile": {field: getattr(run.user.profile, field) for field in PREFERENCES},
    }
    state: Json = dict.fromkeys(ResearchState.__annotations__) | graph.invoke(opening)
    if state["consensus"] is None:
        reasons = " ".join(gap["reason"] for gap in state["gaps"])
        answer: Answer = {
            "text": say("I can give no verdict on {name}. {reasons}", name=instrument.label, reasons=reasons)
        }
    else:
        answer = chat.answer(state)
    return {field: value for field, value in state.items() if field not in ("opening", "explanation")}, answer
