"""KIS's Korean service goes on while its US one refuses."""

from decimal import Decimal

import pytest

from foundation.errors import Refusal
from tests.support import kis_server
from tests.support.kis import link
from tests.support.trades import SAMSUNG, move_clock, propose, trade
from trading import execution
from trading.brokers.kis import reconciliation
from trading.brokers.kis.models import KisAccount


def refuse_us(kis):
    def refuse(*_request):
        raise kis_server.Refuse("APBK9999", "해외증권 거래 신청이 안 된 계좌입니다.")

    for path, (_name, *ids) in kis_server.ROUTES.items():
        if path.startswith(kis_server.OVERSEAS):
            kis.routes[path] = (refuse, *ids)


def held_once_read(portfolio):
    reconciliation.reconcile(portfolio.pk)
    portfolio.refresh_from_db()
    return dict(portfolio.positions.filter(quantity__gt=0).values_list("symbol", "quantity"))


def test_an_account_with_no_us_service_trades_in_korea_and_gains_the_us_later(user, kis, at_kis):
    kis.book(at_kis, "NVDA", "BUY", 3, 5000)
    refuse_us(kis)
    portfolio = link(user, at_kis)
    assert trade(portfolio).status == "filled"
    assert "APBK9999" in KisAccount.objects.get().problem
    with pytest.raises(Refusal) as refusal:
        propose(portfolio, symbol="NVDA")
    assert refusal.value.code == "kis_not_read"

    kis.routes = dict(kis_server.ROUTES)
    assert (held_once_read(portfolio), portfolio.pilot_paused) == ({SAMSUNG: 10, "NVDA": 3}, "")
    assert (portfolio.dollars, KisAccount.objects.get().problem) == (at_kis.cash["USD"], "")


def test_an_unread_service_keeps_its_holdings_and_its_missed_trades_are_booked_later(user, kis, at_kis):
    at_kis.holdings["NVDA"] = [3, Decimal(300)]
    portfolio = link(user, at_kis)
    refuse_us(kis)
    kis.book(at_kis, "NVDA", "BUY", 1, 5000)
    kis.book(at_kis, "005930", "BUY", 2, 10**6)
    move_clock("2026-01-06 10:00")
    assert (held_once_read(portfolio), portfolio.dollars) == ({SAMSUNG: 2, "NVDA": 3}, 50_000)

    kis.routes = dict(kis_server.ROUTES)
    assert (held_once_read(portfolio), portfolio.pilot_paused) == ({SAMSUNG: 2, "NVDA": 4}, "")


def test_a_us_order_that_cannot_be_followed_holds_up_no_korean_fill_or_cancel(kis, at_kis, linked):
    kis.quote = lambda code: None
    move_clock("2025-12-29 23:40")
    assert trade(linked, symbol="NVDA").status == "open"
    refuse_us(kis)
    move_clock("2025-12-30 09:30")
    filling, unwanted = trade(linked), trade(linked)
    at_kis.fill(at_kis.orders[1], 10, 100_000)

    assert execution.cancel(unwanted).status == "cancelled"
    filling.refresh_from_db()
    assert filling.status == "filled"
