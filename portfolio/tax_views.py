"""The estimate of overseas gains tax, as a page and by REST."""

from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from accounts.requests import investor
from foundation.rest import MoneyField, validated
from foundation.words import SEOUL
from market import store
from portfolio import portfolios, tax
from portfolio.api import InPortfolio


@login_required
def overseas_tax(request: HttpRequest) -> HttpResponse:
    view = store.view()
    this_year, case = view.at.astimezone(SEOUL).year, request.GET.get("case", "")
    year = this_year - 1 if case == "last-year" else this_year
    estimate = tax.estimate(
        portfolios.active(investor(request)), view, year, sell_everything=case == "everything"
    )
    return render(request, "portfolio/tax.html", {"estimate": estimate, "case": case})


class TaxQuestionSerializer(InPortfolio):
    year = serializers.IntegerField(required=False, min_value=2020, max_value=2100)
    sell_everything = serializers.BooleanField(default=False)


class TaxedStockSerializer(serializers.Serializer):
    symbol = serializers.CharField()
    name = serializers.CharField()
    realised = MoneyField()
    unrealised = MoneyField()


class TaxEstimateSerializer(serializers.Serializer):
    year = serializers.IntegerField()
    sell_everything = serializers.BooleanField()
    portfolios = serializers.ListField(child=serializers.CharField())
    realised = MoneyField()
    unrealised = MoneyField()
    deduction = MoneyField()
    taxable = MoneyField()
    tax = MoneyField()
    stocks = TaxedStockSerializer(many=True)
    assumptions = serializers.ListField(child=serializers.CharField())
    warnings = serializers.ListField(child=serializers.CharField())


class OverseasTaxView(APIView):
    @extend_schema(parameters=[TaxQuestionSerializer], responses=TaxEstimateSerializer)
    def get(self, request: Request) -> Response:
        """The year's tax on overseas gains, with its assumptions."""
        question = validated(TaxQuestionSerializer, request.query_params)
        portfolio = portfolios.owned(investor(request), question.pop("portfolio_id", None))
        return Response(TaxEstimateSerializer(tax.estimate(portfolio, store.view(), **question)).data)
