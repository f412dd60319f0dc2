import re
from decimal import Decimal

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from accounts.models import User
from foundation import words
from hama.pages import menu, stock_tabs
from hama.pages.markets.screen_form import parameters_of
from market import instruments, refresh
from portfolio import ledger, portfolios
from portfolio.watchlist import lists, notes, screens
from queries import registry
from queries.markets.presets import PRESETS
from tests.support.pages import HTMX, press, signed_in, text, tree

SAMSUNG = "005930.KS"
MINE = f"/stocks/{SAMSUNG}?tab=mine"


@pytest.fixture
def client(user):
    return signed_in(user)


def listed(response):
    return tree(response).xpath("//input[@type='checkbox']/@value")


def buy(account, symbol, quantity=1, price=100_000):
    bought = ledger.Posting(ledger.Kind.BUY, symbol, symbol, Decimal(quantity), Decimal(quantity * price))
    ledger.book(account, [bought])


def test_a_phones_bar_holds_five_and_market_is_one():
    in_bar = [section.route for section in menu.SECTIONS if section.in_bar]
    assert len(in_bar) <= 5 and "market" in in_bar


@pytest.mark.parametrize(("market", "period"), [("KRX", ""), ("US", "1m")])
def test_the_market_page_shows_the_querys_figures(client, user, market, period):
    lists.add(user, instruments.get("AAPL"))
    page = client.get("/market", {"market": market, "period": period})
    rows = registry.run("market", user, {"market": market, "period": period or None, "limit": 50})["rows"]
    shown = [row for row in rows if row["group"] in ("index", "sector")]
    assert {row["group"] for row in shown} == {"index", "sector"}
    assert [
        row["name"] for row in shown if words.percent(row["return"], 2, signed=True) not in text(page)
    ] == []
    assert "애플" in text(page)
    tile = tree(page).xpath("//ul[@class='sector-map']//a/@href")[0]
    assert not tree(client.get(tile)).xpath("//*[@class='errorlist']")


@pytest.mark.market("empty")
@pytest.mark.parametrize("path", ["/market", "/market?market=US", "/market/screener", "/market/compare"])
def test_with_no_data_the_pages_still_open(client, path):
    assert client.get(path).status_code == 200


@pytest.mark.parametrize("preset", PRESETS)
def test_a_preset_finds_what_chat_finds(client, user, preset):
    page = client.get(f"/market/screener?{parameters_of(PRESETS[preset], 'KRX')}")
    found = registry.run("screen", user, {"preset": preset, "market": "KRX", "limit": 20})
    assert listed(page) == [row["symbol"] for row in found["rows"]]
    assert tree(page).xpath("//a[@class='chip'][@aria-current]/text()") == [str(PRESETS[preset].label)]


@pytest.mark.parametrize(
    ("market", "typed", "meant"),
    [
        ("KRX", ("dividend_yield", "1.5"), 0.015),
        ("KRX", ("market_cap", "30"), 30e12),
        ("US", ("market_cap", "500"), 500e9),
    ],
)
def test_limits_are_typed_in_percent_and_round_sums(client, user, market, typed, meant):
    page = client.get("/market/screener", {"market": market, "measure3": typed[0], "min3": typed[1]})
    filters = [{"measure": typed[0], "min": meant}]
    found = registry.run("screen", user, {"market": market, "filters": filters, "sort": "-market_cap"})
    assert found["understood"] in text(page)


@pytest.mark.parametrize(
    ("given", "complaint"),
    [
        ("measure0=per&min0=9&max0=3", "최솟값이 최댓값보다"),
        ("min0=9", "지표를 골라"),
        ("measure0=per&min0=nan", "숫자"),
        ("measure0=nonsense", "nonsense"),
        ("sector=nonsense", "nonsense"),
    ],
)
def test_a_bad_condition_is_named_and_finds_nothing(client, given, complaint):
    page = client.get(f"/market/screener?{given}")
    assert complaint in tree(page).xpath("string(//details[@open]//*[contains(@class, 'errorlist')])")
    assert listed(page) == []


def test_a_screen_is_saved_opened_and_deleted(client, user, other_user, monkeypatch):
    page = client.get("/market/screener?market=KRX&measure2=rsi&max2=95.0")
    saved = press(client, page, "저장", name="<b>내 조건")
    assert listed(saved) == listed(page) != []
    assert tree(saved).xpath("normalize-space(//a[@class='chip'][@aria-current])") == "<b>내 조건"
    assert "내 조건" not in text(signed_in(other_user).get("/market/screener"))

    other = client.get("/market/screener?market=US")
    assert "이미 있어요" in text(press(client, other, "저장", name="<b>내 조건"))
    monkeypatch.setattr(screens, "MOST", 1)
    assert "1개까지" in text(press(client, other, "저장", name="둘째"))
    assert listed(press(client, saved, "저장한 조건 지우기")) == listed(page)
    assert not user.screens.exists()


def test_a_comparison_draws_five_and_names_what_it_left_out(client):
    named = [SAMSUNG, "삼성전자", "없는회사", "AAPL", "NVDA", "^KS11", "000660"]
    page = client.get("/market/compare", {"symbols": named, "q": "카카오", "period": "3m"})
    assert tree(page).xpath("//@data-figure")[0].count('"mode":"lines"') == 5
    assert "없는회사" in text(page) and "빠진 종목: 카카오" in text(page)


@pytest.mark.parametrize("symbol", [SAMSUNG, "005935.KS", "AAPL", "INTC", "SPY", "^KS11", "KRW=X"])
def test_every_tab_of_every_kind_of_instrument_opens(client, symbol):
    links = tree(client.get(f"/stocks/{symbol}")).xpath("//nav[@class='tabs']/a/@href")
    assert len(links) >= 3
    for link in links:
        part = client.get(link, headers=HTMX | {"HX-Target": "analysis"})
        assert tree(part).xpath("//nav[@class='tabs']/a[@aria-current]/@href") == [link]
        assert "None" not in text(part)


def test_the_tabs_say_what_the_queries_say(client, user, account):
    buy(account, SAMSUNG, 3)
    asked = {
        "results": ("financials", {}),
        "valuation": ("history", {"measure": "per"}),
        "dividends": ("dividends", {}),
        "flows": ("flows", {}),
        "mine": ("trades", {}),
    }
    for tab, (name, more) in asked.items():
        sentence = registry.run(name, user, {"symbols": [SAMSUNG], **more})["sentence"]
        assert " ".join(sentence.split()) in text(client.get(f"/stocks/{SAMSUNG}?tab={tab}"))
    assert "SK하이닉스" in text(client.get(f"/stocks/{SAMSUNG}?tab=valuation"))


def test_a_holding_is_that_of_all_real_accounts(client, api):
    for name, quantity, price in (("하나", 10, 50_000), ("둘", 30, 70_000)):
        made = api.post("/api/v1/portfolios", {"name": name, "mode": "tracked"}).json()
        records = [
            {"kind": "deposit", "amount": 5_000_000},
            {"kind": "buy", "symbol": SAMSUNG, "quantity": quantity, "price": price, "fee": 0},
        ]
        for record in records:
            assert api.post("/api/v1/records", record | {"portfolio_id": made["id"]}).status_code == 201
    page = client.get(f"/stocks/{SAMSUNG}")
    assert "40주하나, 둘" in text(page) and "65,000원" in text(page)
    assert '"cost":65000' in tree(page).xpath("//@data-candles")[0]


def test_a_note_is_kept_changed_and_deleted_and_a_refusal_loses_no_words(client, user, other_user):
    page = press(client, client.get(MINE), "메모 저장", text=" <b>HBM\r\n때문에 ")
    [note] = user.notes.all()
    assert (note.text, note.price) == (
        "<b>HBM\n때문에",
        Decimal(registry.run("quote", user, {"symbols": [SAMSUNG]})["rows"][0]["price"]),
    )
    assert "<b>HBM 때문에" in text(client.get(f"/stocks/{SAMSUNG}"))
    assert "HBM 때문에" not in text(signed_in(other_user).get(MINE))

    long = "가" * (notes.LONGEST + 1)
    for button in ("메모 저장", "고친 내용 저장"):
        refused = press(client, page, button, text=long)
        assert "2,000자까지 쓸 수 있어요" in text(refused) and long in tree(refused).xpath(
            "//textarea/text()"
        )
    press(client, page, "고친 내용 저장", text="배당")
    assert user.notes.get().text == "배당"
    press(client, page, "메모 지우기")
    assert not user.notes.exists()


def test_a_live_page_is_drawn_from_the_store_and_then_fetches(client, monkeypatch):
    fetched = []
    monkeypatch.setattr(refresh, "is_live", lambda: True)
    monkeypatch.setattr(refresh, "ensure", lambda symbols, *_: fetched.extend(symbols))
    assert tree(client.get("/market")).xpath("//*[@data-refreshes]/@hx-trigger") == ["load"]
    assert fetched == []
    again = client.get("/market", headers=HTMX | {"Hama-Fresh": "1"})
    assert "^KS11" in fetched and "load" not in tree(again).xpath("//*[@data-refreshes]/@hx-trigger")[0]


def test_queries_do_not_grow_with_holdings_or_the_watchlist(client, user):
    paths = ["/market", "/watchlist", *(f"/stocks/{SAMSUNG}?tab={tab.name}" for tab in stock_tabs.TABS)]
    korean = [each for each in instruments.with_prices() if each.exchange == "KRX" and each.type == "stock"]

    def counts(stocks):
        for stock in stocks:
            buy(portfolios.active(user), stock.symbol)
            lists.add(user, stock)
        found = {}
        for path in paths:
            client.get(path)
            with CaptureQueriesContext(connection) as made:
                client.get(path)
            found[path] = len(made)
        return found

    assert len(korean) >= 12
    few, many = counts(korean[:2]), counts(korean[2:12])
    # The listing is rechecked by the real clock, which may add one.
    assert {path: (few[path], count) for path, count in many.items() if count > few[path] + 1} == {}


def test_the_admin_speaks_one_language(db):
    admin = signed_in(User.objects.create_superuser("operator"))
    for path in ("/admin/", "/admin/trading/order/", "/admin/accounts/profile/"):
        page = tree(admin.get(path))
        assert re.findall("[가-힣]+", page.text_content().replace("한국어", "")) == []
