import json
from datetime import date
from decimal import Decimal

import pytest
from django.core.management import call_command

from market import clock, indicators, instruments, listing, series, store
from market.bars import Bars
from market.indicators.readings import Reader
from market.models import CorporateAction
from portfolio import ledger
from portfolio.watchlist import lists
from tests.support.pages import HTMX, press, signed_in, text, tree

SAMSUNG = "/stocks/005930.KS"


@pytest.fixture
def client(user):
    return signed_in(user)


def chart_of(response):
    return json.loads(tree(response).xpath("//@data-candles")[0])


def buy(account, quantity, price):
    bought = ledger.Posting(ledger.Kind.BUY, "a", "005930.KS", Decimal(quantity), Decimal(quantity * price))
    ledger.book(account, [bought])


def test_search_lists_matches_and_opens_a_single_one(client):
    assert "삼성바이오로직스" in text(client.get("/stocks?q=ㅅㅅ"))
    assert client.get("/stocks?q=nvidia").url == "/stocks/NVDA"
    assert "엔비디아" in text(client.get("/stocks?q=nvidia", headers=HTMX))
    assert "‘<b>없음’에 맞는 종목이 없어요" in text(client.get("/stocks?q=<b>없음"))


@pytest.mark.parametrize("timeframe", ["daily", "weekly", "monthly"])
def test_the_chart_and_the_sentences_show_the_endpoints_figures(client, timeframe):
    page = client.get(SAMSUNG, {"timeframe": timeframe})
    chart, section = chart_of(page), indicators.analyze(store.view(), "005930.KS")[timeframe]
    last = [chart["series"][name][-1] for name in ("close", "rsi", "macd", "upper", "ma20")]
    expected = [section["cost"], section["rsi"], section["macd"]["macd"], section["bollinger_band"]["upper"]]
    assert last == pytest.approx([*expected, section["ma_av"]["ma20"][-1]], abs=1e-4)
    assert bool(chart["levels"]) == ("피보나치" in text(page)) == (timeframe != "monthly")
    assert f"RSI는 {section['rsi']:.1f}" in text(page)


@pytest.mark.parametrize(
    ("closes", "verdicts"),
    [
        ([*range(100, 130), 200], ["상승 흐름", "과매수", "상승 탄력", "상단 위", "고점 부근"]),
        ([*range(230, 200, -1), 100], ["하락 흐름", "과매도", "하락 심화", "하단 아래", "저점 부근"]),
        ([100] * 30, ["보합", "보통", "보합", "밴드 안", "보합"]),
    ],
)
def test_the_verdicts_follow_the_chart(closes, verdicts):
    bars = Bars.of(range(len(closes)), *[closes] * 5)
    windows = indicators.Windows.configured()
    reader = Reader(indicators.payload.figures(bars, windows)["daily"], "daily", windows, str)
    assert [reading.verdict for reading in reader.readings()] == verdicts


def test_cost_and_fills_are_the_investors_own(client, account, other_user):
    buy(account, 10, 100_000)
    chart = chart_of(client.get(SAMSUNG))
    assert chart["cost"] == 100_000
    assert [(chart["dates"][each["bar"]], each["text"]) for each in chart["fills"]] == [
        ("2025-12-24", "100,000원에 10주 샀어요")
    ]
    theirs = chart_of(signed_in(other_user).get(SAMSUNG))
    assert (theirs["cost"], theirs["fills"]) == (None, [])


@pytest.mark.market("empty")
def test_a_new_listing_that_split_after_a_fill(client, account):
    listing.install_builtin()
    buy(account, 1, 100_000)
    split_day = date(2025, 12, 26)
    series.save(
        "005930.KS", Bars.of(["2025-12-24", split_day], *[[20_000] * 2] * 5), "test", [(split_day, 5)]
    )
    clock.set_to(clock.now().replace(day=27))
    CorporateAction.objects.create(
        symbol="005930.KS", date=split_day, kind="split", value=5, known_at=clock.now()
    )
    page = client.get(SAMSUNG)
    assert chart_of(page)["fills"][0]["price"] == 20_000
    assert "기록이 짧아요" in text(page)


def test_pages_of_what_cannot_be_charted_or_traded(client):
    assert "시세가 없어요" in text(client.get("/stocks/INTC"))
    assert "종가만 있어요" in text(client.get("/stocks/KRW=X"))
    assert "주문 준비하기" not in text(client.get("/stocks/^GSPC"))
    assert client.get("/stocks/NOPE").status_code == 404


def test_the_watchlist(client, user, other_user, monkeypatch):
    page = press(client, client.get(SAMSUNG), "관심")
    assert "삼성전자" in text(client.get("/watchlist"))
    assert lists.watched_by(other_user) == []
    monkeypatch.setattr(lists, "LONGEST", 1)
    assert "1개까지" in text(press(client, client.get("/stocks/AAPL"), "관심"))
    assert lists.watched_by(user) == [instruments.get("005930.KS")]
    press(client, page, "관심")
    assert lists.watched_by(user) == []


def test_the_buttons_start_runs(client, api):
    refused = client.post(f"{SAMSUNG}/order", {"side": "BUY", "quantity": "0"}, follow=True)
    assert "수량: " in text(refused)
    asked = client.post(f"{SAMSUNG}/order", {"side": "BUY", "quantity": "3", "limit_price": "110000"})
    assert asked.url.startswith("/chat/")
    researched = press(client, client.get(SAMSUNG), "분석하기")
    assert "삼성전자" in text(client.get(researched.request["PATH_INFO"]))
    [order] = api.read("approvals")["results"][0]["orders"]
    assert (order["side"], order["quantity"], order["limit_price"]) == ("BUY", 3, "110000")


def test_the_command_prints_the_endpoints_answer(api, capsys):
    answer = api.post("/api/analyze", {"tickers": ["aapl"]}).json()
    call_command("analyze", "aapl", "--json")
    assert json.loads(capsys.readouterr().out) == answer
    with pytest.raises(SystemExit, match="1"):
        call_command("analyze", "aapl", "nope")
    printed = capsys.readouterr().out
    assert f"{answer['results'][0]['payload']['weekly']['rsi']:.2f}" in printed
    assert "NOPE: No stock is listed" in printed


def test_from_search_to_an_order_in_a_browser(product, page):
    product.new_investor().sign_in(page, "/stocks")
    assert not page.locator("#chart-loader").count()
    page.locator(".stock-search input").fill("ㅅㅅㅈㅈ")
    page.get_by_role("link", name="삼성전자우").wait_for()
    page.get_by_role("link", name="005930").click()
    page.locator(".boxlayer path").first.wait_for(state="attached")
    day = page.locator("[data-shows=date]")
    assert day.text_content() == "2025.12.24"
    page.locator(".plot").press("ArrowLeft")
    assert day.text_content() == "2025.12.23"

    page.get_by_role("link", name="월", exact=True).click()
    page.locator("#timeframe-monthly[aria-current]").wait_for()
    candle = page.locator(".boxlayer path").nth(-3)
    candle.scroll_into_view_if_needed()
    box = candle.bounding_box()
    page.mouse.move(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
    assert day.text_content() == "2025.10.31"
    assert page.evaluate("document.documentElement.scrollWidth") == 390

    page.locator("[data-move=in]").click()
    page.locator("[data-move=earlier]").click()
    moved_to = day.text_content()
    page.locator("#star").click()
    page.locator("#star[aria-pressed=true]").wait_for()
    assert day.text_content() == moved_to and page.locator("#timeframe-monthly[aria-current]").count()

    page.get_by_role("button", name="사기").click()
    page.locator("#quantity-BUY").fill("2")
    page.locator("#quantity-BUY").press("Enter")
    page.get_by_role("button", name="삼성전자 2주 사기").wait_for()


def test_a_band_never_has_a_floor_below_zero():
    closes = [10] * 25 + [300, 400, 500, 100, 90]
    bars, windows = Bars.of(range(len(closes)), *[closes] * 5), indicators.Windows.configured()
    section = indicators.payload.figures(bars, windows)["daily"]
    sentence = Reader(section, "daily", windows, str).bands().sentence
    assert section["bollinger_band"]["lower"] < 0
    assert "하단은 의미가 없어요" in sentence and "-" not in sentence


def test_the_header_suggests_while_hangul_is_composed(product, page):
    product.new_investor().sign_in(page, "/market/compare?symbols=AAPL")
    box, keyboard = page.locator(".masthead [role=combobox]"), page.context.new_cdp_session(page)
    box.focus()
    keyboard.send("Input.insertText", {"text": "삼"})
    keyboard.send("Input.imeSetComposition", {"text": "서", "selectionStart": 1, "selectionEnd": 1})
    page.get_by_role("option", name="삼성전자우").wait_for()
    assert "화살표" in page.locator(".masthead [role=status]").text_content()

    box.press("Enter")
    keyboard.send("Input.insertText", {"text": "서"})
    box.press("ArrowDown")
    active = page.locator(f"#{box.get_attribute('aria-activedescendant')}")
    assert ("/market/compare" in page.url, active.get_attribute("data-symbol")) == (True, "005930.KS")
    box.press("Escape")
    assert box.get_attribute("aria-expanded") == "false"

    page.locator("[data-picks] [role=combobox]").fill("ㅋㅋㅇ")
    page.get_by_role("option", name="035720").click()
    page.get_by_role("link", name="카카오 빼기").wait_for()
    box.fill("nvidia")
    page.get_by_role("option", name="NVDA").wait_for()
    box.press("ArrowDown")
    box.press("Enter")
    page.wait_for_url("**/stocks/NVDA")
