from datetime import datetime

import pytest

from foundation.words import short_won
from market import clock, instruments
from portfolio import portfolios
from portfolio.watchlist import lists
from tests.support import household_by_hand as by_hand
from tests.support import pages
from tests.support.investors import give
from tests.support.trades import move_clock
from watches import alerts, unusual_moves

pytestmark = pytest.mark.market("recorded")


def holding(user, at, shares):
    clock.set_to(datetime.fromisoformat(f"{at}+09:00"))
    account = portfolios.open_portfolio(user, "실계좌", "tracked")
    for symbol, count in shares.items():
        give(account, symbol, count)


def told(user):
    kinds = (unusual_moves.OWN, unusual_moves.MARKET)
    return [alert.data for alert in alerts.of(user).filter(data__kind__in=kinds).order_by("pk")]


def test_a_stock_that_moves_unusually_is_told_once_with_its_cost_and_headline(user, other_user, api):
    holding(user, "2026-01-20T18:00", {"196170.KQ": 10, "105560.KS": 10})
    lists.add(other_user, instruments.get("005380.KS"))
    move_clock("2026-01-21 16:00")
    unusual_moves.check()
    move_clock("2026-01-21 20:00")

    [notice] = told(user)
    before, after = (by_hand.close("196170.KQ", day) for day in ("2026-01-20", "2026-01-21"))
    assert notice["change"] == pytest.approx(after / before - 1) and notice["change"] < -0.2
    assert f"{short_won(10 * (before - after))} 손실" in notice["text"]
    # Its only story by then is of the day before, and of something else.
    assert "뉴스" not in notice["text"]
    assert api.read("alerts")["results"][0]["symbol"] == "196170.KQ"
    [watched] = told(other_user)
    move, _, headline = watched["text"].partition("뉴스")
    assert "14.6% 올랐어요" in move and "수익" not in move and "현대차" in headline


def test_a_market_wide_fall_is_one_notice_even_when_the_clock_jumps_past_it(user):
    stocks = ["005930.KS", "000660.KS", "005380.KS", "035720.KS", "105560.KS", "005490.KS"]
    holding(user, "2025-04-04T18:00", dict.fromkeys(stocks, 10))
    move_clock("2025-04-09 08:00")
    unusual_moves.check(datetime.fromisoformat("2025-04-04T18:00+09:00"))

    [notice] = [each for each in told(user) if each["day"] == "2025-04-07"]
    lost = sum(
        10 * (by_hand.close(each, "2025-04-04") - by_hand.close(each, "2025-04-07")) for each in stocks
    )
    assert notice["symbol"] == "^KS11" and "5.6%" in notice["text"]
    assert f"국내 보유 종목만 보면 {short_won(lost)}" in notice["text"]


def test_a_move_that_sets_off_a_price_alert_is_not_told_a_second_time(user, api):
    holding(user, "2026-01-20T18:00", {"196170.KQ": 10})
    api.post("/api/v1/watches", {"symbol": "196170.KQ", "below": 420_000})
    move_clock("2026-01-21 16:00")
    assert [alert["kind"] for alert in api.read("alerts")["results"] if alert["symbol"]] == ["price"]


def test_the_threshold_is_a_setting(user, other_user, api):
    for investor in (user, other_user):
        holding(investor, "2026-01-20T18:00", {"196170.KQ": 10})
    client = pages.signed_in(user)
    pages.press(client, client.get("/settings/notifications"), "기준 저장", unusual_move=0)
    assert api.read("profile")["unusual_move"] == 0
    assert api.patch("/api/v1/profile", {"unusual_move": 7}).status_code == 400
    move_clock("2026-01-21 16:00")
    assert not told(user) and told(other_user)

    move = unusual_moves.Move(instruments.get("005930.KS"), clock.now().date(), -0.05, usual=0.02)
    assert [move.is_unusual(multiple) for multiple in (2, 3)] == [True, False]
    assert not move.is_unusual(2, beyond=-0.03)
