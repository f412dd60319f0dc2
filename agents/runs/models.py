import uuid

from django.db import models
from django.db.models import Q
from django.utils.translation import pgettext_lazy

from accounts.models import User
from portfolio.models import Portfolio


class RunStatus(models.TextChoices):
    QUEUED = "queued", pgettext_lazy("run", "Queued")
    RUNNING = "running", pgettext_lazy("run", "Working")
    WAITING = "waiting", pgettext_lazy("run", "Waiting")
    DONE = "done", pgettext_lazy("run", "Done")
    FAILED = "failed", pgettext_lazy("run", "Failed")
    CANCELLED = "cancelled", pgettext_lazy("run", "Cancelled")


RUN_MOVES: dict[str, set[RunStatus]] = {
    RunStatus.QUEUED: {RunStatus.RUNNING, RunStatus.CANCELLED},
    RunStatus.RUNNING: {RunStatus.WAITING, RunStatus.DONE, RunStatus.FAILED, RunStatus.CANCELLED},
    RunStatus.WAITING: {RunStatus.RUNNING, RunStatus.CANCELLED},
    RunStatus.DONE: set(),
    RunStatus.FAILED: set(),
    RunStatus.CANCELLED: set(),
}
BUSY = (RunStatus.QUEUED, RunStatus.RUNNING)
UNFINISHED = (*BUSY, RunStatus.WAITING)


class Conversation(models.Model):
    id = models.UUIDField(primary_key=True, default=uuid.uuid4, editable=False)
    user = models.ForeignKey(User, models.PROTECT, related_name="conversations", db_index=False)
    title = models.CharField(max_length=80)
    # False for what HAMA starts unasked, such as a scheduled briefing, which would crowd the list.
    listed = models.BooleanField(default=True)
    updated_at = models.DateTimeField(auto_now=True)

    class Meta:
        indexes = [models.Index(fields=["user", "-updated_at"])]

    def __str__(self) -> str:
        return self.title


class Run(models.Model):
    """One message and all that came of it. Its id is its graph's thread; the row outlives the checkpoints."""

    id = models.UUIDField(primary_key=True, default=uuid.uuid4, editable=False)
    user = models.ForeignKey(User, models.PROTECT, related_name="runs", db_index=False)
    conversation = models.ForeignKey(Conversation, models.PROTECT, related_name="runs")
    portfolio = models.ForeignKey(Portfolio, models.PROTECT, related_name="runs")
    message = models.TextField(blank=True)
    # Set when a button, a program or a watch asked, so that there are no words to understand.
    request = models.JSONField(null=True)
    # The button that was tapped, and the question that the message answered: see `agents.runs.buttons`.
    choice_id = models.CharField(max_length=50, blank=True)
    replies_to = models.CharField(max_length=50, blank=True)
    # What the message was understood to ask, and the places of those cancelled before their turn.
    requests = models.JSONField(default=list)
    dropped = models.JSONField(default=list)
    language = models.CharField(max_length=8)
    status = models.CharField(choices=RunStatus, default=RunStatus.QUEUED)
    # It is served on the queue of long runs, where users take turns.
    is_long = models.BooleanField(db_default=False, default=False)

    intent = models.CharField(max_length=20, blank=True)
    agents_to_call = models.JSONField(default=list)
    # Each agent's state, under `research_result` and so on.
    results = models.JSONField(default=dict)
    # One `agents.runs.answers.Answer` for each request in the message.
    answers = models.JSONField(default=list)
    # Finished steps, each {code, label}.
    steps = models.JSONField(default=list)
    model_calls = models.PositiveIntegerField(default=0)
    tokens = models.PositiveIntegerField(default=0)

    # By the market's clock; the other two are real time.
    asked_at = models.DateTimeField()
    created_at = models.DateTimeField(auto_now_add=True)
    finished_at = models.DateTimeField(null=True)

    class Meta:
        ordering = ["created_at"]
        indexes = [
            models.Index(fields=["user", "-created_at"]),
            models.Index(
                fields=["status", "user"], condition=Q(status__in=UNFINISHED), name="unfinished_runs"
            ),
        ]

    def __str__(self) -> str:
        return f"{self.intent or 'run'} {str(self.pk)[:8]}"

    @property
    def busy(self) -> bool:
        return self.status in BUSY

    @property
    def finished(self) -> bool:
        return self.status not in UNFINISHED
