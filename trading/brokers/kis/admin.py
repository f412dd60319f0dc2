from django.contrib import admin

from foundation.readonly_admin import ReadOnly
from trading.brokers.kis.models import KisAccount


@admin.register(KisAccount)
class KisAccountAdmin(ReadOnly, admin.ModelAdmin):
    """The keys are left out, sealed as they are."""

    fields = ("portfolio", "account_hint", "live_confirmed_at", "reconciled_at", "problem")
    list_display = ("portfolio__user", "portfolio__mode", *fields)
    list_filter = ("portfolio__mode",)
    search_fields = ("portfolio__user__username",)
