"""What the analyst knows before it looks anything up: the investor, and the conversation so far."""

from collections.abc import Iterator
from typing import Any

from agents.analyst import research
from agents.analyst.lookups import Lookup
from agents.research.models import Report
from agents.runs.answers import final_response
from agents.runs.context import RunContext
from agents.runs.models import Run
from foundation.words import percent
from llm.facts import Fact
from market import instruments
from portfolio import mine

LONGEST_TURN = 2500
EARLIER_RESULTS = 4
PROFILE = ("expertise_level", "technical_level", "risk_tolerance", "trading_style")


def investor(run: RunContext) -> dict[str, Any]:
    accounts = mine.open_accounts(run.user)
    held = instruments.get_many(mine.held_symbols(mine.among(accounts)))
    return {
        **{field: getattr(run.user.profile, field) for field in PROFILE},
        "accounts": [
            {"portfolio_id": each.pk, "name": each.name, "account_type": each.account_type, "mode": each.mode}
            for each in accounts
        ],
        "holds": {symbol: instrument.label for symbol, instrument in held.items()},
    }


def restrictions(run: RunContext) -> list[Fact]:
    rules = list(run.user.restrictions.all())
    stocks = instruments.get_many([rule.target for rule in rules if rule.scope == "stock" and rule.target])
    facts = []
    for number, rule in enumerate(rules, start=1):
        target = stocks[rule.target].label if rule.target in stocks else rule.target
        limit = "" if rule.limit is None else percent(rule.limit)
        facts.append(
            Fact(f"restriction{number}", f"{rule.get_kind_display()}: {target} {limit}".strip(), kind="term")
        )
    return facts


def conversation(earlier: list[Run]) -> list[dict[str, str]]:
    """`earlier` is newest first."""
    return [
        {"investor": run.message, "hama": final_response(run.answers, run.pk)["text"][:LONGEST_TURN]}
        for run in reversed(earlier)
    ]


def earlier_results(run: RunContext, earlier: list[Run]) -> list[Lookup]:
    found: list[Lookup] = []
    for each in _results(run, earlier):
        key = f"e{len(found) + 1}"
        found.append(
            research.of_report(key, each) if isinstance(each, Report) else {"key": key, "result": each}
        )
        if len(found) == EARLIER_RESULTS:
            break
    return found


def _results(run: RunContext, earlier: list[Run]) -> Iterator[Report | dict[str, Any]]:
    seen = []
    for answer in (answer for each in earlier for answer in reversed(each.answers)):
        if report_id := answer.get("data", {}).get("report_id"):
            yield from Report.objects.filter(pk=report_id, user=run.user)
        for result in answer.get("queries", []):
            if result not in seen:
                seen.append(result)
                yield result
