from django.contrib import admin

from foundation.readonly_admin import ReadOnly
from portfolio.restrictions.models import Restriction


@admin.register(Restriction)
class RestrictionAdmin(ReadOnly, admin.ModelAdmin):
    list_display = ("user", "kind", "target", "limit")
    list_filter = ("kind",)
    search_fields = ("user__username", "target")
