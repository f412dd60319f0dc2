"""Yahoo's facts. yfinance is slow to load, so it is imported only once one of them is due."""

from typing import TYPE_CHECKING

from market import classification, health
from market.models import Financial, Instrument, Quarter
from market.providers.interface import Article
from market.updates import issuers

if TYPE_CHECKING:
    from market.providers.yahoo_facts import Estimates, Profile

# Each rests by itself, since these are often refused while prices still come.
FACTS, NEWS = "yahoo_facts", "yahoo_news"


def profile(stock: Instrument) -> "Profile":
    """It also gives the listing the stock's sector, industry and number of shares."""
    from market.providers import yahoo_facts

    with health.calling(FACTS):
        found = yahoo_facts.profile(stock)
    groups = classification.of_yahoo(found.sector_name, found.industry_name)
    shares = found.shares if issuers.common_share(stock) == stock else None
    issuers.describe(stock, groups, shares, overrule=True)
    return found


def statements(stock: Instrument) -> list[Financial]:
    from market.providers import yahoo_facts

    with health.calling(FACTS):
        return yahoo_facts.statements(issuers.common_share(stock))


def quarters(stock: Instrument) -> list[Quarter]:
    from market.providers import yahoo_facts

    with health.calling(FACTS):
        return yahoo_facts.quarters(stock)


def estimates(stock: Instrument) -> "Estimates":
    from market.providers import yahoo_facts

    with health.calling(FACTS):
        return yahoo_facts.estimates(stock)


def news(instrument: Instrument) -> list[Article]:
    from market.providers import yahoo_facts

    with health.calling(NEWS):
        return yahoo_facts.news(instrument.symbol)
