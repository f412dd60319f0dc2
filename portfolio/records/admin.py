from django.contrib import admin

from foundation.readonly_admin import ReadOnly
from portfolio.records.models import StoredRecord


@admin.register(StoredRecord)
class RecordAdmin(ReadOnly, admin.ModelAdmin):
    list_display = ("day", "portfolio", "kind", "symbol", "quantity", "amount", "source", "voided_at")
    list_filter = ("kind", "source")
    list_select_related = ("portfolio",)
    search_fields = ("symbol", "portfolio__user__username", "key")
