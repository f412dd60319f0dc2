"""A company's results by year and quarter: growth, margins, debt, estimates, and what it does."""

import re
from datetime import UTC, datetime, time, timedelta
from typing import Literal

from django.utils.translation import gettext as _
from pydantic import Field

from foundation.words import percent, say
from market import businesses, instruments, news, sectors
from market.models import Instrument
from market.prices import exact
from market.store import MarketView
from market.updates.issuers import common_share
from queries import cells
from queries.arguments import Arguments, Symbols
from queries.context import Context
from queries.markets import statements, story_rows
from queries.measures import CATALOGUE
from queries.measures import rows as measured
from queries.registry import register
from queries.results import Column, Next, Result, Row, Table, cite

Focus = Literal["results", "revenue", "profit", "margin", "growth", "debt", "estimates", "business"]

SHOWN: dict[str, list[str]] = {
    "results": ["revenue", "operating_income", "operating_margin"],
    "revenue": ["revenue", "revenue_growth"],
    "profit": ["operating_income", "profit_growth", "net_income"],
    "margin": ["operating_margin", "net_margin"],
    "growth": ["revenue", "revenue_growth", "profit_growth"],
    "debt": ["debt_ratio"],
    "estimates": ["revenue", "eps", "expected_eps"],
    "business": ["revenue", "operating_income", "operating_margin"],
}
MOST_COMPANIES, YEARS, QUARTERS = 5, 5, 8
HEADLINES_WITHIN = timedelta(days=30)
# A quarter that ended this long ago has been followed by another, which the press may have reported.
OVERTAKEN_AFTER = timedelta(days=92)
_OF_ESTIMATES = re.compile(
    r"컨센|(?:예상|전망|추정|기대)치|시장\s?(?:예상|전망|기대)|전망|"
    r"estimate|forecast|expectation",
    re.I,
)


class FinancialsArguments(Arguments):
    symbols: Symbols = Field(min_length=1, max_length=MOST_COMPANIES)
    by: Literal["year", "quarter"] | None = Field(None, description="Left out: both")
    focus: Focus = "results"
    count: int | None = Field(None, ge=1, le=40, description="How many years or quarters")
    year: int | None = Field(None, ge=1990, le=2100, description="Only this year")
    quarter: int | None = Field(
        None, ge=1, le=4, description="Only this calendar quarter, of `year` or the latest"
    )


@register("financials")
def financials(arguments: FinancialsArguments, context: Context) -> Result:
    """Revenue, profit, growth and margins by year and quarter; debt; analysts' estimates and whether they
    were beaten; what a company does. Each row has a `group`: year, quarter or news."""
    listed = list(instruments.get_many(arguments.symbols).values())
    companies = {
        each.symbol: each for each in map(common_share, listed) if each.type == Instrument.Type.STOCK
    }
    view = context.fetch(companies, ["financials", "quarters", "estimates", "company", "headlines"])
    years, quarters = view.statements(companies), view.quarters(companies)
    result = Result(_("Financial results"), "", "", columns=_columns(), next=_next(list(companies.values())))
    result.gaps = [
        say("{name} is not a company, so it has no results.", name=each.label)
        for each in listed
        if each.type != Instrument.Type.STOCK
    ]
    told = []
    for symbol, company in companies.items():
        by_quarter = statements.quarter_rows(company, quarters.get(symbol, []))
        by_year = statements.year_rows(company, years.get(symbol, []), quarters.get(symbol, []))
        chosen = _chosen(arguments, by_year, by_quarter, len(companies))
        if not any(chosen.values()) and (by_year or by_quarter):
            told.append(
                say(
                    "I do not have those results of {name}. These are the latest that I have.",
                    name=company.label,
                )
            )
            result.gaps.append(told[-1])
            chosen = {"quarter": by_quarter[-4:], "year": by_year[-YEARS:]}
        result.rows += [row for rows in chosen.values() for row in rows]
        told.append(" ".join(filter(None, _sentences(result, view, company, arguments, chosen))))
        is_overtaken = bool(by_quarter) and context.today - by_quarter[-1]["period_end"] > OVERTAKEN_AFTER
        asks_the_latest = (
            arguments.focus in ("results", "profit", "revenue")
            and (arguments.year or 9999) >= context.today.year - 1
        )
        if arguments.focus == "estimates" or (asks_the_latest and (is_overtaken or not by_quarter)):
            told.append(_headlines(result, view, company, arguments.focus, by_quarter))
    result.sentence = "\n".join(filter(None, told)) or result.gaps[0]
    _lay_out(result, SHOWN[arguments.focus], several=len(companies) > 1)
    periods = dict.fromkeys(
        row["period"] for row in result.rows if row["group"] == ("quarter" if arguments.quarter else "year")
    )
    when = ", ".join(periods) if arguments.year or arguments.quarter else ""
    result.understood = " · ".join(
        filter(None, [measured.names([each.label for each in listed]), _("Financial results"), when])
    )
    result.sources += cite(
        _("Financial statements"), (row["source"] for row in result.rows if row["group"] != "news")
    )
    return result


def _chosen(
    arguments: FinancialsArguments, years: list[Row], quarters: list[Row], companies: int
) -> dict[str, list[Row]]:
    def calendar_day(row: Row) -> tuple[int, int]:
        day = row["period_end"] - timedelta(days=45)
        return day.year, (day.month + 2) // 3

    if arguments.year:
        years = [row for row in years if (row.get("fiscal_year") or row["period_end"].year) == arguments.year]
        quarters = [row for row in quarters if calendar_day(row)[0] == arguments.year]
    if arguments.quarter:
        return {
            "quarter": [row for row in quarters if calendar_day(row)[1] == arguments.quarter][-1:],
            "year": [],
        }
    by = (
        "year"
        if arguments.focus in ("debt", "business")
        else "quarter"
        if arguments.focus == "estimates"
        else arguments.by
    )
    usual = (YEARS, QUARTERS if by else 5) if companies == 1 else (3, 2)
    years, quarters = years[-(arguments.count or usual[0]) :], quarters[-(arguments.count or usual[1]) :]
    if by == "year" and years:
        return {"quarter": [], "year": years}
    return {"quarter": quarters, "year": [] if by == "quarter" and quarters else years}


def _columns() -> dict[str, Column]:
    keys = (
        *statements.AMOUNTS,
        "revenue_growth",
        "profit_growth",
        "operating_margin",
        "net_margin",
        "debt_ratio",
    )
    return {key: CATALOGUE[key].column() for key in keys} | {
        "eps": Column("EPS", "money"),
        "expected_eps": Column(_("Expected EPS"), "money"),
        "adjusted_eps": Column(_("EPS on the estimate's basis"), "money"),
        "yearly_growth": Column(_("Revenue growth a year"), "percent", signed=True),
        "target": Column(_("Analysts' mean target"), "money"),
        "next_revenue": Column(_("Revenue expected next quarter"), "amount"),
        "next_eps": Column(_("EPS expected next quarter"), "money"),
        **story_rows.columns(),
    }


def _lay_out(result: Result, keys: list[str], several: bool) -> None:
    for group, title in (("quarter", _("By quarter")), ("year", _("By year"))):
        rows = [row for row in result.rows if row["group"] == group]
        known = [key for key in keys if any(row.get(key) is not None for row in rows)]
        result.blocks.append(
            Table(
                known if len(known) == len(keys) else list(dict.fromkeys([*known, "net_income"])),
                title,
                group,
            )
        )
        for row in rows if several else ():
            row |= {"name": row["subject"], "note": row["period"]}
    result.blocks.append(story_rows.block(_("Results in the news"), with_subject=several))
    if any(row.get("revenue_growth") is not None for row in result.rows):
        result.notes.append(
            _("Growth is against the same period a year before. Quarters are numbered by the calendar.")
        )


def _sentences(
    result: Result,
    view: MarketView,
    company: Instrument,
    arguments: FinancialsArguments,
    chosen: dict[str, list[Row]],
) -> list[str]:
    focus, years, quarters = arguments.focus, chosen["year"], chosen["quarter"]
    opening = [_business(result, view, company)] if focus == "business" else []
    opening += _estimates(result, view, company, quarters) if focus == "estimates" else []
    if not (years or quarters):
        result.gaps.append(say("I have no financial statements of {name}.", name=company.label))
        return [*opening, result.gaps[-1]]
    latest = (years if arguments.year and years else quarters or years)[-1]

    def shown(key: str, row: Row = latest) -> str:
        return cells.show(row.get(key), result.columns[key], row)

    values = {"name": company.label, "period": latest["period"]}
    if focus == "debt" and latest.get("debt_ratio") is None:
        result.gaps.append(say("I have no balance sheet of {name}, so I cannot tell its debt.", **values))
        return result.gaps[-1:]
    if focus == "debt":
        return [
            say(
                "{name}'s liabilities were {ratio} of its equity in {period}.",
                ratio=shown("debt_ratio"),
                **values,
            )
        ]
    if focus == "margin" and latest["operating_margin"] is not None:
        earlier = next(row for row in [*(quarters or years), latest] if row["operating_margin"] is not None)
        text = say(
            "{name}'s operating margin was {margin} in {period}.", margin=shown("operating_margin"), **values
        )
        then = say(
            "In {period} it was {margin}.",
            period=earlier["period"],
            margin=shown("operating_margin", earlier),
        )
        return [text, then if earlier is not latest else ""]
    told = [_results(latest, result.columns)]
    if focus in ("growth", "revenue"):
        told.insert(0 if focus == "growth" or arguments.by == "year" else 1, _growth(result, years))
    return [*opening, *told]


def _results(row: Row, columns: dict[str, Column]) -> str:
    parts = []
    for key, growth in (
        ("revenue", "revenue_growth"),
        ("operating_income", "profit_growth"),
        ("net_income", ""),
    ):
        if row[key] is not None:
            figure = f"{columns[key].label.lower()} {cells.show(row[key], columns[key], row)}"
            change = (
                say("{rate} on the year", rate=percent(row[growth], signed=True))
                if row.get(growth) is not None
                else ""
            )
            parts.append(cells.aside(figure, change) if change else figure)
    text = say(
        "{name}, {period}: {figures}.", name=row["subject"], period=row["period"], figures=", ".join(parts)
    )
    if row["was_a_loss"] and (row["operating_income"] or 0) > 0:
        return f"{text} {_('A year before, it made an operating loss.')}"
    return text if parts else ""


def _growth(result: Result, years: list[Row]) -> str:
    known = [(place, row) for place, row in enumerate(years) if (row["revenue"] or 0) > 0]
    if len(known) < 2:
        return ""
    (start, first), (end, last) = known[0], known[-1]
    span = last["fiscal_year"] - first["fiscal_year"] if "fiscal_year" in last else end - start
    rate = last["yearly_growth"] = float(last["revenue"] / first["revenue"]) ** (1 / span) - 1
    last["yearly_growth_as_of"] = f"{first['period']} ~ {last['period']}"
    amounts = [cells.show(row["revenue"], result.columns["revenue"], row) for row in (first, last)]
    return say(
        "{name}'s revenue went from {before} in {start} to {after} in {end}: {rate} a year.",
        name=last["subject"],
        before=amounts[0],
        start=statements.within_a_sentence(first["period"]),
        after=amounts[1],
        end=statements.within_a_sentence(last["period"]),
        rate=percent(rate, signed=True),
    )


def _business(result: Result, view: MarketView, company: Instrument) -> str:
    described = businesses.describe(view, company)
    group = (
        sectors.industry_label(company.industry) if company.industry else sectors.sector_label(company.sector)
    )
    text = (
        say("{name} is listed under {industry}.", name=company.label, industry=group)
        if company.sector
        else ""
    )
    if not described:
        result.gaps.append(say("I have no description of {name}'s business.", name=company.label))
        return text
    if described.source:
        result.sources += cite(_("Company profile"), [described.source])
    else:
        result.notes.append(described.origin)
    return f"{text} {described.text}".strip()


def _estimates(result: Result, view: MarketView, company: Instrument, quarters: list[Row]) -> list[str]:
    told, about = [], cells.about(company)
    if quarters and None not in (quarters[-1]["expected_eps"], quarters[-1]["adjusted_eps"]):
        last = quarters[-1]
        values = {"name": company.label, "period": last["period"]} | {
            key: cells.price(last[f"{key}_eps"], about) for key in ("expected", "adjusted")
        }
        if last["adjusted_eps"] > last["expected_eps"]:
            told.append(
                say("{name} beat estimates in {period}: EPS of {adjusted} against {expected}.", **values)
            )
        elif last["adjusted_eps"] < last["expected_eps"]:
            told.append(
                say("{name} missed estimates in {period}: EPS of {adjusted} against {expected}.", **values)
            )
        else:
            told.append(say("{name} met estimates in {period}, with EPS of {adjusted}.", **values))
    if consensus := view.consensus(company.symbol):
        figures = {"next_revenue": consensus.revenue, "next_eps": consensus.eps, "target": consensus.target}
        known = {key: exact(value) for key, value in figures.items() if value is not None}
        row = (
            about
            | known
            | {"group": "consensus", "period": consensus.date.isoformat(), "source": consensus.source}
        )
        result.rows.append(row)
        listed = ", ".join(
            f"{result.columns[key].label} {cells.show(value, result.columns[key], about)}"
            for key, value in known.items()
        )
        told.append(say("The consensus of {day}: {figures}.", day=consensus.date.isoformat(), figures=listed))
    if not told:
        result.gaps.append(say("I have no analysts' estimates for {name}.", name=company.label))
    return told or result.gaps[-1:]


def _headlines(result: Result, view: MarketView, company: Instrument, focus: str, quarters: list[Row]) -> str:
    """The press has results weeks before the statements do."""
    since = view.at - HEADLINES_WITHIN
    if quarters and (released := quarters[-1]["released"]):
        since = max(since, datetime.combine(released, time(), UTC))
    found = news.about(view, [company.symbol], since)[company.symbol]
    found = [story for story in found if story.kind == "earnings"]
    if focus == "estimates":
        found = [story for story in found if _OF_ESTIMATES.search(story.title)]
    rows = [story_rows.row(story, company.label) for story in found[:3]]
    result.rows += rows
    result.sources += story_rows.sources(rows)
    if not rows:
        return ""
    return say(
        "From the news of {day}: “{title}”",
        day=cells.show(rows[0]["published"], Column("", "date")),
        title=rows[0]["name"],
    )


def _next(companies: list[Instrument]) -> list[Next]:
    if not companies:
        return [Next(_("How is the market?"), "market")]
    symbols = [each.symbol for each in companies]
    return [
        Next(_("When is the next report?"), "calendar", {"symbols": symbols, "kinds": ["earnings"]}),
        Next(_("Is it expensive for those results?"), "history", {"symbols": symbols, "measure": "per"}),
        Next(
            _("How fast is it growing?"), "financials", {"symbols": symbols, "focus": "growth", "by": "year"}
        ),
    ]
