"""What the OpenAPI says of every route: its errors, and `Idempotency-Key` on a POST."""

from typing import Any

from drf_spectacular.openapi import AutoSchema
from drf_spectacular.utils import OpenApiParameter
from rest_framework import serializers

from accounts.idempotency import MAX_KEY_LENGTH

ERRORS = {
    "400": "The request is malformed or cannot be met.",
    "401": "The token or the credentials are missing or wrong.",
    "403": "Not allowed, or a browser's request lacks its CSRF token.",
    "404": "There is no such thing, or it is another user's.",
    "429": "Too many requests.",
    "503": "The database or a source of market data is not answering.",
}
ERRORS_OF_CHANGES = {
    "409": "What the request is about has since changed.",
    "413": "The body is too large.",
    "415": "The body is not of a type that this route reads.",
    "422": "The Idempotency-Key was used for another request.",
}
IDEMPOTENCY_KEY = OpenApiParameter(
    "Idempotency-Key",
    {"type": "string", "maxLength": MAX_KEY_LENGTH},
    OpenApiParameter.HEADER,
    description="The same request with the same key gets its first answer again, and does nothing more.",
)


class ErrorSerializer(serializers.Serializer[Any]):
    code, detail = serializers.CharField(), serializers.CharField()

    def get_fields(self) -> dict[str, Any]:
        # As an attribute it would hide the serializer's own `fields`.
        faults = serializers.DictField(
            child=serializers.ListField(child=serializers.CharField()), required=False
        )
        return super().get_fields() | {"fields": faults}


class Schema(AutoSchema):
    def get_override_parameters(self) -> list[Any]:
        return [IDEMPOTENCY_KEY] if self.method == "POST" else []

    def get_operation(self, *args: Any, **kwargs: Any) -> dict[str, Any] | None:
        if operation := super().get_operation(*args, **kwargs):
            content = {
                "application/json": {"schema": self.resolve_serializer(ErrorSerializer, "response").ref}
            }
            for status, meaning in (ERRORS if self.method == "GET" else ERRORS | ERRORS_OF_CHANGES).items():
                operation["responses"].setdefault(status, {"description": meaning, "content": content})
        return operation
