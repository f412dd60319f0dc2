"""Sets aside what is said around an instruction: its background, its reason, and how its writer feels.

A remark may be in any words, so it is known by its form and its place. It is kept, and so leads to a
question, if it holds a term or anything that could limit, quote or take back the instruction.
"""

import re
from itertools import pairwise

from agents.understanding.clauses import Clause
from agents.understanding.cues import END, cue
from agents.understanding.mood import Mood, moods
from agents.understanding.standing import condition_words, deeds, timing
from agents.understanding.standing.sentence import Sentence, Unclear, joined, literal

_MOST_PARTS, _MOST_CHARACTERS = 12, 120
_BECAUSE = (
    "(?:[가-힣]데|니까|으니|테니|[가-힣]길래|때문에|려고|느라|[이거]라|중이고|위해서?|차원에서|삼아"
    "|(?<!신)용으로|목적으로|겸"
    "|(?<![에면눠쳐개누기])(?<!알아)(?<!고 나)(?<!분할해)서|지만|까 봐)"
)
_PURPOSE = (
    "because|'?cause|cuz|since|as(?= i| it's| the)|so(?: that)?|but|just in case|before i forget"
    "|(?<!want )(?<!like )(?<!need )(?<!you )(?:just )?to (?:lock|protect|limit|cap|be|keep|build|lower"
    "|reduce|bring|free|avoid|save|secure|catch|average|ride)"
    "|for (?:my |the |our )?(?:retirement|kids?|son|daughter|long|future|safety|protection|peace|savings)"
)
_BREAK = re.compile(
    rf"[.!?;\n]+ ?|, | [-—–]+ |—|(?:{_BECAUSE}|[가-힣]면(?! 못)|줘|싶어|[겠았었했같]다|[네어아해]요"
    r"|[겠았었했같]어|[가-힣]네|거든) (?!그런데|그러는데)"
    rf"|(?<=[a-z>] )(?=(?:{_PURPOSE})(?![a-z]))"
    r"|(?<=[a-z] )(?=(?:(?:and|please) )?(?:buy|sell|tell me|alert me|if|when) )(?<=so )"
)
_GIVES_A_REASON = re.compile(rf"{_BECAUSE}요?[ ,.!]*$|^(?!but)(?:{_PURPOSE})(?![a-z])")
# A sentence of its own, where a bare phrase such as "우선주로" or "premarket" is a term.
_STATES = cue(
    "(?<=[가-힣])(?:[다요네어아야음함해돼워져임듯군지래]|거든|는 중)[ ,.!]{0,5}$",
    "i|i'm|i've|i'll|it's|(?:<STOCK>|[a-z]{2,12})'s|is|are|has|have|looks?|feels?|seems?|keeps?|been|got"
    "|had|ran|getting|time",
)
# What follows an instruction is more often a change to it, so it must be a wish or a feeling.
_FEELS = cue(
    "(?:지키|챙기|줄이|늘리|모으|낮추|자|쉬|막|보호하|확보하|실현하|벗어나|끝내|관리하|만들|가)고 싶어"
    "|거든|같[아다네]|려고|불안|무서|무섭|걱정|지긋|지[쳤친]|힘[들드]|귀찮|피곤|바[빠쁘]|답답|짜증|아깝"
    "|아까[워우]|비싸"
    "|믿|수고|고맙|감사|화이팅|파이팅|가즈아|잘 부탁|용이[야에]|목적|장기|노후|스트레스|멘탈|자러|잘게"
    "|출장|휴가|여행|충분|만족",
    "i (?:just |really |still |always )?(?:want to (?:protect|lock|keep|build|limit|cap|sleep|lower"
    "|reduce|average|secure|own|be done)|think|like|love|believe|need the (?:cash|money)|forget|hate|keep"
    "|feel)|i'm|i am|i've|i'll be|i'd rather"
    "|(?:it|that|this)(?:'s| is| feels| looks| seems| has)|long[ -]term|too (?:volatile|risky|expensive"
    "|pricey)",
)
# Not being there to watch, and not wanting to lose, negate no order.
_CANNOT = cue(
    "(?:매일 |매번 |매달 |계속 |하루 종일 )?(?:[가-힣]{1,4} )?(?:못 (?:[보봐볼봄챙버참견믿잡맞자]"
    "|[사팔](?:겠|았|고)|샀|하[니겠]|해서)|(?:볼|챙길|확인할|할) (?:수|시간|틈)[가이]? 없|까먹|깜빡|잊어)"
    "|(?:보기|잃기|놓치기|물리기|쓰기|하기)[는가도]? 싫|(?:놓치|잃|보|쓰)고 싶지[는가]? 않|안 (?:좋|올라"
    "|오르|보여|잡혀|와서)|(?:좋|심상치|같)지? 않",
    "(?:can'?t|cannot|won't|not|don't|never)(?: (?:be|going to|able to|have|the|time|to|want|really"
    "|always)){0,5} "
    "(?:watch|check|look|monitor|babysit|around|online|awake|available|stare|miss|lose|give|stomach|sleep"
    "|time|think|follow|chase|bother|ride|risk|trust|remember|handle|take)(?:[a-z ]{0,30}(?:all"
    "|every) (?:day|night))?"
    "|(?:every|each) (?:night|day)",
)
LIMITS = cue(
    # It is another's word, an example, or taken back.
    "친구|지인|동료|누가|누구|유튜|리딩|단톡|카페|게시|댓글|블로그|기사|뉴스에|방송|전문가|애널|추천"
    "|(?<!서\\s)(?<!서)그러[는던더]|그랬|들었|읽었|책에|말로는|말이|전략|피하|[대래]요?[ .]{0,2}$"
    "|(?<![가-힣])(?:형|언니|누나|오빠|엄마|아빠|남편|아내|와이프|동생|선배|팀장님?)[이가은는]|메모|일기"
    "|예시|연습|상상|혼잣말|생각만|생각 중|고민|궁금|질문|물어|예전|옛날|원래|보통|평소"
    "|취소|철회|해지|아니|됐[어다]|관두|무시|잊어 줘|아직|나중|나서|보고\\s|(?<!못\\s)(?<!못)봐서|기다"
    "|일단 보|확인|결정"
    # It adds a condition, a time, an account or a kind of trade.
    f"|(?<![가-힣])(?:단|다만){END}|[때에서로날는]만{END}|[어아해여]야 (?:해|돼|함|한다"
    f"|합니다)[요 .]{{0,3}}$|전제|한해|까지|부터|동안|이내|이후|연속|기준|계좌|연금|isa|우선주|대출"
    "|시간 외|프리|애프터|오전|오후|장 마감|종가|지정가|한도|최대|최소|수수료|나눠|분할|반복|나머지|그 돈"
    "|판 돈"
    "|(?:외국인|외인|기관|거래량|실적|금리|환율|공시|악재"
    "|호재)[가-힣 ]{0,12}(?<!같아)(?<!없어)(?<!있어)(?<!불안해)서[ ,]{0,2}$",
    "friends?|brother|sister|dad|mom|wife|husband|coworker|colleague|boss|analysts?|advis[eo]r|guru|guy"
    "|someone|people|everyone|he|she|they|reddit|youtube|twitter|article|newsletter"
    "|theory|principle|wrote|writes|thinks|heard|read|saw|tip|advice|according|note|draft|idea|rule"
    "|strategy|usually|used to|loud|curious|asking|question|unsure|undecided|debating|torn|hypothetical"
    "|perhaps|probably"
    "|cancel|remove|delete|scratch|ignore|forget (?:it|that)|nevermind|actually|wait|hold|yet|mind"
    "|kidding|first|later|confirm"
    "|only|must|ha(?:s|ve) to be|needs? to|depend(?:s|ing)|conditional|contingent|long as|as well|also"
    "|too(?=[ .!]{0,3}$)|skip|through|till|expires?|within|by"
    "|account|ira|isa|preferred|class|pre-?market|hours|closing|close|limit order|max|maximum|budget"
    "|fees?|proceeds|repeat|rest|basis",
)
_NO_LIMIT = cue(
    "",
    "(?:<STOCK>|it) is (?:a|my) long[ -]term hold|to (?:hold|keep)|before i forget|just in case|(?:before"
    "|after) earnings(?=[a-z ]{0,12} so)",
)
# Figures that describe where things stand, and are no terms.
_AS_THINGS_STAND = cue(
    "<SHARES>[을를]? (?:정도 )?(?:(?:들고|갖고|가지고|보유하고) )?(?:있는데|있어요?|있습니다|있음|있거든"
    "|보유 중(?:인데|이야|입니다|이에요)?)"
    "|(?:지금|현재가?) <MONEY>(?:인데|이던데|이네|이니까|이라)|<PERCENT> (?:넘게 |정도 |이나 )?(?:(?:수익"
    "|손실) (?:중인데|중이라|났는데|인데)|(?:올랐|빠졌|물렸|떨어졌)(?:는데|으니까?)|물려 있는데)"
    "|월급날[이은]? (?:매달 )?<NUMBER> 일(?:이라서?|이니까|인데|이거든요?)",
    "i (?:currently |already )?(?:own|hold|have|got)(?: got)? <(?:SHARES|NUMBER)>|i'm (?:holding|long"
    "|sitting on) <(?:SHARES|NUMBER)>"
    "|i get paid on the <NUMBER>(?:st|nd|rd|th)|^i'm (?:already )?(?:up|down) <PERCENT>|(?:is"
    "|it's) (?:now |currently )?(?:at )?<MONEY> (?:right )?now",
)
_BOUGHT_AT = cue(
    "평단[이은]? <MONEY>(?:인데|이라)|<MONEY>에 (?:샀|물렸|들어갔)는데",
    "i (?:bought|got in)(?: it| <STOCK>)? at <(?:MONEY|NUMBER)>",
)
_HELD = cue("(<SHARES>) (?:들고 |갖고 |가지고 )?있는 (?:거|것|건데)(?: 중에?서?)?")
_CASTS_DOUBT = {Mood.REPORTED, Mood.NEGATED, Mood.CONDITIONAL, Mood.QUALIFIED, Mood.QUESTION}


def set_aside(message: Clause) -> Clause:
    """The message without its remarks. A stock that is named only in one stays."""
    if len(message.figures("SHARES")) > 1 or message.has(deeds.PART):
        message = message.without(_HELD)
    edges = sorted({0, *(match.end() for match in _BREAK.finditer(message.text)), len(message.text)})
    parts = [message.cut(start, end) for start, end in pairwise(edges)]
    last = next((index for index in reversed(range(len(parts))) if _instructs(parts[index])), None)
    if last is None or len(parts) > _MOST_PARTS:
        return message
    first = next(index for index, part in enumerate(parts) if _instructs(part))
    kept: list[Clause] = []
    for index, part in enumerate(parts):
        rest = joined([*kept, *parts[index + 1 :]])
        if not _is_a_remark(
            part, rest, comes_after=index > first and (index > last or part.text[0].isascii())
        ):
            kept.append(part)
        elif not rest.stocks:
            kept += [joined([part.cut(at, at + len("<STOCK>")), literal(" ")]) for at, _ in part.mentions()]
    return joined(kept)


def _instructs(part: Clause) -> bool:
    terms = part.without(_AS_THINGS_STAND).without(_BOUGHT_AT)
    return bool(terms.figures() or terms.has(timing.RECURS) or deeds.Deed(Sentence(part)).actions)


def _is_a_remark(part: Clause, rest: Clause, comes_after: bool) -> bool:
    is_relative = bool(rest.figures("PERCENT"))
    words = part.without(_CANNOT).without(_AS_THINGS_STAND).without(_NO_LIMIT)
    words = words if is_relative else words.without(_BOUGHT_AT)
    is_known = words.text != part.text
    is_a_reason = bool(_GIVES_A_REASON.search(part.text)) or rest.text.startswith("so ")
    has_the_form = is_a_reason or is_known or part.has(_FEELS if comes_after else _STATES)
    if not has_the_form or len(part.text) > _MOST_CHARACTERS:
        return False
    words = words.without(cue("", "^(?:and |but )" if not comes_after else "^and"))
    doubts = set(moods(words.without(cue("", "keeps?")))) & (
        _CASTS_DOUBT | ({Mood.LATER} if comes_after and not is_a_reason else set())
    )
    others = {each.symbol for each in part.stocks if not each.is_index} - {
        each.symbol for each in rest.stocks
    }
    if doubts or words.has(LIMITS) or words.figures() or (others and rest.stocks) or len(others) > 1:
        return False
    return not _has_terms(words, rest, is_relative, comes_after)


def _has_terms(words: Clause, rest: Clause, is_relative: bool, comes_after: bool) -> bool:
    sentence = Sentence(words)
    named = [timing.RECURS, deeds.UNASKED, deeds.NO_TRADE, deeds.PART, condition_words.TRAILING]
    named += condition_words.BASES.values() if is_relative else ()
    if any(map(words.has, named)) or (words.has(cue("<DAY>")) and comes_after):
        return True
    try:
        if comes_after and timing.last_day(sentence):
            return True
    except Unclear:
        return True
    deed = deeds.Deed(sentence)
    return bool(deed.actions - deeds.Deed(Sentence(rest)).actions)
