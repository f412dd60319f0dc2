"""The sentences of the `performance` query."""

from collections.abc import Iterator, Sequence
from datetime import date
from decimal import Decimal

import numpy as np
from django.utils.translation import gettext as _

from foundation.words import percent, say, short_won
from market.bars import Floats
from queries import cells
from queries.money.gains import Window
from queries.money.scope import outcome, signed
from queries.periods import Period, dated, short_day
from queries.results import Column, Row

NAMED = 2
MOST_COMPARED = 4


def nothing(asked: Period, first: date, today: date) -> str:
    if asked.start > today:
        return _("That day has not come yet, and nobody knows its prices.")
    return say("Your records begin on {day}, so I have no result from before then.", day=dated(first, today))


def opening(asked: Period, today: date, is_today: bool, window: Window, all_time: bool) -> str:
    """When, as the start of a sentence."""
    if is_today:
        return _("Today") if window.krx == today else _("In the latest sessions")
    if all_time:
        return _("Since your records began")
    if asked == Period(date(today.year, 1, 1), today):
        return _("So far this year")
    if asked == Period(date(asked.start.year, 1, 1), date(asked.start.year, 12, 31)):
        return say("In {year}", year=asked.start.year)
    if asked.start == asked.end:
        return say("On {day}", day=dated(asked.start, today))
    return say("Over {period}", period=asked.label(today))


def answer(
    focus: str, by: str, when: str, what: str, totals: Row, holdings: Sequence[Row], rows: Sequence[Row]
) -> str:
    result = {"when": when, "outcome": outcome(totals["gain"], totals["return"], 2)}
    if not totals["gain"]:
        whole = say("{when} you have neither gained nor lost.", when=when)
    elif what:
        whole = say("{when} you made {outcome} on {what}.", what=what, **result)
    else:
        whole = say("{when} you made {outcome}.", **result)
    if focus == "drawdown":
        return " ".join([*_drawdown(totals), whole])
    if focus == "realised":
        return " ".join(
            [_realised(when, totals, holdings), say("With what you still hold, it was {outcome}.", **result)]
        )
    if focus == "fx" or by == "cause":
        return " ".join([whole, _causes(totals)])
    if by in ("account", "market", "month"):
        ranked = sorted(rows, key=lambda row: -row["gain"])
        if len(ranked) < 2:
            return whole
        if by != "month":
            parts = (f"{row['name']} {_gain_and_rate(row)}" for row in ranked[:MOST_COMPARED])
            return " ".join([whole, say("Largest gain first: {parts}.", parts=", ".join(parts))])
        ends = {"best": _named(ranked[:1]), "worst": _named(ranked[-1:])}
        return " ".join([whole, say("The best was {best}, and the weakest {worst}.", **ends)])
    if focus in ("best", "worst") and holdings:
        return " ".join([_extreme(focus, when, holdings), say("In all, it was {outcome}.", **result)])
    return " ".join([whole, *_makers(totals, holdings)])


def comparison(mine: float | None, rivals: Sequence[tuple[str, float | None]]) -> Iterator[str]:
    for name, rate in rivals:
        if mine is not None and rate is not None:
            gap = cells.show(abs(mine - rate), Column("", "points"))
            figures = {"name": name, "rate": percent(rate, 2, signed=True), "gap": gap}
            if mine >= rate:
                yield say("{name} returned {rate} in won, so you were ahead by {gap}.", **figures)
            else:
                yield say("{name} returned {rate} in won, so you were behind by {gap}.", **figures)


def each_against(holdings: Sequence[Row], rival: str) -> Iterator[str]:
    for row in holdings[:MOST_COMPARED]:
        if row["return"] is not None and row["benchmark_return"] is not None:
            own, other = (percent(row[key], signed=True) for key in ("return", "benchmark_return"))
            figures = {"name": row["name"], "rival": rival, "own": own, "other": other}
            if row["return"] >= row["benchmark_return"]:
                yield say("While you held it, {name} ({own}) beat {rival} ({other}) in won.", **figures)
            else:
                yield say("While you held it, {name} ({own}) trailed {rival} ({other}) in won.", **figures)


def same_money(name: str, theirs: Decimal, mine: Decimal) -> str:
    figures = {"name": name, "outcome": outcome(theirs), "gap": short_won(abs(mine - theirs))}
    if mine >= theirs:
        return say(
            "The same money on the same days in {name} would have made {outcome}: you are {gap} ahead.",
            **figures,
        )
    return say(
        "The same money on the same days in {name} would have made {outcome}: you are {gap} behind.",
        **figures,
    )


def yearly(totals: Row) -> str:
    if totals["annual_return"] is None:
        return _("The period is under a year, so a yearly rate would mislead.")
    text = say(
        "Your return is {rate} a year, compounded.", rate=percent(totals["annual_return"], signed=True)
    )
    if (weighted := totals["annual_money_weighted_return"]) is not None:
        text += " " + say(
            "Counting when you paid in, it is {rate} a year.", rate=percent(weighted, signed=True)
        )
    return text


def _gain_and_rate(row: Row) -> str:
    if row["return"] is None:
        return signed(row["gain"])
    return say("{amount} ({rate})", amount=signed(row["gain"]), rate=percent(row["return"], signed=True))


def notes(flows: Floats, compared: bool, focus: str) -> Iterator[str]:
    if np.abs(flows).max(initial=0) > 1000:
        yield _("Money paid in or taken out is no gain: the return is time-weighted, after costs.")
    if compared:
        yield _("What you are compared with is its price alone, without dividends.")
    if focus == "realised":
        yield _("A sale's result is against the average cost, after its fee and tax.")


def _makers(totals: Row, holdings: Sequence[Row]) -> Iterator[str]:
    if len(holdings) < 2:
        return
    up = [row for row in holdings if row["gain"] > 0]
    down = [row for row in reversed(holdings) if row["gain"] < 0]
    lost = totals["gain"] < 0
    if lost and down:
        yield say("The largest losses were in {names}.", names=_named(down[:NAMED]))
    elif up:
        yield say("The largest gains were in {names}.", names=_named(up[:NAMED]))
    if up and down:
        yield say("{names} went the other way.", names=_named((up if lost else down)[:1]))


def _extreme(focus: str, when: str, holdings: Sequence[Row]) -> str:
    row = holdings[0 if focus == "best" else -1]
    result = {"when": when, "name": row["name"], "outcome": outcome(row["gain"], row["return"])}
    if focus == "best":
        return say("{when} your best holding was {name}, with {outcome}.", **result)
    return say("{when} your weakest holding was {name}, with {outcome}.", **result)


def _causes(totals: Row) -> str:
    return say(
        "Of that, the exchange rate made {fx} and prices {price}; dividends added {dividends}, "
        "and costs took {costs}.",
        fx=signed(totals["fx_gain"]),
        price=signed(totals["price_gain"]),
        dividends=short_won(totals["dividends"]),
        costs=short_won(totals["costs"]),
    )


def _realised(when: str, totals: Row, holdings: Sequence[Row]) -> str:
    if not any(row["realised"] for row in holdings):
        return say("{when} you realised nothing by selling.", when=when)
    return say(
        "{when} your sales realised {outcome}.",
        when=when,
        outcome=outcome(totals["realised"]),
    )


def _drawdown(totals: Row) -> Iterator[str]:
    if not round(totals["max_drawdown"], 4):
        yield _("You never fell below an earlier peak in that period.")
        return
    yield say(
        "Your deepest fall was {fall}, from {peak} to {trough}.",
        fall=percent(totals["max_drawdown"]),
        peak=short_day(totals["peak_day"], with_year=True),
        trough=short_day(
            totals["trough_day"], with_year=totals["trough_day"].year != totals["peak_day"].year
        ),
    )
    if back := totals["recovered_day"]:
        days = (back - totals["trough_day"]).days
        yield say(
            "You were back at that peak on {day}, {days} days after the low.",
            day=short_day(back, with_year=True),
            days=days,
        )
    else:
        yield _("You have not regained that peak.")
    if round(totals["from_peak"], 3):
        yield say("You ended {fall} below your peak.", fall=percent(totals["from_peak"]))


def _named(rows: Sequence[Row]) -> str:
    return ", ".join(say("{name} ({amount})", name=row["name"], amount=signed(row["gain"])) for row in rows)
