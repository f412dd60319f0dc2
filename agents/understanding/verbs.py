"""The words for buying and selling: in any form, and in the forms that give an instruction."""

import re

from agents.runs.requests import Side
from agents.understanding import terms
from agents.understanding.clauses import Clause
from agents.understanding.cues import END, Cue, cue

BUYING = cue(
    "매수|매입|구매|구입|추매|담[아을고]|샀"
    f"|(?:(?<![가-힣])|(?<=>[을를만도]))(?:사(?:{END}|[줘줬주줄달놓자고지도라래려면는야서기놔둬봐버세요])"
    "|살[까지래게만걸 ]|산[다거건 ])",
    "buy|buys|buying|bought|purchas(?:e|ed|ing)|pick up|grab",
)
SELLING = cue(
    "매도|매각|처분|청산|손절|익절|팔[아았자고지까면게래려기라 ]|파[는세]|판[다거건 ]",
    "sell|sells|selling|sold|unload|dump|liquidate|get rid of",
)

_FOR_ME = (
    "(?:줘[요용염]?|쥬|죠|줭|주삼|줘라|주세[요용여]|주라|줄래요?|주실래요?|주(?:시)?겠(?:어요?|니|습니까)|주십시오"
    "|주시기 바랍니다|주셈|줘 봐|봐|놔(?: 줘)?|둬|버려)"
)
_WISH = "고 싶(?:어요?|습니다)"
_DO = (
    f"(?:[을를] )?(?:좀 )?(?:해(?: {_FOR_ME}|요|라)?|하여 {_FOR_ME}|바랍니다"
    f"|하(?:자|기(?=[ .!]{{0,3}}$)|세요|십시오|{_WISH}|겠습니다|고)|할(?:게|래)요?|합니다|합시다|요청"
    f"|진행(?:해(?: {_FOR_ME})?)?)"
)
_PLACE = rf"(?: 주문)?(?: {_DO}|(?:[을를])? (?:넣|걸)어(?: {_FOR_ME})?|(?:[을를])? 내 {_FOR_ME}|요)?"
_ASKS = (
    "(?:(?:can|could|would) you (?:please )?|i(?: want| need|'d like| would like)(?: you)? to |let'?s "
    "|(?:i )?wanna |lemme |let me "
    "|go ahead and )?"
)
_TICKET = "(?:place|put in|submit|make) an? (?:limit |market )?"
_COMMANDS: dict[Side, Cue] = {
    "BUY": cue(
        f"(?:(?:추가 )?(?:매수|매입|구매|구입|추매){_PLACE}|사(?: {_FOR_ME}|자|라|기(?=[ .!]{{0,3}}$)|세요"
        f"|{_WISH}|고)?"
        f"|살(?:게|래)요?|담아(?: {_FOR_ME})?){END}",
        f"{_ASKS}(?:buy|purchase|pick up|grab|get me(?= <(?:SHARES|NUMBER)>)|(?:put|invest)(?= <MONEY> in)"
        f"|{_TICKET}(?:buy order|order to buy))",
    ),
    "SELL": cue(
        f"(?:(?:매도|매각|처분|청산){_PLACE}|팔아(?: {_FOR_ME}|라| 치워(?: 줘)?)?"
        f"|팔(?:자|기(?=[ .!]{{0,3}}$)|게요?|래요?|{_WISH}|고)|파세요){END}",
        rf"{_ASKS}(?:sell(?: off)?|unload|dump|liquidate|get rid of|{_TICKET}(?:sell order|order to sell))",
    ),
}
# These mean selling only beside a plain size: "5만원에 손절" is a stop, and a bare "정리해줘" a summary.
_CLOSING_OUT = cue(rf"(?:정리|손절|익절) {_DO}{END}")
# These have other senses too, so they order only a number of shares of a named stock, with no other verb.
_SLANG: dict[Side, Cue] = {
    "BUY": cue(
        f"(?:(?:잡아|주워|질러|모아)(?: {_FOR_ME})?|잡자|줍자|담자|담을게요?|지르자|줍줍(?: {_DO})?){END}",
        "^ ?(?:please |ok(?:ay)?,? )?(?:get|gimme|i(?:'d like| would like| want|'ll take)|acquire|snag"
        "|scoop(?: up)?|bid(?: for)?|put me down for)(?= <(?:SHARES|NUMBER)> (?:of )?<STOCK>)",
    ),
    "SELL": cue(
        f"(?:(?:던져|털어)(?: {_FOR_ME})?|던지자|털자|정리 {_DO}){END}",
        "^ ?(?:please |ok(?:ay)?,? )?(?:offload|cash (?:out|in)|let go of)(?= <(?:SHARES|NUMBER)> )",
    ),
}
# Enough for an order that is only offered.
_LOOSE: dict[Side, Cue] = {
    "BUY": cue(
        "(?:사 (?:주고|놓|두)|담[아자을]|잡[아자]|주[워울]|줍[자줍]|질러|지르자|모[아으]"
        "|매집|추매|물 ?타|불 ?타|들어가|진입|탑승|태워)",
        "(?:get|gimme|give me|snag|scoop|cop|acquire|bid|add|nab|load up|go(?:ing)? long|ape|yolo"
        "|put me (?:down|in) for|hook me up|i(?:'d like| want|'ll take))"
        "(?=[a-z ]{1,14}<(?:SHARES|NUMBER|MONEY)>)",
    ),
    "SELL": cue(
        "(?:팔아|내[놔놓]|던[져지질]|털[어자]|정리|손절|익절|덜어|넘겨|탈출)(?!가)",
        "offload|cash (?:out|in)|let go of|trim|ditch|shed|offer|take profits?|lighten|exit"
        "|get (?:me )?out of",
    ),
}
_KOREAN_WORD_START = re.compile("(?:^|[^가-힣]|[을를만도치씩에로좀더다])$")
_ENGLISH_NOUN_PHRASE = cue("<(?:NUMBER|SHARES|MONEY|PERCENT)>", "the|my|for|of|this|that|(?<!thank )you")
_BARE_NOUN = re.compile("(?:매[수도입각]|구[매입]|주문)$")
_REMARK = re.compile(" ?(?:고마|감사|좋아|오케이)")


def commanded_side(clause: Clause) -> Side | None:
    """The side, where the clause has exactly one verb of buying or selling in the form of an instruction."""
    verbs = [
        side for side, command in _COMMANDS.items() for match in clause.take(command) if _instructs(match)
    ]
    sized = clause.figures("SHARES") or terms.read(clause.cut(), "SELL").fields.get("fraction") == 1
    if sized and not clause.figures("MONEY", "NUMBER", "PERCENT") and clause.take(_CLOSING_OUT):
        verbs.append("SELL")
    counted = clause.stocks and "quantity" in terms.read(clause.cut(), None).fields
    if counted and not (verbs or clause.has(BUYING) or clause.has(SELLING)):
        verbs = [side for side, slang in _SLANG.items() if clause.take(slang)]
    return verbs[0] if len(verbs) == 1 else None


def loosely_commanded(clause: Clause) -> tuple[Side, int] | None:
    """The side and the place of a verb that may be an instruction, where all such verbs agree."""
    for table in (_COMMANDS, _LOOSE):
        found = [
            (side, match.start())
            for side, verb in table.items()
            for match in verb.finditer(clause.text)
            if match[0].isascii() or _instructs(match)
        ]
        if found:
            return found[-1] if len({side for side, _at in found}) == 1 else None
    return None


def _instructs(verb: re.Match[str]) -> bool:
    """Not the 사 of 회사, the 매수 of 순매수 or of "매수 고마워", nor the buy of "my 10 Apple buy"."""
    before = verb.string[max(0, verb.start() - 40) : verb.start()]
    if verb[0].isascii():
        return not _ENGLISH_NOUN_PHRASE.search(before)
    if verb[0].startswith("사"):
        return bool(_KOREAN_WORD_START.search(before))
    if _BARE_NOUN.search(verb[0]) and _REMARK.match(verb.string, verb.end()):
        return False
    return not before.endswith(("순", "과"))
