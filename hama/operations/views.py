from django.http import HttpRequest, HttpResponse, JsonResponse
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe
from prometheus_client import CONTENT_TYPE_LATEST, generate_latest
from rest_framework.decorators import api_view, permission_classes, schema
from rest_framework.permissions import IsAdminUser
from rest_framework.request import Request

from hama.operations.health import parts
from hama.operations.metrics import Site


@require_safe
@never_cache
def health(request: HttpRequest) -> JsonResponse:
    ready = parts()
    return JsonResponse(ready, status=200 if all(ready.values()) else 503)


@never_cache
@api_view(["GET"])
@schema(None)
@permission_classes([IsAdminUser])
def metrics(request: Request) -> HttpResponse:
    return HttpResponse(generate_latest(Site()), CONTENT_TYPE_LATEST)
