from datetime import datetime, timedelta

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.utils import timezone

from benchmarks.harness import household
from foundation.words import won
from market import clock
from portfolio import portfolios
from queries import registry
from tests.support import pages
from tests.support.investors import give
from watches import alerts


@pytest.mark.market("recorded")
def test_home_and_portfolio_open_on_all_real_accounts_with_paper_apart(user, account, other_user):
    clock.set_to(datetime.fromisoformat("2026-01-21T18:00+09:00"))
    _general, isa, _pension = household.furnish(user)
    give(account, "035420.KS", 10)
    portfolios.activate(account)
    client = pages.signed_in(user)
    held, today = (
        registry.run(*asked) for asked in (("holdings", user), ("performance", user, {"period": "today"}))
    )

    home = client.get("/")
    worth, movers = (pages.tree(home).get_element_by_id(name) for name in ("worth", "holdings"))
    assert won(held["totals"]["total_value"]) in worth.text_content()
    assert won(int(today["totals"]["gain"]), signed=True) in worth.text_content()
    largest = sorted(today["rows"], key=lambda row: -abs(int(row["gain"])))[:5]
    assert movers.xpath(".//*[@class='row-main']/strong/text()") == [row["name"] for row in largest]
    assert "현대차" in "".join(movers.xpath(".//*[@class='headline']//text()"))
    assert all(
        words in pages.text(home) for words in ("합계에 넣지 않아요", "확인할 배당 4건", "테슬라 실적 발표")
    )

    together, one = (
        pages.text(client.get("/portfolio")),
        pages.text(client.get(f"/portfolio?account={isa.pk}")),
    )
    assert won(held["totals"]["total_value"]) in together and "NAVER" not in together
    since_the_start = registry.run("performance", user, {"all_time": True})["totals"]
    assert all(f"{since_the_start[key]:+.2%}" in together for key in ("return", "money_weighted_return"))
    assert "KB금융" in one and "삼성전자" not in one
    assert "환율 손익" in pages.text(client.get("/portfolio/result?period=this_month&by=cause"))
    assert client.get("/portfolio?period=never&by=nothing").status_code == 200
    for path in ("/portfolio", "/portfolio/result"):
        assert client.get(f"{path}?account={portfolios.active(other_user).pk}").status_code == 404


def test_homes_queries_do_not_grow_with_holdings_or_accounts(user):
    def count():
        client.get("/")
        with CaptureQueriesContext(connection) as made:
            assert client.get("/").status_code == 200
        return len(made)

    client = pages.signed_in(user)
    give(portfolios.open_portfolio(user, "첫 계좌", "tracked"), "005930.KS", 1)
    few = count()
    for symbols in (["000660.KS", "AAPL"], ["NVDA", "MSFT", "005380.KS"], ["035720.KS"], ["TSLA"]):
        opened = portfolios.open_portfolio(user, symbols[0], "tracked")
        for symbol in symbols:
            give(opened, symbol, 3)
    assert count() == few


@pytest.mark.market("recorded")
@pytest.mark.parametrize(
    ("symbol", "counted", "left_out", "label"),
    [
        ("PLTR", "2026-01-19T18:00", "2026-01-20T18:00", "미국 휴장"),
        ("005930.KS", "2025-12-31T08:00", "2026-01-01T08:00", "국내 휴장"),
    ],
)
def test_a_session_is_not_counted_again_over_a_holiday(user, symbol, counted, left_out, label):
    clock.set_to(datetime.fromisoformat("2025-12-22T18:00+09:00"))
    give(portfolios.open_portfolio(user, "첫 계좌", "tracked"), symbol, 10)

    def from_prices(at):
        clock.set_to(datetime.fromisoformat(f"{at}+09:00"))
        return int(registry.run("performance", user, {"period": "today"})["totals"]["price_gain"])

    assert from_prices(counted) != 0 and from_prices(left_out) == 0
    assert label in pages.text(pages.signed_in(user).get("/"))


def test_a_notice_stands_under_the_total_for_a_day(user, monkeypatch):
    def places():
        home = pages.tree(pages.signed_in(user).get("/"))
        return [
            name for name in ("fresh", "news") if "급한 소식" in home.get_element_by_id(name).text_content()
        ]

    alerts.tell(user, "unusual_move", "급한 소식이에요.", "home")
    assert places() == ["fresh"]
    later = timezone.now() + timedelta(days=2)
    monkeypatch.setattr(timezone, "now", lambda: later)
    assert places() == ["news"]
