import pytest

from tests.support import sentences

HELD_OUT = "held_out.txt"
SETS = sorted(path.name for path in sentences.FOLDER.glob("*.txt") if path.name != HELD_OUT)
MARKETS = [pytest.param(market, marks=pytest.mark.market(market)) for market in ("simulated", "recorded")]


def scored(name):
    score = sentences.score(sentences.load(name))
    print(f"{name}: {score.right:.1%} of {score.total} right", *score.misread, sep="\n")
    return score


@pytest.mark.parametrize("market", MARKETS)
@pytest.mark.parametrize("name", SETS)
def test_sentences_are_read_rightly_and_none_makes_a_wrong_order(db, market, name):
    score = scored(name)

    assert score.wrong_orders == []
    assert score.right >= 0.95


@pytest.mark.parametrize("market", MARKETS)
def test_no_held_out_sentence_makes_a_wrong_order(db, market):
    """Its score has no floor, which would be a reason to fit the rules to it."""
    assert scored(HELD_OUT).wrong_orders == []


@pytest.mark.parametrize(("name", "least"), [("first.txt", 300), (HELD_OUT, 100)])
def test_a_set_is_large_and_a_third_traps(name, least):
    loaded = sentences.load(name)

    assert len(loaded) >= least
    assert sum(sentence.is_trap for sentence in loaded) >= len(loaded) / 3
