"""A company's years and quarters as rows, each with its growth and margins."""

from collections.abc import Sequence
from datetime import date, timedelta
from decimal import Decimal

from foundation.words import in_korean, say
from market.models import Financial, Instrument, Quarter
from queries import cells
from queries.measures.of_statements import sums
from queries.results import Row

AMOUNTS = ("revenue", "operating_income", "net_income")
# The same quarter of the year before ends within this of a year earlier.
DRIFT = timedelta(days=20)


def quarter_rows(company: Instrument, quarters: Sequence[Quarter]) -> list[Row]:
    rows = []
    for quarter in quarters:
        a_year_before = quarter.period_end - timedelta(days=365)
        alike = (each for each in quarters if abs(each.period_end - a_year_before) <= DRIFT)
        before = next((each for each in alike if each.basis == quarter.basis), None)
        per_share = {name: getattr(quarter, name) for name in ("eps", "expected_eps", "adjusted_eps")}
        rows.append(
            _row(
                company,
                "quarter",
                quarter_label(quarter.period_end),
                vars(quarter),
                vars(before) if before else {},
            )
            | {"period_end": quarter.period_end, "released": quarter.released, "source": quarter.source}
            | {name: None if value is None else Decimal(str(value)) for name, value in per_share.items()}
        )
    return rows


def year_rows(company: Instrument, years: Sequence[Financial], quarters: Sequence[Quarter]) -> list[Row]:
    """Fiscal years. Without any, each four quarters back from the latest."""
    rows = []
    for year in years:
        alike = (
            each for each in years if (each.fiscal_year + 1, each.basis) == (year.fiscal_year, year.basis)
        )
        label, before = say("FY{year}", year=year.fiscal_year), next(map(vars, alike), {})
        solvent = year.liabilities is not None and year.equity and year.equity > 0
        debt = (year.liabilities or 0) / (year.equity or 1) if solvent else None
        extra = {"fiscal_year": year.fiscal_year, "debt_ratio": debt, "source": year.source}
        rows.append(_row(company, "year", label, vars(year), before) | extra)
    return rows or _from_quarters(company, quarters)


def quarter_label(end: date) -> str:
    """A calendar quarter by its number. Any other by its last month, as companies' numbering varies."""
    month = (end - timedelta(days=10)).replace(day=1)
    if month.month % 3 == 0:
        return say("Q{quarter} {year}", quarter=month.month // 3, year=month.year)
    return say("The quarter to {month}", month=_month(month))


def within_a_sentence(period: str) -> str:
    return f"the {period.removeprefix('The ')}" if period.startswith("The ") else period


def _from_quarters(company: Instrument, quarters: Sequence[Quarter]) -> list[Row]:
    def summed(end: int) -> Row:
        found = {name: sums(quarters[max(end - 4, 0) : max(end, 0)], [name]) for name in AMOUNTS}
        return {name: each[0] for name, each in found.items() if each}

    return [
        _row(
            company,
            "year",
            say("The year to {month}", month=_month(last.period_end)),
            summed(end),
            summed(end - 4),
        )
        | {"period_end": last.period_end, "source": last.source}
        for end in range(len(quarters) % 4 + 4, len(quarters) + 1, 4)
        if summed(end) and (last := quarters[end - 1])
    ]


def _month(day: date) -> str:
    return f"{day.year}년 {day.month}월" if in_korean() else f"{day:%b %Y}"


def _row(company: Instrument, group: str, label: str, now: Row, before: Row) -> Row:
    def growth(name: str) -> float | None:
        """Growth from a loss, or into one, means nothing."""
        return now[name] / before[name] - 1 if min(now.get(name) or 0, before.get(name) or 0) > 0 else None

    def margin(name: str) -> float | None:
        return (
            now[name] / now["revenue"]
            if now.get(name) is not None and (now.get("revenue") or 0) > 0
            else None
        )

    return cells.about(company) | {
        "group": group,
        "subject": company.label,
        "name": label,
        "period": label,
        "url": "",
        **{name: None if now.get(name) is None else Decimal(now[name]) for name in AMOUNTS},
        "revenue_growth": growth("revenue"),
        "profit_growth": growth("operating_income"),
        "operating_margin": margin("operating_income"),
        "net_margin": margin("net_income"),
        "was_a_loss": (before.get("operating_income") or 0) < 0,
    }
