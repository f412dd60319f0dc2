from typing import Any
from uuid import UUID

from django.http import HttpResponse
from django.utils.http import content_disposition_header
from drf_spectacular.types import OpenApiTypes
from drf_spectacular.utils import OpenApiParameter, extend_schema
from rest_framework.parsers import MultiPartParser
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.serializers import Serializer
from rest_framework.views import APIView

from accounts.requests import investor
from foundation.rest import JSONParser, validated
from market import store
from portfolio import portfolios, tax
from portfolio.imports import serializers, uploads
from portfolio.imports.previews import preview
from portfolio.records import exports, manual


def _body(serializer: type[Serializer], request: Request) -> dict[str, Any]:
    """`portfolio_id` may come in the query as well."""
    return validated(serializers.PortfolioChoiceSerializer, request.query_params) | validated(
        serializer, request.data
    )


class ImportsView(APIView):
    parser_classes = [MultiPartParser, JSONParser]

    @extend_schema(request=serializers.UploadSerializer, responses={201: serializers.PreviewSerializer})
    def post(self, request: Request) -> Response:
        """Preview a `file`, or pasted `text`. Nothing is booked yet."""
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


class RecordsView(APIView):
    @extend_schema(request=serializers.RecordSerializer, responses={201: serializers.RecordedSerializer})
    def post(self, request: Request) -> Response:
        """Record a trade, deposit or dividend made elsewhere. `fee` and `tax` are in won."""
        fields = _body(serializers.RecordSerializer, request)
        portfolio_id = fields.pop("portfolio_id", None)
        entry = manual.book(investor(request), manual.draft(**fields), portfolio_id)
        return Response(serializers.RecordedSerializer(entry).data, 201)


class ExportView(APIView):
    def perform_content_negotiation(self, request: Request, force: bool = False) -> Any:
        # The path names the format, whatever the Accept header says.
        return super().perform_content_negotiation(request, force=True)

    @extend_schema(
        parameters=[
            serializers.PortfolioChoiceSerializer,
            OpenApiParameter("table", str, OpenApiParameter.PATH, enum=list(exports.TABLES)),
            OpenApiParameter("extension", str, OpenApiParameter.PATH, enum=list(exports.FORMATS)),
        ],
        responses={
            (200, kind.partition(";")[0]): OpenApiTypes.BINARY for kind, _ in exports.FORMATS.values()
        },
    )
    def get(self, request: Request, table: str, extension: str) -> HttpResponse:
        choice = validated(serializers.PortfolioChoiceSerializer, request.query_params)
        file = exports.export(
            portfolios.owned(investor(request), choice.get("portfolio_id")), table, extension
        )
        disposition = content_disposition_header(as_attachment=True, filename=file.name)
        headers = {"Content-Disposition": disposition, "Cache-Control": "private, no-store"}
        return HttpResponse(file.content, file.content_type, headers=headers)


class OverseasTaxView(APIView):
    @extend_schema(
        parameters=[serializers.TaxQuestionSerializer], responses=serializers.TaxEstimateSerializer
    )
    def get(self, request: Request) -> Response:
        """The year's tax on overseas gains, with its assumptions."""
        question = validated(serializers.TaxQuestionSerializer, request.query_params)
        portfolio = portfolios.owned(investor(request), question.pop("portfolio_id", None))
        return Response(
            serializers.TaxEstimateSerializer(tax.estimate(portfolio, store.view(), **question)).data
        )
