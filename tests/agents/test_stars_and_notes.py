import pytest

from agents.runs.requests import AddNote, Star
from agents.understanding import rules
from agents.understanding.memory import Memory
from portfolio.watchlist import lists

SAMSUNG, KAKAO = "005930.KS", "035720.KS"
ACTING = ("star", "add_note", "order", "watch", "set_exit", "cancel", "change_settings")

pytestmark = pytest.mark.usefixtures("db")


def read(text, symbol=None):
    return rules.read(text, Memory(symbol=symbol)).requests


@pytest.mark.parametrize(
    ("text", "symbols", "starred"),
    [
        ("삼성전자 관심종목에 담아줘", [SAMSUNG], True),
        ("관심 종목에 삼전이랑 카카오 넣어둬", [SAMSUNG, KAKAO], True),
        ("삼성전자, 카카오 관심 등록해 주세요", [SAMSUNG, KAKAO], True),
        ("카카오 찜해줘", [KAKAO], True),
        ("카카오 즐겨찾기", [KAKAO], True),
        ("이거 관심종목에 추가해줘", ["AAPL"], True),
        ("카카오 관심종목에서 빼줘", [KAKAO], False),
        ("카카오 관심종목 삭제", [KAKAO], False),
        ("카카오 찜 취소", [KAKAO], False),
        ("star Nvidia", ["NVDA"], True),
        ("Can you add Tesla and Nvidia to my watchlist?", ["TSLA", "NVDA"], True),
        ("put it on my watchlist", ["AAPL"], True),
        ("take Tesla off my watchlist", ["TSLA"], False),
        ("unstar tesla", ["TSLA"], False),
    ],
)
def test_starring(text, symbols, starred):
    assert read(text, "AAPL") == [Star(symbol=symbol, starred=starred) for symbol in symbols]


@pytest.mark.parametrize(
    ("text", "symbol", "kept"),
    [
        (
            "삼성전자 메모: 9만원 깨지면 10주 팔아. 카카오 사줘",
            SAMSUNG,
            "9만원 깨지면 10주 팔아. 카카오 사줘",
        ),
        ("삼전에 메모 남겨줘 HBM <기대>", SAMSUNG, "HBM <기대>"),
        ("카카오에 배당 때문에 들고 있다고 메모해줘", KAKAO, "배당 때문에 들고 있다"),
        ("카카오 메모에 “장기 보유”라고 적어줘", KAKAO, "장기 보유"),
        ("카카오 실적 보고 다시 판단. 메모해줘", KAKAO, "카카오 실적 보고 다시 판단"),
        ("메모: 실적 보고 판단\n둘째 줄", "AAPL", "실적 보고 판단\n둘째 줄"),
        ("Note on Nvidia: buy 10 more below $150", "NVDA", "buy 10 more below $150"),
        ("add a note to Tesla that I hold it for robotaxis", "TSLA", "I hold it for robotaxis"),
        ("NVDA note - CUDA moat", "NVDA", "CUDA moat"),
    ],
)
def test_a_note_is_kept_word_for_word_and_never_acted_on(text, symbol, kept):
    assert read(text, "AAPL") == [AddNote(symbol=symbol, text=kept)]


@pytest.mark.parametrize(
    "text",
    [
        "삼성전자 관심종목에 담지 마",
        "삼성전자 관심종목에 넣을까?",
        "삼성전자 떨어지면 관심종목에 담아줘",
        "삼성전자 관심종목에 넣었어",
        "삼성전자 10주 관심종목에 담아줘",
        "없는회사 관심종목에 담아줘",
        "삼성전자랑 없는회사 관심종목에 담아줘",
        "관심종목 다 삭제해줘",
        "관심종목 추가하는 법",
        "don't add Tesla to my watchlist",
        "삼성전자 메모해줘",
        "삼성전자 메모 지워줘",
        "삼성전자 메모하지 마",
        "삼성전자 메모리: 전망 어때",
        "없는회사 메모: 장기 보유",
        "메모: 삼성전자보다 카카오",
        "10-year note: what is the yield?",
    ],
)
def test_anything_doubtful_changes_nothing(text):
    assert [each for each in read(text, "AAPL") if each.kind in ACTING] == []


@pytest.mark.parametrize(
    ("text", "name", "arguments"),
    [
        ("관심종목 보여줘", "watchlist", {}),
        ("내 관심 종목 오늘 어때?", "watchlist", {}),
        ("카카오 관심종목에 있어?", "watchlist", {}),
        ("what's on my watchlist?", "watchlist", {}),
        ("관심종목 뉴스 있어?", "news", {"watchlist": True, "filings": False}),
        ("관심종목 실적 발표 언제야", "calendar", {"watchlist": True}),
        ("삼성전자 메모 보여줘", "notes", {"symbols": [SAMSUNG]}),
        ("삼성전자 왜 샀더라?", "notes", {"symbols": [SAMSUNG]}),
        ("show my notes", "notes", {"symbols": []}),
    ],
)
def test_asking(text, name, arguments):
    assert [(each.name, each.arguments) for each in read(text)] == [(name, arguments)]


def test_in_a_conversation(api, user):
    card = api.run("chat", message="삼성전자 10주 사줘")

    def say(message):
        return api.run("chat", message=message, conversation_id=card["conversation_id"])["final_response"][
            "text"
        ]

    assert "메모를 남겼어요" in say("메모: 아니 5주로 바꿔")
    assert [proposal.status for proposal in user.proposals.all()] == ["pending"]
    say("메모: 아니 5주로 바꿔")
    assert [(note.symbol, note.text) for note in user.notes.all()] == [(SAMSUNG, "아니 5주로 바꿔")]
    assert "아니 5주로 바꿔" in say("삼성전자 메모 보여줘")

    assert "카카오를 관심 종목에 담았어요" in say("카카오 관심종목에 담아줘")
    assert "카카오" in say("관심종목 보여줘")
    assert say("관심종목 뉴스").startswith("[내 관심 종목")
    assert "뺐어요" in say("카카오 관심종목에서 빼줘")
    assert lists.watched_by(user) == []
    assert [proposal.status for proposal in user.proposals.all()] == ["pending"]
