"""`/mcp` is an ordinary view, so that the host check, the tokens and the limits of REST cover it too."""

from urllib.parse import urlsplit

from django.conf import settings
from django.http import HttpResponse
from django.utils.translation import gettext as _
from drf_spectacular.utils import extend_schema
from rest_framework.exceptions import ParseError, PermissionDenied
from rest_framework.request import Request
from rest_framework.views import APIView

from accounts.models import ApiToken
from accounts.tokens import BearerAuthentication, Scope
from foundation.rest import MAX_JSON_BYTES

PROTOCOL_HEADERS = ("accept", "content-type", "mcp-")


class Mcp(APIView):
    authentication_classes = (BearerAuthentication,)
    # Each tool then asks for the scope that it needs.
    post_scope = Scope.READ

    @extend_schema(exclude=True)
    def post(self, request: Request) -> HttpResponse:
        # The SDK takes a second and 70 MB to load, and most sites never use it.
        from hama.mcp import server

        _refuse_other_sites(request)
        body = request._request.read(MAX_JSON_BYTES + 1)
        if len(body) > MAX_JSON_BYTES:
            raise ParseError(_("The request is larger than 1 MB."))
        headers = {
            name: value
            for name, value in request.headers.items()
            if name.lower().startswith(PROTOCOL_HEADERS) and value.isascii()
        }
        assert isinstance(request.auth, ApiToken)
        reply = server.exchange(request.auth, body, headers)
        return HttpResponse(reply.content, reply.headers.get("content-type"), reply.status_code)


def _refuse_other_sites(request: Request) -> None:
    """The protocol asks for this, against DNS rebinding."""
    origin = request.headers.get("Origin")
    own = (request.get_host(), urlsplit(settings.PUBLIC_URL).netloc)
    if origin and origin.partition("://")[2] not in own:
        raise PermissionDenied
