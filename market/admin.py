from django.conf import settings
from django.contrib import admin
from django.core.exceptions import PermissionDenied
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _

from market import sources
from market.models import Instrument, SourceHealth


@admin.register(Instrument)
class InstrumentAdmin(admin.ModelAdmin):
    list_display = ["symbol", "name", "name_en", "type", "market", "sector", "industry", "source"]
    list_filter = ["market", "type", "sector"]
    search_fields = ["symbol", "name", "name_en", "isin"]
    ordering = ["rank", "symbol"]

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False

    def has_change_permission(self, request: HttpRequest, obj: Instrument | None = None) -> bool:
        return False

    def has_delete_permission(self, request: HttpRequest, obj: Instrument | None = None) -> bool:
        return False


@admin.register(SourceHealth)
class SourceHealthAdmin(admin.ModelAdmin):
    """One page: every source, with its state and what to do about it."""

    def changelist_view(self, request: HttpRequest, extra_context: object = None) -> HttpResponse:
        if not self.has_view_permission(request):
            raise PermissionDenied
        if request.method == "POST":
            if not request.user.has_perm("market.change_sourcehealth"):
                raise PermissionDenied
            woken = [each.code for each in sources.SOURCES if each.code == request.POST.get("wake")]
            SourceHealth.objects.filter(source__in=woken).update(retry_at=None)
            return redirect(request.path)
        context = {
            "title": _("Data sources"),
            "states": sources.states(),
            "live": settings.MARKET_MODE == "live",
        }
        return render(request, "admin/market/sources.html", self.admin_site.each_context(request) | context)

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False

    def has_change_permission(self, request: HttpRequest, obj: SourceHealth | None = None) -> bool:
        return False
