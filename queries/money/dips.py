"""How far each holding has been under its cost, and under its own peak, since it was bought."""

from collections.abc import Iterator, Sequence

import numpy as np
from django.utils.translation import gettext as _

from foundation.words import percent, say
from portfolio.valuation import Holding
from queries import cells
from queries.arguments import Market
from queries.money import gains
from queries.money.scope import Scope, is_among, names_of, selection_label
from queries.periods import short_day
from queries.results import Column, Result, Row, Table

MOST_LISTED = 5


def answer(scope: Scope, symbols: Sequence[str], market: Market | None, beyond: float | None) -> Result:
    chosen = [held for held in scope.whole.holdings if is_among(held.instrument, symbols, market)]
    found = [(held, _row(held, scope)) for held in chosen]
    rows = sorted((row for _held, row in found if row), key=lambda row: row["lowest"])
    unpriced = [held.instrument for held, row in found if not row]
    what, title = selection_label(symbols, market), _("Falls since you bought")
    gaps = [say("{names} is left out, for want of prices in that period.", names=names_of(unpriced))] * bool(
        unpriced
    )
    nothing = say("You hold no {name} in {portfolio}.", name=what or _("stocks"), portfolio=scope.label)
    return Result(
        title=title,
        understood=scope.understood(what, title),
        sentence=" ".join(_sentences(rows, beyond)) if rows else next(iter(gaps), nothing),
        rows=rows,
        columns={
            "lowest": Column(_("Lowest against your cost"), "percent", signed=True),
            "max_drawdown": Column(_("Deepest fall from a peak"), "percent"),
            "gain_rate": Column(_("Against your cost now"), "percent", signed=True),
        },
        blocks=[Table(["lowest", "max_drawdown", "gain_rate"])] * (len(rows) > 1),
        gaps=gaps,
        notes=[_("At each day's close against that day's average cost, in the stock's own currency.")],
        sources=scope.sources(held.symbol for held in chosen),
        next=[scope.ask(_("How deep was my worst fall?"), "performance", focus="drawdown", all_time=True)],
        subject=what or scope.subject,
    )


def _row(held: Holding, scope: Scope) -> Row | None:
    steps = [step for step in scope.steps if step.symbol == held.symbol and step.quantity]
    splits = gains.splits_of(held.symbol, steps, scope.view)
    # A split changes the shares, which are counted as today's, and not the cost.
    steps = [step for step in steps if step.ratio == 1]
    shares = np.cumsum([float(gains.in_todays_shares(s.quantity, s.record.day, splits)) for s in steps])
    costs = np.cumsum([float(step.native_cost) for step in steps])
    days = np.array([step.record.day for step in steps], "datetime64[D]")
    # An earlier holding that was sold whole is not this one.
    emptied = np.flatnonzero(shares[:-1] < 1e-8)
    first = int(emptied[-1]) + 1 if len(emptied) else 0
    bars = gains.bars_of(scope.view, held.symbol)
    if not (steps and bars and held.price and held.native_cost and (costs[first:] > 0).all()):
        return None
    if bars.dates[0] > days[first] or not (bars := bars[bars.dates >= days[first]]):
        return None
    places = days.searchsorted(bars.dates, side="right") - 1
    against_cost = bars.close * shares[places] / costs[places] - 1
    falls = 1 - bars.close / np.maximum.accumulate(bars.close)
    low, trough = int(against_cost.argmin()), int(falls.argmax())
    return cells.about(held.instrument) | {
        "first_day": days[first].item(),
        "lowest": float(against_cost[low]),
        "lowest_day": bars.day(low),
        "max_drawdown": float(falls[trough]),
        "peak_day": bars.day(int(bars.close[: trough + 1].argmax())),
        "trough_day": bars.day(trough),
        "gain_rate": float(held.price / held.average_cost - 1),
    }


def _sentences(rows: Sequence[Row], beyond: float | None) -> Iterator[str]:
    if len(rows) <= 2:
        for row in rows:
            days = {key: short_day(row[f"{key}_day"], True) for key in ("first", "peak", "trough", "lowest")}
            yield say(
                "Since you bought {name} on {first}, its deepest fall was {fall}, from {peak} to {trough}.",
                name=row["name"],
                fall=percent(row["max_drawdown"]),
                **days,
            )
            rates = {
                "rate": percent(row["lowest"], signed=True),
                "now": percent(row["gain_rate"], signed=True),
            }
            if round(row["lowest"], 3) < 0:
                yield say(
                    "Against your cost it was lowest on {lowest}, at {rate}, and is now at {now}.",
                    **rates,
                    **days,
                )
            else:
                yield say("It has never closed under your cost, and is now at {now}.", **rates)
        return
    under = [row for row in rows if row["lowest"] <= -beyond] if beyond else rows
    if beyond:
        counts = {"count": len(under), "all": len(rows), "rate": percent(beyond, 0)}
        yield say("{count} of your {all} holdings have been {rate} or more under their cost.", **counts)
    else:
        yield say("Furthest under their cost at some time: {names}.", names=_listed(under[:3]))
    if back := [row for row in under if row["lowest"] < 0 < row["gain_rate"]]:
        yield say(
            "Those in profit now include {names}, shown at their lowest.", names=_listed(back[:MOST_LISTED])
        )


def _listed(rows: Sequence[Row]) -> str:
    return ", ".join(f"{row['name']} {percent(row['lowest'], signed=True)}" for row in rows)
