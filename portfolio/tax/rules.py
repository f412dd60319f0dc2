"""The one table of tax rules, by year. A year that has no line follows the line before it."""

from dataclasses import dataclass, replace
from decimal import Decimal


@dataclass(frozen=True)
class Rules:
    """Rates include local tax. Sources: 소득세법 §§14, 59-3, 102-104, 129 and 조세특례제한법 §91-18."""

    gains_rate: Decimal = Decimal("0.22")
    gains_deduction: Decimal = Decimal(2_500_000)
    dividend_rate: Decimal = Decimal("0.154")
    # Interest and dividends above this are taxed with other income.
    income_threshold: Decimal = Decimal(20_000_000)

    isa_yearly_room: Decimal = Decimal(20_000_000)
    isa_years_of_room: int = 5
    isa_least_years: int = 3
    isa_tax_free: Decimal = Decimal(2_000_000)
    isa_tax_free_low_pay: Decimal = Decimal(4_000_000)
    isa_low_pay: Decimal = Decimal(50_000_000)
    isa_rate: Decimal = Decimal("0.099")

    # Pension savings and IRP together.
    pension_yearly_room: Decimal = Decimal(18_000_000)
    pension_credit_on: Decimal = Decimal(4_000_000)
    pension_credit_on_with_irp: Decimal = Decimal(7_000_000)
    pension_credit_rate: Decimal = Decimal("0.132")
    pension_credit_rate_low_pay: Decimal = Decimal("0.165")
    pension_low_pay: Decimal = Decimal(55_000_000)
    # On what is taken out other than as a pension.
    pension_early_rate: Decimal = Decimal("0.165")
    # On a pension drawn before 70, and from 80, up to the yearly sum below.
    pension_income_rates: tuple[Decimal, Decimal] = (Decimal("0.055"), Decimal("0.033"))
    pension_income_limit: Decimal = Decimal(15_000_000)
    # A matured ISA that is moved into a pension earns a credit on this part of it, up to the sum below.
    isa_transfer_part: Decimal = Decimal("0.1")
    isa_transfer_most: Decimal = Decimal(3_000_000)
    irp_most_at_risk: float = 0.7


_BY_YEAR = {
    2020: Rules(),
    2023: replace(
        Rules(), pension_credit_on=Decimal(6_000_000), pension_credit_on_with_irp=Decimal(9_000_000)
    ),
}
# The last year whose law the table was compared with.
CHECKED_THROUGH = 2026


def for_year(year: int) -> Rules:
    return _BY_YEAR[max((first for first in _BY_YEAR if first <= year), default=min(_BY_YEAR))]
