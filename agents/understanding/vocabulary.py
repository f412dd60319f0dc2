"""Words that change nothing about a request, so that whatever is left over can be noticed."""

import re
from dataclasses import dataclass
from functools import lru_cache

# Stands in a word for a part that a cue has accounted for.
EXPLAINED = "\0"
_LONGEST_WORD = 40


@dataclass(frozen=True, eq=False)
class Vocabulary:
    """Korean runs words and `endings` together; an ending cannot begin a word. English stands alone."""

    words: frozenset[str]
    endings: frozenset[str]

    def extended(self, words: str, endings: str = "") -> "Vocabulary":
        return Vocabulary(self.words | frozenset(words.split()), self.endings | frozenset(endings.split()))

    @lru_cache(maxsize=4096)  # noqa: B019 (the few vocabularies live as long as the process)
    def covers(self, word: str) -> bool:
        if len(word) > _LONGEST_WORD:
            return False
        reached = [0]
        for end in range(1, len(word) + 1):
            if any(self._fits(word, start, end) for start in reached):
                reached.append(end)
        return reached[-1] == len(word)

    def _fits(self, word: str, start: int, end: int) -> bool:
        piece = word[start:end]
        if (
            piece.isalpha()
            and piece.isascii()
            and any(
                "a" <= neighbour <= "z" for neighbour in word[max(0, start - 1) : start] + word[end : end + 1]
            )
        ):
            return False
        if len(piece) == 1 and "가" <= piece <= "힣" and piece not in self.endings:
            # One syllable is a word only by itself, or many a name could be spelled out of them.
            return piece in self.words and (len(word) == 1 or EXPLAINED in word)
        return piece == EXPLAINED or piece in self.words or (start > 0 and piece in self.endings)


# All that may stand beside an instruction that moves money.
COURTESY = Vocabulary(frozenset(), frozenset()).extended(
    """
    좀 제발 그냥 지금 바로 당장 즉시 빨리 얼른 어서 오늘 일단 우선 먼저 그럼 그러면 그리고 이제 자 음 아
    어 오 네 응 그래 좋아 좋아요 오케이 하마 하마야 안녕 안녕하세요 고마워 고마워요 감사합니다 부탁해
    부탁해요 부탁합니다 부탁드려요 부탁드립니다 주식 종목 내 제 나 저 이거 그거 이걸 그걸 이것 그것 이 그
    딱 ㄱㄱ 고고 🙏 👍 😊 🙂
    please pls plz kindly just now right away immediately asap today ok okay alright yes hi hey hello hama
    thanks thank you then and also so well the my me for of it this that them stock stocks share shares 's
    inc corp
    """,
    "을 를 은 는 만 도 요 의 좀",
)

# All that may stand beside a question without hiding the name of a stock.
EVERYDAY = COURTESY.extended(
    """
    알려 보여 말해 봐 봐줘 봐주 해줘 해주 해봐 해 줘 줄래 주세요 주라 확인 조회 체크 정리 설명 궁금 알고
    싶어 싶은 싶다 있어 있나 있는 있니 있을 있지 있습니까 없어 없나 어때 어떄 어떤 어떻게 어떨까 어떠 어디
    언제 얼마 얼마나 몇 뭐 뭐야 뭐가 뭐지 뭐예요 뭔가 뭔데 무슨 무엇 왜 돼 되나 되는 되니 될까 될지 됐어
    됐나 되고 하나요 하는 하고 할까 한번 한 번 혹시 근데 그런데 그래서 아니 말고 대신 또 다시 더 덜 많이
    조금 잘 제일 가장 너무 정말 진짜 아직 계속 요즘 요새 최근 현재 이번 지난 올해 오늘자 이번주 이번달 주
    달 나의 저의 내가 제가 우리 너 넌 네가 여기 거기 얘 걔 회사 기업 관련 대해 대한 대해서 기준 정도 쯤
    수준 상황 상태 동향 현황 추이 흐름 수치 지표 값 정보 내용 의견 생각 쪽 중 중에 위주 것 거 건 게 같아
    같은 같이 좋을까 좋은 괜찮 높아 높은 낮아 낮은 나와 나왔 나온 새로운 전체 전부 모두 모든 다 각각 둘 및
    랑 수 때 안 못 들어 가진 갖고 가지고 그거 이건 그건 그게 이게 보고 볼래 볼까
    ttm a an i i'm i've i'd i'll we us your yours its it's their they these those there here is are was
    were be been am do does did doing has have had can could would should will may might what what's whats
    which who how how's hows why when where much many any some all about on in at to from with by as or
    but not no if than more less most very really still again currently current latest recent recently
    lately tell show give get let know see check look looking like want need think going up down out go
    one company now days week month year good bad high low instead rather too both each figure number
    level please quick maybe say way so far new own there's that's
    """,
    """
    이 가 에 로 으로 와 과 랑 이랑 하고 나 이나 야 이야 예요 에요 이에요 인가 인가요 인지 인데 임 냐 니 지
    죠 까 데 네 해 한 할 함 줘 줄래 주 세요 주세요 봐 어 어요 아 서 고 는데 은데 던데 나요 가요 입니까
    입니다 습니까 습니다 에서 부터 까지 보다 처럼 들 쯤 께 적 적으로 래 라 게 기 다 하 합니다 됨 돼 좀 중
    이지 이니 이냐
    """,
)


def is_known(word: str) -> bool:
    """Whether a word is plain language or the language of investing, and so no part of a name."""
    return _FAMILIAR.covers(word)


_FAMILIAR = EVERYDAY.extended(
    """
    승인 아니요 그렇구나 알겠어
    주가 시세 가격 현재가 종가 분석 전망 뉴스 수급 차트 배당 시총 실적 공시 매수 매도 매각 매입 전량 절반
    비중 수익 손익 제외 빼고 그대로 외국인 기관 개인 알림 사줘 사도 사고 살까 팔아 팔까 팔지 사지 손절
    익절 목표가 지정가 시장가 주문 취소 자세히 간단히 기술적 보유 평단 장기 단기 중기 리스크 위험 기록
    정리 처분 추가
    yep yeah nope sure cancel approve
    price prices quote buy sell hold news analysis research chart outlook dividend earnings trading worth
    half limit market per pbr roe rsi macd eps etf order risk flow flows drops falls rises hits
    gets goes gains position positions holding stake dips breaks closes crosses reaches bounces pulls pops
    p pe pb volume yield
    every monthly weekly daily purchases 매일 매주 매달 매월 격주 고점 트레일링 적립 분할 거래량 하루
    """,
)


def without_particle(word: str) -> str:
    return re.sub(r"(?<=..)(?:이랑|[을를은는랑]|'s)$", "", word)
