import logging
from concurrent.futures import ThreadPoolExecutor
from datetime import timedelta
from decimal import Decimal

import pytest
from allauth.mfa.totp.internal.auth import TOTP, generate_totp_secret
from django.core import serializers
from django.utils import timezone

from accounts import profiles
from foundation.errors import Refusal
from market.providers.kis.models import KeyState
from portfolio import portfolios
from portfolio.models import Portfolio
from tests.support.kis import link, outside_the_pool
from tests.support.trades import HYNIX, SAMSUNG, move_clock, price, propose, trade
from trading import audit, decisions, execution
from trading.brokers.kis import access, reconciliation, unknowns
from trading.brokers.kis.models import KisAccount


@pytest.fixture(autouse=True)
def books_balance(db):
    yield
    assert audit.differences() == []


def settled(order):
    execution.settle(order.portfolio_id)
    order.refresh_from_db()
    return order


def reconciled(portfolio):
    reconciliation.reconcile(portfolio.pk)
    portfolio.refresh_from_db()
    return portfolio


def held(portfolio):
    return dict(portfolio.positions.filter(quantity__gt=0).values_list("symbol", "quantity"))


def nothing_fills(kis):
    kis.quote = lambda code: None


def test_linking_takes_the_account_as_it_stands_over_several_pages(user, kis, at_kis):
    for code in ("005930", "000660", "005380", "035420", "035720", "NVDA", "KO"):
        at_kis.holdings[code] = [3, Decimal(900)]
    kis.book(at_kis, "005930", "BUY", 2, 10**6)
    portfolio = reconciled(link(user, at_kis))

    assert (len(held(portfolio)), held(portfolio)[SAMSUNG], portfolio.pilot_paused) == (7, 5, "")
    assert (portfolio.cash, portfolio.dollars) == (at_kis.cash["KRW"], 50_000)


def test_a_us_ticker_is_never_taken_for_the_korean_company_of_that_name(user, at_kis):
    at_kis.holdings["KT"] = [3, Decimal(60)]
    assert (held(link(user, at_kis)), "KT" in KisAccount.objects.get().problem) == ({}, True)


def test_won_and_dollars_stay_apart(user, kis):
    portfolio = link(user, kis.open_account(won=10**9, dollars=10))
    with pytest.raises(Refusal, match="달러"):
        propose(portfolio, symbol="NVDA")


@pytest.mark.parametrize("fault", ["lost", "garbled", "timeout_code"])
def test_a_reply_lost_after_acceptance_is_settled_from_the_order_list(kis, at_kis, linked, user, fault):
    trade(linked)
    kis.faults.append(fault)
    order = trade(linked)
    assert user.events.filter(data__order_id=order.pk, data__status="unknown").exists()
    assert (order.status, len(at_kis.placed), held(linked)) == ("filled", 2, {SAMSUNG: 20})


def test_an_order_that_is_listed_late_keeps_its_cash_meanwhile(kis, at_kis, linked):
    kis.lists_new_orders = False
    kis.faults.append("lost")
    order = trade(linked)
    assert (order.status, linked.reserved_cash, held(reconciled(linked))) == (
        "unknown",
        order.leg.max_cost,
        {},
    )
    assert trade(linked).status == "denied"

    at_kis.orders[0].listed = True
    assert (settled(order).status, len(at_kis.placed)) == ("filled", 1)


def test_an_order_that_never_arrived_is_put_to_the_investor_once(kis, at_kis, linked, user, api):
    kis.faults.append("dropped")
    order = trade(linked)
    assert [settled(order).status for _ in range(5)] == ["unknown"] * 5
    assert (user.events.filter(type="alert").count(), at_kis.placed) == (1, [])

    assert api.post(f"/api/v1/orders/{order.pk}/resolve", {"number": None}).json()["status"] == "rejected"
    assert reconciled(linked).reserved_cash == 0


def test_two_rows_that_could_be_the_order_are_never_guessed_between(kis, at_kis, linked):
    kis.lists_new_orders = False
    kis.faults.append("lost")
    order = trade(linked)
    kis.book(at_kis, "005930", "BUY", 10, order.limit_price)
    for row in at_kis.orders:
        row.listed = True
    assert (settled(order).status, len(unknowns.candidates(order))) == ("unknown", 2)

    assert unknowns.resolve(order, at_kis.orders[0].number).status == "filled"
    assert (held(reconciled(linked)), linked.pilot_paused) == ({SAMSUNG: 20}, "")


def test_accepted_is_not_filled_and_partial_fills_add_up(kis, at_kis, linked):
    nothing_fills(kis)
    orders = [trade(linked) for _ in range(5)]
    assert ({order.status for order in orders}, held(linked)) == ({"open"}, {})
    at_kis.fill(at_kis.orders[-1], 4, 100_000)
    assert (settled(orders[-1]).status, held(linked)) == ("partial", {SAMSUNG: 4})
    at_kis.fill(at_kis.orders[-1], 6, 100_100)
    assert (settled(orders[-1]).status, orders[-1].average_price) == ("filled", 100_060)


def test_a_fill_that_arrives_after_a_cancel_is_still_booked(kis, at_kis, linked):
    nothing_fills(kis)
    order = execution.cancel(trade(linked))
    assert order.status == "cancelled"
    at_kis.fill(at_kis.orders[0], 3, 100_000)
    assert (settled(order).status, held(linked)) == ("cancelled", {SAMSUNG: 3})
    move_clock("2025-12-24 14:00")
    at_kis.fill(at_kis.orders[0], 2, 100_000)
    assert (held(reconciled(linked)), linked.pilot_paused) == ({SAMSUNG: 5}, "")


def test_a_cancel_is_not_shown_done_until_kis_confirms_it(kis, linked):
    nothing_fills(kis)
    order = trade(linked)
    kis.faults.append("dropped")
    assert execution.cancel(order).status == "open"
    assert settled(order).status == "cancelled"


def test_a_refusal_under_either_http_status_is_final(kis, at_kis, linked):
    trade(linked)
    at_kis.holdings["005930"][0] = 0
    under_200 = trade(linked, "SELL")
    kis.faults.append("refused_500")
    under_500 = trade(linked)
    assert (under_200.status, under_500.status, len(at_kis.placed)) == ("rejected", "rejected", 1)
    assert under_500.reason == "장운영시간이 아닙니다. (APBK0918)"


def test_an_expired_token_and_the_rate_limit_do_not_double_an_order(kis, at_kis, linked):
    at_kis.token = "expired"
    KeyState.objects.update(token_asked_at=timezone.now() - timedelta(hours=24))
    kis.faults.extend(["too_fast", "too_fast"])
    assert (trade(linked).status, len(at_kis.placed), at_kis.tokens_issued) == ("filled", 1, 2)


def test_clients_that_share_only_the_database_share_one_token_and_one_pace(kis, at_kis, linked, settings):
    KeyState.objects.all().delete()
    kis.calls.clear()
    settings.KIS_SPACING = {"kis_mock": 0.05}
    started = timezone.now()
    with ThreadPoolExecutor(6) as pool:
        list(pool.map(outside_the_pool(lambda _: access.services(linked)["KRX"].balance()), range(6)))
    assert at_kis.tokens_issued == 2
    assert KeyState.objects.get().next_call_at - started >= timedelta(seconds=0.3)


def test_nothing_is_bought_on_margin(at_kis, linked):
    at_kis.cash["KRW"] = price(SAMSUNG) * 6
    assert (trade(linked).status, at_kis.placed) == ("denied", [])


def test_an_outage_sends_nothing_and_overwrites_nothing(kis, at_kis, linked):
    trade(linked)
    kis.down = True
    assert (trade(linked).status, held(reconciled(linked)), len(at_kis.placed)) == (
        "waiting",
        {SAMSUNG: 10},
        1,
    )
    assert KisAccount.objects.get().problem

    kis.down = False
    reconciled(linked)
    assert (settled(linked.orders.last()).status, len(at_kis.placed)) == ("filled", 2)


def test_trades_made_in_the_brokers_app_are_booked_once(kis, at_kis, linked):
    kis.book(at_kis, "000660", "BUY", 5, 10**7)
    kis.book(at_kis, "000660", "SELL", 2, 1)
    kis.book(at_kis, "NVDA", "BUY", 1, 5000)
    reconciled(reconciled(linked))
    assert (held(linked), linked.pilot_paused) == ({HYNIX: 3, "NVDA": 1}, "")
    assert linked.entries.filter(source="broker_app").count() == 3
    assert (linked.cash, linked.dollars) == (at_kis.cash["KRW"], at_kis.cash["USD"])


def test_an_unexplained_difference_is_followed_and_pauses_pilot(at_kis, linked, user):
    profiles.update(user.profile, intervention_level=1)
    at_kis.holdings["000660"] = [4, Decimal(2_000_000)]
    assert held(reconciled(linked)) == {HYNIX: 4}
    assert "+4주" in user.events.get(type="alert").data["text"]
    assert propose(linked, quantity=1).pending
    reconciliation.resume_pilot(linked)
    assert not propose(linked, quantity=1).pending


def test_live_trading_needs_the_operator_a_second_factor_and_a_confirmation(user, kis, at_kis, settings):
    kis.mock = False
    portfolio = link(user, at_kis, "kis_live")
    for step in (
        lambda: setattr(settings, "ALLOW_LIVE_TRADING", True),
        lambda: TOTP.activate(user, generate_totp_secret()),
        lambda: access.set_live_trading(portfolio, on=True),
    ):
        with pytest.raises(Refusal) as refusal:
            propose(portfolio)
        assert refusal.value.code == "live_trading_off"
        step()
    assert trade(portfolio).status == "filled"


def test_the_demo_never_calls_a_real_host(linked, settings):
    settings.KIS_HOSTS = {"kis_mock": "https://kis.invalid"}
    with pytest.raises(Refusal) as refusal:
        propose(linked)
    assert refusal.value.code == "demo_has_no_broker"


def test_wrong_keys_and_a_shared_account_are_refused(user, other_user, at_kis, linked):
    spare = portfolios.open_portfolio(other_user, "KIS", "kis_mock")
    with pytest.raises(Refusal, match="EGW00103"):
        access.store_keys(spare, at_kis.app_key, "not-the-secret", at_kis.number)
    with pytest.raises(Refusal) as refusal:
        access.store_keys(spare, at_kis.app_key, at_kis.app_secret, at_kis.number)
    assert (list(refusal.value.extra["fields"]), KisAccount.objects.count()) == (["account_number"], 1)


def test_keys_are_never_stored_shown_or_logged_in_the_clear(client, user, at_kis, caplog):
    caplog.set_level(logging.DEBUG)
    user.is_staff = user.is_superuser = True
    user.save()
    client.force_login(user)
    keys = {"app_key": at_kis.app_key, "app_secret": at_kis.app_secret}
    form = client.post("/settings/broker/add", {"mode": "kis_mock"}).url
    refused = client.post(form, keys | {"account_number": "123"})
    saved = client.post(form, keys | {"account_number": at_kis.number}, follow=True)
    account = KisAccount.objects.get()
    admin = client.get(f"/admin/kis/kisaccount/{account.pk}/change/")

    assert account.account_hint in saved.text
    assert account.account_hint in admin.text
    rows = serializers.serialize("json", [account, *KeyState.objects.all(), *user.events.all()])
    for secret in (*keys.values(), at_kis.token):
        assert secret not in refused.text + saved.text + admin.text + rows + caplog.text


def test_shares_that_arrived_and_were_sold_between_two_readings_do_not_stall_the_account(kis, at_kis, linked):
    at_kis.holdings["005930"] = [3, Decimal(900)]
    kis.book(at_kis, "005930", "SELL", 3, price(SAMSUNG))
    reconciled(linked)
    assert (linked.cash, linked.pilot_paused) == (at_kis.cash["KRW"], "unexplained_difference")


def test_a_waiting_sale_is_dropped_once_its_shares_are_sold_in_the_brokers_app(kis, at_kis, linked):
    trade(linked, quantity=3)
    move_clock("2025-12-24 16:00")
    waiting = trade(linked, "SELL", 3)
    kis.book(at_kis, "005930", "SELL", 3, price(SAMSUNG))
    assert (held(reconciled(linked)), settled(waiting).status) == ({}, "denied")


def cancelled_sale(kis, linked):
    trade(linked)
    nothing_fills(kis)
    return execution.cancel(trade(linked, "SELL"))


def test_a_late_fill_takes_its_shares_back_from_a_sale_that_is_not_yet_sent(kis, at_kis, linked):
    cancelled = cancelled_sale(kis, linked)
    unsent = decisions.approve(propose(linked, "SELL")).orders.get()
    at_kis.fill(at_kis.orders[1], 4, 100_000)
    assert (settled(cancelled).filled_quantity, settled(unsent).status) == (4, "denied")
    assert held(linked) == {SAMSUNG: 6}


def test_a_late_fill_whose_shares_a_sent_sale_holds_stalls_nothing_else(kis, at_kis, linked):
    cancelled = cancelled_sale(kis, linked)
    sent = trade(linked, "SELL")
    at_kis.fill(at_kis.orders[1], 4, 100_000)
    assert trade(linked, symbol=HYNIX).status == "open"
    assert execution.cancel(sent).status == "cancelled"
    assert (settled(cancelled).filled_quantity, held(linked)) == (4, {SAMSUNG: 6})


def test_resuming_after_a_difference_leaves_a_drawdown_pause_standing(at_kis, linked):
    Portfolio.objects.update(pilot_paused="drawdown")
    for quantity in (4, 8):
        at_kis.holdings["000660"] = [quantity, Decimal(500_000) * quantity]
        assert reconciled(linked).pilot_paused == "unexplained_difference"
    reconciliation.resume_pilot(linked)
    assert reconciled(linked).pilot_paused == "drawdown"

    Portfolio.objects.update(pilot_paused="")
    at_kis.cash["KRW"] += 50_000
    reconciliation.resume_pilot(reconciled(linked))
    assert reconciled(linked).pilot_paused == ""
