from tests.support import pages
from tests.support.holdings import CHIP_HEAVY, hold
from tests.support.trades import HYNIX, SAMSUNG


def restrictions(api):
    return [(each["kind"], each["target"], each["limit"]) for each in api.read("restrictions")["results"]]


def test_the_biggest_risk_is_named_with_a_bad_day_and_two_fixes(api, user, account):
    hold(account, CHIP_HEAVY)
    run = api.chat("내 계좌 뭐가 제일 위험해?")
    risk, answer = run["risk_result"], run["final_response"]
    assert "반도체 4종목" in answer["text"] and len(answer["choices"]) >= 2
    assert 0 < int(risk["volatility_risk"]["var"]) < int(risk["volatility_risk"]["expected_shortfall"])
    assert [test["stretch"] for test in risk["stress_tests"]] == ["2020-03", "2024-08", "2025-04"]
    assert "2024년 8월" in pages.text(pages.signed_in(user).get(f"/chat/{run['conversation_id']}"))


def test_a_fix_is_one_tap_from_a_proposal_that_meets_the_limit(api, account):
    hold(account, {"005930": 45})
    run = api.run("risk")
    assert run["risk_result"]["requires_approval"] and not run["requires_approval"]

    api.chat(run["final_response"]["choices"][0]["message"], after=run)

    proposed = api.run("risk")["risk_result"]["proposed_trade"]
    assert proposed["orders"][0]["side"] == "SELL" and proposed["violations"] == []
    assert proposed["risk_score"] < proposed["before"]["risk_score"]


def test_settings_are_saved_only_on_a_yes(api):
    asked = api.chat("공격적 성향이고 한 종목 30% 넘기기 싫어")
    assert "한 종목 30% 이하" in asked["final_response"]["text"]
    assert (restrictions(api), api.read("profile")["risk_tolerance"]) == ([], "moderate")

    api.chat("네", after=asked)

    assert (restrictions(api), api.read("profile")["risk_tolerance"]) == (
        [("stock_cap", "", 0.3)],
        "aggressive",
    )
    assert "한 종목 30% 이하" in api.chat("내 설정 보여줘")["final_response"]["text"]


def test_a_no_saves_nothing(api):
    api.chat("아니요", after=api.chat("하이닉스는 팔지 마"))
    assert restrictions(api) == []


def test_a_restriction_set_in_chat_refuses_an_order_until_it_is_lifted(api, account):
    hold(account, {"000660": 10})
    api.post("/api/v1/restrictions", {"kind": "never_buy", "target": SAMSUNG})
    api.chat("네", after=api.chat("하이닉스는 팔지 마"))
    refused = api.run("trades", symbol=HYNIX, side="SELL", quantity=1)
    assert refused["approval_id"] is None and "팔지 않기로" in refused["final_response"]["text"]

    api.chat("네", after=api.chat("하이닉스 제한 풀어줘"))

    assert restrictions(api) == [("never_buy", SAMSUNG, None)]
    assert api.run("trades", symbol=HYNIX, side="SELL", quantity=1)["approval_id"]
