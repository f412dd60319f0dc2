"""The first replay of accounts that 0.1.0 kept. The investor is told, once, what it corrected."""

from collections.abc import Iterator
from decimal import Decimal

from django.db import transaction
from django.utils import translation
from django.utils.translation import gettext as _

from accounts import events
from foundation.words import SEOUL, say, won
from market import clock, instruments
from portfolio.models import Mode, Portfolio
from portfolio.records import booking, entries, stored, wording
from portfolio.records.models import FirstReplay
from portfolio.records.record import Kind, Record
from portfolio.records.replay import Holding

CORRECTED = "books_corrected"
_MOST_NAMED = 8


def finish() -> None:
    """Safe to call again: each investor's accounts are done together, or not at all."""
    for user_id in set(FirstReplay.objects.values_list("portfolio__user_id", flat=True)):
        with transaction.atomic():
            _finish(user_id)


def _finish(user_id: int) -> None:
    waiting = FirstReplay.objects.filter(portfolio__user_id=user_id)
    accounts = list(
        Portfolio.objects.filter(pk__in=waiting.values("pk")).select_for_update(no_key=True).order_by("id")
    )
    # Read first, since replaying one account also corrects those that a transfer links to it.
    before = [(account, account.cash, _holdings(account)) for account in accounts]
    for account, cash, _held in before:
        booking.realign(account)
        if account.mode == Mode.TRACKED and 0 <= cash != account.cash:
            # The investor has seen this cash and let it stand, whatever the order of its entries.
            today = clock.now().astimezone(SEOUL).date()
            booking.book(account, [Record(Kind.CASH_BALANCE, today, amount=cash, source="upgrade")])
    for account, cash, held in before:
        with translation.override(account.user.profile.language):
            _tell(account, list(_differences(account, cash, held)))
    waiting.delete()


def _holdings(account: Portfolio) -> dict[str, Holding]:
    return {position.symbol: entries.holding_of(position) for position in account.positions.all()}


def _differences(account: Portfolio, cash: Decimal, before: dict[str, Holding]) -> Iterator[str]:
    if cash != account.cash:
        yield f"{_('Cash')} {won(cash)} → {won(account.cash)}"
    for symbol, now in sorted(_holdings(account).items()):
        figures = wording.figures(before.get(symbol) or Holding(), now)
        if changed := [f"{label} {old} → {new}" for label, old, new in figures]:
            yield f"{instruments.get(symbol).label}: {', '.join(changed)}"


def _tell(account: Portfolio, differences: list[str]) -> None:
    problems = stored.replayed(account).problems
    sentences = [wording.problem(problem) for problem in problems[:1]]
    if differences:
        named = "; ".join(differences[:_MOST_NAMED]) + ("; …" if differences[_MOST_NAMED:] else "")
        told = say(
            "HAMA now counts the records of {name} in date order, which corrected these: {changes}. "
            "The ledger lists every correction.",
            name=account.name,
            changes=named,
        )
        sentences.insert(0, told)
    if sentences:
        text = " ".join(sentences)
        events.record(
            account.user_id,
            "alert",
            kind=CORRECTED,
            text=text,
            portfolio_id=account.pk,
            page="records",
            at=clock.now(),
        )
