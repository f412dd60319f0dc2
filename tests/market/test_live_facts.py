import threading
from datetime import date, timedelta
from decimal import Decimal

import pytest

from market import classification, instruments, refresh, sectors, store
from market.models import Company, Filing, Financial, Flow, Headline, MacroPoint, SourceHealth, Valuation
from market.providers import masters

pytestmark = pytest.mark.market("empty")

SAMSUNG, PREFERRED, DRUGS, CASINO = "005930.KS", "005935.KS", "999990.KQ", "999980.KQ"
FACTS = (Valuation, Financial, Company, Flow, Headline, Filing, MacroPoint)


def fetched(*symbols, parts=tuple(refresh.UPDATERS)):
    refresh.ensure(symbols, parts)
    return store.view()


def statuses():
    return dict(SourceHealth.objects.values_list("source", "status"))


def groups(symbol):
    return instruments.get(symbol).sector, instruments.get(symbol).industry


def test_with_no_key_a_krx_stock_has_multiples_statements_flows_and_news(live_market):
    view = fetched(SAMSUNG)
    valuation = view.valuation(SAMSUNG)
    # 100 trillion won of shares, 5 of income, and equity that rose from 36 to 44.
    assert (valuation.per, valuation.pbr, valuation.roe_pct) == (20, 2.27, 12.5)
    assert (valuation.dividend_yield_pct, valuation.source) == (1.45, "yahoo")
    assert [(each.fiscal_year, each.revenue) for each in view.financials(SAMSUNG)] == [
        (2023, None),
        (2024, None),
    ]
    last = view.flows(SAMSUNG)[-1]
    assert (last.date, last.foreign_net, last.institution_net) == (date(2025, 12, 23), 1223, -200)
    assert (last.foreign_holding_pct, last.source) == (52.25, "naver")
    assert [(each.title, each.publisher) for each in view.headlines(SAMSUNG)] == [
        ("삼성전자, 대규모 수주에 강세", "예시경제")
    ]
    assert len(view.valuations(live_market.stocks)) > 3
    assert not view.filings(SAMSUNG) and not view.macro("kr_cpi")
    assert not {"dart", "ecos", "naver_news"} & set(live_market.korean.asked) and not live_market.kis.calls


def test_with_keys_the_official_sources_are_used(live_market):
    live_market.yahoo.charts[SAMSUNG].dividends = {date(2025, 6, 27): 1010, date(2024, 11, 27): 500}
    live_market.use_keys()
    fetched(SAMSUNG, parts=["bars"])
    view = fetched(SAMSUNG)
    quote, valuation, company = view.quote(SAMSUNG), view.valuation(SAMSUNG), view.company(SAMSUNG)
    assert (quote.price, quote.source, quote.stale) == (101_000, "kis", False)
    assert (valuation.per, valuation.pbr, valuation.roe_pct, valuation.source) == (21.3, 1.7, 11, "kis")
    assert (valuation.dividend_yield_pct, valuation.market_cap) == (1, 101 * 10**12)
    assert (company.ceo, company.business, company.website) == (
        "대표",
        "It makes things.",
        "https://www.example.com",
    )
    assert view.financials(SAMSUNG)[-1].date == date(2025, 3, 11)
    assert [each.date for each in view.filings(SAMSUNG)] == [date(2025, 12, 22), date(2025, 11, 14)]
    assert (view.flows(SAMSUNG)[-1].date, view.flows(SAMSUNG)[-1].source) == (date(2025, 12, 23), "kis")
    assert [(each.title, each.source) for each in view.headlines(SAMSUNG)] == [
        ("삼성전자, 대규모 수주에 강세", "naver")
    ]
    assert [view.macro(name)[0].value for name in ("kr_base_rate", "kr_cpi", "kr_usd_krw")] == [
        2.5,
        117.2,
        1471.5,
    ]
    assert len(view.macro("kr_cpi", 13)) == 13
    assert not {"naver_flows", "google_news"} & set(live_market.korean.asked)


def test_what_is_fresh_is_not_asked_for_again(live_market):
    live_market.use_keys()
    fetched(SAMSUNG)
    live_market.fail()
    fetched(SAMSUNG)
    assert set(statuses().values()) <= {"ok", "no_data"}


@pytest.mark.parametrize(("how", "status"), [("down", "outage"), ("login", "outage"), ("quota", "quota")])
def test_a_failure_is_named_and_overwrites_nothing(live_market, how, status):
    live_market.use_keys()
    fetched(SAMSUNG)
    before = [list(model.objects.order_by("pk").values()) for model in FACTS]
    live_market.now += timedelta(days=12)
    live_market.fail(how=how)
    fetched(SAMSUNG)
    assert [list(model.objects.order_by("pk").values()) for model in FACTS] == before
    asked = {name: each for name, each in statuses().items() if not name.startswith("kis_")}
    assert len(asked) == 9 and set(asked.values()) == {status}
    live_market.now += timedelta(hours=1)
    live_market.fail(how=None)
    assert fetched(SAMSUNG).valuation(SAMSUNG).date == date(2026, 1, 5)


def test_bad_keys_are_named_and_the_keyless_sources_take_over(live_market, caplog):
    live_market.use_keys(**dict.fromkeys(live_market.keys, "a-wrong-key"))
    view = fetched(SAMSUNG)
    assert {name for name, each in statuses().items() if each == "bad_key"} == {
        "kis",
        "dart",
        "ecos",
        "naver_news",
    }
    rows = view.quote(SAMSUNG), view.valuation(SAMSUNG), view.financials(SAMSUNG)[0], view.flows(SAMSUNG)[0]
    assert [row.source for row in rows] == ["yahoo", "yahoo", "yahoo", "naver"]
    assert view.headlines(SAMSUNG)[0].source == "google_news"
    assert "failed" in caplog.text and "a-wrong-key" not in caplog.text


def test_yahoo_never_replaces_a_filed_statement(live_market):
    live_market.use_keys()
    fetched(SAMSUNG, parts=["financials"])
    live_market.now += timedelta(days=100)
    live_market.stocks[SAMSUNG].years[2025] = (6e12, 50e12)
    live_market.fail("dart")
    statements = fetched(SAMSUNG, parts=["financials"]).financials(SAMSUNG)
    assert [each.source for each in statements] == ["dart", "dart", "yahoo"]


@pytest.mark.parametrize(
    ("years", "expected"),
    [
        ({2024: (-1e12, 50e12)}, (None, 2, -2)),
        ({2024: (1e12, -5e12)}, (100, None, None)),
        ({2021: (1e12, 50e12)}, (None, None, None)),
        ({}, (None, None, None)),
    ],
    ids=["a loss", "negative equity", "old statements", "none"],
)
def test_a_multiple_that_means_nothing_is_left_missing(live_market, years, expected):
    live_market.stocks[DRUGS].years, live_market.stocks[DRUGS].price = years, 100_000
    valuation = fetched(DRUGS, parts=["valuation"]).valuation(DRUGS)
    assert (valuation.per, valuation.pbr, valuation.roe_pct) == expected


def test_a_preferred_share_is_measured_against_its_whole_company(live_market):
    assert fetched(PREFERRED, parts=["valuation"]).valuation(PREFERRED).per == 16
    live_market.use_keys()
    view = fetched(SAMSUNG, PREFERRED, parts=["filings", "headlines"])
    assert len(view.filings(PREFERRED)) == len(view.filings(SAMSUNG)) == 2
    assert set(view.headlines(PREFERRED)[0].symbols) == {SAMSUNG, PREFERRED}


def test_a_us_stock_has_yahoos_own_multiples_and_news_in_both_languages(live_market):
    view = fetched("AAPL")
    assert (view.valuation("AAPL").per, view.valuation("AAPL").pbr) == (36.4, 54.2)
    assert {each.title for each in view.headlines("AAPL")} == {
        "애플 주가, 대규모 수주에 강세",
        "Apple's sales beat forecasts",
    }


def test_a_wrong_suffix_at_yahoo_gives_no_valuation(live_market):
    live_market.yahoo.charts[CASINO].kind = "MUTUALFUND"
    assert fetched(CASINO, parts=["valuation"]).valuation(CASINO) is None


def test_the_sector_is_yahoos_and_else_the_listings(live_market):
    assert (groups(DRUGS), groups(CASINO)) == (("Health Care", "pharmaceuticals"), ("", ""))
    live_market.stocks[SAMSUNG].yahoo_groups = ("Technology", "Consumer Electronics")
    live_market.stocks[CASINO].sector_codes = "10091024"
    fetched(DRUGS, CASINO, SAMSUNG, parts=["company"])
    live_market.now += timedelta(days=1)
    masters.update()
    assert (groups(DRUGS), groups(CASINO)) == (
        ("Health Care", "pharmaceuticals"),
        ("Consumer Discretionary", "gambling"),
    )
    assert groups(SAMSUNG) == ("Information Technology", "semiconductors")


def test_kis_names_the_sector_where_nothing_else_does(live_market):
    live_market.use_keys()
    fetched(CASINO, parts=["valuation"])
    assert groups(CASINO) == ("Communication Services", "")


def test_the_tables_of_groups_use_only_our_codes():
    krx = classification.KRX_GROUPS.values()
    assert {each.sector for each in krx} <= sectors.SECTORS.keys()
    assert {each.industry for each in krx} | set(classification.YAHOO_INDUSTRIES.values()) <= {
        "",
        *sectors.INDUSTRIES,
    }


@pytest.mark.parametrize("change", [{"iscd_stat_cls_code": "58"}, {"acml_vol": "0"}, {"stck_prpr": "0"}])
def test_a_price_that_has_not_traded_is_not_taken_for_a_fresh_one(live_market, change):
    live_market.use_keys()
    live_market.kis_changes = change
    assert fetched(SAMSUNG, parts=["bars"]).quote(SAMSUNG).source == "yahoo"


def test_kis_is_not_asked_for_quotes_while_seoul_is_shut(live_market):
    live_market.use_keys()
    live_market.now += timedelta(hours=8)
    fetched(SAMSUNG, parts=["bars"])
    assert not live_market.kis.calls


def test_the_banks_rate_stands_in_while_yahoo_is_down(live_market):
    live_market.use_keys()
    live_market.fail("yahoo")
    fetched("KRW=X", parts=["bars"])
    rate = fetched(parts=["macro"]).usd_krw()
    assert (rate.price, rate.source, rate.stale) == (Decimal("1471.5"), "ecos", False)


def test_filings_are_read_across_pages_and_a_new_one_is_known_at_once(live_market):
    live_market.use_keys()
    live_market.korean.filings = [
        (f"20251201{number:06}", "임원ㆍ주요주주특정증권등소유상황보고서") for number in range(150)
    ]
    assert len(fetched(SAMSUNG, parts=["filings"]).filings(SAMSUNG)) == 150
    live_market.now += timedelta(minutes=20)
    live_market.korean.filings.insert(0, ("20251224000001", "유상증자결정"))
    assert fetched(SAMSUNG, parts=["filings"]).filings(SAMSUNG)[0].title == "유상증자결정"


def test_only_headlines_that_name_the_company_are_its_news(live_market):
    kept = ['카카오는 "AI & 톡" 개편', "<속보> 카카오, 자사주 소각", "네이버·카카오 동반 상승"]
    live_market.korean.headlines["카카오"] = [*kept, "카카오뱅크 실적 개선", "코스피 마감"]
    live_market.use_keys()
    assert {each.title for each in fetched("035720.KS", parts=["headlines"]).headlines()} == set(kept)


def test_an_index_brings_its_markets_headlines(live_market):
    live_market.korean.headlines["뉴욕증시"] = ["뉴욕증시, 엔비디아 강세에 상승 마감"]
    named = {each.title: each.symbols for each in fetched("^GSPC", parts=["headlines"]).headlines()}
    assert named["뉴욕증시, 엔비디아 강세에 상승 마감"] == ["NVDA"]
    assert named["국제유가, 대규모 수주에 강세"] == named["Pineapple prices soar"] == []


def test_yahoos_news_makes_up_for_the_korean_sources(live_market):
    live_market.fail("google_news")
    found = fetched(SAMSUNG, parts=["headlines"]).headlines(SAMSUNG)
    assert [each.title for each in found] == ["Samsung Electronics lifts output"]


def test_an_impatient_caller_goes_on_and_the_rest_arrives_later(live_market, monkeypatch):
    released, answer = threading.Event(), live_market.korean.naver_flows
    monkeypatch.setattr(
        live_market.korean, "naver_flows", lambda *asked: released.wait(30) and answer(*asked)
    )
    refresh.ensure([SAMSUNG], ["flows"], patience=0.05)
    assert not Flow.objects.exists()
    released.set()
    assert fetched(SAMSUNG, parts=["flows"]).flows(SAMSUNG)
    assert live_market.korean.asked.count("naver_flows") == 1
