import pytest

from briefing.closing import recap
from tests.support.model_server import serving
from tests.support.show_writer import draft_in, good_writer
from tests.support.shows import said, write

REPORT = {"pk": "news#1", "title": "Gold rises on rate-cut hopes"}
SCRIPT = [
    {"speaker": "해설자", "text": text, "sources": sources}
    for text, sources in [
        ("뉴욕 증시는 상승 마감했습니다. S&P 500 지수는 0.5%, 나스닥은 0.6% 올랐습니다.", []),
        ("엔비디아는 3.0% 올라 189달러에 마감했고, 소형주는 내렸습니다.", []),
        ("금값은 금리 인하 기대에 올랐다는 보도가 있습니다.", [REPORT]),
        ("The Dow gained 0.2%, while Tesla fell 1.7%.", []),
    ]
]


@pytest.mark.parametrize(
    ("text", "sources", "faithful"),
    [
        ("오늘 나스닥은 0.6%, 엔비디아는 3% 올랐어요.", [], True),
        ("엔비디아 주가는 189달러였어요.", [], True),
        ("뉴욕 증시는 올랐고, 소형주는 하락했어요.", [], True),
        ("금값은 금리 인하 기대에 상승했어요.", [REPORT], True),
        ("물가가 높게 나오면 증시가 내릴 수 있어요. 금리의 방향을 정하기 때문에 중요해요.", [], True),
        ("Tesla shares dropped 1.7% and the Dow rose.", [], True),
        ("S&P 500 지수는 3.0% 올랐어요.", [], False),
        ("나스닥은 0.5%, S&P 500은 0.6% 올랐어요.", [], False),
        ("오늘 애플은 3% 올랐어요.", [], False),
        ("오늘 뉴욕 증시는 급락했어요.", [], False),
        ("비트코인이 폭등했어요.", [], False),
        ("뉴욕 증시는 연준 의장 사임 때문에 올랐어요.", [REPORT], False),
        ("금값은 금리 인하 기대에 상승했어요.", [], False),
        ("The Dow fell 1.7%.", [], False),
        ("Tesla rallied.", [], False),
    ],
)
def test_a_recap_says_only_what_the_script_said(text, sources, faithful):
    assert recap.is_faithful({"speaker": "해설자", "text": text, "sources": sources}, SCRIPT) == faithful


def test_an_invented_story_with_no_figure_is_not_aired(db):
    def script(request):
        reply = good_writer(request)
        if not draft_in(request) and isinstance(reply, dict):
            reply["closing_turns"][1]["text"] = "비트코인은 연준 의장 사임 때문에 급락했습니다."
        return reply

    with serving(script=script):
        assert "사임" not in said(write("20251223", with_model=True))
