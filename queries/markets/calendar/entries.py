"""What each kind of entry adds to the calendar."""

from dataclasses import dataclass, field
from datetime import date

from queries.periods import dated
from queries.results import Row


@dataclass
class Entries:
    rows: list[Row] = field(default_factory=list)
    sentences: list[str] = field(default_factory=list)
    gaps: list[str] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)


def entry(group: str, name: str, day: date, today: date, when: str = "") -> Row:
    """`when` is the day as it is shown, with its time if it has one."""
    shown = when or dated(day, today)
    return {"group": group, "name": name, "date": day, "when": shown, "period": shown}
