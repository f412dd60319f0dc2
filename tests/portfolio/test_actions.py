from datetime import date, datetime
from decimal import Decimal

import numpy as np
import pandas as pd
import pytest

from market import clock, listing, series
from market.bars import Bars
from market.models import CorporateAction
from portfolio import actions, audit, ledger, portfolios
from portfolio.history import value_history
from tests.support.holdings import now
from tests.support.investors import give
from tests.support.trades import SAMSUNG

pytestmark = pytest.mark.market("empty")

EX_DATE = date(2025, 12, 29)


def at(moment):
    return datetime.fromisoformat(f"{moment}+09:00")


def announce(kind, value):
    """A flat market, in which Samsung stands at 60,000 until the action."""
    listing.install_builtin()
    days, ratio = pd.bdate_range("2025-12-01", "2026-01-09"), value if kind == "split" else 1
    series.save("^KS11", Bars.of(days, *[np.full(len(days), 4000)] * 5), "test")
    adjusted = Bars.of(days, *[np.full(len(days), 60_000 / ratio)] * 5)
    series.save(SAMSUNG, adjusted, "test", splits=[(EX_DATE, ratio)])
    CorporateAction.objects.create(
        symbol=SAMSUNG,
        date=EX_DATE,
        kind=kind,
        value=Decimal(str(value)),
        known_at=at(f"{EX_DATE} 09:00"),
        source="test",
    )


def pass_the_date():
    clock.set_to(at("2026-01-06 10:00"))
    actions.apply_due()
    actions.apply_due()


@pytest.mark.parametrize(("ratio", "shares"), [(5, 35), (1.5, 10), (0.25, 1)])
def test_a_split_is_no_loss_then_or_in_the_history(account, ratio, shares):
    announce("split", ratio)
    give(account, SAMSUNG, 7)
    actions.apply_due()
    before = now(account)[0]
    assert before.holding(SAMSUNG).quantity == 7

    pass_the_date()

    after, view = now(account)
    assert (after.holding(SAMSUNG).quantity, after.total_value) == (shares, before.total_value)
    assert value_history(account, view).values == pytest.approx(float(before.total_value))
    assert not list(audit.differences(account))


def test_a_dividend_is_paid_once_on_the_shares_held_before_its_date(account):
    announce("dividend", 1000)
    give(account, SAMSUNG, 10)
    clock.set_to(at("2025-12-30 10:00"))
    give(account, SAMSUNG, 90)

    pass_the_date()

    after = now(account)[0]
    assert (after.cash, after.realised) == (100_000_000 + 8_460, 8_460)


def test_a_balance_stated_after_a_split_is_not_split_again(user):
    announce("split", 5)
    tracked = portfolios.open_portfolio(user, "At my broker", "tracked")
    give(tracked, SAMSUNG, 7)
    clock.set_to(at("2025-12-30 10:00"))
    ledger.book(tracked, [ledger.Posting("transfer_out", "restated", SAMSUNG, Decimal(7))])
    give(tracked, SAMSUNG, 35)

    pass_the_date()

    assert tracked.positions.get().quantity == 35
