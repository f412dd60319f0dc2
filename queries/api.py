from typing import Any

from drf_spectacular.types import OpenApiTypes
from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from accounts.models import User
from queries import registry


class QuerySerializer(serializers.Serializer[Any]):
    name = serializers.CharField()
    description = serializers.CharField()
    arguments = serializers.DictField(help_text="A JSON Schema")


class QueryListSerializer(serializers.Serializer[Any]):
    results = QuerySerializer(many=True)
    next = serializers.CharField(allow_null=True)


class QueryResultSerializer(serializers.Serializer[Any]):
    name = serializers.CharField()
    arguments = serializers.DictField(help_text="As resolved: symbols and dates")
    title = serializers.CharField()
    understood = serializers.CharField(allow_blank=True)
    sentence = serializers.CharField()
    subject = serializers.CharField(allow_blank=True)
    period = serializers.CharField(allow_blank=True)
    rows = serializers.ListField(child=serializers.DictField())
    totals = serializers.DictField()
    columns = serializers.DictField(help_text="The label and unit of each key of the rows and totals")
    blocks = serializers.ListField(child=serializers.DictField(), help_text="How HAMA draws it")
    gaps = serializers.ListField(child=serializers.CharField(), help_text="What is missing, and why")
    notes = serializers.ListField(child=serializers.CharField())
    sources = serializers.ListField(child=serializers.DictField())
    next = serializers.ListField(child=serializers.DictField(), help_text="Each {label, query, arguments}")
    as_of = serializers.DateTimeField()


class QueryList(APIView):
    @extend_schema(operation_id="queries_list", responses=QueryListSerializer)
    def get(self, request: Request) -> Response:
        """Every read-only query, with the schema of its arguments."""
        described = [query.describe() for query in registry.everything().values()]
        return Response({"results": described, "next": None})


class RunQuery(APIView):
    post_scope = "read"

    @extend_schema(operation_id="queries_run", request=OpenApiTypes.OBJECT, responses=QueryResultSerializer)
    def post(self, request: Request, name: str) -> Response:
        """Answer one query at once, as of the clock. It changes nothing."""
        assert isinstance(request.user, User)
        return Response(registry.run(name, request.user, request.data))
