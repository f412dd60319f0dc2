from django.contrib import admin

from accounts.notifications.models import Delivery
from foundation.readonly_admin import ReadOnly


@admin.register(Delivery)
class DeliveryAdmin(ReadOnly, admin.ModelAdmin):
    list_display = ("event__user", "event", "channel", "attempts", "sent_at", "due_at", "error")
    list_filter = ("channel", ("sent_at", admin.EmptyFieldListFilter))
    search_fields = ("event__user__username",)
