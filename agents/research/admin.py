from django.contrib import admin

from agents.research.models import Report, StoredFinding
from foundation.readonly_admin import ReadOnly


@admin.register(Report)
class ReportAdmin(ReadOnly, admin.ModelAdmin):
    list_display = ("symbol", "user", "at", "price", "recommendation", "confidence", "buy_score", "depth")
    list_filter = ("recommendation", "depth", "occasion")
    search_fields = ("symbol", "user__username", "run_id")
    ordering = ("-created_at",)


@admin.register(StoredFinding)
class StoredFindingAdmin(ReadOnly, admin.ModelAdmin):
    list_display = ("key", "worker", "created_at")
    list_filter = ("worker",)
    ordering = ("-created_at",)
