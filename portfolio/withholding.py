"""The tax that is kept back from a dividend when it is paid."""

from decimal import Decimal

from market.models import Instrument
from portfolio.models import AccountType, Portfolio
from portfolio.tax import rules

# Korea withholds 14% and a local 1.4%; the United States 15%, under the tax treaty.
RATES = {"KRW": rules.for_year(rules.CHECKED_THROUGH).dividend_rate, "USD": Decimal("0.15")}


def rate(account: Portfolio | None, instrument: Instrument) -> Decimal:
    """An ISA or a pension is taxed when money leaves it, so Korea keeps nothing back there."""
    sheltered = account is not None and account.account_type != AccountType.GENERAL
    return Decimal(0) if sheltered and instrument.currency == "KRW" else RATES[instrument.currency]
