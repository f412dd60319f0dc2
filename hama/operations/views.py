from django.db import InterfaceError, OperationalError
from django.http import HttpRequest, JsonResponse
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from hama.operations import queues


@require_safe
@never_cache
def health(request: HttpRequest) -> JsonResponse:
    try:
        ready = {"database": True, "worker": queues.live_workers() > 0}
    except (InterfaceError, OperationalError):
        ready = {"database": False, "worker": False}
    return JsonResponse(ready, status=200 if all(ready.values()) else 503)
