"""What the company does, and its results over five years and eight quarters. For a fund, its record."""

from dataclasses import replace

from django.utils.translation import gettext as _

from agents.research.findings import Subject
from agents.research.sections.section import Section, ask, stored
from foundation.words import percent, say
from market import businesses, sectors
from market.models import Instrument
from queries import measures
from queries.markets.statements import within_a_sentence
from queries.measures import rows as measured
from queries.measures.stocks import VALUATION_GOES_OLD
from queries.periods import short_day
from queries.results import Figures, Stored

YEARS, QUARTERS = 5, 8
OF_A_COMPANY = ["market_cap", "revenue", "operating_margin", "dividend_yield"]
OF_A_FUND = ["return_1y", "volatility", "max_drawdown", "dividend_yield"]


def business(subject: Subject) -> Section:
    company, is_fund = subject.company, subject.instrument.type != Instrument.Type.STOCK
    section = Section(_("What the fund is") if is_fund else _("What the company does"))
    if described := businesses.describe(subject.view, company):
        section.paragraphs.append(described.text)
        section.notes.append(described.origin)
    else:
        section.gaps.append(say("I have no description of {name}'s business.", name=company.label))
    if company.sector and not described:
        group = (
            sectors.industry_label(company.industry)
            if company.industry
            else sectors.sector_label(company.sector)
        )
        section.paragraphs.append(
            say("{name} is listed under {industry}.", name=company.label, industry=group)
        )
    if is_fund:
        section.gaps.append(
            _("A fund has no results or valuation of its own, and I do not have its holdings or fees.")
        )
    section.results.append(_figures(subject, OF_A_FUND if is_fund else OF_A_COMPANY))
    return section


def results(subject: Subject) -> Section:
    symbols = [subject.symbol]
    years = ask(subject, "financials", symbols=symbols, by="year", focus="growth", count=YEARS)
    quarters = ask(subject, "financials", symbols=symbols, by="quarter", count=QUARTERS)
    # The query falls back on the other kind of period, and its sentence goes on to quote the news.
    latest = quarters["sentence"].partition("\n")[0]
    trend = _trend(years)
    by_year = [row for row in years["rows"] if row["group"] == "year"]
    by_quarter = [row for row in quarters["rows"] if row["group"] == "quarter"]
    keys = ["revenue", "operating_income", "operating_margin"]
    if not any(row["operating_income"] for row in (*by_year, *by_quarter)):
        keys = ["revenue", "net_income", "net_margin"]
    tables = [block | {"keys": keys} for block in quarters["blocks"] if block["kind"] == "table"]
    section = Section(_("Financial results"), [text for text in (latest, trend) if text])
    section.results.append(quarters | {"rows": [*by_quarter[::-1], *by_year[::-1]], "blocks": tables})
    if 0 < len(by_year) + len(by_quarter) < YEARS + QUARTERS:
        counts = {"years": len(by_year), "quarters": len(by_quarter)}
        section.gaps.append(
            say("On record: {years} of five years, and {quarters} of eight quarters.", **counts)
        )
    return section


def _trend(years: Stored) -> str:
    known = [row for row in years["rows"] if row["group"] == "year" and row["revenue"]]
    if not known or "yearly_growth" not in known[-1]:
        return ""
    rate = known[-1]["yearly_growth"]
    start, end = (within_a_sentence(row["period"]) for row in (known[0], known[-1]))
    values = {"start": start, "end": end, "rate": percent(abs(rate))}
    if rate >= 0:
        return say("From {start} to {end}, revenue grew by {rate} a year.", **values)
    return say("From {start} to {end}, revenue shrank by {rate} a year.", **values)


def _figures(subject: Subject, keys: list[str]) -> Stored:
    """A market value from an old valuation is left out, since it would pass for that day's."""
    today = subject.view.at.date()
    found = measures.read(subject.view, [subject.symbol], keys)[subject.symbol]
    recent = {
        key: each
        for key, each in found.items()
        if each
        and (measures.CATALOGUE[key].parts[0] != "valuation" or today - each.day <= VALUATION_GOES_OLD)
    }
    readings: measures.Readings = {subject.symbol: {**recent}}
    columns = measured.columns(recent, None, today)
    if revenue := recent.get("revenue"):
        label = say("Revenue, year to {day}", day=short_day(revenue.day, with_year=True))
        columns["revenue"] = replace(columns["revenue"], label=label)
    return stored(
        subject,
        totals=measured.rows(readings)[0],
        columns=columns,
        blocks=[Figures(list(recent))],
        notes=measured.notes(readings)
        + [_("Volatility and the largest fall are over a year.")] * (keys is OF_A_FUND),
        sources=measured.sources(readings),
    )
