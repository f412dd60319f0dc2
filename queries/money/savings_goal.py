"""When savings reach a goal, what they come to, or what they need each month, at a supposed return."""

from dataclasses import dataclass
from datetime import date
from decimal import Decimal

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from foundation.words import in_korean, say
from portfolio.constraints import round_percent
from queries import cells
from queries.money import compounding
from queries.periods import add_months
from queries.results import Column, Next, Result, Row, Table

USUAL_RETURN = 0.05
# The answer is shown at this much less and more, since the return is only supposed.
SPREAD = 0.02


@dataclass(frozen=True)
class Saving:
    start: float
    monthly: float | None
    goal: float | None
    months: int | None
    currency: str

    @property
    def unknown(self) -> str:
        """The figure that is asked for."""
        if self.months is None:
            return "months"
        return "monthly" if self.goal and self.monthly is None else "value"

    def show(self, amount: float | Decimal | None) -> str:
        return cells.amount(amount or 0, self.currency)


def answer(saving: Saving, yearly: float | None, accounts: str, today: date) -> Result:
    """`accounts` names those that the starting sum was read from, if it was."""
    rate = USUAL_RETURN if yearly is None else yearly
    rows = [_row(saving, round(rate + step, 6), today) for step in (-SPREAD, 0, SPREAD)]
    notes = [
        _("The return is supposed, the same every year, before tax and inflation. Real ones vary widely.")
    ]
    if yearly is None:
        notes.insert(0, say("You named no return, so I took {rate} a year.", rate=round_percent(rate)))
    start = say("from {amount}", amount=saving.show(saving.start))
    same = {"amount": saving.start, "goal": saving.goal, "annual_return": rate, "currency": saving.currency}
    same["years"] = saving.months and saving.months / 12
    more = round((rows[1]["monthly"] or 0) * 3 / 2)
    offers = [
        Next(
            say("And with {amount} a month?", amount=saving.show(more)), "simulate", same | {"monthly": more}
        )
    ]
    keys = {"months": ["time", "reached"], "monthly": ["monthly", "paid"], "value": ["value", "gain"]}
    return Result(
        title=_("Your savings"),
        understood=" · ".join(filter(None, [accounts, start, rows[1]["name"]])),
        sentence=_sentence(saving, rows[1]),
        rows=rows,
        totals={key: value for key, value in rows[1].items() if key != "name"},
        columns={
            "time": Column(_("Time needed")),
            "reached": Column(_("Reached in")),
            "months": Column(_("Months"), "number"),
            "start": Column(_("Worth at the start"), "amount"),
            "monthly": Column(_("Each month"), "amount"),
            "paid": Column(_("Amount paid"), "amount"),
            "value": Column(_("Worth at the end"), "amount"),
            "gain": Column(_("Gain or loss"), "amount", signed=True),
        },
        blocks=[Table(keys[saving.unknown])],
        notes=notes,
        next=[*offers * bool(more), Next(_("How have I done this year?"), "performance")],
        subject=_("Your savings"),
    )


def _row(saving: Saving, rate: float, today: date) -> Row:
    monthly, months = saving.monthly or 0, saving.months
    if months is None:
        months = compounding.months_to(saving.goal or 0, saving.start, monthly, rate)
    elif saving.unknown == "monthly":
        monthly = compounding.monthly_for(saving.goal or 0, months, saving.start, rate)
    row = {
        "name": say("{rate} a year", rate=round_percent(rate)),
        "currency": saving.currency,
        "annual_return": rate,
        "start": Decimal(round(saving.start)),
        "monthly": Decimal(round(monthly)),
        "months": months,
    }
    if months is None:
        return row | dict.fromkeys(["reached", "paid", "value", "gain"]) | {"time": _("Over 100 years")}
    value = Decimal(round(compounding.value_after(months, saving.start, monthly, rate)))
    paid, day = Decimal(round(saving.start + monthly * months)), add_months(today, months)
    reached = f"{day.year}년 {day.month}월" if in_korean() else f"{day:%B %Y}"
    return row | {
        "time": _length(months),
        "reached": reached,
        "paid": paid,
        "value": value,
        "gain": value - paid,
    }


def _length(months: int) -> str:
    years, months = divmod(months, 12)
    parts = [ngettext("{count} year", "{count} years", years).format(count=years)] * bool(years)
    if months or not years:
        parts.append(ngettext("{count} month", "{count} months", months).format(count=months))
    return " ".join(parts)


def _sentence(saving: Saving, row: Row) -> str:
    figures = {key: saving.show(row[key]) for key in ("start", "monthly", "value", "paid")}
    figures |= {
        "goal": saving.show(saving.goal),
        "rate": row["name"],
        "time": row["time"],
        "when": row["reached"],
    }
    if saving.goal and saving.start >= saving.goal and saving.unknown != "value":
        return say("With {start}, you are past {goal} already.", **figures)
    if saving.unknown == "monthly":
        return say("To go from {start} to {goal} in {time} at {rate}, put in {monthly} a month.", **figures)
    if row["months"] is None:
        return say(
            "From {start}, with {monthly} a month at {rate}, {goal} is not reached in 100 years.", **figures
        )
    if saving.unknown == "months":
        return say(
            "From {start}, with {monthly} a month at {rate}, you reach {goal} in {time}, around {when}.",
            **figures,
        )
    text = say(
        "From {start}, with {monthly} a month at {rate}, you have {value} after {time}, having paid {paid}.",
        **figures,
    )
    if saving.goal and row["value"] < saving.goal:
        text += " " + say(
            "That is {amount} short of your goal.", amount=saving.show(saving.goal - float(row["value"]))
        )
    return text
