from typing import Any

from django.contrib import admin
from django.db.models import Q, QuerySet
from django.http import HttpRequest

from accounts import events
from foundation.readonly_admin import ReadOnly
from market.models import Instrument
from trading import stopping
from trading.models import Fill, Leg, Order, Proposal, SiteHalt


class LegInline(ReadOnly, admin.TabularInline):
    model = Leg


class FillInline(ReadOnly, admin.TabularInline):
    model = Fill


class FindsStocksByName(admin.ModelAdmin):
    symbol_field: str

    def get_search_results(
        self, request: HttpRequest, queryset: QuerySet[Any], search_term: str
    ) -> tuple[QuerySet[Any], bool]:
        found, may_repeat = super().get_search_results(request, queryset, search_term)
        if not (name := search_term.strip()):
            return found, may_repeat
        named = Instrument.objects.filter(
            Q(name__icontains=name) | Q(name_en__icontains=name) | Q(nicknames__icontains=name)
        )
        return found | queryset.filter(**{f"{self.symbol_field}__in": named.values("symbol")}), True


@admin.register(Proposal)
class ProposalAdmin(ReadOnly, FindsStocksByName):
    """There is no action here on purpose: only the investor decides."""

    list_display = ("__str__", "user", "status", "decided_by", "rule", "risk_level", "created_at")
    list_filter = ("status", "kind", "decided_by", "origin", "portfolio__mode")
    search_fields = ("id", "run_id", "user__username", "legs__symbol")
    symbol_field = "legs__symbol"
    ordering = ("-recorded_at",)
    inlines = (LegInline,)


@admin.register(Order)
class OrderAdmin(ReadOnly, FindsStocksByName):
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
    symbol_field = "leg__symbol"
    ordering = ("-pk",)
    inlines = (FillInline,)

    def get_queryset(self, request: HttpRequest) -> QuerySet[Any]:
        return super().get_queryset(request).select_related("leg", "portfolio__user")


@admin.register(SiteHalt)
class SiteHaltAdmin(admin.ModelAdmin):
    """Add one to stop all trading, and delete it to go on."""

    list_display = ("__str__", "created_at")

    def save_model(self, request: HttpRequest, halt: SiteHalt, form: Any, change: bool) -> None:
        halt.save()
        stopping.cancel_open_orders()
        events.resync_everyone()

    def delete_model(self, request: HttpRequest, halt: SiteHalt) -> None:
        self.delete_queryset(request, SiteHalt.objects.filter(pk=halt.pk))

    def delete_queryset(self, request: HttpRequest, halts: QuerySet[SiteHalt]) -> None:
        stopping.cancel_open_orders()
        halts.delete()
        events.resync_everyone()
