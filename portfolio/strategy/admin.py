from django.contrib import admin

from foundation.readonly_admin import ReadOnly
from portfolio.strategy.models import StrategyVersion


@admin.register(StrategyVersion)
class StrategyVersionAdmin(ReadOnly, admin.ModelAdmin):
    list_display = ("__str__", "portfolio", "portfolio__user", "adopted_at", "restored_from")
    list_select_related = ("portfolio__user",)
    search_fields = ("portfolio__user__username", "portfolio__name")
    ordering = ("-pk",)
