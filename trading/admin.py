from typing import Any

from django.contrib import admin
from django.db.models import QuerySet
from django.http import HttpRequest

from foundation.readonly_admin import ReadOnly
from trading.models import Fill, Leg, Order, Proposal, SiteHalt


class LegInline(ReadOnly, admin.TabularInline):
    model = Leg


class FillInline(ReadOnly, admin.TabularInline):
    model = Fill


@admin.register(Proposal)
class ProposalAdmin(ReadOnly, admin.ModelAdmin):
    """There is no action here on purpose: only the investor decides."""

    list_display = ("__str__", "user", "status", "decided_by", "rule", "risk_level", "created_at")
    list_filter = ("status", "kind", "decided_by", "origin", "portfolio__mode")
    search_fields = ("id", "run_id", "user__username", "legs__symbol")
    ordering = ("-recorded_at",)
    inlines = (LegInline,)


@admin.register(Order)
class OrderAdmin(ReadOnly, admin.ModelAdmin):
    list_display = (
        "__str__",
        "portfolio__user",
        "portfolio__mode",
        "status",
        "filled_quantity",
        "created_at",
    )
    list_filter = ("status", "leg__side", "portfolio__mode")
    search_fields = ("leg__symbol", "portfolio__user__username", "proposal__id")
    ordering = ("-pk",)
    inlines = (FillInline,)

    def get_queryset(self, request: HttpRequest) -> QuerySet[Any]:
        return super().get_queryset(request).select_related("leg", "portfolio__user")


@admin.register(SiteHalt)
class SiteHaltAdmin(admin.ModelAdmin):
    """Add one to stop all trading, and delete it to go on."""

    list_display = ("__str__", "created_at")
