from django.contrib import admin
from django.db.models import QuerySet
from django.http import HttpRequest
from django.utils.translation import gettext_lazy as _

from agents.runs import lifecycle
from agents.runs.models import UNFINISHED, Run, RunStatus
from foundation.readonly_admin import ReadOnly
from foundation.words import say


@admin.register(Run)
class RunAdmin(ReadOnly, admin.ModelAdmin):
    list_display = ("__str__", "user", "status", "model_calls", "tokens", "created_at")
    list_filter = ("status", "intent")
    search_fields = ("id", "user__username", "message")
    ordering = ("-created_at",)
    actions = ("cancel",)

    @admin.action(description=_("Cancel the selected runs"), permissions=["stop"])
    def cancel(self, request: HttpRequest, selected: QuerySet[Run]) -> None:
        cancelled = sum(
            lifecycle.move(run, RunStatus.CANCELLED) for run in selected.filter(status__in=UNFINISHED)
        )
        self.message_user(request, say("Runs cancelled: {count}.", count=cancelled))
