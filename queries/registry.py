"""Every query by name, and the one way to run one."""

import pkgutil
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import cache
from importlib import import_module
from typing import Any, TypeVar, get_type_hints

from django.utils.module_loading import autodiscover_modules
from pydantic import ValidationError

import queries
from accounts.models import User
from foundation.errors import Refusal
from foundation.words import say
from market.store import MarketView
from queries.arguments import Arguments
from queries.context import Context
from queries.results import Result, Stored

Answering = TypeVar("Answering", bound=Callable[[Any, Context], Result])

FAULTS_SHOWN = 10


class UnknownQuery(Refusal):
    status = 404


@dataclass(frozen=True)
class Query:
    name: str
    description: str
    arguments: type[Arguments]
    answer: Callable[[Any, Context], Result]

    def describe(self) -> dict[str, Any]:
        schema = self.arguments.model_json_schema()
        return {"name": self.name, "description": self.description, "arguments": schema}

    def read(self, given: Mapping[str, Any]) -> Arguments:
        """The arguments, checked and with names turned into symbols."""
        try:
            return self.arguments.model_validate(given)
        except ValidationError as error:
            raise _invalid(error) from error


_registered: dict[str, Query] = {}


def register(name: str) -> Callable[[Answering], Answering]:
    """Register `answer(arguments, context)`. Its docstring describes it to programs and to the model."""

    def add(answer: Answering) -> Answering:
        description = " ".join((answer.__doc__ or "").split())
        _registered[name] = Query(name, description, get_type_hints(answer)["arguments"], answer)
        return answer

    return add


@cache
def everything() -> Mapping[str, Query]:
    """The queries in this package's modules, and in the `queries` module of any other app."""
    for module in pkgutil.walk_packages(queries.__path__, "queries."):
        import_module(module.name)
    autodiscover_modules("queries")
    return dict(sorted(_registered.items()))


def get(name: str) -> Query:
    if query := everything().get(name):
        return query
    raise UnknownQuery("not_found", say("There is no query named {name}.", name=name[:40]))


def run(
    name: str, user: User | None, arguments: Mapping[str, Any] | None = None, view: MarketView | None = None
) -> Stored:
    """A query's result as plain JSON, in the active language.

    With a `view` it reads that moment and fetches nothing. Without a user, only the market can be asked.
    """
    query = get(name)
    asked, context = query.read(arguments or {}), Context(user, view)
    result = query.answer(asked, context)
    return result.stored(name, asked.model_dump(exclude_none=True), context.view.at)


def _invalid(error: ValidationError) -> Refusal:
    fields: dict[str, list[str]] = {}
    for fault in error.errors(include_url=False)[:FAULTS_SHOWN]:
        place = ".".join(str(step)[:40] for step in fault["loc"]) or "non_field_errors"
        fields.setdefault(place, []).append(fault["msg"].removeprefix("Value error, "))
    detail = " ".join(f"{place}: {messages[0]}" for place, messages in fields.items())
    return Refusal("invalid", detail, fields=fields)
