from dataclasses import asdict
from typing import Any

from django.db.models import QuerySet
from django.http import HttpResponse
from django.utils.http import content_disposition_header
from drf_spectacular.types import OpenApiTypes
from drf_spectacular.utils import OpenApiParameter, extend_schema, extend_schema_view
from rest_framework.generics import ListAPIView
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from accounts.requests import investor
from foundation.rest import NewestFirst, validated
from portfolio import portfolios
from portfolio.records import corrections, exports, listing, manual, serializers
from portfolio.records.models import StoredRecord


def is_preview(request: Request) -> bool:
    return bool(validated(serializers.PreviewChoiceSerializer, request.query_params)["preview"])


class LatestDayFirst(NewestFirst):
    ordering = ("-day", "-id")  # type: ignore[assignment]
    # One day may hold any number of records.
    offset_cutoff = 10**7


@extend_schema_view(get=extend_schema(parameters=[serializers.RecordFilterSerializer]))
class Records(ListAPIView[StoredRecord]):
    queryset = StoredRecord.objects.none()
    serializer_class = serializers.RecordSerializer
    pagination_class = LatestDayFirst

    def get_queryset(self) -> QuerySet[StoredRecord]:
        wanted = validated(serializers.RecordFilterSerializer, self.request.query_params)
        portfolio = listing.account(investor(self.request), wanted.get("portfolio_id"))
        return listing.rows(portfolio, wanted.get("symbol", ""), voided=wanted["voided"])

    @extend_schema(
        request=serializers.NewRecordSerializer, responses={201: serializers.BookedRecordSerializer}
    )
    def post(self, request: Request) -> Response:
        """Record something that was done elsewhere. `fee` and `tax` are in won."""
        fields = validated(serializers.AccountChoiceSerializer, request.query_params)
        fields |= validated(serializers.NewRecordSerializer, request.data)
        portfolio_id = fields.pop("portfolio_id", None)
        draft = manual.draft(**fields)
        entry = manual.book(investor(request), draft, portfolio_id)
        record = serializers.RecordSerializer(entry.portfolio.records.get(key=entry.key)).data
        booked = {"at": entry.at, "cash": entry.cash, "notices": manual.notices(entry.portfolio, draft)}
        return Response({**record, **booked}, 201)


class OneRecord(APIView):
    @extend_schema(responses=serializers.RecordSerializer)
    def get(self, request: Request, id: int) -> Response:
        return Response(serializers.RecordSerializer(corrections.owned(investor(request), id)).data)

    @extend_schema(
        parameters=[serializers.PreviewChoiceSerializer],
        request=serializers.RecordCorrectionSerializer,
        responses=serializers.CorrectedRecordSerializer,
    )
    def patch(self, request: Request, id: int) -> Response:
        """Correct the fields given, in a tracked portfolio's record."""
        row = corrections.owned(investor(request), id)
        changes = validated(serializers.RecordCorrectionSerializer, request.data)
        record, effect = corrections.correct(row, changes, preview=is_preview(request))
        corrected = asdict(record) | {"price": record.price, "effect": effect}
        return Response(serializers.CorrectedRecordSerializer(corrected).data)

    @extend_schema(
        parameters=[serializers.PreviewChoiceSerializer],
        responses={200: serializers.EffectSerializer, 204: None},
    )
    def delete(self, request: Request, id: int) -> Response:
        """Void it. It stays on file, and counts for nothing."""
        row, preview = corrections.owned(investor(request), id), is_preview(request)
        effect = corrections.void(row, preview=preview)
        return Response(serializers.EffectSerializer(effect).data) if preview else Response(status=204)


class ExportView(APIView):
    def perform_content_negotiation(self, request: Request, force: bool = False) -> Any:
        # The path names the format, whatever the Accept header says.
        return super().perform_content_negotiation(request, force=True)

    @extend_schema(
        parameters=[
            serializers.AccountChoiceSerializer,
            OpenApiParameter("table", str, OpenApiParameter.PATH, enum=list(exports.TABLES)),
            OpenApiParameter("extension", str, OpenApiParameter.PATH, enum=list(exports.FORMATS)),
        ],
        responses={
            (200, kind.partition(";")[0]): OpenApiTypes.BINARY for kind, _ in exports.FORMATS.values()
        },
    )
    def get(self, request: Request, table: str, extension: str) -> HttpResponse:
        choice = validated(serializers.AccountChoiceSerializer, request.query_params)
        file = exports.export(
            portfolios.owned(investor(request), choice.get("portfolio_id")), table, extension
        )
        disposition = content_disposition_header(as_attachment=True, filename=file.name)
        headers = {"Content-Disposition": disposition, "Cache-Control": "private, no-store"}
        return HttpResponse(file.content, file.content_type, headers=headers)
