from django.contrib import admin

from briefing.models import Briefing
from foundation.readonly_admin import ReadOnly


@admin.register(Briefing)
class BriefingAdmin(ReadOnly, admin.ModelAdmin):
    list_display = ("date", "market", "kind", "user", "language", "status", "nutshell")
    list_filter = ("status", "language")
    list_select_related = ("user",)
    search_fields = ("user__username", "nutshell")
