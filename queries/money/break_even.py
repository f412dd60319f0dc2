"""The price at which selling a holding brings back what it cost, after the sale's fee and tax."""

from decimal import Decimal

from django.conf import settings
from django.utils.translation import gettext as _

from foundation.words import money, percent, say
from market import rules
from portfolio import costs
from portfolio.valuation import Holding
from queries import cells
from queries.money.scope import Scope, is_among, price_gaps, selection_label
from queries.money.what_if_arguments import WhatIfArguments
from queries.results import Column, Result, Row, Table

IN_THE_SENTENCE = 3


def answer(arguments: WhatIfArguments, scope: Scope) -> Result:
    symbols = [arguments.symbol] if arguments.symbol else []
    what = selection_label(symbols, arguments.market)
    chosen = [held for held in scope.whole.holdings if is_among(held.instrument, symbols, arguments.market)]
    rows = [_row(held, scope) for held in chosen if held.value]
    rows = sorted(
        (row for row in rows if symbols or row["to_break_even"] > 0), key=lambda row: -row["to_break_even"]
    )
    gaps = price_gaps(chosen)
    if not chosen:
        sentence = say("You hold no {name} in {portfolio}.", name=what or _("stocks"), portfolio=scope.label)
    elif rows:
        sentence = " ".join(map(_sentence, rows[:IN_THE_SENTENCE]))
    else:
        sentence = (
            _("None of those holdings is at a loss.")
            if any(h.value for h in chosen) or not gaps
            else gaps.pop(0)
        )
    sale = [
        scope.ask(
            say("What if I sold all my {name}?", name=row["name"]),
            "what_if",
            side="SELL",
            symbol=row["symbol"],
        )
        for row in rows[:1]
    ]
    return Result(
        title=_("Break-even price"),
        understood=scope.understood(what, _("Break-even price")),
        sentence=sentence,
        rows=rows,
        totals={key: rows[0][key] for key in ("currency", "break_even", "to_break_even")}
        if symbols and rows
        else {},
        columns={
            "price": Column(_("Price"), "money"),
            "average_cost": Column(_("Your average cost"), "money"),
            "break_even": Column(_("Break-even price"), "money"),
            "to_break_even": Column(_("From here"), "percent", signed=True),
        },
        blocks=[Table(["price", "break_even", "to_break_even"])] * (len(rows) > 1),
        gaps=gaps,
        notes=[_("It is in won, after the sale's fee and tax, at today's exchange rate.")],
        sources=scope.sources(held.symbol for held in chosen),
        next=[*sale, scope.ask(_("What do I hold?"), "holdings")],
        subject=what or scope.subject,
    )


def _row(held: Holding, scope: Scope) -> Row:
    stock = held.instrument
    sale = costs.at_quote(stock, costs.SELL, 1, scope.view)
    kept = 1 - Decimal(settings.COMMISSION[costs.exchange_of(stock)]) - rules.sale_tax_rate(stock, sale.day)
    price = rules.ceil_to_tick(stock, held.cost / (held.quantity * sale.fx_rate * kept))
    return cells.about(stock) | {
        "price": sale.price,
        "average_cost": held.average_cost,
        "break_even": price,
        "to_break_even": float(price / sale.price - 1),
    }


def _sentence(row: Row) -> str:
    figures = {key: money(row[key], row["currency"]) for key in ("break_even", "price")}
    figures |= {"name": row["name"], "move": percent(abs(row["to_break_even"]))}
    if row["to_break_even"] > 0:
        return say("{name} must rise {move}, from {price} to {break_even}, for you to break even.", **figures)
    return say("{name} could fall {move}, from {price} to {break_even}, before you lost money.", **figures)
