from typing import Any

from django.db.models import QuerySet
from drf_spectacular.utils import extend_schema, extend_schema_view
from rest_framework import serializers
from rest_framework.generics import ListAPIView, RetrieveAPIView

from accounts.requests import investor
from briefing.days import DAILY, WEEKLY
from briefing.models import Briefing
from briefing.script import ANALYST, HOST
from foundation.rest import validated


class CitationSerializer(serializers.Serializer[Any]):
    pk, title = serializers.CharField(), serializers.CharField()


class SourceSerializer(CitationSerializer):
    provider, url = serializers.CharField(allow_blank=True), serializers.CharField(allow_blank=True)


class TurnSerializer(serializers.Serializer[Any]):
    speaker = serializers.ChoiceField([HOST, ANALYST])
    text = serializers.CharField()
    sources = CitationSerializer(many=True, required=False)
    section = serializers.CharField(required=False)


class BriefingSerializer(serializers.ModelSerializer[Briefing]):
    date = serializers.SerializerMethodField(help_text="YYYYMMDD, where the market is")
    market, kind = (
        serializers.CharField(help_text="US or KRX"),
        serializers.CharField(help_text="daily or week"),
    )
    minutes = serializers.IntegerField()
    user_tickers = serializers.ListField(child=serializers.CharField())
    themes = serializers.ListField(child=serializers.DictField())
    scripts = TurnSerializer(many=True)
    sources = SourceSerializer(many=True)
    calendar = serializers.ListField(child=serializers.DictField())
    written_by = serializers.DictField(child=serializers.CharField())

    class Meta:
        model = Briefing
        fields = (
            "id",
            "run_id",
            "date",
            "market",
            "kind",
            "named",
            "as_of",
            "language",
            "status",
            "minutes",
            "user_tickers",
            "nutshell",
            "themes",
            "scripts",
            "sources",
            "calendar",
            "written_by",
        )

    def get_date(self, briefing: Briefing) -> str:
        return f"{briefing.date:%Y%m%d}"


class BriefingFilter(serializers.Serializer[Any]):
    market = serializers.ChoiceField(["US", "KRX"], required=False)
    kind = serializers.ChoiceField([DAILY, WEEKLY], required=False)


@extend_schema_view(get=extend_schema(parameters=[BriefingFilter]))
class BriefingList(ListAPIView[Briefing]):
    """The newest writing of each show."""

    queryset = Briefing.objects.none()
    serializer_class = BriefingSerializer

    def get_queryset(self) -> QuerySet[Briefing]:
        wanted = validated(BriefingFilter, self.request.query_params)
        return Briefing.objects.filter(user=investor(self.request), **wanted).archive()


class BriefingDetail(RetrieveAPIView[Briefing]):
    queryset = Briefing.objects.none()
    serializer_class = BriefingSerializer

    def get_queryset(self) -> QuerySet[Briefing]:
        return Briefing.objects.filter(user=investor(self.request))
