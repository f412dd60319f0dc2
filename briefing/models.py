from itertools import groupby
from typing import Self

from django.conf import settings
from django.db import models
from django.db.models import Exists, OuterRef, Q
from django.urls import reverse
from django.utils.translation import pgettext_lazy

from accounts.models import User
from briefing.days import DAILY, WEEKLY, ShowDay, show_name
from briefing.script import Turn, minutes


class Briefings(models.QuerySet["Briefing"]):
    def archive(self) -> Self:
        """The newest writing of each show, leaving out those that were stopped."""
        same = {field: OuterRef(field) for field in ("user", "date", "market", "kind", "named")}
        newer = Briefing.objects.filter(Q(named=False) | Q(user_tickers=OuterRef("user_tickers")), **same)
        newer = newer.filter(pk__gt=OuterRef("pk")).exclude(status=Briefing.Status.STOPPED)
        return self.exclude(status=Briefing.Status.STOPPED).filter(~Exists(newer))

    def regular(self) -> Self:
        """The daily and weekly shows, the latest first."""
        return self.archive().filter(named=False).order_by("-as_of", "-pk")

    def of_show(self, day: ShowDay) -> Self:
        return self.filter(date=day.date, market=day.market, kind=day.kind)


class Briefing(models.Model):
    """One investor's show, as far as it has been written."""

    class Status(models.TextChoices):
        WRITING = "writing", pgettext_lazy("briefing", "Being written")
        READY = "ready", pgettext_lazy("briefing", "Ready")
        STOPPED = "stopped", pgettext_lazy("briefing", "Stopped")

    user = models.ForeignKey(User, models.CASCADE, related_name="briefings", db_index=False)
    run_id = models.UUIDField()
    date = models.DateField(help_text="The trading day, where the market is")
    market = models.CharField(max_length=3, choices=[("US", "US"), ("KRX", "KRX")], default="US")
    kind = models.CharField(max_length=8, choices=[(DAILY, DAILY), (WEEKLY, WEEKLY)], default=DAILY)
    named = models.BooleanField(default=False, help_text="It is about stocks that the investor named")
    as_of = models.DateTimeField(help_text="The show knows nothing later")
    language = models.CharField(max_length=8, choices=settings.LANGUAGES)
    status = models.CharField(max_length=10, choices=Status, default=Status.WRITING)
    user_tickers = models.JSONField(default=list)
    nutshell = models.TextField(blank=True)
    themes = models.JSONField(default=list)
    scripts = models.JSONField(default=list)
    # Each is {pk, title, provider, url}, in order of first mention.
    sources = models.JSONField(default=list)
    calendar = models.JSONField(default=list)
    # By section, "model" or "template". A section is here once it has been pushed.
    written_by = models.JSONField(default=dict)
    created_at = models.DateTimeField(auto_now_add=True)

    objects = Briefings.as_manager()

    class Meta:
        constraints = [
            models.UniqueConstraint(
                fields=["run_id", "date", "market", "kind"], name="one_briefing_a_run_and_show"
            )
        ]
        indexes = [models.Index(fields=["user", "-date"])]

    def __str__(self) -> str:
        return f"{self.user} {self.date}"

    def get_absolute_url(self) -> str:
        return reverse("briefing", args=[self.pk])

    @property
    def show(self) -> str:
        return show_name(self.market, self.kind)

    @property
    def sections(self) -> dict[str, list[Turn]]:
        return {name: list(turns) for name, turns in groupby(self.scripts, lambda turn: turn["section"])}

    @property
    def minutes(self) -> int:
        return max(1, round(minutes(self.scripts, self.language)))

    @property
    def by_model(self) -> bool:
        return "model" in self.written_by.values()


class SharedSection(models.Model):
    """The opening or a theme, written once and heard by everyone with that language."""

    as_of = models.DateTimeField()
    language = models.CharField(max_length=8)
    part = models.CharField(max_length=300)
    content = models.JSONField()

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["as_of", "language", "part"], name="one_shared_section")
        ]

    def __str__(self) -> str:
        return f"{self.as_of:%Y-%m-%d} {self.language} {self.part}"
