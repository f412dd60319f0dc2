import pytest

from tests.support import sentences

SETS = sorted(path.name for path in sentences.FOLDER.glob("*.txt"))
MARKETS = [pytest.param(market, marks=pytest.mark.market(market)) for market in ("simulated", "recorded")]


@pytest.mark.parametrize("market", MARKETS)
@pytest.mark.parametrize("name", SETS)
def test_sentences_are_read_rightly_and_none_makes_a_wrong_order(db, market, name):
    score = sentences.score(sentences.load(name))

    print(f"{name}: {score.right:.1%} of {score.total} right", *score.misread, sep="\n")
    assert score.wrong_orders == []
    assert score.right >= 0.95


def test_the_first_set_is_large_and_a_third_traps():
    first = sentences.load("first.txt")

    assert len(first) >= 300
    assert sum(sentence.is_trap for sentence in first) >= len(first) / 3
