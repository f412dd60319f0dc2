"""What a node knows about its run. Identity comes from here, never from anything that a model wrote."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from functools import cached_property, wraps
from typing import TYPE_CHECKING, ParamSpec, TypeVar
from uuid import UUID

from django.conf import settings
from django.db import connection, transaction
from django.db.models import F, JSONField, Sum, Value
from django.db.models.expressions import CombinedExpression
from django.utils import timezone, translation
from langgraph.runtime import get_runtime

from accounts import events
from accounts.models import User
from agents.runs.models import Run, RunStatus
from portfolio.models import Portfolio

if TYPE_CHECKING:
    from llm.client import Model

P = ParamSpec("P")
T = TypeVar("T")


@dataclass(init=False, eq=False)
class RunContext:
    run_id: UUID
    conversation_id: UUID
    message: str
    language: str
    user: User
    portfolio: Portfolio
    # Which of the message's requests is being served.
    request_index: int = 0

    def __init__(self, run: Run) -> None:
        self.run_id, self.conversation_id = run.pk, run.conversation_id
        self.message, self.language = run.message, run.language
        self.user, self.portfolio = run.user, run.portfolio

    def step(self, code: str, label: str) -> None:
        """Tick off a finished step. A node that is replayed does not tick it twice."""
        step = {"code": code, "label": str(label)}
        with transaction.atomic():
            running = Run.objects.filter(pk=self.run_id, status=RunStatus.RUNNING)
            appended = CombinedExpression(F("steps"), "||", Value([step], JSONField()), JSONField())
            if running.exclude(steps__contains=[step]).update(steps=appended):
                ids = {"run_id": self.run_id, "conversation_id": self.conversation_id}
                events.record(
                    self.user.pk,
                    "run.progress",
                    **ids,
                    status=RunStatus.RUNNING,
                    step=code,
                    label=step["label"],
                )

    @cached_property
    def model(self) -> "Model | None":
        from llm.client import connect

        return connect(DailyBudget(self.user.pk, self.run_id))


class DailyBudget:
    """A user's tokens for the day, counted on their runs."""

    def __init__(self, user_id: int, run_id: UUID) -> None:
        self.user_id, self.run_id = user_id, run_id

    def remaining(self) -> int:
        midnight = timezone.localtime().replace(hour=0, minute=0, second=0, microsecond=0)
        today = Run.objects.filter(user_id=self.user_id, created_at__gte=midnight)
        return settings.MODEL_DAILY_TOKENS - today.aggregate(spent=Sum("tokens", default=0))["spent"]

    def spend(self, tokens: int) -> None:
        Run.objects.filter(pk=self.run_id).update(
            model_calls=F("model_calls") + 1, tokens=F("tokens") + tokens
        )


def current() -> RunContext:
    """The runtime context of the graph that is running, for code that a node calls."""
    return get_runtime(RunContext).context


@contextmanager
def of(run: Run) -> Iterator[RunContext]:
    with translation.override(run.language):
        yield RunContext(run)


def releases_connection(node: Callable[P, T]) -> Callable[P, T]:
    """For nodes that run in parallel, whose threads know no language and would keep their connection."""

    @wraps(node)
    def releasing(*args: P.args, **kwargs: P.kwargs) -> T:
        try:
            with translation.override(current().language):
                return node(*args, **kwargs)
        finally:
            connection.close()

    return releasing
