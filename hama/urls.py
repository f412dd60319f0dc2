from django.contrib import admin
from django.urls import include, path

ROUTED_PACKAGES = [
    "hama.pages",
    "hama.operations",
    "accounts",
    "accounts.notifications",
    "market",
    "portfolio",
    "portfolio.strategy",
    "portfolio.imports",
    "trading",
    "trading.brokers.kis",
    "agents",
    "agents.briefings",
    "agents.planning",
    "agents.research",
    "agents.watch",
    "agents.score",
    "briefing",
]

urlpatterns = [
    path("admin/", admin.site.urls),
    *(path("", include(f"{package}.urls")) for package in ROUTED_PACKAGES),
]
