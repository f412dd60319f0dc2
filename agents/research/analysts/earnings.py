"""The direction of a company's results: its latest quarter, or its latest year if that is all there is."""

from datetime import date, timedelta
from decimal import Decimal
from typing import Any

from agents.research.findings import Notes, Subject, clamp, size
from foundation.words import say
from market.models import Financial
from queries.markets.financials import OVERTAKEN_AFTER
from queries.markets.statements import DRIFT, quarter_rows, within_a_sentence
from queries.results import Row

MAX_YEAR_AGE, MAX_QUARTER_AGE = timedelta(days=500), timedelta(days=230)
WEIGHT, FULL_GROWTH = 0.35, 0.3
# These only rank the reasons in a case. A change of margin is a fraction of revenue.
REVENUE_WEIGHT, MARGIN_WEIGHT, FULL_MARGIN_CHANGE = 0.3, 0.2, 0.05


def judge(subject: Subject, notes: Notes) -> dict[str, Any]:
    years = subject.view.financials(subject.company.symbol)
    year = years[-1] if years and subject.view.at - years[-1].known_at <= MAX_YEAR_AGE else None
    figures: dict[str, Any] = {}
    if year:
        amounts = {name: getattr(year, name) for name in ("revenue", "operating_income", "net_income")}
        figures = {name: None if amount is None else Decimal(amount) for name, amount in amounts.items()}
        figures["fiscal_year"] = year.fiscal_year
    quarter, before = _latest_quarter(subject)
    if quarter and year and quarter["period_end"] < date(year.fiscal_year, 1, 1):
        quarter = None
    if quarter:
        notes.reading(quarter["source"], quarter["period_end"])
        _of_quarter(subject, notes, quarter, before)
        figures["quarter_end"] = quarter["period_end"]
    if year and not (quarter and before):
        _of_year(subject, notes, year, years)
    return figures


def is_overtaken(subject: Subject) -> bool:
    """Whether a quarter has ended since the last one on record."""
    quarters = subject.quarters
    return bool(quarters) and subject.view.at.date() - quarters[-1].period_end > OVERTAKEN_AFTER


def _latest_quarter(subject: Subject) -> tuple[Row | None, Row | None]:
    """With the same quarter of the year before."""
    alike = [each for each in subject.quarters[-5:] if each.basis == subject.quarters[-1].basis]
    rows = [row for row in quarter_rows(subject.company, alike) if row["operating_income"] is not None]
    if not rows or subject.view.at.date() - rows[-1]["period_end"] > MAX_QUARTER_AGE:
        return None, None
    day = rows[-1]["period_end"] - timedelta(days=365)
    return rows[-1], next((row for row in rows if abs(row["period_end"] - day) <= DRIFT), None)


def _of_quarter(subject: Subject, notes: Notes, quarter: Row, before: Row | None) -> None:
    period, income = within_a_sentence(quarter["period"]), quarter["operating_income"]
    if before:
        _income(subject, notes, period, income, before["operating_income"])
    else:
        label = say("Operating income in {period}", period=period)
        fact = notes.level("quarter_income", label, income, subject.money)
        notes.state(say("Operating income in {period} was {amount}.", period=period, amount=fact.shown), fact)
    if (rate := quarter["revenue_growth"]) is not None:
        growth = notes.rate("revenue_growth", say("Change in revenue in {period}", period=period), rate)
        values = {"rate": size(growth), "period": period}
        if rate >= 0:
            text = say("Revenue rose {rate} on the year in {period}.", **values)
        else:
            text = say("Revenue fell {rate} on the year in {period}.", **values)
        notes.unscored(REVENUE_WEIGHT * clamp(rate / FULL_GROWTH), text, growth)
    now, then = quarter["operating_margin"], before["operating_margin"] if before else None
    if before and now is not None and then is not None:
        label = say("Operating margin in {period}", period=period)
        latest = notes.level("margin", label, round(now * 100, 1), "percent")
        label = say("Operating margin in {period}", period=within_a_sentence(before["period"]))
        earlier = notes.level("earlier_margin", label, round(then * 100, 1), "percent")
        values = {"now": latest.shown, "then": earlier.shown}
        if now >= then:
            text = say("The operating margin widened to {now}, from {then} a year before.", **values)
        else:
            text = say("The operating margin narrowed to {now}, from {then} a year before.", **values)
        notes.unscored(MARGIN_WEIGHT * clamp((now - then) / FULL_MARGIN_CHANGE), text, latest, earlier)


def _of_year(subject: Subject, notes: Notes, year: Financial, years: list[Financial]) -> None:
    alike = (each for each in years if (each.fiscal_year + 1, each.basis) == (year.fiscal_year, year.basis))
    before = next((each.operating_income for each in alike), None)
    if year.operating_income is not None:
        notes.reading(year.source, year.date)
        _income(subject, notes, say("fiscal {year}", year=year.fiscal_year), year.operating_income, before)


def _income(
    subject: Subject, notes: Notes, period: str, income: Decimal | int, before: Decimal | int | None
) -> None:
    profit = notes.change("income", say("Operating income in {period}", period=period), income, subject.money)
    values = {"period": period, "amount": size(profit)}
    if income <= 0:
        text = say("In {period} it made an operating loss of {amount}.", **values)
        notes.point(-WEIGHT, text, profit, headline=True)
    elif before is not None and before <= 0:
        text = say("In {period} it returned to an operating profit, of {amount}.", **values)
        notes.point(WEIGHT, text, profit, headline=True)
    elif before:
        rate = float(income) / float(before) - 1
        label = say("Change in operating income in {period}", period=period)
        growth = notes.rate("income_growth", label, rate)
        values["rate"] = size(growth)
        if rate >= 0:
            text = say("Operating income rose {rate} on the year in {period}, to {amount}.", **values)
        else:
            text = say("Operating income fell {rate} on the year in {period}, to {amount}.", **values)
        notes.point(WEIGHT * clamp(rate / FULL_GROWTH), text, growth, profit, headline=True)
