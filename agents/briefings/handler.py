"""Serves a request for a briefing, or for a closing to the caller's own script."""

from typing import Any

from django.utils.translation import gettext as _

from accounts import events
from agents.briefings import setup
from agents.runs import requests
from agents.runs.answers import Answer
from agents.runs.context import RunContext
from agents.runs.gate import RunStopped
from agents.runs.models import Run, RunStatus
from briefing import broadcast, days, presentation, script
from briefing.closing.graph import close
from briefing.context import ShowContext
from briefing.graph import graph, published
from briefing.models import Briefing
from foundation.words import say
from market.providers.calendars import update as calendars


def handle(request: requests.Briefing, run: RunContext) -> tuple[dict[str, Any], Answer]:
    def progress(code: str, label: str) -> None:
        if Run.objects.filter(pk=run.run_id, status=RunStatus.CANCELLED).exists():
            raise RunStopped
        run.step(code, label)

    serve = _whole_show if request.scripts is None else _closing_alone
    return serve(request, run, ShowContext(run.model, progress))


def _whole_show(
    request: requests.Briefing, run: RunContext, context: ShowContext
) -> tuple[dict[str, Any], Answer]:
    # A run that is resumed after another close keeps the day that it began with.
    day = setup.day_of(request)
    writing = Briefing.objects.filter(run_id=run.run_id, status=Briefing.Status.WRITING)
    if not request.date and (begun := writing.filter(market=day.market, kind=day.kind).first()):
        day = days.resolve(days.stamp(begun.date), day.market, day.kind)
    named = setup.symbols_of(request.user_tickers or [])
    briefing = setup.open_briefing(run.user, run.run_id, day, named)
    with broadcast.stopped_on_failure(briefing.pk):
        state = setup.opening_state(day, run.user, named)
        show = graph.invoke({**state, "briefing_id": briefing.pk}, context=context)
    briefing.refresh_from_db()
    return published(show), _announcement(briefing, show.get("my_result", ""))


def _announcement(briefing: Briefing, my_result: str) -> Answer:
    length = say("The briefing is ready, and takes about {minutes} min to hear.", minutes=briefing.minutes)
    return {
        "text": " ".join(
            filter(None, [f"{presentation.title(briefing)}.", briefing.nutshell, my_result, length])
        ),
        "written_by": "model" if briefing.by_model else "template",
        "sources": [
            {key: source[key] for key in ("pk", "title", "url") if source[key]} for source in briefing.sources
        ],
        "links": [{"label": _("Listen to the briefing"), "url": briefing.get_absolute_url()}],
    }


def _closing_alone(
    request: requests.Briefing, run: RunContext, context: ShowContext
) -> tuple[dict[str, Any], Answer]:
    script.validate(request.scripts)
    day = setup.day_of(request)
    calendars.ensure()
    closed = close(day, request.scripts or [], context)
    turns = closed["closing_turns"]
    events.record(
        run.user.pk, "briefing.closing", run_id=run.run_id, date=day.stamp, section="closing", turns=turns
    )
    answer: Answer = {
        "text": "\n".join(f"{presentation.speaker_name(turn)}: {turn['text']}" for turn in turns),
        "written_by": closed["written_by"],
        "sources": [dict(source) for source in script.citations(turns).values()],
    }
    return closed, answer
