from typing import Any
from uuid import UUID

from django.views.decorators.debug import sensitive_variables
from drf_spectacular.utils import extend_schema
from rest_framework.parsers import MultiPartParser
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.serializers import Serializer
from rest_framework.views import APIView

from accounts.requests import investor
from foundation.rest import JSONParser, validated
from portfolio.imports import serializers, uploads
from portfolio.imports.previews import preview


def _body(serializer: type[Serializer], request: Request) -> dict[str, Any]:
    """`portfolio_id` may come in the query as well."""
    return validated(serializers.PortfolioChoiceSerializer, request.query_params) | validated(
        serializer, request.data
    )


class ImportsView(APIView):
    parser_classes = [MultiPartParser, JSONParser]

    @extend_schema(request=serializers.UploadSerializer, responses={201: serializers.PreviewSerializer})
    @sensitive_variables()
    def post(self, request: Request) -> Response:
        """Preview a `file`, or pasted `text`. Nothing is booked yet. A locked PDF needs its `password`."""
        uploads.refuse_if_oversized(request._request)
        shown = uploads.start(investor(request), **_body(serializers.UploadSerializer, request))
        return Response(serializers.PreviewSerializer(shown).data, 201)


class ImportView(APIView):
    @extend_schema(responses=serializers.PreviewSerializer)
    def get(self, request: Request, id: UUID) -> Response:
        upload = uploads.unconfirmed(investor(request), id, lock=False)
        return Response(serializers.PreviewSerializer(preview(upload)).data)

    @extend_schema(request=serializers.CorrectionsSerializer, responses=serializers.PreviewSerializer)
    def patch(self, request: Request, id: UUID) -> Response:
        """Fix rows, leave them out, or map the columns by hand."""
        shown = uploads.correct(investor(request), id, _body(serializers.CorrectionsSerializer, request))
        return Response(serializers.PreviewSerializer(shown).data)

    @extend_schema(responses={204: None})
    def delete(self, request: Request, id: UUID) -> Response:
        uploads.discard(investor(request), id)
        return Response(status=204)


class ConfirmImportView(APIView):
    @extend_schema(
        request=serializers.ConfirmationSerializer, responses=serializers.ConfirmedImportSerializer
    )
    def post(self, request: Request, id: UUID) -> Response:
        """Book the preview in a tracked portfolio, all or nothing. A row with a problem gives 409."""
        upload = uploads.confirm(investor(request), id, **_body(serializers.ConfirmationSerializer, request))
        return Response(serializers.ConfirmedImportSerializer(upload).data)
