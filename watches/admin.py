from django.contrib import admin

from foundation.readonly_admin import ReadOnly
from watches.models import Watch


@admin.register(Watch)
class WatchAdmin(ReadOnly, admin.ModelAdmin):
    list_display = ("symbol", "user", "below", "above", "status", "since")
    list_filter = ("status",)
    search_fields = ("symbol", "user__username")
