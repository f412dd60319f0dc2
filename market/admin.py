from django.contrib import admin
from django.http import HttpRequest

from market.models import Instrument, SourceHealth


@admin.register(Instrument)
class InstrumentAdmin(admin.ModelAdmin):
    list_display = ["symbol", "name", "name_en", "type", "market", "sector", "industry", "source"]
    list_filter = ["market", "type", "sector"]
    search_fields = ["symbol", "name", "name_en", "isin"]
    ordering = ["rank", "symbol"]

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False

    def has_change_permission(self, request: HttpRequest, obj: Instrument | None = None) -> bool:
        return False

    def has_delete_permission(self, request: HttpRequest, obj: Instrument | None = None) -> bool:
        return False


@admin.register(SourceHealth)
class SourceHealthAdmin(admin.ModelAdmin):  # type: ignore[type-arg]
    """Deleting a row ends its source's rest."""

    list_display = ["source", "status", "detail", "checked_at", "last_ok_at", "retry_at", "failures"]

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False

    def has_change_permission(self, request: HttpRequest, obj: SourceHealth | None = None) -> bool:
        return False
