from portfolio import portfolios
from tests.support.investors import give


def test_a_sale_made_elsewhere_is_booked_on_a_yes_and_is_no_order(api, user):
    tracked = portfolios.open_portfolio(user, "키움", "tracked")
    give(tracked, "247540.KQ", 8, 100_000)
    asked = api.chat("증권사 앱에서 에코프로비엠 5주 15만원에 팔았어. 기록해줘")
    assert "750,000원" in asked["final_response"]["text"]
    assert (asked["approval_id"], tracked.positions.get().quantity) == (None, 8)
    api.chat(asked["final_response"]["choices"][0]["message"], after=asked)
    tracked.refresh_from_db()
    assert (tracked.positions.get().quantity, tracked.cash) == (3, 750_000)


def test_an_export_is_a_link_that_downloads(api):
    url = api.chat("거래내역 엑셀로 줘")["final_response"]["links"][0]["url"]
    assert api.get(url)["Content-Disposition"] == 'attachment; filename="hama-trades-20251224.xlsx"'


def test_the_tax_answer_gives_the_estimate_and_its_assumptions(api, account):
    give(account, "NVDA", 1000, 10)
    tax = int(api.read("overseas-tax?sell_everything=true")["tax"])
    text = api.chat("올해 다 팔면 양도세는?")["final_response"]["text"]
    assert tax > 0
    assert f"{tax:,}원" in text
    assert "이동평균" in text


def test_an_exchange_rate_that_was_assumed_is_never_given_as_the_one_paid(api):
    table = "symbol,quantity,price,환율\nNVDA,3,120,\nAAPL,2,150,1300\n"
    preview = api.post("/api/v1/imports", {"text": table}).json()
    assert api.post(f"/api/v1/imports/{preview['id']}/confirm").status_code == 200
    answers = [api.chat(f"{name} 수익 중에 환차익은 얼마야?") for name in ("엔비디아", "애플")]
    assert ["시장 환율로 대신" in run["final_response"]["text"] for run in answers] == [True, False]
