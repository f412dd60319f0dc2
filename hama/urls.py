from django.contrib import admin
from django.urls import include, path
from drf_spectacular.views import SpectacularJSONAPIView, SpectacularSwaggerSplitView

from accounts.api import ProfileView
from hama.demo_clock import DemoClock

handler400 = "hama.pages.errors.bad_request"
handler403 = "hama.pages.errors.forbidden"
handler404 = "hama.pages.errors.not_found"
handler500 = "hama.pages.errors.server_error"

ROUTED_PACKAGES = [
    "hama.pages",
    "hama.operations",
    "hama.mcp",
    "accounts",
    "accounts.notifications",
    "market",
    "portfolio",
    "portfolio.restrictions",
    "portfolio.strategy",
    "portfolio.records",
    "portfolio.imports",
    "queries",
    "trading",
    "trading.brokers.kis",
    "agents.runs",
    "agents.briefings",
    "agents.planning",
    "agents.research",
    "agents.trade",
    "watches",
    "agents.score",
    "briefing",
]

urlpatterns = [
    path("admin/", admin.site.urls),
    path("api/schema", SpectacularJSONAPIView.as_view(), name="schema"),
    path("api/docs", SpectacularSwaggerSplitView.as_view(), name="api_docs"),
    path("api/v1/profile", ProfileView.as_view()),
    path("api/v1/demo/clock", DemoClock.as_view()),
    *(path("", include(f"{package}.urls")) for package in ROUTED_PACKAGES),
]
