"""What `hama briefing` and `hama closing` share. They write in their own process, and need no worker."""

import json
from typing import Any

from django.core.management import BaseCommand, CommandError, CommandParser

from briefing.context import ShowContext
from foundation.errors import Refusal
from llm.client import connect
from market.errors import MarketError

# Far more than one show can take, which is 7 calls at most.
TOKENS_A_COMMAND = 500_000


class CommandBudget:
    def __init__(self) -> None:
        self._spent: list[int] = []

    def remaining(self) -> int:
        return TOKENS_A_COMMAND - sum(self._spent)

    def spend(self, tokens: int) -> None:
        self._spent.append(tokens)


class ShowCommand(BaseCommand):
    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("--language", choices=["ko", "en"], help="Korean by default.")

    def execute(self, *args: Any, **options: Any) -> Any:
        try:
            return super().execute(*args, **options)
        except (Refusal, MarketError) as refusal:
            raise CommandError(refusal.detail) from refusal

    def context(self) -> ShowContext:
        return ShowContext(connect(CommandBudget()), lambda code, label: self.stderr.write(f"✓ {label}", str))

    def as_json(self, data: Any) -> str:
        return json.dumps(data, ensure_ascii=False, indent=2)
