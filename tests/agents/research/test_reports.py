"""A report's page, the list of reports, and what a later report or another language changes."""

from decimal import Decimal

import pytest
from django.utils import translation

from agents.research import peers, position, turning, verdict
from agents.research.models import Report
from foundation.words import money, percent
from llm.direction import HANGUL
from market import businesses, instruments, store
from market.models import Company
from portfolio import portfolios
from tests.agents.research.test_runs import research
from tests.support import pages
from tests.support.investors import give
from tests.support.trades import HYNIX, KODEX_200, SAMSUNG, move_clock, price
from trading.models import Proposal


def opened(user, run, suffix=""):
    return pages.signed_in(user).get(run["final_response"]["links"][0]["url"] + suffix)


def sections(page):
    """Each section by its heading, without the sources that a tap opens."""
    tree = pages.tree(page)
    for hidden in tree.xpath("//*[@popover]"):
        hidden.drop_tree()
    return {each.xpath("string(.//h2)"): each for each in tree.xpath("//main//section")}


def words(element):
    return " ".join(element.text_content().split())


def in_english(api):
    api.patch("/api/v1/profile", {"language": "en"})


def test_a_report_has_an_analysts_sections_from_the_markets_own_figures(api, user):
    in_english(api)
    found, view = sections(opened(user, research(api))), store.view()
    assert "memory chips" in words(found["What the company does"])
    assert "A language model wrote this description" in words(found["What the company does"])
    quarters, years = found["Financial results"].xpath(".//tbody")
    assert (len(quarters), len(years)) == (8, 5)
    latest = view.quarters([SAMSUNG])[SAMSUNG][-1]
    assert f"{latest.revenue / 10**12:.2f}".rstrip("0").rstrip(".") + "T" in words(quarters[0])
    valuation = words(found["Is it expensive?"])
    assert all(text in valuation for text in ("Against its own past", "SK hynix", "Hanmi Semiconductor"))
    assert f"Analysts' mean target is ₩{view.consensus(SAMSUNG).target:,.0f}" in valuation
    assert "Its biggest days" in words(found["What moved it lately"])
    assert "report" in words(found["What is coming"])
    assert "The score is" in words(found["What would change the verdict"])
    assert "You do not hold this stock." in words(found["Your portfolio"])


def test_a_report_shows_nothing_that_came_after_it(api, user):
    run = research(api)
    before = {title: words(each) for title, each in sections(opened(user, run)).items()}
    move_clock("2026-01-30 16:00")
    assert {title: words(each) for title, each in sections(opened(user, run)).items()} == before


def test_estimates_that_no_source_has_are_said_to_be_missing(api, user, monkeypatch):
    monkeypatch.setattr(store.MarketView, "consensus", lambda view, symbol: None)
    valuation = words(sections(opened(user, research(api)))["지금 비싼가요?"])
    assert "증권사 추정치(컨센서스)는 제게 없어요" in valuation and "평균 목표가" not in valuation


def test_a_fund_has_no_results_valuation_or_range(api, user):
    run = research(api, symbol=KODEX_200)
    found = sections(opened(user, run))
    assert "코스피 200" in words(found["어떤 펀드인가요?"])
    assert not {"실적", "지금 비싼가요?"} & found.keys()
    assert "환산" not in run["final_response"]["text"]


def test_a_sources_description_comes_first_and_an_unknown_company_has_none(db, monkeypatch):
    view, stock = store.view(), instruments.get(SAMSUNG)
    monkeypatch.setattr(view, "company", lambda symbol: Company(business="It makes things.", source="yahoo"))
    assert "메모리" in businesses.describe(view, stock).text
    with translation.override("en"):
        assert businesses.describe(view, stock) == ("It makes things.", "yahoo")
    monkeypatch.undo()
    assert businesses.describe(view, instruments.get("^KS11")) is None


def test_peers_are_other_companies_of_its_exchange(db):
    assert peers.of(instruments.get("005935.KS")).symbols == [HYNIX, "042700.KS"]
    assert peers.of(instruments.get(KODEX_200)).symbols == []


def test_the_target_and_stop_are_named_a_fixed_rule_with_the_range_beside_them(api, user):
    run, client = research(api), pages.signed_in(user)
    order = api.run("trades", symbol=SAMSUNG, side="BUY", quantity=1)
    usual = run["research_result"]["consensus"]["valuation_range"]
    asked = api.post("/api/v1/queries/reports", {"focus": "levels"}).json()
    shown = [
        run["final_response"]["text"],
        pages.text(client.get(f"/chat/{run['conversation_id']}")),
        pages.text(opened(user, run)),
        pages.text(client.get(f"/approvals/{order['approval_id']}")),
        asked["sentence"],
    ]
    for text in shown:
        assert all(
            part in text for part in ("고정 규칙", money(usual["low"], "KRW"), money(usual["high"], "KRW"))
        )


def test_a_holding_in_other_accounts_joins_research_of_the_usual_depth(api, user):
    for name, quantity in (("키움", 3), ("ISA", 4)):
        give(portfolios.open_portfolio(user, name, "tracked", Decimal(0)), SAMSUNG, quantity)
    text = research(api, "standard")["final_response"]["text"]
    assert all(part in text for part in ("7주를 평균", "키움 (3주)", "ISA (4주)"))


def test_a_large_gain_gets_no_advice_against_the_verdict_and_no_far_stop(api, account):
    give(account, HYNIX, 3, price(HYNIX) // 6)
    result = research(api, symbol=HYNIX)["research_result"]
    said, holding = result["insight_analysis"]["summary"], result["insight_analysis"]["holding"]
    assert "이익 실현" not in said and money(holding["reference_stop"], "KRW") not in said
    assert said.endswith(position.conclusion(holding, result["consensus"]["recommendation"]))


@pytest.mark.parametrize(
    ("holding", "recommendation", "said"),
    [
        ({"standing": "at_target", "target_price": None}, "BUY", "팔 이유가 없어요"),
        ({"standing": "at_target", "target_price": "100"}, "BUY", "직접 정해 둔 가격보다 우선하지 않아요"),
        ({"standing": "at_stop", "stop_loss": "100"}, "HOLD", "직접 정해 둔 가격보다 우선하지 않아요"),
        ({"standing": "between"}, "SELL", "비중을 줄이는 쪽"),
    ],
)
def test_the_verdict_gives_way_to_a_level_that_the_investor_set(holding, recommendation, said):
    assert said in position.conclusion(holding, recommendation)


def test_each_turning_point_is_the_nearest_that_changes_the_verdict():
    scores = {"technical": 0.5, "trading_flow": -0.2, "information": None, "fundamental": 0.1}
    turns = [*turning.turns(scores, direction=1), *turning.turns(scores, direction=-1)]
    assert {turn.recommendation for turn in turns} == {"BUY", "SELL"}
    for turn in turns:
        short_of_it = turn.needed + (0.02 if turn.needed < turn.score else -0.02)
        assert verdict.decide(scores | {turn.part: turn.needed}).recommendation == turn.recommendation
        assert verdict.decide(scores | {turn.part: short_of_it}).recommendation == "HOLD"


def test_a_new_report_says_what_changed_since_the_investors_last(api, user):
    first, then = research(api), price(SAMSUNG)
    assert "지난 리포트와 달라진 점" not in sections(opened(user, first))
    move_clock("2026-01-30 16:00")
    research(api, symbol=HYNIX)
    run = research(api)
    since = words(sections(opened(user, run))["지난 리포트와 달라진 점"])
    moved = f"그때의 {money(then, 'KRW')} 대비 {percent(price(SAMSUNG) / then - 1, signed=True)}"
    assert "12월 24일" in since and moved in since and moved in run["final_response"]["text"]


def test_the_list_has_my_reports_newest_first_and_can_show_one_stocks(api, user, other_user):
    def listed(reader, query=""):
        return pages.tree(pages.signed_in(reader).get(f"/research{query}")).xpath(
            "//main//a[@class='row']/@href"
        )

    research(api, "quick")
    move_clock("2025-12-26 09:30")
    research(api, "quick", HYNIX)
    older, newer = (each.get_absolute_url() for each in Report.objects.order_by("at"))
    assert listed(user) == [newer, older]
    assert listed(user, f"?symbol={SAMSUNG}") == [older]
    assert listed(user, "?symbol=%00") == listed(other_user) == []


def test_an_english_answer_has_no_korean_and_no_korean_usage(api, account):
    in_english(api)
    give(account, SAMSUNG, 3)
    run = research(api, focus_areas=["macro"])
    text = run["final_response"]["text"]
    assert not HANGUL.search(text)
    assert "percentage points" in text and "%p" not in text and "dollar in won" not in text


def test_a_report_and_a_card_follow_a_change_of_language_and_keep_their_verdict(api, user, account):
    give(account, SAMSUNG, 3)
    run, order = research(api), api.run("trades", symbol=SAMSUNG, side="BUY", quantity=400)
    filed = list(Report.objects.values())
    give(account, SAMSUNG, 5)
    in_english(api)
    found = sections(opened(user, run))
    assert not HANGUL.search(
        words(found[""]) + words(found["The case for"]) + words(found["The case against"])
    )
    assert "You hold 3 shares" in words(found["Your portfolio"])
    assert "3주를 평균" in words(sections(opened(user, run, "?original"))["Your portfolio"])
    assert Proposal.objects.get().warnings
    [card] = pages.tree(pages.signed_in(user).get(f"/approvals/{order['approval_id']}")).xpath(
        "//main//article"
    )
    assert not HANGUL.search(words(card).replace(account.name, ""))
    assert list(Report.objects.values()) == filed
