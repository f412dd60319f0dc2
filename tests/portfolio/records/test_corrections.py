"""Correcting, voiding, undoing and archiving, and a ticket's own day."""

import html
import re
from datetime import date

import pytest

from market import store
from portfolio import portfolios
from tests.support import pages
from tests.support.investors import Api
from tests.support.trades import SAMSUNG, move_clock, price, trade


@pytest.fixture
def purchase(books):
    bought = books.record("buy", "2025-11-03", SAMSUNG, 10, 1000)
    books.record("sell", "2025-11-10", SAMSUNG, 4, 1500)
    return f"/api/v1/records/{bought['id']}"


def test_a_correction_is_previewed_then_followed_by_the_ledger(books, api, user, purchase):
    entries = list(books.portfolio.entries.values())
    [change] = api.patch(f"{purchase}?preview=true", {"price": 1200}).json()["effect"]["changes"]
    assert (change["after"], books.held(SAMSUNG)) == (
        {"quantity": 6, "cost": "7200", "realised": "1200"},
        (6, 6000, 2000),
    )

    assert api.patch(purchase, {"price": 1200}).json()["amount"] == "12000"

    assert books.held(SAMSUNG) == (6, 7200, 1200)
    assert list(books.portfolio.entries.exclude(kind="correction").values()) == entries
    audited = user.events.get(type="record.corrected").data
    assert (audited["before"]["amount"], audited["after"]["amount"]) == ("10000", "12000")
    assert "10주 × 1,200원" in pages.text(pages.signed_in(user).get("/orders/activity"))


def test_a_new_quantity_keeps_the_price_and_what_was_read_can_be_sent_back(books, api, purchase):
    assert api.patch(purchase, api.get(purchase).json() | {"quantity": 20}).json()["price"] == "1000"
    assert api.patch(purchase, {"symbol": "AAPL"}).json()["fields"].keys() == {"price"}


@pytest.mark.parametrize(
    "change",
    [
        {"quantity": 3},
        {"day": "2025-11-11"},
        {"symbol": "카카오"},
        {"kind": "sell"},
        {"kind": "deposit"},
        {"day": "2030-01-01"},
        {"ratio": 2},
        {"quantity": 0},
    ],
)
def test_a_correction_that_cannot_be_true_changes_nothing(books, api, purchase, change):
    before = books.read("records")
    assert api.patch(purchase, change).status_code == 400
    assert (books.read("records"), books.held(SAMSUNG)) == (before, (6, 6000, 2000))


def test_a_purchase_is_voided_only_after_the_sale_that_needs_it(books, api, user, purchase):
    assert "4주" in api.delete(f"{purchase}?preview=true").json()["problems"][0]
    assert api.delete(purchase).json()["code"] == "not_enough_shares"
    for record in books.read("records")["results"]:
        assert api.delete(f"/api/v1/records/{record['id']}").status_code == 204
    assert (books.held(SAMSUNG), books.read()["cash"], books.read("records")["results"]) == (
        (0, 0, 0),
        "0",
        [],
    )
    assert (
        len(books.read("records?voided=true")["results"])
        == user.events.filter(type="record.voided").count()
        == 2
    )
    assert api.delete(purchase).status_code == 409


def test_shares_that_an_open_ticket_counts_on_cannot_be_corrected_away(books, api, purchase):
    trade(books.portfolio, "SELL", 6)
    assert api.patch(purchase, {"quantity": 9}).json()["code"] == "not_enough_shares"


def test_only_the_owner_changes_a_record_and_only_a_tracked_one(api, account, other_user, purchase):
    assert Api(other_user).delete(purchase).status_code == 404
    assert api.delete(f"/api/v1/records/{account.records.get().pk}").json()["code"] == "not_tracked"


def test_the_page_saves_only_the_correction_that_it_showed(books, client, user, purchase):
    client.force_login(user)
    url = purchase.replace("/api/v1", "/portfolios")
    typed = {
        "kind": "buy",
        "symbol": SAMSUNG,
        "day": "2025-11-03",
        "quantity": "10",
        "price": "1,200원",
        "fee": "0",
        "tax": "0",
    }
    shown = client.post(url, typed).text
    save = html.unescape(re.search(r'name="save" value="(.*?)"', shown)[1])
    assert "7,200원" in shown

    assert "7,800원" in client.post(url, typed | {"price": "1300", "save": save}).text
    assert books.held(SAMSUNG)[1] == 6000
    assert "+1,200원" in client.post(url, typed | {"save": save}, follow=True).text


def test_an_import_is_undone_and_can_be_imported_again(importer, api, user, client):
    content = "date,side,symbol,quantity,price\n2025-11-03,buy,005930,10,70000"
    importer.book("date,side,symbol,quantity,price\n2025-10-01,buy,005930,1,60000")
    preview = importer.preview(content)
    undo = f"/api/v1/imports/{preview['id']}/undo"
    assert api.post(undo).status_code == 409
    importer.confirm(preview)
    client.force_login(user)
    assert "11주 →" in client.get(f"/import/{preview['id']}/undo").text

    assert [api.post(undo).json()["voided"] for _ in range(2)] == [1, 0]

    assert (importer.holdings(), user.events.filter(type="import.undone").count()) == (
        {SAMSUNG: (1, 60_000)},
        1,
    )
    assert importer.book(content) == {SAMSUNG: (11, 760_000)}


def test_an_archived_account_takes_nothing_new_and_comes_back_whole(books, api, account, purchase):
    path = f"/api/v1/portfolios/{books.portfolio.pk}"
    portfolios.activate(books.portfolio)
    ticket = trade(books.portfolio, "SELL", 1)
    assert (
        api.get(f"{path}/archive").json()["obstacle"] == api.patch(path, {"archived": True}).json()["detail"]
    )
    api.post(f"/api/v1/orders/{ticket.pk}/cancel")

    assert api.patch(path, {"archived": True}).json()["active"] is False

    assert api.read("portfolio")["portfolio_id"] == account.pk
    assert (
        books.send("deposit", None, amount=1).json()["code"]
        == api.patch(path, {"active": True}).json()["code"]
        == "archived"
    )
    assert api.patch(f"/api/v1/portfolios/{account.pk}", {"archived": True}).status_code == 409
    assert api.patch(path, {"archived": False, "active": True}).status_code == 200
    assert api.read("portfolio")["holdings"][0]["quantity"] == 6


def test_an_older_tab_sets_back_nothing_that_it_did_not_change(books, client, user, api):
    client.force_login(user)
    pk = books.portfolio.pk
    [form] = pages.tree(client.get("/portfolios")).xpath(f"//form[@action='/portfolios/{pk}']")
    api.patch(f"/api/v1/portfolios/{pk}", {"cash": "5000", "cost_method": "fifo"})
    client.post(
        form.action, dict(form.form_values()) | {f"{pk}-name": "연금", f"{pk}-account_type": "pension"}
    )
    saved = api.read(f"portfolios/{pk}")
    assert [saved[name] for name in ("name", "cash", "account_type", "cost_method")] == [
        "연금",
        "5000",
        "pension",
        "fifo",
    ]


def test_a_ticket_is_booked_on_the_day_that_it_traded_at_a_likely_price(books, api, user):
    ticket, paid = trade(books.portfolio, "BUY", 10), price(SAMSUNG)
    move_clock("2026-01-05 10:00")

    def confirm(**fields):
        return api.post(
            f"/api/v1/orders/{ticket.pk}/confirm", {"quantity": 6, "price": str(paid), **fields}
        ).json()

    assert confirm(price=str(paid / 10))["code"] == "price_in_doubt"
    assert {confirm(day=day)["code"] for day in ("2025-12-22", "2025-12-25", "2026-01-06")} == {"bad_day"}
    assert confirm()["filled_quantity"] == 6
    assert books.portfolio.records.get().day == date(2025, 12, 24)
    assert "일부 체결 후 종료" in pages.text(pages.signed_in(user).get(f"/approvals/{ticket.proposal_id}"))


def test_a_us_ticket_takes_its_own_days_rate_and_a_doubt_can_be_overruled(books, api):
    ticket = trade(books.portfolio, "BUY", 1, symbol="NVDA")
    move_clock("2026-01-05 10:00")
    fill = {"quantity": 1, "price": 1, "day": "2025-12-29", "price_is_right": True}
    assert api.post(f"/api/v1/orders/{ticket.pk}/confirm", fill).status_code == 200
    record = books.portfolio.records.get()
    assert (record.day, record.rate) == (date(2025, 12, 29), store.view(record.at).usd_krw().price)


def test_a_us_ticket_after_midnight_counts_on_top_of_that_nights_balance(books, api):
    move_clock("2025-12-30 00:30")
    books.record("balance", None, "NVDA", 10, 100, rate=1400)
    ticket = trade(books.portfolio, "SELL", 4, symbol="NVDA")
    api.post(f"/api/v1/orders/{ticket.pk}/confirm", {"quantity": 4, "price": str(price("NVDA"))})
    assert books.held("NVDA")[0] == 6
