from typing import Any

from django.db.models import QuerySet
from rest_framework import mixins, serializers, viewsets

from accounts.requests import investor
from portfolio.restrictions import rules
from portfolio.restrictions.models import Kind, Restriction


class RestrictionSerializer(serializers.Serializer[Restriction]):
    id = serializers.IntegerField(read_only=True)
    kind = serializers.ChoiceField(Kind.choices)
    target = serializers.CharField(
        max_length=60,
        required=False,
        allow_blank=True,
        help_text="A stock, sector or industry, by code or name. A cap with none covers each of them.",
    )
    limit = serializers.FloatField(min_value=0, max_value=1, required=False, allow_null=True)
    text = serializers.SerializerMethodField()

    def get_text(self, restriction: Restriction) -> str:
        return rules.wording(restriction)

    def create(self, validated_data: dict[str, Any]) -> Restriction:
        return rules.impose(investor(self.context["request"]), [rules.draft(**validated_data)])[0]


class Restrictions(
    mixins.ListModelMixin,
    mixins.CreateModelMixin,
    mixins.DestroyModelMixin,
    viewsets.GenericViewSet[Restriction],
):
    queryset = Restriction.objects.none()
    serializer_class = RestrictionSerializer

    def get_queryset(self) -> QuerySet[Restriction]:
        return Restriction.objects.filter(user=investor(self.request))

    def perform_destroy(self, instance: Restriction) -> None:
        rules.lift(instance)
