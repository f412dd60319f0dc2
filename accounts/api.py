from decimal import Decimal
from typing import Any

from drf_spectacular.extensions import OpenApiAuthenticationExtension
from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from accounts import profiles
from accounts.models import Profile
from accounts.requests import investor


class ProfileSerializer(serializers.ModelSerializer[Profile]):
    username = serializers.CharField(source="user.username", read_only=True)

    class Meta:
        model = Profile
        fields = ("username", *profiles.EDITABLE)
        extra_kwargs = {cap: {"min_value": Decimal(0)} for cap in ("pilot_order_cap", "pilot_daily_cap")}

    def update(self, instance: Profile, validated_data: dict[str, Any]) -> Profile:
        profiles.update(instance, **validated_data)
        return instance


class ProfileView(APIView):
    @extend_schema(responses=ProfileSerializer)
    def get(self, request: Request) -> Response:
        # Building the serializer's fields would take longer than the rest of this request.
        user = investor(request)
        values = {field: getattr(user.profile, field) for field in profiles.EDITABLE}
        return Response({"username": user.username, **values})

    @extend_schema(request=ProfileSerializer, responses=ProfileSerializer)
    def patch(self, request: Request) -> Response:
        changes = ProfileSerializer(investor(request).profile, request.data, partial=True)
        changes.is_valid(raise_exception=True)
        changes.save()
        return self.get(request)


class BearerScheme(OpenApiAuthenticationExtension):
    target_class = "accounts.tokens.BearerAuthentication"
    name = "token"

    def get_security_definition(self, auto_schema: Any) -> dict[str, str]:
        return {"type": "http", "scheme": "bearer"}
