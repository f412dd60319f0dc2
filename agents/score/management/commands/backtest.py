from argparse import ArgumentParser
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import date
from typing import Any

from django.core.management.base import BaseCommand, CommandError
from django.db import transaction
from django.utils import translation

from accounts.models import Profile, User
from agents.score import backtests, replay
from foundation.errors import Refusal
from foundation.rest import to_json
from foundation.words import percent, won
from market.errors import MarketError
from portfolio.strategy.plans import TYPE_LABELS


class Command(BaseCommand):
    help = "Replay a kind of strategy over the stored history, rebalancing monthly. No model is used."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("strategy_type", choices=list(TYPE_LABELS))
        parser.add_argument(
            "--start", type=date.fromisoformat, help="YYYY-MM-DD (three years before the end)"
        )
        parser.add_argument("--end", type=date.fromisoformat, help="YYYY-MM-DD (the clock's day)")
        parser.add_argument("--user", help="use this investor's limits and restrictions (else the defaults)")
        parser.add_argument("--json", action="store_true", help="print everything, daily values included")

    def handle(self, strategy_type: str, start: date | None, end: date | None, **options: Any) -> None:
        try:
            with translation.override("en"), _investor(options["user"]) as user:
                summary = replay.run(
                    user, strategy_type, *backtests.span(start, end), progress=self._progress
                ).summary()
                self.stdout.write(
                    to_json(summary).decode() if options["json"] else "\n".join(_lines(summary))
                )
        except (Refusal, MarketError) as refusal:
            raise CommandError(refusal.detail) from refusal

    def _progress(self, done: float) -> None:
        if self.stderr.isatty():
            self.stderr.write(f"{done:.0%}", str, ending="\r")


@contextmanager
def _investor(username: str | None) -> Iterator[User]:
    """Without a name, one with the default profile who exists only in a transaction that is rolled back."""
    with transaction.atomic():
        if username is None:
            yield Profile.objects.create(user=User.objects.create(username="(backtest)")).user
        elif user := User.objects.filter(username=username).first():
            yield user
        else:
            raise CommandError(f"There is no user named {username}.")
        transaction.set_rollback(True)


def _lines(summary: dict[str, Any]) -> Iterator[str]:
    yield f"{summary['dates'][0]} to {summary['dates'][-1]}"
    yield f"{'':<16}{'Strategy':>10}{'KOSPI':>10}"
    for label, name in (
        ("Return", "return"),
        ("A year", "annual_return"),
        ("Worst drawdown", "max_drawdown"),
    ):
        figures = (summary[side][name] for side in ("portfolio", "kospi"))
        yield f"{label:<16}" + "".join(
            f"{'–' if f is None else percent(f, signed=True):>10}" for f in figures
        )
    yield f"Turnover {percent(summary['turnover'], 0)} a year"
    yield f"{summary['trades']} fills, {won(summary['costs'])} in costs"
    yield from (f"Skipped {month['day']}: {month['why']}" for month in summary["skipped"])
