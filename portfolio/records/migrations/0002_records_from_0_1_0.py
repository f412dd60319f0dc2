"""Makes records of 0.1.0's ledger entries and imported facts. `records.upgrade` then replays them."""

from collections.abc import Iterator
from datetime import time
from decimal import Decimal
from typing import Any
from zoneinfo import ZoneInfo

from django.db import migrations

Fields = dict[str, Any]
SEOUL, NEW_YORK = ZoneInfo("Asia/Seoul"), ZoneInfo("America/New_York")
SAME_IN_A_FACT = "symbol quantity amount currency rate fee tax rate_assumed earlier_price layout".split()


def make_records(apps: Any, schema_editor: Any) -> None:
    Record = apps.get_model("records", "StoredRecord")
    actions = apps.get_model("market", "CorporateAction").objects.filter(kind="split")
    ratios = {f"split:{action.symbol}:{action.date}": action.value for action in actions}
    for portfolio in apps.get_model("portfolio", "Portfolio").objects.order_by("pk"):
        facts = apps.get_model("imports", "Fact").objects.filter(portfolio=portfolio)
        # Each with the place that 0.1.0 gave it within a day.
        placed = [*((fact.after_entry, fact.pk, from_fact(fact)) for fact in facts), *from_entries(portfolio)]
        records = [record for *_, record in sorted(placed, key=lambda each: each[:2])]
        if portfolio.mode == "tracked":
            records = with_ratios(records, ratios)
            time_the_balances(records)
        rows = [Record(portfolio=portfolio, sequence=n, **record) for n, record in enumerate(records, 1)]
        Record.objects.bulk_create(rows, batch_size=2000)
        apps.get_model("records", "FirstReplay").objects.create(portfolio=portfolio)


def from_fact(fact: Any) -> Fields:
    record = {name: getattr(fact, name) for name in SAME_IN_A_FACT}
    record |= {"kind": fact.action, "day": fact.day, "cash": "outside", "at": None}
    if fact.counts_from > fact.day:
        # The investor said that a later balance does not count this row.
        record |= {"day": fact.counts_from + fact.day.resolution, "acquired_on": fact.day}
    return record | {"key": f"fact:{fact.pk}", "source": "import", "batch": fact.source_id}


def from_entries(portfolio: Any) -> Iterator[tuple[int, int, Fields]]:
    tracked, at_kis, cash = portfolio.mode == "tracked", portfolio.mode.startswith("kis"), Decimal(0)
    # An import's entries only followed its facts.
    for entry in portfolio.entries.exclude(source="import").order_by("pk").iterator():
        cash += entry.cash
        abroad = entry.currency == "USD"
        in_new_york = abroad and entry.symbol and (not tracked or entry.source == "action")
        local = entry.at.astimezone(NEW_YORK if in_new_york else SEOUL)
        by_day_only = tracked and entry.source == "manual" and local.time() == time(12)
        moved = entry.cash or entry.dollars or not entry.amount
        record = {
            "kind": entry.kind,
            "day": local.date(),
            "at": None if by_day_only else entry.at,
            "symbol": entry.symbol,
            "quantity": entry.quantity if entry.kind == "split" else abs(entry.quantity),
            "amount": entry.amount,
            "currency": entry.currency,
            "rate": entry.fx_rate,
            "fee": entry.fee,
            "tax": entry.tax,
            "cash": "outside" if not moved else "dollars" if at_kis and abroad else "won",
            "rate_assumed": at_kis and abroad and entry.kind == "transfer_in",
            "note": entry.note,
            "key": entry.key,
            "source": entry.source,
        }
        if entry.source == "stated":
            record |= {"kind": "cash_balance", "amount": max(cash, 0)}
        yield entry.pk, 0, record


def with_ratios(records: list[Fields], ratios: dict[str, Decimal]) -> list[Fields]:
    """0.1.0 booked a split as a number of shares, and more of them for each trade that was entered late."""
    stated = {(each["symbol"], each["day"]): each for each in records if is_split(each, "import")}
    kept = []
    for record in records:
        if is_split(record, "action"):
            if record["key"] in ratios:
                record |= {"ratio": ratios[record["key"]], "quantity": 0}
            elif ":".join(record["key"].split(":")[:3]) in ratios:
                continue
            elif own := stated.get((record["symbol"], seoul_day(record))):
                own["quantity"] += record["quantity"]
                continue
        kept.append(record)
    return kept


def is_split(record: Fields, source: str) -> bool:
    return (record["kind"], record["source"]) == ("split", source)


def seoul_day(record: Fields) -> Any:
    return record["at"].astimezone(SEOUL).date()


def time_the_balances(records: list[Fields]) -> None:
    """What was booked on a balance's day, at a known time after it, stays on top of it."""
    next_times: dict[tuple[str, Any], Any] = {}
    for record in reversed(records):
        if record["kind"] == "balance":
            record["at"] = next_times.get((record["symbol"], record["day"]))
        elif record["at"]:
            next_times[record["symbol"], record["day"]] = record["at"]


class Migration(migrations.Migration):
    dependencies = [("records", "0001_initial"), ("imports", "0001_initial"), ("market", "0001_initial")]
    operations = [migrations.RunPython(make_records)]
