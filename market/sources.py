"""Every live source: what it gives, how it is doing, and what an operator can do about that."""

from dataclasses import dataclass

from django.conf import settings
from django.utils.functional import Promise
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from foundation.words import say
from market.models import SourceHealth

Status = SourceHealth.Status
OFF, UNASKED = "off", "unasked"


@dataclass(frozen=True)
class Key:
    setting: str
    variables: str
    issuer: str


@dataclass(frozen=True)
class Source:
    code: str
    name: str
    gives: str | Promise
    address_variable: str
    key: Key | None = None


CALENDAR = gettext_lazy("the economic calendar")
SOURCES = (
    Source("yahoo", "Yahoo Finance", gettext_lazy("prices, splits and dividends"), "HAMA_YAHOO_URL"),
    Source(
        "yahoo_facts", "Yahoo Finance", gettext_lazy("statements, multiples and sectors"), "HAMA_YAHOO_URL"
    ),
    Source("yahoo_news", "Yahoo Finance", gettext_lazy("news in English"), "HAMA_YAHOO_URL"),
    Source("kis_listing", "KIS", gettext_lazy("the list of stocks"), "HAMA_LISTING_URL"),
    Source("kis_sectors", "KIS", gettext_lazy("the names of KRX's sectors"), "HAMA_LISTING_URL"),
    Source(
        "kis",
        "KIS",
        gettext_lazy("KRX quotes without delay, PER, PBR and investor flows"),
        "HAMA_KIS_LIVE_URL, HAMA_KIS_MOCK_URL",
        Key("KIS_DATA_APP_KEY", "HAMA_KIS_APP_KEY, HAMA_KIS_APP_SECRET", "apiportal.koreainvestment.com"),
    ),
    Source(
        "naver_flows", "Naver", gettext_lazy("investor flows, where KIS gives none"), "HAMA_NAVER_FLOWS_URL"
    ),
    Source(
        "dart",
        "OpenDART",
        gettext_lazy("company facts, statements and filings"),
        "HAMA_DART_URL",
        Key("DART_API_KEY", "HAMA_DART_API_KEY", "opendart.fss.or.kr"),
    ),
    Source(
        "ecos",
        "ECOS",
        gettext_lazy("the base rate, consumer prices and the won"),
        "HAMA_ECOS_URL",
        Key("ECOS_API_KEY", "HAMA_ECOS_API_KEY", "ecos.bok.or.kr/api"),
    ),
    Source(
        "naver_news",
        "Naver API HUB",
        gettext_lazy("news in Korean"),
        "HAMA_NAVER_NEWS_URL",
        Key("NAVER_CLIENT_ID", "HAMA_NAVER_CLIENT_ID, HAMA_NAVER_CLIENT_SECRET", "console.ncloud.com"),
    ),
    Source(
        "google_news",
        "Google News",
        gettext_lazy("news in Korean, where Naver gives none"),
        "HAMA_GOOGLE_NEWS_URL",
    ),
    Source(
        "tradingeconomics_api",
        "TradingEconomics API",
        CALENDAR,
        "HAMA_TRADINGECONOMICS_API_URL",
        Key("TRADINGECONOMICS_API_KEY", "TRADINGECONOMICS_API_KEY", "developer.tradingeconomics.com"),
    ),
    Source("tradingeconomics_page", "TradingEconomics", CALENDAR, "HAMA_TRADINGECONOMICS_PAGE_URL"),
    Source("forexfactory", "ForexFactory", CALENDAR, "HAMA_FOREXFACTORY_URL"),
    Source("bls", "BLS", CALENDAR, "HAMA_BLS_URL"),
    Source("bea", "BEA", CALENDAR, "HAMA_BEA_URL"),
)


@dataclass(frozen=True)
class State:
    source: Source
    health: SourceHealth | None

    @property
    def status(self) -> str:
        if self.source.key and not getattr(settings, self.source.key.setting):
            return OFF
        return self.health.status if self.health else UNASKED

    @property
    def is_failing(self) -> bool:
        return self.status in (Status.BAD_KEY, Status.QUOTA, Status.OUTAGE)

    @property
    def summary(self) -> str:
        words: dict[str, str] = {
            OFF: _("No key is set"),
            UNASKED: _("Not asked yet"),
            Status.OK: _("Answering"),
            Status.NO_DATA: _("Answering, but it had no data for the last request"),
            Status.BAD_KEY: _("Refuses the key") if self.source.key else _("Refuses this server"),
            Status.QUOTA: _("Over its quota"),
            Status.OUTAGE: _("Not answering"),
        }
        detail = self.health.detail if self.health and self.status != OFF else ""
        return words[self.status] + (f" ({detail})" if detail else "")

    @property
    def advice(self) -> str:
        key = self.source.key
        if key and self.status == OFF:
            return say(
                "Optional. Get a key at {issuer}, set {variables} and restart.",
                issuer=key.issuer,
                variables=key.variables,
            )
        if key and self.status == Status.BAD_KEY:
            return say(
                "Check {variables}, and at {issuer} that the key is active for this server. Then restart.",
                issuer=key.issuer,
                variables=key.variables,
            )
        if self.status == Status.QUOTA:
            return _("Wait: HAMA tries again by itself. Another program may be using up the same allowance.")
        if self.is_failing:
            return say(
                "HAMA keeps what it has and tries again. If this lasts, check the network and {variable}.",
                variable=self.source.address_variable,
            )
        return ""


def states() -> list[State]:
    recorded = SourceHealth.objects.in_bulk()
    return [State(source, recorded.get(source.code)) for source in SOURCES]
