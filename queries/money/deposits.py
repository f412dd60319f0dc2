"""The money that the investor paid in and took out."""

from django.utils.translation import gettext as _

from foundation.words import say, short_won
from portfolio.records.record import ZERO, Kind
from queries.money.scope import Scope, total
from queries.periods import Period, short_day
from queries.results import Column, Result, Row, Table


def answer(scope: Scope, period: Period, when: str, limit: int) -> Result:
    rows: list[Row] = [
        {
            "name": short_day(record.day, with_year=True),
            "note": account.name,
            "day": record.day,
            "moved": record.value if record.kind == Kind.DEPOSIT else -record.value,
        }
        for account, replay in scope.replays
        for record in replay.records
        if record.kind in (Kind.DEPOSIT, Kind.WITHDRAWAL)
        and record.day in period
        and record.day <= scope.context.today
    ]
    paid, taken = (total(max(sign * row["moved"], ZERO) for row in rows) for sign in (1, -1))
    sums = {"paid": short_won(paid), "taken": short_won(taken), "net": short_won(paid - taken)}
    return Result(
        title=_("Deposits and withdrawals"),
        understood=scope.understood(_("Deposits and withdrawals"), when),
        sentence=say("You paid in {paid} and took out {taken}, which leaves {net}.", **sums)
        if rows
        else _("Your records hold no deposit or withdrawal in that period."),
        rows=sorted(rows, key=lambda row: row["day"], reverse=True)[:limit],
        totals={"moved": paid - taken} if rows else {},
        columns={"moved": Column(_("Paid in, less taken out"), "short_won", signed=True)},
        blocks=[Table(["moved"])],
        gaps=[say("Showing {shown} of {count}. The totals count them all.", shown=limit, count=len(rows))]
        * (len(rows) > limit),
        sources=scope.sources([]),
        subject=scope.subject,
        period=when,
    )
