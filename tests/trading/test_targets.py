from decimal import Decimal

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from market import rules
from market.models import Instrument
from trading.targets import exits

STOCK = Instrument(symbol="005930.KS", type="stock", market="KOSPI", currency="KRW")
US_STOCK = Instrument(symbol="NVDA", type="stock", market="US", currency="USD")


@pytest.mark.parametrize(
    ("period", "score", "expected"),
    [
        ("short", None, (105_000, 97_000)),
        ("medium", 7, (110_000, 95_000)),
        ("long", 5, (120_000, 93_000)),
        ("medium", 8, (112_000, 95_000)),
    ],
)
def test_each_period_has_its_returns(period, score, expected):
    assert exits(STOCK, Decimal(100_000), period, score) == expected


@settings(derandomize=True, deadline=None)
@given(
    st.tuples(st.just(STOCK), st.integers(5, 3_000_000).map(Decimal))
    | st.tuples(st.just(US_STOCK), st.decimals("0.05", "9000", places=4)),
    st.sampled_from(["short", "medium", "long"]),
    st.integers(1, 10),
)
def test_both_lie_on_ticks_and_the_reward_is_worth_the_risk(quoted, period, score):
    instrument, price = quoted
    target, stop = exits(instrument, price, period, score)
    assert target % rules.tick(instrument, target) == stop % rules.tick(instrument, stop) == 0
    assert 0 < stop < price
    assert (target - price) / (price - stop) >= Decimal("1.5")
