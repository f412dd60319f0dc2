from typing import NamedTuple, cast

from django.db import models
from django.db.models import Q
from django.utils.translation import gettext_lazy as _

from accounts.models import User
from portfolio.limits import Cap, Scope


class Kind(models.TextChoices):
    STOCK_CAP = "stock_cap", _("Cap on a stock")
    SECTOR_CAP = "sector_cap", _("Cap on a sector")
    INDUSTRY_CAP = "industry_cap", _("Cap on an industry")
    NEVER_BUY = "never_buy", _("Never buy")
    NEVER_SELL = "never_sell", _("Never sell")


BANS = (Kind.NEVER_BUY, Kind.NEVER_SELL)


class Gathered(NamedTuple):
    caps: tuple[Cap, ...]
    never_buy: frozenset[str]
    never_sell: frozenset[str]


class RestrictionQuerySet(models.QuerySet["Restriction"]):
    def gathered(self) -> Gathered:
        rows = list(self)
        return Gathered(
            tuple(Cap(row.scope, row.target, row.limit) for row in rows if row.limit is not None),
            frozenset(row.target for row in rows if row.kind == Kind.NEVER_BUY),
            frozenset(row.target for row in rows if row.kind == Kind.NEVER_SELL),
        )


class Restriction(models.Model):
    """A rule that the investor set. It binds all of their portfolios."""

    user = models.ForeignKey(User, models.CASCADE, related_name="restrictions", db_index=False)
    kind = models.CharField(choices=Kind)
    # A symbol, or the code of a sector or an industry. A cap with none covers each of them.
    target = models.CharField(max_length=40, blank=True)
    limit = models.FloatField(null=True, blank=True)

    objects = RestrictionQuerySet.as_manager()

    class Meta:
        ordering = ["pk"]
        constraints = [
            models.UniqueConstraint(fields=["user", "kind", "target"], name="one_restriction_a_target"),
            models.CheckConstraint(
                condition=Q(kind__in=BANS, limit=None) & ~Q(target="")
                | ~Q(kind__in=BANS) & Q(limit__isnull=False, limit__gte=0, limit__lte=1),
                name="a_cap_has_a_limit_and_a_ban_a_name",
            ),
        ]

    def __str__(self) -> str:
        return f"{self.kind} {self.target}".strip()

    @property
    def scope(self) -> Scope:
        return "stock" if self.kind in BANS else cast(Scope, self.kind.removesuffix("_cap"))
