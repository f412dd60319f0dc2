"""The past day that a question about a price looks back to."""

from datetime import date, timedelta

from agents.understanding import days
from agents.understanding.clauses import Clause
from agents.understanding.cues import cue

LONGEST = 3660

# Each length in days, as it is counted ("3개월") and as it is named alone ("한 달").
_LENGTHS = {
    1: (cue("<NUMBER> 일", "<NUMBER> days?"), None),
    7: (cue("<NUMBER> 주[일간]", "<NUMBER> weeks?"), cue("일주일|지난 주", "(?:past|last|a) week")),
    30: (cue("<NUMBER> (?:개월|달)", "<NUMBER> months?"), cue("한 달|지난 달", "(?:past|last|a) month")),
    365: (cue("<NUMBER> 년", "<NUMBER> years?"), cue("일 년|작년", "(?:past|last|a) year")),
}
_THIS_WEEK = cue("이번 주", "this week")
_THIS_MONTH = cue("이번 달|이달", "this month")
_THIS_YEAR = cue("올해|금년|연초", "this year|ytd|year to date")
_ASIDES = cue("동안|사이|대비|전에?|간|였[가-힣]{1,2}", "over|past|ago|since")


def take_start(clause: Clause) -> date | None:
    """The day whose close is the starting point, if the clause names one before today."""
    start = _start(clause, days.today())
    if start is None or start >= days.today():
        return None
    clause.take(_ASIDES)
    return start


def _start(clause: Clause, today: date) -> date | None:
    if named := clause.take_days():
        return named[0].resolve(today, past=True)
    for length, (counted, alone) in _LENGTHS.items():
        counts = [figure.value for figure in clause.take_figures(counted)]
        if counts or (alone and clause.take(alone)):
            span = length * (counts[0] if counts else 1)
            return today - timedelta(int(span)) if 0 < span <= LONGEST else None
    if clause.take(_THIS_WEEK):
        return today - timedelta(today.weekday() + 1)
    if clause.take(_THIS_MONTH):
        return today - timedelta(today.day)
    return date(today.year - 1, 12, 31) if clause.take(_THIS_YEAR) else None
