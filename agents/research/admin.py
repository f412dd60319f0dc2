from django.contrib import admin

from accounts.readonly_admin import ReadOnly
from agents.research.models import Report, StoredFinding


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
