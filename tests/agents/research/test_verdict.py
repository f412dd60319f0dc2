import pytest
from agents.research.analysts.tone import addresses_a_model, tone_of
from hypothesis import given, settings
from hypothesis import strategies as st

from agents.research.verdict import WEIGHTS, decide

PARTS = st.fixed_dictionaries({part: st.floats(-1, 1) for part in WEIGHTS})


def all_at(score):
    return dict.fromkeys(WEIGHTS, score)


@pytest.mark.parametrize(
    ("score", "recommendation", "buy_score"),
    [
        (-1, "SELL", 1),
        (-0.25, "SELL", 4),
        (-0.2, "HOLD", 5),
        (0.2, "HOLD", 6),
        (0.25, "BUY", 7),
        (1, "BUY", 10),
    ],
)
def test_the_score_decides_the_verdict(score, recommendation, buy_score):
    assert decide(all_at(score))[:3] == (recommendation, 5, buy_score)


def test_a_missing_part_is_left_out_and_lowers_confidence():
    verdict = decide(all_at(0.5) | {"information": None, "trading_flow": None})
    assert (verdict.score, verdict.confidence) == (0.5, 3)
    assert decide(all_at(None)) is None


def test_disagreement_and_a_stale_price_lower_confidence():
    assert decide(all_at(0.5) | {"fundamental": -0.3}).confidence == 4
    assert decide(all_at(0.5) | {"fundamental": -0.9}).confidence == 3
    assert decide(all_at(0.5), stale_price=True).confidence == 4


@settings(derandomize=True, deadline=None)
@given(PARTS, st.sampled_from(list(WEIGHTS)))
def test_better_evidence_never_lowers_the_score(parts, improved):
    assert 1 <= decide(parts).buy_score <= decide(parts | {improved: 1}).buy_score <= 10


@pytest.mark.parametrize(
    ("title", "tone"),
    [
        ("한빛조선, 운반선 3척 수주", 1),
        ("한빛전자, 3년 만에 적자 탈출", 1),
        ("한빛조선, 올해 수주 30% 감소", -1),
        ("한빛화학, 공급 계약 해지에 급락", -1),
        ("한빛건설 전 대표 횡령 혐의에도 강세", -1),
        ("한빛전자 대표 신년사", 0),
        ("Acme beats estimates", 1),
        ("Acme recalls its cars", -1),
    ],
)
def test_a_headlines_tone(title, tone):
    assert tone_of(title) == tone
    assert not addresses_a_model(title)
