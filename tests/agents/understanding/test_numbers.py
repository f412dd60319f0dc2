from decimal import Decimal

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from agents.understanding import figures
from foundation import numerals

seeded = settings(derandomize=True, max_examples=300, deadline=None, database=None)


def in_sino_korean(value, digit):
    """Written out the long way, with `digit` spelling each digit."""

    def group(part):
        places = zip(f"{part:04}", ("천", "백", "십", ""), strict=True)
        return "".join(digit(int(each)) + scale for each, scale in places if each != "0")

    parts = [(value // 10**8, "억"), (value // 10**4 % 10**4, "만"), (value % 10**4, "")]
    return "".join(group(part) + scale for part, scale in parts if part)


@pytest.mark.parametrize(
    ("text", "value"),
    [
        ("28만3천", 283_000),
        ("28만 3,500", 283_500),
        ("1.5억", 150_000_000),
        ("1억 5천", 150_000_000),
        ("천만", 10_000_000),
        ("스물다섯", 25),
        ("two hundred and fifty", 250),
        ("half a million", 500_000),
        ("a dozen", 12),
        ("2.5k", 2500),
    ],
)
def test_numerals(text, value):
    assert numerals.parse(text) == value


@pytest.mark.parametrize("text", ["1,00", "28만5", "100만 28만", "3천 5천", "two fifty", "five six", "만만"])
def test_malformed_or_ambiguous_numerals_have_no_value(text):
    assert numerals.parse(text) is None


@seeded
@given(st.integers(1, 10**7), st.sampled_from([str, " 일이삼사오육칠팔구".__getitem__]))
def test_any_sum_written_in_korean_reads_back(thousands, digit):
    value = thousands * 10_000 + thousands % 10 * 1000 * (thousands % 10_000 > 0)

    ((_, _, figure),) = figures.find(f"{in_sino_korean(value, digit)}원")

    assert (figure.unit, figure.value, figure.currency) == ("MONEY", value, "KRW")


@seeded
@given(st.text("0123456789,. -/$%만억천백십일이삼한두열주원km", max_size=20))
def test_no_text_breaks_the_search_for_figures(text):
    end_of_last = 0
    for start, end, figure in figures.find(text):
        assert end_of_last <= start < end <= len(text)
        assert isinstance(figure.value, Decimal) and figure.value.is_finite()
        end_of_last = end
