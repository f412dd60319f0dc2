"""Which headline may be given as a cause."""

from datetime import datetime

import pytest

from briefing.evidence.moves import moves
from briefing.evidence.news import Newsdesk
from market import listing, series
from market.bars import Bars
from market.models import Headline
from tests.support.shows import day_of


@pytest.mark.market("empty")
@pytest.mark.parametrize(
    ("title", "new_york_time", "expected"),
    [
        ("엔비디아, 수출 허가 소식에 5% 급등", "23T16:30", "explains"),
        ("엔비디아, 수출 허가 소식에 5% 급등", "22T19:00", None),
        ("엔비디아, 수출 허가 소식에 5% 급등", "23T18:01", None),
        ("엔비디아, 규제 우려에 급락…인텔은 급등", "23T16:30", None),
        ("엔비디아, 수주 기대에 상승 출발", "23T09:45", None),
        ("어느회사, 엔비디아의 투자 소식에 급등", "23T16:30", None),
        ("엔비디아, 수출 허가 소식에 급등하며 시장의...", "23T16:30", None),
        ("엔비디아, 새 데이터센터용 칩 공개", "23T08:00", "related"),
        ("엔비디아, 프리마켓에서 거래 몰렸다", "23T08:00", None),
        ("엔비디아, 목표가 90달러 제시받아", "23T08:00", None),
        ("엔비디아, 데이터센터용 칩 결함으로 리콜", "23T08:00", None),
    ],
)
def test_a_cause_is_of_this_session_this_stock_and_this_direction(db, title, new_york_time, expected):
    listing.install_builtin()
    series.save("NVDA", Bars.of(["2025-12-22", "2025-12-23"], *[[100, 105]] * 5), "test")
    at = datetime.fromisoformat(f"2025-12-{new_york_time}-05:00")
    Headline.objects.create(
        key="k", date=at.date(), published_at=at, known_at=at, title=title, symbols=["NVDA"]
    )
    day = day_of("20251223")
    story = Newsdesk(day).on_move(moves(day, ["NVDA"])["NVDA"])
    assert (story and ("explains" if story.explains else "related")) == expected
