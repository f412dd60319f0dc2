import contextlib
import random
from datetime import date
from decimal import Decimal
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from portfolio.imports.reading.dates import ORDERS, parse_date
from portfolio.imports.reading.numbers import LARGEST, Unreadable, decimal_mark, parse_number

seeded = settings(derandomize=True, max_examples=300, deadline=None)


@seeded
@given(
    st.decimals(0, 10**12, places=2), st.sampled_from(["{}", "{}원", "$ {}", "USD {}", "'{}"]), st.booleans()
)
def test_a_figure_survives_its_dressing(value, dressing, european):
    text = dressing.format(f"{value:,}".translate(str.maketrans(",.", ".,") if european else {}))
    assert parse_number(text, decimal_mark([text])) == value


@seeded
@given(st.text("0123456789,.-+()eE 만천원$'/:년월T٣²", max_size=16))
def test_any_text_is_a_value_or_a_reason(text):
    with contextlib.suppress(Unreadable):
        assert abs(parse_number(text) or 0) < LARGEST
    with contextlib.suppress(Unreadable):
        assert parse_date(text, list(ORDERS)).year >= 1970


def test_one_slip_does_not_turn_thousands_into_decimals():
    mark = decimal_mark(["71,000", "48,200", "71,00"])
    assert parse_number("71,000", mark) == Decimal(71_000)
    with pytest.raises(Unreadable):
        parse_number("71,00", mark)


@pytest.mark.parametrize(
    "text",
    [
        "20251124",
        "251124",
        "25.11.24",
        "2025. 11. 24.",
        "2025년 11월 24일 (월)",
        "2025-11-24T09:30:00+09:00",
        "11/24/2025",
        "24/11/2025",
        "24 Nov 2025",
        "November 24, 2025",
        "24-Nov-25",
        "45985",
        "2025/11/24 오후 2:10",
    ],
)
def test_the_usual_spellings_of_a_date(text):
    assert parse_date(text, list(ORDERS)) == date(2025, 11, 24)


def test_a_damaged_file_is_previewed_or_refused(importer):
    chance = random.Random(7)
    samples = [path.read_bytes() for path in sorted(Path(__file__).with_name("samples").iterdir())]
    statuses = set()
    for _ in range(150):
        content = chance.choice(samples).decode()
        for _ in range(chance.randint(1, 6)):
            at = chance.randrange(len(content) + 1)
            content = (
                content[:at] + chance.choice('\0\n\t,"<-.09가') + content[at + chance.choice((0, 1, 30)) :]
            )
        statuses.add(importer.send(content).status_code)
    assert statuses == {201, 400}
