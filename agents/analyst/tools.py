"""The analyst's tools: every query, and research. None writes, and each runs as the run's own investor."""

import json
import logging
from functools import cache
from typing import Any

from django.core.exceptions import ObjectDoesNotExist
from django.http import Http404
from pydantic import ValidationError

from agents.analyst import research
from agents.analyst.lookups import Lookup
from agents.runs.context import RunContext
from foundation.database import DATABASE_AWAY
from foundation.errors import Refusal
from llm.errors import ToolError
from llm.replies import describe
from llm.tools import Tool
from market.errors import MarketError
from queries import registry

logger = logging.getLogger(__name__)


@cache
def offered() -> list[Tool]:
    """The graph runs each call itself, in parallel, by `call`."""
    queries = [Tool(each.name, each.description, each.arguments) for each in registry.everything().values()]
    return [*queries, Tool(research.NAME, research.DESCRIPTION, research.ResearchArguments)]


def call(key: str, function: dict[str, str], run: RunContext) -> Lookup:
    """Raises ToolError, in words that let the model mend its call or tell the investor."""
    name, arguments = function["name"], json.loads(function["arguments"])
    if not isinstance(arguments, dict):
        raise ToolError("The arguments must be one JSON object.")
    try:
        return _run(key, name, {field: value for field, value in arguments.items() if value is not None}, run)
    except (Refusal, MarketError) as error:
        raise ToolError(error.detail) from error
    except ValidationError as error:
        raise ToolError(describe(error)) from error
    except (Http404, ObjectDoesNotExist) as error:
        raise ToolError("The investor has no such account or report.") from error
    except (ToolError, *DATABASE_AWAY):
        raise
    except Exception as error:
        # One broken tool must not cost the investor what the others found.
        logger.exception("The analyst's %s tool failed", name)
        raise ToolError("The tool failed. Answer without it, and say so.") from error


def _run(key: str, name: str, arguments: dict[str, Any], run: RunContext) -> Lookup:
    if name == research.NAME:
        return research.look_up(key, research.ResearchArguments.model_validate(arguments), run)
    return {"key": key, "result": registry.run(name, run.user, arguments)}
