import datetime
import hashlib

from django.contrib.postgres.fields import ArrayField
from django.contrib.postgres.indexes import GinIndex
from django.db import models
from django.db.models.functions import Now
from django.utils.translation import gettext_lazy

from foundation.words import in_korean

EXCHANGES = {"KOSPI": "KRX", "KOSDAQ": "KRX", "KONEX": "KRX", "US": "US"}
SIMULATED = "simulated"
# The source of a stock that only an investor's records know of.
UNLISTED = "unlisted"
USD_KRW = "KRW=X"


class Clock(models.Model):
    """The time on a recorded or simulated market. It has one row."""

    at = models.DateTimeField()

    def __str__(self) -> str:
        return self.at.isoformat()


class Recording(models.Model):
    """The folder that this database was filled from. It has one row, or none on the live market."""

    digest = models.CharField(max_length=64)

    def __str__(self) -> str:
        return self.digest


class Instrument(models.Model):
    class Type(models.TextChoices):
        STOCK = "stock"
        ETF = "etf"
        BOND_ETF = "bond_etf"
        INDEX = "index"
        FX = "fx"
        FUTURE = "future"
        CRYPTO = "crypto"

    class Market(models.TextChoices):
        KOSPI = "KOSPI", "KOSPI"
        KOSDAQ = "KOSDAQ", "KOSDAQ"
        KONEX = "KONEX", "KONEX"
        US = "US", "US"
        OTHER = "OTHER"

    symbol = models.CharField(primary_key=True, max_length=20, help_text="As Yahoo spells it")
    code = models.CharField(max_length=20)
    name = models.CharField(max_length=200)
    name_en = models.CharField(max_length=200, blank=True)
    nicknames = ArrayField(models.CharField(max_length=200), default=list, blank=True)
    type = models.CharField(max_length=10, choices=Type, default=Type.STOCK)
    market = models.CharField(max_length=10, choices=Market)
    currency = models.CharField(max_length=3)
    sector = models.CharField(max_length=40, blank=True)
    industry = models.CharField(max_length=40, blank=True)
    isin = models.CharField(max_length=12, blank=True)
    dart_corp_code = models.CharField(max_length=8, blank=True)
    shares_outstanding = models.BigIntegerField(null=True, blank=True)
    rank = models.PositiveIntegerField(null=True, blank=True, help_text="Place among the best-known names")
    source = models.CharField(max_length=40, blank=True)
    updated_at = models.DateTimeField(auto_now=True)

    def __str__(self) -> str:
        return f"{self.name} ({self.symbol})"

    @property
    def label(self) -> str:
        return self.name if in_korean() else self.name_en or self.name

    @property
    def exchange(self) -> str | None:
        return EXCHANGES.get(self.market)

    @property
    def tradable(self) -> bool:
        return self.type in (self.Type.STOCK, self.Type.ETF, self.Type.BOND_ETF)


class PriceSeries(models.Model):
    """Every finished daily bar of one symbol, packed so that reading fifteen years is one row."""

    symbol = models.CharField(primary_key=True, max_length=20)
    packed = models.BinaryField()
    splits = models.JSONField(default=list, help_text="[day, ratio] of each split the bars are adjusted for")
    version = models.CharField(max_length=32, help_text="A digest of the bars and splits")
    first_day = models.DateField()
    last_day = models.DateField()
    source = models.CharField(max_length=40)
    stored_at = models.DateTimeField()

    class Meta:
        verbose_name_plural = "price series"

    def __str__(self) -> str:
        return self.symbol


class LivePrice(models.Model):
    """A price seen on the live market, with its day's bar so far."""

    symbol = models.CharField(max_length=20)
    at = models.DateTimeField(help_text="When it traded")
    day = models.DateField()
    price = models.FloatField()
    open = models.FloatField(null=True)
    high = models.FloatField(null=True)
    low = models.FloatField(null=True)
    volume = models.FloatField(null=True)
    source = models.CharField(max_length=40)
    fetched_at = models.DateTimeField()

    class Meta:
        constraints = [models.UniqueConstraint(fields=["symbol", "at"], name="one_price_a_moment")]

    def __str__(self) -> str:
        return f"{self.symbol} {self.price}"


class Fact(models.Model):
    """Something published about the market. A view shows it only from `known_at`."""

    source = models.CharField(max_length=40)
    known_at = models.DateTimeField()
    stored_at = models.DateTimeField(db_default=Now())

    class Meta:
        abstract = True


class Flow(Fact):
    """A day's net buying by each kind of investor."""

    symbol = models.CharField(max_length=20)
    date = models.DateField()
    unit = models.CharField(max_length=10, help_text="shares or KRW")
    foreign_net = models.BigIntegerField(null=True)
    institution_net = models.BigIntegerField(null=True)
    individual_net = models.BigIntegerField(null=True)
    foreign_holding_pct = models.FloatField(null=True)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["symbol", "date"], name="one_flow_a_day")]

    def __str__(self) -> str:
        return f"{self.symbol} {self.date}"


class Valuation(Fact):
    symbol = models.CharField(max_length=20)
    date = models.DateField()
    per = models.FloatField(null=True)
    pbr = models.FloatField(null=True)
    roe_pct = models.FloatField(null=True)
    dividend_yield_pct = models.FloatField(null=True)
    market_cap = models.BigIntegerField(null=True, help_text="In the instrument's currency")

    class Meta:
        constraints = [models.UniqueConstraint(fields=["symbol", "date"], name="one_valuation_a_day")]

    def __str__(self) -> str:
        return f"{self.symbol} {self.date}"


class Financial(Fact):
    """A fiscal year's statements, in the instrument's currency."""

    symbol = models.CharField(max_length=20)
    fiscal_year = models.PositiveSmallIntegerField()
    basis = models.CharField(max_length=3, help_text="CFS is consolidated, OFS separate")
    revenue = models.BigIntegerField(null=True)
    operating_income = models.BigIntegerField(null=True)
    net_income = models.BigIntegerField(null=True)
    equity = models.BigIntegerField(null=True)
    liabilities = models.BigIntegerField(null=True)

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["symbol", "fiscal_year", "basis"], name="one_statement_a_year")
        ]

    def __str__(self) -> str:
        return f"{self.symbol} {self.fiscal_year}"

    @property
    def date(self) -> datetime.date:
        return self.known_at.date()


class Quarter(Fact):
    """Three months' results, in the instrument's currency."""

    symbol = models.CharField(max_length=20)
    period_end = models.DateField()
    released = models.DateField(null=True)
    basis = models.CharField(max_length=3, help_text="CFS is consolidated, OFS separate")
    revenue = models.BigIntegerField(null=True)
    operating_income = models.BigIntegerField(null=True)
    net_income = models.BigIntegerField(null=True)
    eps = models.FloatField(null=True)
    expected_eps = models.FloatField(null=True, help_text="Analysts' mean estimate")
    adjusted_eps = models.FloatField(null=True, help_text="What was reported, on the estimate's basis")

    class Meta:
        constraints = [models.UniqueConstraint(fields=["symbol", "period_end"], name="one_result_a_quarter")]

    def __str__(self) -> str:
        return f"{self.symbol} {self.period_end}"


class EarningsDate(Fact):
    """A day on which a company reports. `known_at` is when that day was announced."""

    symbol = models.CharField(max_length=20)
    date = models.DateField(help_text="Where the stock trades")
    estimated = models.BooleanField(default=False, help_text="The company has not confirmed it")

    class Meta:
        constraints = [models.UniqueConstraint(fields=["symbol", "date"], name="one_report_a_day")]

    def __str__(self) -> str:
        return f"{self.symbol} {self.date}"


class Consensus(Fact):
    """Analysts' mean estimates on one day: the price target, and the next quarter to be reported."""

    symbol = models.CharField(max_length=20)
    date = models.DateField()
    analysts = models.PositiveSmallIntegerField(null=True)
    target = models.FloatField(null=True)
    target_low = models.FloatField(null=True)
    target_high = models.FloatField(null=True)
    revenue = models.BigIntegerField(null=True)
    eps = models.FloatField(null=True)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["symbol", "date"], name="one_consensus_a_day")]

    def __str__(self) -> str:
        return f"{self.symbol} {self.date}"


class MacroPoint(Fact):
    series = models.CharField(max_length=40)
    date = models.DateField(help_text="The day, or the first of the month, that it describes")
    value = models.FloatField()
    unit = models.CharField(max_length=40, blank=True)
    frequency = models.CharField(max_length=10)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["series", "date"], name="one_point_a_date")]

    def __str__(self) -> str:
        return f"{self.series} {self.date}"


class Headline(Fact):
    key = models.CharField(max_length=32, unique=True, help_text="See Headline.key_for")
    date = models.DateField()
    published_at = models.DateTimeField(null=True)
    title = models.TextField()
    publisher = models.TextField(blank=True)
    url = models.TextField(blank=True)
    symbols = ArrayField(models.CharField(max_length=20), default=list)
    lang = models.CharField(max_length=5, blank=True)
    topic = models.TextField(blank=True)

    class Meta:
        indexes = [models.Index(fields=["known_at"]), GinIndex(fields=["symbols"])]

    def __str__(self) -> str:
        return self.title

    @staticmethod
    def key_for(day: datetime.date, title: str) -> str:
        """The same title on the same day is one headline, whoever carried it."""
        return hashlib.blake2b(f"{day} {title}".encode(), digest_size=16).hexdigest()


class Filing(Fact):
    receipt = models.CharField(max_length=40)
    symbol = models.CharField(max_length=20)
    date = models.DateField()
    title = models.TextField()
    filer = models.TextField(blank=True)
    url = models.TextField(blank=True)

    class Meta:
        # A company's filing concerns its common and its preferred shares alike.
        constraints = [models.UniqueConstraint(fields=["symbol", "receipt"], name="one_filing_a_receipt")]

    def __str__(self) -> str:
        return self.title


class Company(Fact):
    symbol = models.CharField(max_length=20, unique=True)
    ceo = models.TextField(blank=True)
    founded = models.DateField(null=True)
    listed = models.DateField(null=True)
    business = models.TextField(blank=True)
    address = models.TextField(blank=True)
    website = models.TextField(blank=True)

    class Meta:
        verbose_name_plural = "companies"

    def __str__(self) -> str:
        return self.symbol


class CalendarEvent(Fact):
    """An economic release. It is scheduled ahead; `known_at` is when its `actual` comes out."""

    event_id = models.CharField(max_length=200)
    date = models.DateField(db_index=True, help_text="In New York")
    at = models.DateTimeField(null=True)
    time_note = models.TextField(blank=True)
    country = models.CharField(max_length=2, default="US")
    title = models.TextField()
    impact = models.PositiveSmallIntegerField(null=True, help_text="3 high, 2 medium, 1 low, 0 none")
    forecast = models.TextField(blank=True)
    previous = models.TextField(blank=True)
    actual = models.TextField(blank=True)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["source", "event_id"], name="one_event_an_id")]

    def __str__(self) -> str:
        return f"{self.date} {self.title}"


class CorporateAction(Fact):
    class Kind(models.TextChoices):
        SPLIT = "split"
        DIVIDEND = "dividend"

    symbol = models.CharField(max_length=20)
    date = models.DateField(help_text="The first day that the stock trades without it")
    kind = models.CharField(max_length=10, choices=Kind)
    value = models.DecimalField(
        max_digits=20, decimal_places=8, help_text="New shares for each old one, or cash for each share"
    )

    class Meta:
        constraints = [models.UniqueConstraint(fields=["symbol", "date", "kind"], name="one_action_a_day")]

    def __str__(self) -> str:
        return f"{self.symbol} {self.kind} {self.date}"


class SourceHealth(models.Model):
    """How the last call to an outside source went."""

    class Status(models.TextChoices):
        OK = "ok"
        NO_DATA = "no_data"
        BAD_KEY = "bad_key"
        QUOTA = "quota"
        OUTAGE = "outage"

    source = models.CharField(primary_key=True, max_length=40)
    status = models.CharField(max_length=10, choices=Status)
    detail = models.TextField(blank=True)
    checked_at = models.DateTimeField()
    last_ok_at = models.DateTimeField(null=True)
    last_failure_at = models.DateTimeField(null=True)
    failures = models.PositiveIntegerField(default=0)
    failures_in_a_row = models.PositiveIntegerField(default=0)
    retry_at = models.DateTimeField(null=True, help_text="The source is left alone until then")

    class Meta:
        verbose_name_plural = gettext_lazy("Data sources")

    def __str__(self) -> str:
        return f"{self.source}: {self.status}"


class Fetch(models.Model):
    """When something was last asked of a source, so that every process waits before asking again."""

    SHORT_BARS = "short_bars"  # marks a symbol whose bars go back only far enough for screens

    part = models.CharField(max_length=20)
    subject = models.CharField(max_length=40, blank=True)
    at = models.DateTimeField()

    class Meta:
        verbose_name_plural = "fetches"
        constraints = [models.UniqueConstraint(fields=["part", "subject"], name="one_fetch_a_subject")]

    def __str__(self) -> str:
        return f"{self.part} {self.subject}"
