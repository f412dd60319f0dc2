import pytest

from agents.understanding.asking.forms import FORMS
from agents.understanding.asking.wording import Wording

pytestmark = pytest.mark.market("recorded")

CASES = [
    ("holdings", "상위 3개 합치면 몇 %?", {"top": 3}),
    ("holdings", "15% 넘게 물린 종목", {"only": "losers", "beyond": 0.15}),
    ("holdings", "비중 10% 넘는 종목 있어?", {"only": None, "beyond": None}),
    ("performance", "am I ahead of a 3.5% deposit", {"deposit_rate": 0.035}),
    ("performance", "삼전 하닉 빼고 계산하면", {"exclude": ["005930.KS", "000660.KS"], "symbols": None}),
    ("performance", "국장이랑 미장 중에 어디서 더 벌었어", {"by": "market", "market": None}),
    ("trades", "미국주식 살 때 환율 평균 얼마였어", {"focus": "fx", "side": None}),
    ("what_if.trade", "250까진 세금없다던데 엔비 몇주 팔면 돼", {"enough_for": "deduction", "amount": None}),
    ("what_if.trade", "엔비디아 250만원어치 팔면", {"enough_for": None, "amount": 2_500_000}),
    ("what_if.trade", "카카오 팔고 네이버 사면?", {"symbol": "035720.KS", "into": "035420.KS"}),
    ("what_if.trade", "애플이랑 테슬라 다 팔면", {"symbol": "AAPL", "also": ["TSLA"]}),
    ("what_if.trade", "팔란티어 30% 팔면", {"target_weight": None}),
    ("what_if.trade", "2천만원 필요한데 세개 계좌 중 어디서 빼", {"cash_needed": 20_000_000}),
    (
        "what_if.shock",
        "카카오 300만 넣었다가 반토막 나면",
        {"amount": 3_000_000, "level": None, "change": -0.5},
    ),
    ("what_if.trade", "이천오백 정도 마련해야 하는데", {"cash_needed": 25_000_000}),
    ("what_if.trade", "엔비디아 다 팔면 공제 빼고 세금 얼마야", {"enough_for": None, "fraction": 1}),
    ("what_if.trade", "비중이 커서 삼전 30% 정도 팔면", {"target_weight": None}),
    ("tax.accounts", "how close am i to my pension limit", {"about": None}),
    ("tax.accounts", "삼전은 속상하고 ISA에 얼마 더 넣을 수 있어", {"about": None, "symbols": None}),
    ("dividends.stock", "기아 매달 50만원씩 사고 싶은데 배당 얼마 나와", {"monthly_income": None}),
    ("what_if.shock", "반도체 20% 빠지면", {"sector": "semiconductors", "change": -0.2}),
    ("simulate.past", "what if i had bought nvidia instead of kakao", {"instead_of": "035720.KS"}),
    ("tax.accounts", "연금저축 지금 깨면 얼마 떼여", {"about": "closing", "account_type": "pension"}),
    ("dividends.stock", "how much SCHD do i need for 500k won a month", {"monthly_income": 500_000}),
]


def test_a_question_gives_its_arguments(user):
    for topic, question, wanted in CASES:
        said = FORMS[topic].said_in(Wording(question))
        assert {key: said.get(key) for key in wanted} == wanted, question
