from django.contrib import admin

from accounts.readonly_admin import ReadOnly
from agents.watch.models import Watch


@admin.register(Watch)
class WatchAdmin(ReadOnly, admin.ModelAdmin):
    list_display = ("symbol", "user", "below", "above", "status", "since")
    list_filter = ("status",)
    search_fields = ("symbol", "user__username")
