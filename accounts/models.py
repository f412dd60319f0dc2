from decimal import Decimal

from django.conf import settings
from django.contrib.auth.models import AbstractUser
from django.core.serializers.json import DjangoJSONEncoder
from django.core.validators import MaxValueValidator, MinValueValidator
from django.db import models
from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy


class User(AbstractUser):
    pass


class Level(models.IntegerChoices):
    PILOT = 1, _("Pilot")
    COPILOT = 2, _("Copilot")
    ADVISOR = 3, _("Advisor")


class Profile(models.Model):
    """How the investor wants to be served, and how much HAMA may do unasked."""

    class RiskTolerance(models.TextChoices):
        CONSERVATIVE = "conservative", pgettext_lazy("risk tolerance", "Conservative")
        MODERATE = "moderate", pgettext_lazy("risk tolerance", "Moderate")
        AGGRESSIVE = "aggressive", pgettext_lazy("risk tolerance", "Aggressive")

    class Depth(models.TextChoices):
        BRIEF = "brief", pgettext_lazy("depth", "Brief")
        DETAILED = "detailed", pgettext_lazy("depth", "Detailed")
        COMPREHENSIVE = "comprehensive", pgettext_lazy("depth", "Comprehensive")

    class Expertise(models.TextChoices):
        BEGINNER = "beginner", pgettext_lazy("expertise", "Beginner")
        INTERMEDIATE = "intermediate", pgettext_lazy("expertise", "Intermediate")
        EXPERT = "expert", pgettext_lazy("expertise", "Expert")

    class TechnicalLevel(models.TextChoices):
        BASIC = "basic", pgettext_lazy("chart reading", "Basic")
        INTERMEDIATE = "intermediate", pgettext_lazy("chart reading", "Intermediate")
        ADVANCED = "advanced", pgettext_lazy("chart reading", "Advanced")

    class TradingStyle(models.TextChoices):
        SHORT_TERM = "short_term", pgettext_lazy("trading style", "Short term")
        LONG_TERM = "long_term", pgettext_lazy("trading style", "Long term")

    class UpColor(models.TextChoices):
        RED = "red", _("Red for up")
        GREEN = "green", _("Green for up")

    class UnusualMove(models.IntegerChoices):
        """How many times its usual daily move a stock must make to be told."""

        OFF = 0, pgettext_lazy("unusual move", "Never")
        OFTEN = 2, pgettext_lazy("unusual move", "2 times")
        SOMETIMES = 3, pgettext_lazy("unusual move", "3 times")
        RARELY = 4, pgettext_lazy("unusual move", "4 times")

    user = models.OneToOneField(User, models.CASCADE, related_name="profile", primary_key=True)
    onboarded = models.BooleanField(default=False)
    language = models.CharField(_("Language"), choices=settings.LANGUAGES, default="ko")
    up_color = models.CharField(_("Price colours"), choices=UpColor, default=UpColor.RED)
    intervention_level = models.PositiveSmallIntegerField(
        _("Intervention level"), choices=Level, default=Level.COPILOT
    )
    risk_tolerance = models.CharField(
        _("Risk tolerance"), choices=RiskTolerance, default=RiskTolerance.MODERATE
    )
    preferred_depth = models.CharField(_("Depth of analysis"), choices=Depth, default=Depth.DETAILED)
    expertise_level = models.CharField(_("Experience"), choices=Expertise, default=Expertise.INTERMEDIATE)
    technical_level = models.CharField(
        _("Chart reading"), choices=TechnicalLevel, default=TechnicalLevel.INTERMEDIATE
    )
    trading_style = models.CharField(_("Trading style"), choices=TradingStyle, default=TradingStyle.LONG_TERM)
    unusual_move = models.PositiveSmallIntegerField(
        _("Tell me of a move this many times the usual"), choices=UnusualMove, default=UnusualMove.SOMETIMES
    )

    trading_halted = models.BooleanField(_("Stop all trading"), default=False)
    pilot_order_cap = models.DecimalField(
        _("Pilot's cap for one order (won)"),
        max_digits=15,
        decimal_places=0,
        default=Decimal(1_000_000),
        validators=[MinValueValidator(Decimal(0))],
    )
    pilot_daily_cap = models.DecimalField(
        _("Pilot's cap for one day (won)"),
        max_digits=15,
        decimal_places=0,
        default=Decimal(3_000_000),
        validators=[MinValueValidator(Decimal(0))],
    )
    pilot_daily_orders = models.PositiveSmallIntegerField(_("Pilot's orders a day"), default=5)
    pilot_max_drawdown = models.FloatField(
        _("Drawdown at which Pilot asks again"),
        default=0.1,
        validators=[MinValueValidator(0.01), MaxValueValidator(1)],
    )
    max_slots = models.PositiveSmallIntegerField(
        _("Most stocks to hold"),
        help_text=_("Leave empty to follow the market's condition."),
        null=True,
        blank=True,
        validators=[MinValueValidator(1), MaxValueValidator(1000)],
    )
    max_sector_concentration = models.FloatField(
        _("Most in one sector"), default=0.3, validators=[MinValueValidator(0.01), MaxValueValidator(1)]
    )
    max_same_industry_count = models.PositiveSmallIntegerField(
        _("Most stocks in one industry"), default=3, validators=[MinValueValidator(1)]
    )

    def __str__(self) -> str:
        return str(self.user)


class ApiToken(models.Model):
    """Only a digest is kept, so a copy of the database signs nobody in."""

    class Scope(models.TextChoices):
        """Each allows all that those before it do."""

        READ = "read", _("Read only")
        PROPOSE = "propose", _("Read, and prepare orders")
        FULL = "full", _("Everything, approving included")

    user = models.ForeignKey(User, models.CASCADE, related_name="tokens")
    scope = models.CharField(choices=Scope, default=Scope.FULL)
    name = models.CharField(max_length=60)
    digest = models.CharField(max_length=64, unique=True)
    created_at = models.DateTimeField(auto_now_add=True)

    def __str__(self) -> str:
        return self.name


class Event(models.Model):
    """The audit trail: a code and its data, worded only on display."""

    user = models.ForeignKey(User, models.PROTECT, related_name="events", db_index=False)
    type = models.CharField(max_length=40)
    data = models.JSONField(encoder=DjangoJSONEncoder)
    created_at = models.DateTimeField(auto_now_add=True)

    class Meta:
        indexes = [models.Index(fields=["user", "-id"]), models.Index(fields=["user", "type", "-id"])]

    def __str__(self) -> str:
        return self.type


class IdempotentReply(models.Model):
    """The answer given to a POST that carried an Idempotency-Key; `status` is null while it is under way."""

    scope = models.CharField(max_length=64, unique=True)
    request_digest = models.CharField(max_length=64)
    status = models.PositiveSmallIntegerField(null=True)
    body = models.BinaryField(default=b"")
    created_at = models.DateTimeField(auto_now_add=True, db_index=True)

    def __str__(self) -> str:
        return self.scope
