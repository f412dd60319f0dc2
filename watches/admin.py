from django.contrib import admin

from foundation.readonly_admin import ReadOnly
from watches.models import StandingOrder, Watch


@admin.register(Watch)
class WatchAdmin(ReadOnly, admin.ModelAdmin):
    list_display = ("symbol", "user", "below", "above", "status", "since")
    list_filter = ("status",)
    search_fields = ("symbol", "user__username")


@admin.register(StandingOrder)
class StandingOrderAdmin(ReadOnly, admin.ModelAdmin):
    list_display = ("__str__", "user", "status", "created_at", "ends_at")
    list_filter = ("status",)
    search_fields = ("terms__symbol", "user__username")
