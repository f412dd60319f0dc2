"""Where a sum of cash could come from, and what each source would cost in fees and tax."""

from collections.abc import Iterator
from dataclasses import replace
from decimal import Decimal

from django.utils.translation import gettext as _

from foundation.words import percent, say, short_won, won
from portfolio import costs
from portfolio.costs import SELL
from portfolio.models import AccountType
from portfolio.records.replay import Replay
from portfolio.rounding import to_won
from portfolio.tax import account_types, gains, rules, withdrawals
from portfolio.valuation import ZERO, Holding, Snapshot
from queries.money.scope import Scope, price_gaps, total
from queries.results import Column, Result, Row, Table


def answer(needed: Decimal, scope: Scope) -> Result:
    law = rules.for_year(scope.context.today.year)
    rows = [
        row
        for part, (_account, replay) in zip(scope.parts, scope.replays, strict=True)
        for row in _sources(part, replay, needed, scope)
        if row["raised"] > 0
    ]
    # Room taken out of an ISA or a pension never comes back, so they come last whatever they cost.
    rows.sort(key=lambda row: (row["rank"], row["cost"] / row["raised"]))
    label = say("taking out {sum}", sum=short_won(needed))
    return Result(
        title=_("What if"),
        understood=scope.understood(label),
        sentence=" ".join(_sentences(rows, needed)),
        rows=rows,
        totals={"needed": needed, "cash": scope.whole.cash},
        columns={
            "needed": Column(_("Sum needed"), "short_won"),
            "cash": Column(_("Cash"), "short_won"),
            "raised": Column(_("It can give"), "short_won"),
            "cost": Column(_("Fees and tax on that"), "won"),
        },
        blocks=[Table(["raised", "cost"])] * bool(rows),
        gaps=price_gaps(scope.whole.holdings),
        notes=[
            _("Each row is worked out alone, selling the same part of each of its stocks."),
            say(
                "An ISA gives back what was paid in without tax, but that room is lost. A pension takes "
                "{rate} of gains and of deposits that earned a credit. An IRP can mostly only be closed "
                "whole.",
                rate=percent(law.pension_early_rate),
            ),
            _("This is only a calculation. No order was made."),
        ],
        sources=scope.sources(held.symbol for held in scope.whole.holdings),
        next=[scope.ask(_("What do I hold?"), "holdings")],
        subject=label,
    )


def _sources(part: Snapshot, replay: Replay, needed: Decimal, scope: Scope) -> Iterator[Row]:
    account, today = part.portfolio, scope.context.today
    priced = [held for held in part.holdings if held.value]
    if account.account_type == AccountType.GENERAL:
        yield _row(f"{account.name} · {_('Cash')}", min(part.cash, needed), ZERO)
        for name, currency in ((_("Korean stocks"), "KRW"), (_("US stocks"), "USD")):
            some = [held for held in priced if held.instrument.currency == currency]
            raised = min(total(held.value for held in some), needed)
            yield _row(f"{account.name} · {name}", raised, _cost_of_selling(part, some, raised, scope))
    elif account.account_type != AccountType.IRP:
        is_isa = account.account_type == AccountType.ISA
        most = max(withdrawals.principal(replay, today), ZERO) if is_isa else needed
        raised = min(part.total_value, needed, most)
        tax = ZERO if is_isa else withdrawals.pension_tax(raised, replay, account.account_type, today)
        selling = _cost_of_selling(part, priced, max(raised - part.cash, ZERO), scope)
        yield _row(account.name, raised, tax + selling, 1 if is_isa else 2)


def _row(name: str, raised: Decimal, cost: Decimal, rank: int = 0) -> Row:
    return {"name": name, "raised": raised, "cost": cost, "rank": rank}


def _cost_of_selling(part: Snapshot, some: list[Holding], amount: Decimal, scope: Scope) -> Decimal:
    if not amount or not some:
        return ZERO
    share, cost, sales = amount / total(held.value for held in some), ZERO, []
    for held in some:
        one = costs.at_quote(held.instrument, SELL, 1, scope.view)
        # Parts of a share keep the estimate at the sum that was asked for.
        sale = replace(one, quantity=held.quantity * share)  # type: ignore[arg-type]
        sales.append((part.portfolio, sale))
        cost += sale.fee + sale.tax
        if part.portfolio.account_type == AccountType.GENERAL and account_types.is_taxed_as_dividend(
            held.instrument
        ):
            rate = rules.for_year(scope.context.today.year).dividend_rate
            cost += to_won(max(held.gain or ZERO, ZERO) * share * rate)
    return cost + gains.added_by(sales, scope.view)


def _sentences(rows: list[Row], needed: Decimal) -> Iterator[str]:
    steps, left, cost = [], needed, ZERO
    for row in rows:
        if taken := min(row["raised"], left):
            steps.append(f"{row['name']} {short_won(taken)}")
            left, cost = left - taken, cost + row["cost"] * taken / row["raised"]
    if steps:
        yield say(
            "The way that costs least and spares your ISA and pension longest: {steps}. Fees and tax would "
            "be about {cost}.",
            steps=" → ".join(steps),
            cost=won(to_won(cost)),
        )
    if left:
        yield say("Your accounts fall {amount} short of that.", amount=short_won(left))
