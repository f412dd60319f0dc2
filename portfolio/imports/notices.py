"""What a preview says of the whole file: what it assumed, what it left unread, and what does not add up."""

from collections.abc import Iterator

from django.utils.translation import gettext as _

from foundation.words import money, say, shares
from portfolio.imports.interpreting import Interpreter
from portfolio.imports.plans import Plan
from portfolio.imports.rows import Row, Status
from portfolio.records import wording
from portfolio.records.record import PUBLISHED

DIFFERENCES_NAMED = 10


def about_the_result(plan: Plan, rows: list[Row]) -> Iterator[str]:
    for each in plan.check.differences[:DIFFERENCES_NAMED]:
        if each.symbol:
            yield say(
                "After line {line} the file has {stated} of {name}, but the records come to {computed}. "
                "Import the earlier trades or a balance, or check the rows left out.",
                line=each.line,
                name=each.name,
                stated=shares(each.stated),
                computed=shares(each.computed),
            )
        else:
            yield say(
                "After line {line} the file has {stated} in cash, but the records come to {computed}. "
                "You can set the account's cash afterwards.",
                line=each.line,
                stated=money(each.stated, "KRW"),
                computed=money(each.computed, "KRW"),
            )
    for split in (record for record in plan.effect.added if record.source == PUBLISHED):
        yield say(
            "{name} split on {day} ({terms}). This is applied to the shares held then.",
            name=wording.name_of(split),
            day=split.day,
            terms=wording.terms(split),
        )
    if any(row.record and row.record.rate_assumed and row.rate and row.status == Status.NEW for row in rows):
        yield _("Some dollar rows give no exchange rate, so their cost in won may differ from your broker's.")
    if any(row.status == Status.COVERED for row in rows):
        yield _("Rows older than a balance are kept for tax and exports, and change no holding.")
    if plan.outdated:
        yield say(
            "These changed after this balance was first imported, and are not set back: {names}.",
            names=", ".join(row.name for row in plan.outdated),
        )


def about_the_reading(
    readers: list[Interpreter], other_sheets: list[str], sections: list[str]
) -> Iterator[str]:
    if any(each.spelling.dates_read_two_ways and each.spelling.date_orders[0] == "ymd" for each in readers):
        yield _("Dates with a two-digit year were read as year, month, day.")
    if any(each.used_settlement_days for each in readers):
        yield _("The file gives only settlement dates. Each trade's own day was counted back from them.")
    if other_sheets:
        yield say("Only one sheet is read at a time. Not read: {names}.", names=", ".join(other_sheets))
    if sections:
        yield say("Sections that were not read: {names}.", names=", ".join(sections))
