from typing import Any

from django.http import HttpResponse
from django.utils.http import content_disposition_header
from django.utils.translation import gettext as _
from drf_spectacular.types import OpenApiTypes
from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from accounts.requests import investor
from foundation.rest import MoneyField, validated
from market import store
from portfolio import mine
from portfolio.api import InPortfolio
from portfolio.tax import gains, workbook

XLSX = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet"


class TaxYearSerializer(InPortfolio):
    year = serializers.IntegerField(required=False, min_value=2000, max_value=2100)


class TaxQuestionSerializer(TaxYearSerializer):
    sell_everything = serializers.BooleanField(default=False)


class TaxedStockSerializer(serializers.Serializer[Any]):
    symbol, name = serializers.CharField(), serializers.CharField()
    realised, unrealised = MoneyField(), MoneyField()


class TaxEstimateSerializer(serializers.Serializer[Any]):
    year = serializers.IntegerField()
    sell_everything = serializers.BooleanField()
    portfolios = serializers.ListField(child=serializers.CharField())
    realised, unrealised, deduction = MoneyField(), MoneyField(), MoneyField()
    taxable, tax = MoneyField(), MoneyField()
    stocks = TaxedStockSerializer(many=True)
    assumptions = serializers.ListField(child=serializers.CharField())
    warnings = serializers.ListField(child=serializers.CharField())


class OverseasTaxView(APIView):
    @extend_schema(parameters=[TaxQuestionSerializer], responses=TaxEstimateSerializer)
    def get(self, request: Request) -> Response:
        """The year's tax on overseas gains, over all real accounts, with its assumptions."""
        return Response(TaxEstimateSerializer(_estimate(request, TaxQuestionSerializer)).data)


class TaxWorkbookView(APIView):
    @extend_schema(parameters=[TaxYearSerializer], responses={(200, XLSX): OpenApiTypes.BINARY})
    def get(self, request: Request) -> HttpResponse:
        """The year's overseas sales, lot by lot."""
        estimate = _estimate(request, TaxYearSerializer)
        name = f"{_('Overseas gains tax')} {estimate.year}.xlsx"
        disposition = content_disposition_header(as_attachment=True, filename=name)
        headers = {"Content-Disposition": disposition, "Cache-Control": "private, no-store"}
        return HttpResponse(workbook.of(estimate), XLSX, headers=headers)


def _estimate(request: Request, question: type[TaxYearSerializer]) -> gains.Estimate:
    asked = validated(question, request.query_params)
    account = mine.accounts(investor(request), asked.pop("portfolio_id", None))[0]
    return gains.estimate(account, store.view(), **asked)
