"""Dividends that a tracked account should have been paid, and that its records lack.

The market gives only the ex-date and the sum a share. The day and the tax are the broker's, so nothing is
booked until the investor confirms it.
"""

from bisect import bisect_left
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from datetime import date, timedelta
from decimal import Decimal

from django.db import transaction
from django.utils.translation import gettext as _

from accounts import events
from accounts.models import Event
from foundation.errors import Refusal
from foundation.words import SEOUL
from market import instruments
from market.models import CorporateAction, Instrument
from market.store import USD_KRW, MarketView
from portfolio import withholding
from portfolio.models import Mode, Portfolio
from portfolio.records import manual
from portfolio.records.record import Kind, Record
from portfolio.records.replay import Replay, Step
from portfolio.rounding import to_cents, to_won

SETTLED = "dividend.settled"
# Few dividends are paid sooner after the ex-date. A Korean year-end one can take four months and more.
SOONEST = {"KRW": timedelta(days=15), "USD": timedelta(days=7)}
LATEST = {"KRW": timedelta(days=160), "USD": timedelta(days=60)}


@dataclass(frozen=True)
class Due:
    account: Portfolio
    stock: Instrument
    ex_date: date
    quantity: Decimal
    per_share: Decimal
    # Won for one unit of the stock's currency, now.
    rate: Decimal | None

    @property
    def key(self) -> str:
        return f"{self.account.pk}:{self.stock.symbol}:{self.ex_date}"

    @property
    def amount(self) -> Decimal:
        """Before tax, in the stock's currency."""
        return (to_won if self.stock.currency == "KRW" else to_cents)(self.quantity * self.per_share)

    @property
    def tax(self) -> Decimal | None:
        return self.rate and to_won(self.amount * self.rate * withholding.rate(self.account, self.stock))

    @property
    def net(self) -> Decimal | None:
        return self.rate and to_won(self.amount * self.rate) - (self.tax or 0)


def find(replays: Sequence[tuple[Portfolio, Replay]], view: MarketView) -> list[Due]:
    """Oldest first, in two queries at most."""
    today = view.at.astimezone(SEOUL).date()
    # Twice as far back as any offer, so that each recorded dividend finds its own ex-date.
    since = today - 2 * LATEST["KRW"]
    tracked = [(account, replay) for account, replay in replays if account.mode == Mode.TRACKED]
    if not tracked:
        return []
    published = defaultdict(list)
    for action in view.actions({symbol for _a, replay in tracked for symbol in replay.holdings}, since):
        if action.kind == CorporateAction.Kind.DIVIDEND:
            published[action.symbol].append(action)
    dollar = view.quotes([USD_KRW]).get(USD_KRW)
    rates = {"KRW": Decimal(1), "USD": dollar.price if dollar else None}
    due = [
        each
        for account, replay in tracked
        for each in _unrecorded(account, replay, published, since, rates)
        if SOONEST[each.stock.currency] <= today - each.ex_date <= LATEST[each.stock.currency]
    ]
    if due:
        answers = Event.objects.filter(user=due[0].account.user_id, type=SETTLED)
        settled = set(answers.values_list("data__key", flat=True))
        due = [each for each in due if each.key not in settled]
    return sorted(due, key=lambda each: (each.ex_date, each.key))


@transaction.atomic
def confirm(due: Due, day: date, amount: Decimal, tax: Decimal) -> None:
    """Book it as the broker paid it. A second confirmation books nothing more."""
    if day < due.ex_date:
        detail = _("A dividend is not paid before its ex-dividend day.")
        raise Refusal("invalid", detail, fields={"day": [detail]})
    draft = manual.draft(Kind.DIVIDEND, symbol=due.stock.symbol, amount=amount, day=day, tax=tax)
    if tax >= amount * draft.rate:
        detail = _("The tax must be less than the dividend.")
        raise Refusal("invalid", detail, fields={"tax": [detail]})
    manual.book(due.account.user, draft, due.account.pk, key=f"dividend:{due.key}")
    _settle(due, booked=True)


def dismiss(due: Due) -> None:
    _settle(due, booked=False)


def _settle(due: Due, booked: bool) -> None:
    events.record(due.account.user_id, SETTLED, key=due.key, symbol=due.stock.symbol, booked=booked)


def _unrecorded(
    account: Portfolio,
    replay: Replay,
    published: dict[str, list[CorporateAction]],
    since: date,
    rates: dict[str, Decimal | None],
) -> Iterator[Due]:
    recent = defaultdict(list)
    for step in replay.steps[bisect_left(replay.steps, since, key=lambda step: step.record.day) :]:
        recent[step.symbol].append(step)
    for symbol, stock in instruments.get_many(published.keys() & replay.holdings.keys()).items():
        owed = [
            Due(account, stock, action.date, held, action.value, rates[stock.currency])
            for action in published[symbol]
            if (held := _held_on_the_eve(action.date, replay.held(symbol), recent[symbol])) > 0
        ]
        for step in recent[symbol]:
            if step.record.kind == Kind.DIVIDEND and (paid := _paid_by(step.record, owed)):
                owed.remove(paid)
        yield from owed


def _held_on_the_eve(ex_date: date, held_now: Decimal, steps: Sequence[Step]) -> Decimal:
    # A split comes before a dividend of the same day, which is paid on the new shares.
    later = (s for s in steps if s.record.day > ex_date or (s.record.day == ex_date and s.ratio == 1))
    return held_now - sum(step.quantity for step in later)


def _paid_by(record: Record, owed: Sequence[Due]) -> Due | None:
    """Of those that it came in time for, the nearest in size, whether it was recorded before tax or after."""

    def distance(due: Due) -> tuple[bool, Decimal, timedelta]:
        paid = record.amount if record.currency == due.stock.currency else record.value / (due.rate or 1)
        net = due.amount * (1 - withholding.rate(due.account, due.stock))
        lag = record.day - due.ex_date
        return lag < SOONEST[due.stock.currency], min(abs(paid - due.amount), abs(paid - net)), lag

    in_time = (due for due in owed if timedelta(0) <= record.day - due.ex_date <= LATEST[due.stock.currency])
    return min(in_time, key=distance, default=None)
