"""The profile and the investor's own restrictions. Nothing here is saved before a confirmation."""

from typing import Any

from django.utils.translation import gettext as _

from agents.runs.requests import Cap, ChangeSettings, Reply, Request, ShowSettings
from agents.understanding import groups, subjects
from agents.understanding.clauses import Clause
from agents.understanding.cues import Cue, cue
from agents.understanding.memory import Memory
from agents.understanding.mood import Mood, moods

_LEANING = "(?:투자 )?(?:성향|투자자|투자|스타일)"
_SWITCH = "(?: 모드)?(?:으?로| 모드)"
_PROFILE: dict[tuple[str, Any], Cue] = {
    ("risk_tolerance", "conservative"): cue(
        "보수적|보수(?= 성향)|안정(?:형|적| 추구형?|(?= 성향))", "conservative|cautious|risk[ -]averse"
    ),
    ("risk_tolerance", "moderate"): cue("(?:위험 )?중립[적형]?", "moderate|neutral"),
    ("risk_tolerance", "aggressive"): cue("공격(?:적|형| 투자형|(?= 성향))|적극(?:적| 투자형)", "aggressive"),
    ("expertise_level", "beginner"): cue("초보자?|주린이|입문자", "beginner|novice|new to investing"),
    ("expertise_level", "intermediate"): cue("중급자?", "intermediate"),
    ("expertise_level", "expert"): cue(
        "전문가(?:야|예요|입니다| 수준)", "(?:i'm|i am) an expert|expert level"
    ),
    ("trading_style", "short_term"): cue(
        f"(?:단기|단타) (?:{_LEANING}|위주|매매)", "short[ -]term (?:trader|investor)"
    ),
    ("trading_style", "long_term"): cue(f"장기 (?:{_LEANING}|위주)", "long[ -]term investor"),
    ("preferred_depth", "brief"): cue(
        "(?:앞으로|항상|늘)[가-힣 ]{0,8}(?:짧게|간단[히하])",
        "always be brief|keep (?:answers|it) (?:short|brief)",
    ),
    ("preferred_depth", "comprehensive"): cue(
        "(?:앞으로|항상|늘)[가-힣 ]{0,8}(?:자세[히하]|깊게)", "always (?:be thorough|go in depth)"
    ),
    ("language", "en"): cue("영어로", "(?:in|to) english"),
    ("language", "ko"): cue("한국어로|한글로", "(?:in|to) korean"),
    ("intervention_level", 1): cue(f"(?<!코)파일럿{_SWITCH}", "to pilot|pilot mode"),
    ("intervention_level", 2): cue(
        f"코파일럿{_SWITCH}|(?:자동 (?:매매|거래|주문)|(?<!코)파일럿)[을를은는]? (?:좀 )?(?:꺼|끄)",
        "to copilot|copilot mode|(?:turn|switch) off (?:pilot|auto(?:matic)?[ -]?trading)",
    ),
    ("intervention_level", 3): cue(f"어드바이저{_SWITCH}", "to advis[eo]r|advis[eo]r mode"),
    ("trading_halted", False): cue(
        "(?:거래|매매)[를을]? (?:재개|다시 시작|(?:중지|중단|정지) (?:해제|풀어))",
        "(?:resume|restart) trading",
    ),
}
_SETTING = cue(
    rf"{_LEANING}|바꿔|변경|설정|전환|대답|답해|이고|앞으로|절대|당분간|할래|할게",
    "risk (?:tolerance|profile|appetite)|investor|set|change|switch|make|answer|speak|reply|ever|never"
    "|anymore",
)
_CEILING = cue(
    "(?:넘기|넘|초과하)[가-힣]{0,3} (?:싫|않|안|마|말|못)[가-힣]{0,3}|이하|이내|미만|까지만|최대|상한|한도"
    "|제한|이상[은는]? (?:싫|안)[가-힣]{0,2}",
    "no more than|more than|at most|max(?:imum)?|cap|limit|exceed|under|below|over|above|keep|don'?t|no",
)
_MOST_STOCKS = cue(
    r"(?:최대 )?<NUMBER> (?:개 종목|종목|개)(?:까지만?| 이하로?| 이내로?)|최대 <NUMBER> (?:종목|개)",
    "(?:at most|no more than|max(?:imum)?(?: of)?) <SHARES>",
)
_DO_NOT = "지[는도]? (?:마(?:세요|라|요)?|말아(?: 줘| 주세요|요)?|말자|말 것|않을|않게)"
_NEVER = "(?:don'?t|do not|never)(?: ever)?"
_BANS = {
    "never_sell": cue(
        rf"(?:팔|매도 하){_DO_NOT}|매도 금지|안 팔(?:래|거|아)|팔기 싫",
        f"{_NEVER}(?: want to| let me)? sell|no selling",
    ),
    "never_buy": cue(
        rf"(?:사|매수 하){_DO_NOT}|매수 금지|안 살(?:래|거)|사기 싫",
        f"{_NEVER}(?: want to| let me)? buy|no buying",
    ),
}
_ALLOWED = {
    "never_sell": cue(
        r"(?:팔아|매도 해)도 (?:돼|된다|괜찮아|좋아)요?(?! ?\?)|매도(?= 제한)",
        "(?:you can|you may|allow) sell(?:ing)?|sell(?:ing)?(?= (?:restriction|ban))",
    ),
    "never_buy": cue(
        r"(?:사|매수 해)도 (?:돼|된다|괜찮아|좋아)요?(?! ?\?)|매수(?= 제한)",
        "(?:you can|you may|allow) buy(?:ing)?|buy(?:ing)?(?= (?:restriction|ban))",
    ),
}
_LIFT = cue(
    r"풀어|해제|없애|지워|삭제|(?<=금지|제한|한도) 취소|(?<=거) 취소",
    "lift|remove|unblock|clear|drop the|you (?:can|may)|allow",
)
_NOW_ALLOWED = cue("이제|다시")
_RESTRICTION = cue("제한|금지|한도|상한|규칙", "restrictions?|bans?|caps?|limits?|rules?")
_SHOW = cue(
    r"설정|성향|제한|금지 (?:종목|목록)|프로필|개입 (?:수준|단계)|파일럿[의은]? (?:[가-힣]{2} ){0,2}(?:한도"
    r"|상태|켜져|꺼져)",
    "pilot(?:'s)? (?:caps?|limits?)|settings|restrictions|preferences"
    "|my (?:profile|limits|rules|risk tolerance)",
)


def read(clause: Clause, memory: Memory) -> list[Request]:
    mood = moods(clause)
    if Mood.QUESTION not in mood and (changes := _changes(clause, memory, mood)):
        return changes
    return [ShowSettings()] if not clause.figures() and clause.take(_SHOW) else []


def _changes(clause: Clause, memory: Memory, mood: list[Mood]) -> list[Request]:
    allowed = clause.take_all(_ALLOWED)
    lift = bool(clause.take(_LIFT) or (allowed and clause.has(_NOW_ALLOWED)))
    bans = clause.take_all(_BANS) or (allowed if lift else [])
    restricted = bool(clause.take(_RESTRICTION))
    clause.take(_SETTING)
    if lift and restricted and not bans:
        return _lifted(clause)
    # "10주 사지 마" declines one order, and "떨어지면 팔지 마" is no standing rule.
    if (
        bans
        and not clause.figures()
        and (lift or not {Mood.CONDITIONAL, Mood.REPORTED, Mood.LATER} & set(mood))
    ):
        return _banned(clause, memory, bans, lift)
    profile = dict(clause.cut().take_all(_PROFILE)) if not clause.stocks else {}
    clause.take_all(_PROFILE)
    for figure in clause.take_figures(_MOST_STOCKS):
        profile["max_slots"] = int(figure.value)
    caps = (
        groups.take_caps(clause)
        if clause.figures("PERCENT") and (clause.take(_CEILING) or restricted)
        else []
    )
    if not all(0 < cap.limit <= 1 for cap in caps):
        return [Reply(text=_("A share of it must be above 0% and at most 100%."))]
    for cap in [cap for cap in caps if cap.scope == "sector" and not cap.target]:
        caps.remove(cap)
        profile["max_sector_concentration"] = cap.limit
    return [ChangeSettings(profile=profile, caps=caps)] if profile or caps else []


def _banned(clause: Clause, memory: Memory, bans: list[str], lift: bool) -> list[Request]:
    if len(bans) > 1 and len(clause.stocks) > 1:
        return [Reply(text=_("Please give one restriction at a time."))]
    if bans == ["never_buy"] and not clause.stocks and (named := groups.take_groups(clause)):
        return [
            ChangeSettings(
                caps=[Cap(scope=group.scope, target=group.code, limit=0) for group in named], lift=lift
            )
        ]
    if not clause.stocks and not memory.symbol and not clause.leftover():
        return []
    draft = {"kind": "change_settings", "lift": lift}
    return [
        each
        for ban in bans
        for each in subjects.for_each_stock(clause, memory, draft | {"listed_under": ban})
    ]


def _lifted(clause: Clause) -> list[Request]:
    """Lifting names no figure, and with no side it lifts whatever there is on the stock."""
    symbols = [mention.symbol for mention in clause.stocks if mention.symbol]
    caps = groups.take_caps(clause.cut()) or [
        Cap(scope=scope, target=target, limit=1) for _, scope, target in groups.take_targets(clause)
    ]
    if not caps:
        return [ShowSettings()]
    return [ChangeSettings(caps=caps, never_buy=symbols, never_sell=symbols, lift=True)]
