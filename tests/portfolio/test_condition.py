from datetime import datetime

import pytest

from market import store
from portfolio.condition import Condition, market_condition


@pytest.mark.market("recorded")
@pytest.mark.parametrize(
    ("day", "name", "change", "slots"),
    [
        ("2025-12-24", "bull", 0.0673, 10),
        ("2025-11-25", "neutral", -0.0487, 7),
        ("2025-04-09", "bear", -0.0801, 5),
    ],
)
def test_the_condition_on_real_days(db, day, name, change, slots):
    condition = market_condition(store.view(datetime.fromisoformat(f"{day}T09:30:00+09:00")))
    assert (condition.name, round(condition.change, 4), condition.slots) == (name, change, slots)


def test_five_percent_is_already_a_bull_or_a_bear():
    names = [Condition(change, 20).name for change in (0.05, 0.0499, -0.0499, -0.05)]
    assert names == ["bull", "neutral", "neutral", "bear"]


@pytest.mark.market("empty")
def test_without_kospi_the_condition_is_unknown_not_neutral(api):
    assert api.read("portfolio")["market_condition"] is None
    assert "알 수 없어요" in api.run("strategies")["final_response"]["text"]
