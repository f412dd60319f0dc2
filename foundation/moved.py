"""Keeps the import paths of earlier releases working. Each released package imports this module."""

import sys
from collections.abc import Sequence
from importlib import import_module
from importlib.abc import Loader, MetaPathFinder
from importlib.machinery import ModuleSpec, PathFinder, SourceFileLoader
from pkgutil import resolve_name
from types import ModuleType
from typing import Any

# From `module` or `module:name` to where it is now. A package takes its modules along.
MOVED = {
    "accounts.database": "foundation.database",
    "accounts.errors": "foundation.errors",
    "accounts.paging": "foundation.paging",
    "accounts.readonly_admin": "foundation.readonly_admin",
    "accounts.rest": "foundation.rest",
    "accounts.rest:investor": "accounts.requests:investor",
    "agents.admin": "agents.runs.admin",
    "agents.answers": "agents.runs.answers",
    "agents.api": "agents.runs.api",
    "agents.apps": "agents.runs.apps",
    "agents.briefings.casting": "agents.briefings.setup",
    "agents.buttons": "agents.runs.buttons",
    "agents.checkpoints": "agents.runs.checkpoints",
    "agents.context": "agents.runs.context",
    "agents.dialogue": "agents.chat.dialogue",
    "agents.failures": "agents.runs.failures",
    "agents.gate": "agents.runs.gate",
    "agents.general": "agents.chat.answers",
    "agents.general.lexicon": "queries.lexicon",
    "agents.master:context": "agents.runs.context",
    "agents.migrations": "agents.runs.migrations",
    "agents.models": "agents.runs.models",
    "agents.outcomes": "agents.runs.outcomes",
    "agents.planning.outcomes": "agents.runs.plan_outcomes",
    "agents.planning.wishes": "agents.planning.request_limits",
    "agents.recall": "agents.chat.recall",
    "agents.records": "agents.chat.answers",
    "agents.requests": "agents.runs.requests",
    "agents.research.analysts.tone": "market.news",
    "agents.research.analysts.tone:tone_of": "market.news:tone",
    "agents.research.desk": "agents.research.analyst_pool",
    "agents.research.shelf": "agents.research.cache",
    "agents.results": "agents.runs.results",
    "agents.runs:MAX_BUSY_RUNS": "agents.runs.lifecycle:MAX_BUSY_RUNS",
    "agents.runs:MAX_MESSAGE_LENGTH": "agents.runs.lifecycle:MAX_MESSAGE_LENGTH",
    "agents.runs:TooBusy": "agents.runs.lifecycle:TooBusy",
    "agents.runs:cancel": "agents.runs.lifecycle:cancel",
    "agents.runs:move": "agents.runs.lifecycle:move",
    "agents.runs:needing_the_worker": "agents.runs.lifecycle:needing_the_worker",
    "agents.runs:start": "agents.runs.lifecycle:start",
    "agents.runs:wait": "agents.runs.lifecycle:wait",
    "agents.score.rehearsal": "agents.score.memory_portfolio",
    "agents.score.rehearsal:Rehearsal": "agents.score.memory_portfolio:MemoryPortfolio",
    "agents.tasks": "agents.runs.tasks",
    "agents.templatetags": "agents.planning.templatetags",
    "agents.titles": "agents.runs.titles",
    "agents.understanding.numerals": "foundation.numerals",
    "agents.understanding.restraint": "agents.understanding.order_guards",
    "agents.urls": "agents.runs.urls",
    "agents.views": "agents.chat.views",
    "agents.watch": "watches",
    "agents.watch.chat": "agents.chat.answers.watches",
    "briefing.evidence.releases": "market.release_names",
    "briefing.studio": "briefing.context",
    "briefing.studio:Studio": "briefing.context:ShowContext",
    "hama.operations.worker:Crew": "hama.operations.worker:WorkerPool",
    "hama.pages.home:books": "portfolio.portfolios",
    "llm.facts:listing": "llm.listing:listing",
    "market.words": "foundation.words",
    "portfolio.books": "portfolio.portfolios",
    "portfolio.exports": "portfolio.records.exports",
    "portfolio.imports.manual": "portfolio.records.manual",
    "portfolio.imports.rates": "portfolio.records.rates",
    "portfolio.imports.timeline": "portfolio.records.timeline",
    "portfolio.imports.tracked": "portfolio.records.tracked",
    "portfolio.tax:DEDUCTION": "portfolio.tax.gains:DEDUCTION",
    "portfolio.tax:Estimate": "portfolio.tax.gains:Estimate",
    "portfolio.tax:Gain": "portfolio.tax.gains:Gain",
    "portfolio.tax:RATE": "portfolio.tax.gains:RATE",
    "portfolio.tax:estimate": "portfolio.tax.gains:estimate",
    "trading.brokers.kis.access:desks": "trading.brokers.kis.access:services",
    "trading.brokers.kis.desk": "trading.brokers.kis.service",
    "trading.brokers.kis.desk:Desk": "trading.brokers.kis.service:Service",
}
_WITH_MOVED_NAMES = {old.partition(":")[0] for old in MOVED if ":" in old}


def _new_path(module: str) -> str | None:
    if module in MOVED:
        return MOVED[module]
    package, _, last = module.rpartition(".")
    new_package = _new_path(package) if package else None
    return new_package and f"{new_package}.{last}"


def _serve_moved_names(module: ModuleType, old_path: str) -> None:
    def find(name: str) -> Any:
        if new := MOVED.get(f"{old_path}:{name}"):
            return resolve_name(new)
        raise AttributeError(f"module {module.__name__!r} has no attribute {name!r}")

    if old_path in _WITH_MOVED_NAMES:
        vars(module)["__getattr__"] = find


class _MovedModule(Loader):
    def __init__(self, new_path: str) -> None:
        self.new_path = new_path

    def exec_module(self, module: ModuleType) -> None:
        # The same object under both paths, so that models and tasks register once.
        sys.modules[module.__name__] = moved = import_module(self.new_path)
        _serve_moved_names(moved, module.__name__)


class _ModuleWithMovedNames(SourceFileLoader):
    def exec_module(self, module: ModuleType) -> None:
        super().exec_module(module)
        _serve_moved_names(module, module.__name__)


class _Finder(MetaPathFinder):
    def find_spec(
        self, name: str, path: Sequence[str] | None = None, target: ModuleType | None = None
    ) -> ModuleSpec | None:
        if new_path := _new_path(name):
            return ModuleSpec(name, _MovedModule(new_path))
        if name in _WITH_MOVED_NAMES and (spec := PathFinder.find_spec(name, path)) and spec.origin:
            spec.loader = _ModuleWithMovedNames(name, spec.origin)
            return spec
        return None


sys.meta_path.insert(0, _Finder())
