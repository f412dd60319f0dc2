"""The days on which a card says that its standing order would have fired."""

import pytest

from tests.support.trades import SAMSUNG, move_clock
from tests.watches.scenes import record

DIP, LEVEL, RISE = (100_000, 88_000, 100_000), (100_000,) * 3, (100_000, 100_000, 108_000)


@pytest.mark.parametrize(
    ("terms", "days"),
    [
        ({"below": "90000"}, ["2025-12-26", "2025-12-30"]),
        ({"above": "105000"}, ["2025-12-29"]),
        ({"below": "80000"}, []),
    ],
)
def test_a_price_counts_the_finished_days_that_reached_it(api, terms, days):
    record(SAMSUNG, DIP, RISE, DIP, LEVEL, DIP)
    move_clock("2026-01-02 10:00")

    run = api.run("standing-orders", symbol=SAMSUNG, action="buy", quantity=1, **terms)

    past = api.read(f"approvals/{run['approval_id']}")["advice"]["past_year"]
    assert [past["days"][place] for place in past["fired"]] == days
