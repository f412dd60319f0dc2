from django.conf import settings
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe
from prometheus_client import CONTENT_TYPE_LATEST, generate_latest
from rest_framework.decorators import api_view, permission_classes, schema
from rest_framework.permissions import IsAdminUser
from rest_framework.request import Request

from foundation.database import DATABASE_AWAY
from hama.operations import queues
from hama.operations.metrics import Site, watch_round_overdue


@require_safe
@never_cache
def health(request: HttpRequest) -> JsonResponse:
    try:
        ready = {"database": True, "worker": queues.live_workers() > 0}
        if watch_round_overdue() > settings.WATCH_ROUND_STALLED_AFTER:
            ready["watches"] = False
    except DATABASE_AWAY:
        ready = {"database": False, "worker": False}
    return JsonResponse(ready, status=200 if all(ready.values()) else 503)


@never_cache
@api_view(["GET"])
@schema(None)
@permission_classes([IsAdminUser])
def metrics(request: Request) -> HttpResponse:
    return HttpResponse(generate_latest(Site()), CONTENT_TYPE_LATEST)
