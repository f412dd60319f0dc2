"""Whether a clause tells HAMA to do something now, or only talks about it."""

from enum import Enum

from agents.understanding.clauses import Clause
from agents.understanding.cues import END, cue


class Mood(Enum):
    REPORTED = "reported"
    NEGATED = "negated"
    CONDITIONAL = "conditional"
    QUALIFIED = "qualified"
    PAST = "past"
    LATER = "later"
    QUESTION = "question"


# The past tense ends a syllable in ㅆ. 있 and 겠 do too, and are not past.
_PAST_SYLLABLES = "".join(chr(code) for code in range(0xAC00 + 20, 0xD7A4, 28) if chr(code) not in "있겠")

_CUES = {
    Mood.REPORTED: cue(
        r"[\"“”‘「」『』‹›`]|(?<![a-z>])'|[라다자냐](?:고|는|던|더|길래|네|며)"
        f"|(?:[사팔하으달]래|[샀았했]대)요?{END}"
        r"|라 (?:그[래러랬]|[해했])|예를 들|예시|농담|장난|ㅋ|테스트|번역|가정",
        r"said|says?|saying|told|tells|quote[ds]|suggest(?:s|ed)?|recommend(?:s|ed)?|example|e\.g|kidding|jk"
        "|lol"
        r"|joke|joking|translate|pretend|imagine|suppose|hypothetical(?:ly)?|test(?:ing)?",
    ),
    Mood.NEGATED: cue(
        "지[는도]? (?:마|말|않)|(?<![가-힣])(?:안|못) [사살팔할해돼되하]|금지|싫|필요 없|말자|말아|보류|그만"
        "|하지마|노노",
        "not|no|never|don'?t|do not|won'?t|wouldn'?t|shouldn'?t|can'?t|cannot|didn'?t|stop|avoid|without"
        "|hold off",
    ),
    Mood.CONDITIONAL: cue(
        f"(?<!그러)(?<!그렇다)[가-힣]면(?:은|요)?(?:{END}|(?=[사팔매]))|만약|만일|[가-힣>] 때|경우"
        f"|(?<![{_PAST_SYLLABLES}])거든{END}|조건|[파락달승탈] 시(?:에)?{END}|는 대로",
        r"if|when|whenever|once|unless|until|provided|assuming|in case|as soon as|as long as",
    ),
    # An exception, or a kind of trade that HAMA does not make.
    Mood.QUALIFIED: cue(
        "빼고|제외|남[기겨]|말고|대신|공매도|신용|미수|옵션|선물|숏",
        "except|but|instead|other than|leave|keep|short(?![ -]term)|calls?|puts|options?|futures|margin",
    ),
    Mood.PAST: cue(f"[{_PAST_SYLLABLES}]", r"bought|sold|purchased|was|were|did|had|ago|already"),
    Mood.LATER: cue(
        r"<DAY>|나중|이따|[후뒤]에|다음 [주달에]|내년|매[일주달월]|마다|예약|언젠가|[<\d]\w{0,7}>? 시에|예정"
        "|직[전후]|전에|계획|려고",
        "later|tonight|next|every|daily|weekly|monthly|someday|eventually|after|before|going to"
        "|plan(?:ning)?",
    ),
    Mood.QUESTION: cue(
        rf"\?|(?<![니아])까요?{END}|(?<!겠)[습합됩입]니까|[나가]요{END}|[는을할될살팔]지{END}(?! ?[마말않])"
        f"|말지|싶[긴은다]|어때|어떨|어떻|[냐니]{END}(?<!아니)|뭐|얼마|왜|언제|고민",
        "should|shall|what|what's|how|why|who|where|which|whether|wonder(?:ing)?|maybe|might|thinking"
        "|considering"
        r"|^ ?(?:is|are|do|does|would(?! you please)|will|may|(?:can|could)(?! you))",
    ),
}
# A request that is only worded as a question.
_POLITE = cue(
    r"(?:줄래|주실래|주겠어|주시겠어|주겠니|주시겠습니까)요? \?",
    r"(?:can you|could you|would you please) [^?]{0,120}\?",
)


def moods(clause: Clause) -> list[Mood]:
    """Every reason that the clause is no plain instruction, the weightiest first."""
    text = _POLITE.sub(lambda match: match[0].rstrip("?"), clause.text)
    return [mood for mood, pattern in _CUES.items() if pattern.search(text)]


def is_past(text: str) -> bool:
    return bool(_CUES[Mood.PAST].search(text))
