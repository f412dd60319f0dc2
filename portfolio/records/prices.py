"""Whether a price can have traded on a day."""

import math
from datetime import date
from decimal import Decimal

import numpy as np

from foundation.words import money, say
from market.errors import NoData
from market.models import CorporateAction, Instrument
from market.store import MarketView

# Trading outside the regular session is not in a day's bar, and old bars are rounded by their adjustment.
SLACK = 0.03
# A day that is not over can still go as far as Korea's daily limit.
SLACK_OF_AN_OPEN_DAY = 0.3


def doubt(instrument: Instrument, day: date, price: Decimal, view: MarketView) -> str:
    """A sentence if the price is outside that day's range. With no prices for the day, none."""
    try:
        bars = view.bars(instrument.symbol, running=True)
    except NoData:
        return ""
    # Korean brokers date a US trade by the morning in Seoul, which is New York's day before.
    first = np.datetime64(day) - (instrument.exchange == "US")
    near, slack = bars[(bars.dates >= first) & (bars.dates <= np.datetime64(day))], SLACK
    is_over = view.prices([instrument.symbol])[instrument.symbol].finished.dates[-1:] >= np.datetime64(day)
    if not is_over.any() and (day - bars.last_day).days <= 5:
        near, slack = near or bars[-1:], SLACK_OF_AN_OPEN_DAY
    if not near:
        return ""
    later = [each for each in view.actions([instrument.symbol], day) if each.date > day]
    # The bars are adjusted for the splits since.
    ratio = math.prod(float(each.value) for each in later if each.kind == CorporateAction.Kind.SPLIT)
    low, high = np.fmin(near.low, near.close).min() * ratio, np.fmax(near.high, near.close).max() * ratio
    if low * (1 - slack) <= price <= high * (1 + slack):
        return ""
    return say(
        "{name} traded between {low} and {high} around {day}, so {price} may be a mistake.",
        name=instrument.label,
        low=money(Decimal(low), instrument.currency),
        high=money(Decimal(high), instrument.currency),
        day=day,
        price=money(price, instrument.currency),
    )
