"""Which of the words that are left over in a standing order change nothing about it."""

import re

from agents.understanding.clauses import Clause
from agents.understanding.cues import cue
from agents.understanding.standing import remarks
from agents.understanding.standing.sentence import Sentence
from agents.understanding.vocabulary import COURTESY, EXPLAINED

VOCABULARY = COURTESY.extended(
    """
    혹시 혹시라도 주가 가격 보유 보유분 보유한 보유중인 중인 가진 갖고 가지고 들고 있는 물량 수량 내가 제가
    나한테 자동 자동으로 알아서 꾸준히 꼬박꼬박 정기 정기적으로 적립식 적립식으로 분할 분할로 나눠 나눠서
    나누어 총 더 추가 추가로 또 앞으로 포트폴리오 포트 계좌 지수 시장가로 장중 장중에 그땐 중 중에 같이
    똑같이 함께 ㄱ 바랍니다 대기 거 것 무조건 쭉 계속 유효 + - — / & → = 저한테 나한테만 내게 저는 제게
    야 저기 있잖아 혹시나 아 꼭 반드시 과감히 과감하게 깔끔하게 시원하게 조용히 냉큼 곧바로 즉각 잽싸게
    칼같이 기계적으로 천천히 조금씩 차곡차곡 차근차근 서서히 소액 소액으로 가볍게 살짝 싹 미리 이번엔 이번에는
    다시 새로 우선은 각각 똑같은 균등 균등하게 동일하게 고정 정액 정액으로 장기 장기로 단계별로 단계적으로
    순서대로 차례로 이렇게 보유량 보유주식 잔량 금액 시작 시작해줘 시작할게 시작하자 폭 간격 비율 기준
    기준으로 자동매수 ㅇㅇ ㅇㅋ 넵 플리즈 고고씽 땡큐 감사 감사해요 고맙습니다 수고 제발요 신청 신청합니다
    돌려줘 아무거나 따라 폭은 돌파 폭으로 선에서 전체 정도 정도만 정도로 예약 주문 추격 신규 눌림목 분산 둘
    둘다 모두 동시에 우리 등록 세팅 날짜 요일 주기 맞다 참 근데 이거요 한번 한꺼번에 한방에 몫 걸로
    additional extra new current existing remaining immediately instantly straight promptly simply quickly
    slowly steadily regularly consistently equally equal even going forward level across auto automatic
    conditional protective simple basic little bit whole entire a an on in into to with its price position
    holding holdings stake worth more another automatically portfolio ever index each time total split
    spread shares' etf recurring ' gtc closing profit order follow gains profits breakout both do purchases
    buys trigger listen look quick behind out
    """,
    "이 가 에 에서 에는 엔 로 으로 씩 서 과 와 랑 이랑 하고 마다 줘 들 이요 이야 입니다 짜리 용 여 염 욤",
)
# These would read as a condition or a negation, were they not taken out first.
PHRASES = cue(
    "한 (?:번|꺼번|방)에 (?:말고|[사팔]지 말고|다 [사팔]지 말고)|(?:쭉 |계속 )?(?:들고 [가있]|보유하"
    "|홀딩하)다가|만약에?|만일|그 때(?:는|부터)?|(?:미련|망설임|고민|후회|주저|예외|가차|빠짐) 없이"
    "|눈 딱 감고|뒤도 안 보고"
    "|묻지도 따지지도 [않말]고|더도 말고|욕심 (?:안 부리고|부리지 [말않]고)|신경 안 (?:쓰게|써도 되게)|(?:나 "
    "|저 )?깨우지 말고|(?:잊지|까먹지|놓치지|고민하지|망설이지) [말않]고"
    "|(?:내가 |제가 )?(?:자는|자고 있는|일하는|없는) (?:동안|사이)(?:에도|에|이라도)?|(?:적금|저축|예금) 대신"
    "|조건부?(?= (?:매[수도]|주문|으?로|걸어|:))|하나(?= (?:걸어|만들어|설정|넣어))",
    "here's (?:the|my) (?:plan|deal|order)|here's what i want|(?:back )?to (?:my |its |the )?target(?:s"
    "| weights| allocation)?(?! [a<])|on the way (?:up|down)|(?:hear )?about it|limit(?= buy| sell"
    "| order)|no matter what|no questions asked|at (?:that|any) point|from (?:now|here) on|rain or shine"
    "|like clockwork"
    "|(?:even )?while i(?:'m| am)? (?:asleep|sleep|away|at work|sleeping)|(?:in|from) my account",
)
_MOST_STRAYS = 4
_WORD = re.compile(r"[^\s.,!?;:~()^…·]+")
_TERM = re.compile(f"<[A-Z]+>|{EXPLAINED}")
_NAMES_A_TERM = cue(
    "[사오육칠팔구십백천만] ?(?:번|회|배)|[한두세네] (?:주|달|번|배)|요일|주말|[월주연년][초말중]|매년"
    "|[첫둘셋넷]째|[홀짝]수|이틀|사흘|며칠|잠깐|잠시"
    "|아침|점심|저녁|새벽|밤|[뒤후전]에?$|조금|약간|일부|적당|많이|크게|급하|빠르|완전|확실|[싸쌀]게|비싸"
    "|저렴|좋|나쁘|[고며]$|면서|거나|또는|혹은|째|격[월년일]|실적|쇼크|악재|호재|뉴스|공시|금리|외[국인]"
    "|기관|거래량|소수점|말[고아자]|취소|[마말]요?$",
    "(?:mon|tue|wed|thu|fri|sat|sun)[a-z]{0,6}|(?:day|week|month|year|hour|minute|night|morning|noon"
    "|evening|quarter)(?:s|ly)?|annually|twice|thrice|double|again"
    "|other|alternate|last|first|some|few|several|couple|part|partial(?:ly)?|most(?:ly)?|less|fewer|or"
    "|nor|while|during|plus|minus|above|below|under|over|up|down|off"
    "|sharply|significantly|briefly|possibly|likely|ideally|normally|typically|generally|previously"
    "|recently|cheap(?:ly)?|green|red|dips?|high|low|limit|i|we|i'[a-z]{1,2}",
)
_ADVERB = re.compile("[가-힣]{1,5}(?:게|히|껏|없이|적으로|하니)|[a-z]{3,12}ly")
_KOREAN_SUBJECT = re.compile("[이가은는도]$")
_KOREAN_MANNER = re.compile("[서로어아]$")
_KOREAN_IF = re.compile("면|거든|때|[가-힣>] ?시(?![가-힣])")
_ENGLISH_IF = re.compile("(?:if|when|whenever|once|soon as) [^,]{0,60}$")
_AN_OBJECT = re.compile("(?:<(?:SHARES|NUMBER|STOCK)>|of|my|into|buy|sell) $")
_IN_A_LIST = re.compile("(?:and|&|랑|[와과]|하고) ?$")


def are_harmless(sentence: Sentence, has_a_condition: bool, has_a_card: bool) -> bool:
    """Unknown words, where none stands in the place of a condition's subject, a stock or a proviso."""
    rest, said = sentence.rest, sentence.whole.text
    strays = [match for match in _WORD.finditer(rest.text) if rest.cut(*match.span()).leftover(VOCABULARY)]
    terms = [match.start() for match in _TERM.finditer(rest.text)]
    for stray in strays:
        word, before, after = rest.cut(*stray.span()), said[: stray.start()], said[stray.end() :]
        if not word.text.replace("'", "").isalpha() or word.has(_NAMES_A_TERM) or word.has(remarks.LIMITS):
            return False
        if word.text.isascii():
            in_the_condition = bool(_ENGLISH_IF.search(before))
        else:
            in_the_condition = has_a_condition and bool(_KOREAN_IF.search(after))
        if in_the_condition and not has_a_card:
            return False
        if stray.start() < terms[0]:
            fits = _may_open(word, rest.text[stray.end() : terms[0] + len("<STOCK>")], has_a_condition)
        elif _ADVERB.fullmatch(word.text):
            fits = True
        else:
            fits = not in_the_condition and stray.start() < terms[-1] and _may_follow(word, before, after)
        if not fits:
            return False
    return len(strays) <= _MOST_STRAYS


def _may_open(word: Clause, following: str, has_a_condition: bool) -> bool:
    """Not as the subject of "people sell …", nor as the thing that falls in "매출 10% 빠지면"."""
    if word.text.isascii():
        return bool(re.search("[,:.!]", following))
    return not _KOREAN_SUBJECT.search(word.text) and (following.endswith("<STOCK>") or not has_a_condition)


def _may_follow(word: Clause, before: str, after: str) -> bool:
    """A noun may be a stock that we do not know, and a verb may ask for something else."""
    if _IN_A_LIST.search(before) or _IN_A_LIST.search(word.text) or after.startswith((" and", " &")):
        return False
    if word.text.isascii():
        return word.cased.islower() and not word.text.endswith("ed") and not _AN_OBJECT.search(before)
    return bool(_KOREAN_MANNER.search(word.text))
