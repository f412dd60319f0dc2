"""Which pages there are, and how the menu and the tabs group them."""

from dataclasses import dataclass
from functools import cached_property

from django.urls import reverse
from django.utils.functional import Promise
from django.utils.translation import pgettext_lazy


@dataclass(frozen=True)
class Tab:
    route: str
    label: Promise

    @cached_property
    def url(self) -> str:
        return reverse(self.route)

    def holds(self, path: str) -> bool:
        return path == self.url or path.startswith(f"{self.url}/")


@dataclass(frozen=True)
class Section(Tab):
    icon: str
    tabs: tuple[Tab, ...] = ()
    # A phone's bottom bar holds five. The others are icons in its header.
    in_bar: bool = True

    def holds(self, path: str) -> bool:
        return super().holds(path) or any(tab.holds(path) for tab in self.tabs)

    def tab_at(self, path: str) -> Tab | None:
        return max((tab for tab in self.tabs if tab.holds(path)), key=lambda tab: len(tab.url), default=None)


SECTIONS = (
    Section("home", pgettext_lazy("menu", "Home"), "home"),
    Section(
        "market",
        pgettext_lazy("menu", "Market"),
        "chart-bar",
        (
            Tab("market", pgettext_lazy("menu", "Overview")),
            Tab("watchlist", pgettext_lazy("menu", "Watchlist")),
            Tab("screener", pgettext_lazy("menu", "Screener")),
            Tab("comparison", pgettext_lazy("menu", "Compare")),
            Tab("research_reports", pgettext_lazy("menu", "Reports")),
        ),
    ),
    Section("chat", pgettext_lazy("menu", "Chat"), "chat-bubble-oval-left"),
    Section("approvals", pgettext_lazy("menu", "Approvals"), "check-circle"),
    Section(
        "portfolio",
        pgettext_lazy("menu", "Portfolio"),
        "chart-pie",
        (
            Tab("portfolio", pgettext_lazy("menu", "Holdings")),
            Tab("orders", pgettext_lazy("menu", "Orders and history")),
            Tab("dividends", pgettext_lazy("menu", "Dividends")),
            Tab("overseas_tax", pgettext_lazy("menu", "Tax")),
            Tab("strategy", pgettext_lazy("menu", "Strategy")),
            Tab("watches", pgettext_lazy("menu", "Watches")),
            Tab("track_record", pgettext_lazy("menu", "Track record")),
            Tab("portfolios", pgettext_lazy("menu", "Accounts")),
            Tab("import", pgettext_lazy("menu", "Import")),
        ),
    ),
    Section("briefings", pgettext_lazy("menu", "Briefing"), "radio", in_bar=False),
    Section(
        "settings",
        pgettext_lazy("menu", "Settings"),
        "cog-6-tooth",
        (
            Tab("settings", pgettext_lazy("menu", "Profile")),
            Tab("trading_settings", pgettext_lazy("menu", "Trading")),
            Tab("restrictions", pgettext_lazy("menu", "Restrictions")),
            Tab("notifications", pgettext_lazy("menu", "Notifications")),
            Tab("broker_keys", pgettext_lazy("menu", "Broker")),
            Tab("assistants", pgettext_lazy("menu", "Assistants")),
            Tab("security", pgettext_lazy("menu", "Security")),
        ),
        in_bar=False,
    ),
)


def section_at(path: str) -> Section | None:
    return next((section for section in SECTIONS if section.holds(path)), None)
