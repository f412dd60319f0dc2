"""What every REST route shares: JSON in and out, and lists that run newest first."""

from collections.abc import Mapping
from decimal import Decimal
from typing import IO, Any

import orjson
from django.utils.functional import Promise
from django.utils.translation import gettext as _
from rest_framework import pagination, parsers, renderers, serializers
from rest_framework.exceptions import ParseError
from rest_framework.response import Response

MAX_JSON_BYTES = 1_000_000
MAX_JSON_DEPTH = 16


def validated(serializer_class: type[serializers.BaseSerializer[Any]], data: Any) -> Any:
    serializer = serializer_class(data=data)
    serializer.is_valid(raise_exception=True)
    return serializer.validated_data


def plain(number: Decimal) -> str:
    """A decimal string with no exponent and no trailing zeros."""
    return format(number.normalize() + 0, "f")


def to_json(data: Any) -> bytes:
    return orjson.dumps(data, default=_encode, option=orjson.OPT_SERIALIZE_NUMPY | orjson.OPT_NON_STR_KEYS)


def jsonable(data: Any) -> Any:
    """`data` as a JSON column or a checkpoint keeps it: decimals as text, NumPy as plain numbers."""
    return orjson.loads(to_json(data))


def _encode(value: Any) -> str:
    if isinstance(value, Decimal):
        return plain(value)
    if isinstance(value, Promise):
        return str(value)
    raise TypeError(f"{type(value).__name__} is not JSON")


class MoneyField(serializers.DecimalField):
    def __init__(self, **kwargs: Any) -> None:
        super().__init__(**{"max_digits": 21, "decimal_places": 6, **kwargs})

    def to_representation(self, value: Any) -> str:
        return plain(Decimal(value))


class JSONRenderer(renderers.BaseRenderer):
    media_type = "application/json"
    format = "json"
    charset = None

    def render(self, data: Any, accepted_media_type: Any = None, renderer_context: Any = None) -> bytes:
        return b"" if data is None else to_json(data)


class JSONParser(parsers.BaseParser):
    media_type = "application/json"

    def parse(self, stream: IO[Any], media_type: Any = None, parser_context: Any = None) -> Any:
        body = stream.read(MAX_JSON_BYTES + 1)
        if len(body) > MAX_JSON_BYTES:
            raise ParseError(_("The request is larger than 1 MB."))
        try:
            data = orjson.loads(body.removeprefix(b"\xef\xbb\xbf"))
        except orjson.JSONDecodeError as error:
            raise ParseError(_("The body is not valid JSON: %s") % error) from error
        if not isinstance(data, dict):
            raise ParseError(_("The body must be a JSON object."))
        check_storable(data)
        return data


def check_storable(value: Any, depth: int = 1) -> None:
    if isinstance(value, str) and "\0" in value:
        raise ParseError(_("Text cannot contain a NUL character."))
    if isinstance(value, Mapping | list):
        if depth > MAX_JSON_DEPTH:
            raise ParseError(_("The JSON is nested more than 16 levels deep."))
        for item in [*value, *value.values()] if isinstance(value, Mapping) else value:
            check_storable(item, depth + 1)


class NewestFirst(pagination.CursorPagination):
    ordering = "-id"

    def get_paginated_response(self, data: Any) -> Response:
        return Response({"results": data, "next": self.get_next_link()})

    def get_paginated_response_schema(self, schema: dict[str, Any]) -> dict[str, Any]:
        return {
            "type": "object",
            "required": ["results", "next"],
            "properties": {"results": schema, "next": {"type": "string", "nullable": True}},
        }
