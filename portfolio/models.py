import uuid
from decimal import Decimal
from typing import Any

from django.db import models
from django.db.models import F, Q
from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from accounts.models import User


def won_field(**options: Any) -> "models.DecimalField[Decimal, Decimal]":
    return models.DecimalField(max_digits=20, decimal_places=0, **{"default": Decimal(0), **options})


def exact_field(**options: Any) -> "models.DecimalField[Decimal, Decimal]":
    """Prices, dollars and rates."""
    return models.DecimalField(max_digits=26, decimal_places=6, **{"default": Decimal(0), **options})


def shares_field(**options: Any) -> "models.DecimalField[Decimal, Decimal]":
    """A US holding may have a fraction, which brokers give to as many as twelve places."""
    return models.DecimalField(max_digits=32, decimal_places=12, **{"default": Decimal(0), **options})


class Mode(models.TextChoices):
    PAPER = "paper", pgettext_lazy("portfolio mode", "Paper")
    TRACKED = "tracked", pgettext_lazy("portfolio mode", "Tracked")
    KIS_MOCK = "kis_mock", pgettext_lazy("portfolio mode", "KIS mock")
    KIS_LIVE = "kis_live", pgettext_lazy("portfolio mode", "KIS live")


REAL_MODES = (Mode.TRACKED, Mode.KIS_LIVE)


class AccountType(models.TextChoices):
    GENERAL = "general", pgettext_lazy("account type", "General")
    ISA = "isa", pgettext_lazy("account type", "ISA")
    PENSION = "pension", pgettext_lazy("account type", "Pension savings")
    IRP = "irp", pgettext_lazy("account type", "IRP")


class CostMethod(models.TextChoices):
    AVERAGE = "average", pgettext_lazy("cost method", "Moving average")
    FIFO = "fifo", pgettext_lazy("cost method", "First in, first out")


class Portfolio(models.Model):
    """Its balances are sums of its entries, kept by `ledger` alone. Its mode never changes."""

    user = models.ForeignKey(User, models.PROTECT, related_name="portfolios")
    name = models.CharField(_("Name"), max_length=60)
    mode = models.CharField(choices=Mode)
    active = models.BooleanField(default=False)
    cash = won_field()
    reserved_cash = won_field()
    dollars = exact_field()
    reserved_dollars = exact_field()
    # Why Pilot asks for now, as a code; empty while it may act.
    pilot_paused = models.CharField(max_length=40, blank=True)
    opened_at = models.DateTimeField()
    account_type = models.CharField(
        _("Account type"), choices=AccountType, default=AccountType.GENERAL, db_default=AccountType.GENERAL
    )
    cost_method = models.CharField(
        _("Cost method for tax"),
        choices=CostMethod,
        default=CostMethod.AVERAGE,
        db_default=CostMethod.AVERAGE,
    )
    archived_at = models.DateTimeField(null=True, blank=True)
    # Changes whenever the history does other than at its end, so that a cached replay is dropped.
    revision = models.UUIDField(default=uuid.uuid4, editable=False)

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["user"], condition=Q(active=True), name="one_active_portfolio"),
            models.CheckConstraint(
                condition=Q(reserved_cash__gte=0, reserved_dollars__gte=0), name="reservations_not_negative"
            ),
            # Elsewhere the cash is a broker's or the investor's word, which must be bookable whatever it is.
            models.CheckConstraint(
                condition=~Q(mode=Mode.PAPER) | Q(reserved_cash__lte=F("cash")), name="paper_cash_exists"
            ),
        ]

    def __str__(self) -> str:
        return self.name

    @property
    def free_cash(self) -> Decimal:
        return self.cash - self.reserved_cash

    @property
    def free_dollars(self) -> Decimal:
        return self.dollars - self.reserved_dollars

    @property
    def at_kis(self) -> bool:
        return self.mode in (Mode.KIS_MOCK, Mode.KIS_LIVE)

    @property
    def is_real(self) -> bool:
        return self.mode in REAL_MODES

    @property
    def archived(self) -> bool:
        return self.archived_at is not None

    def held_symbols(self) -> list[str]:
        return list(self.positions.filter(quantity__gt=0).values_list("symbol", flat=True))

    def pays_in_dollars(self, currency: str) -> bool:
        return self.at_kis and currency == "USD"


class Position(models.Model):
    """Costs leave out commission, as brokers' average prices do."""

    portfolio = models.ForeignKey(Portfolio, models.PROTECT, related_name="positions", db_index=False)
    symbol = models.CharField(max_length=20)
    quantity = shares_field()
    reserved = exact_field()
    cost = won_field()
    native_cost = exact_field()
    # Gains on sales, and dividends, less every fee and tax.
    realised = won_field()

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["portfolio", "symbol"], name="one_position_a_symbol"),
            models.CheckConstraint(
                condition=Q(reserved__gte=0, reserved__lte=F("quantity")), name="reserved_shares_exist"
            ),
        ]

    def __str__(self) -> str:
        return self.symbol

    @property
    def free(self) -> Decimal:
        return self.quantity - self.reserved


class Entry(models.Model):
    """One line of the ledger. A trigger refuses to change or delete it."""

    class Kind(models.TextChoices):
        DEPOSIT = "deposit", pgettext_lazy("entry", "Deposit")
        WITHDRAWAL = "withdrawal", pgettext_lazy("entry", "Withdrawal")
        BUY = "buy", pgettext_lazy("entry", "Purchase")
        SELL = "sell", pgettext_lazy("entry", "Sale")
        TRANSFER_IN = "transfer_in", pgettext_lazy("entry", "Shares brought in")
        TRANSFER_OUT = "transfer_out", pgettext_lazy("entry", "Shares taken out")
        DIVIDEND = "dividend", pgettext_lazy("entry", "Dividend")
        SPLIT = "split", pgettext_lazy("entry", "Split")
        BALANCE = "balance", pgettext_lazy("entry", "Stated holding")
        CASH_BALANCE = "cash_balance", pgettext_lazy("entry", "Stated cash")
        RENAME = "rename", pgettext_lazy("entry", "Change of code")
        LEND = "lend", pgettext_lazy("entry", "Shares lent")
        RETURN = "return", pgettext_lazy("entry", "Lent shares returned")
        WITHHOLDING = "withholding", pgettext_lazy("entry", "Dividend tax")
        INTEREST = "interest", pgettext_lazy("entry", "Interest")
        FEE = "fee", pgettext_lazy("entry", "Account fee")
        EXCHANGE = "exchange", pgettext_lazy("entry", "Currency exchange")
        CORRECTION = "correction", pgettext_lazy("entry", "Correction")

    portfolio = models.ForeignKey(Portfolio, models.PROTECT, related_name="entries", db_index=False)
    kind = models.CharField(choices=Kind)
    key = models.CharField(max_length=160)
    at = models.DateTimeField()
    source = models.CharField(max_length=20)
    note = models.CharField(max_length=200, blank=True)

    symbol = models.CharField(max_length=20, blank=True)
    currency = models.CharField(max_length=3)
    # Before fee and tax, in `currency`, never negative.
    amount = exact_field()
    fx_rate = exact_field(default=Decimal(1))
    fee = won_field()
    tax = won_field()

    # What the entry adds to each balance.
    quantity = shares_field()
    cash = won_field()
    dollars = exact_field()
    cost = won_field()
    native_cost = exact_field()
    realised = won_field()

    class Meta:
        verbose_name_plural = "entries"
        constraints = [models.UniqueConstraint(fields=["portfolio", "key"], name="an_entry_is_booked_once")]
        indexes = [
            models.Index(fields=["portfolio", "-id"]),
            models.Index(fields=["portfolio", "symbol", "at"]),
            models.Index(fields=["portfolio", "-at", "-id"], name="entries_by_time"),
            models.Index(fields=["portfolio", "symbol", "id"], condition=models.Q(kind="sell"), name="sales"),
        ]

    def __str__(self) -> str:
        return f"{self.kind} {self.symbol}".strip()

    @property
    def price(self) -> Decimal | None:
        return self.amount / abs(self.quantity) if self.quantity and self.amount else None
