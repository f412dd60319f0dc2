from decimal import Decimal

import pytest

from portfolio import ledger
from portfolio.history import value_history
from tests.support import pages
from tests.support.holdings import CHIP_HEAVY, hold, now
from tests.support.investors import give
from tests.support.trades import HYNIX, move_clock, trade


def test_each_point_is_what_the_portfolio_was_worth_at_that_close(account):
    trade(account, "BUY", 300)
    seen = {}
    for day in ("2025-12-24", "2025-12-26", "2025-12-29"):
        move_clock(f"{day} 15:30")
        seen[day] = float(now(account)[0].total_value)
    move_clock("2025-12-30 10:00")
    trade(account, "SELL", 100)

    history = value_history(account, now(account)[1])

    assert dict(zip(map(str, history.dates), history.values, strict=True)) == pytest.approx(
        seen | {"2025-12-30": float(now(account)[0].total_value)}
    )
    assert history.growth[-1] == pytest.approx(history.values[-1] / 100_000_000)
    assert history.in_kospi[-1] == pytest.approx(100_000_000 * history.kospi[-1] / history.kospi[0])


def test_money_and_shares_brought_in_are_no_gain(account):
    move_clock("2025-12-29 10:00")
    ledger.deposit(account, Decimal(50_000_000), "bonus")
    give(account, HYNIX, 10, price=1)

    history = value_history(account, now(account)[1])

    assert history.values[-1] > 150_000_000 and history.growth == pytest.approx(1)


def test_the_page_shows_the_history_the_limits_and_the_risk(user, account):
    client = pages.signed_in(user)
    assert "아직 보유 종목이 없어요" in pages.text(client.get("/portfolio"))
    hold(account, {**CHIP_HEAVY, "NVDA": 3})
    move_clock("2025-12-29 16:00")

    page = client.get("/portfolio")

    assert pages.tree(page).xpath("//*[@data-figure]")
    assert all(
        words in pages.text(page) for words in ("최대 보유 종목 수", "환율 ", "연 변동성", "2025년 4월")
    )
