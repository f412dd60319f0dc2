from django.contrib import admin

from foundation.readonly_admin import ReadOnly
from portfolio.models import Entry, Portfolio, Position


class PositionInline(ReadOnly, admin.TabularInline):
    model = Position


@admin.register(Portfolio)
class PortfolioAdmin(ReadOnly, admin.ModelAdmin):
    list_display = ("name", "user", "mode", "active", "cash", "reserved_cash", "pilot_paused")
    list_filter = ("mode", "active")
    search_fields = ("name", "user__username")
    inlines = (PositionInline,)


@admin.register(Entry)
class EntryAdmin(ReadOnly, admin.ModelAdmin):
    list_display = ("at", "portfolio__user", "portfolio", "kind", "symbol", "quantity", "cash", "source")
    list_filter = ("kind", "source", "portfolio__mode")
    list_select_related = ("portfolio__user",)
    search_fields = ("symbol", "portfolio__user__username", "key")
