"""Which of several open orders a correction leaves alone."""

from agents.understanding.clauses import Clause
from agents.understanding.companies import Mention
from agents.understanding.cues import cue

_KEPT = cue(
    "<STOCK>(?: [거것건]| 주문| 매[수도])?(?: [은는만을를])? (?:그냥 )?"
    "(?:그대로|[놔냅]?[두둬]|남[기겨]|살[려리]|유지|말고|맞[고아])",
    "(?:keep|leave|except|not|all but) (?:the |my |for )?<STOCK>"
    "|<STOCK>(?: <NUMBER>| order| buy| sell)?(?: is|'s| can)? (?:fine|ok|good|stays?)",
)
# "애플 빼고 취소" keeps Apple, while "애플 빼고 테슬라는 그대로" drops it.
_EXCEPTED = cue("<STOCK>(?: [거것건])?(?: [은는만])? (?:빼고|제외)")
_ANOTHER_ONE = cue(
    "둘 ?다|둘[은을]|두 (?:개|건)|<NUMBER> [개건]|전부|모두|싹|(?<![가-힣])다 |(?:것|거|건)도|나머지"
    "|다른|남[기겨]|빼고|그대로",
    "both|all|every(?:thing)?|either|neither|them|those|these|other|rest|too(?! m)|as well|orders|keep|leave"
    "|except|(?:the|last) <NUMBER>",
)
_EARLIER = cue("첫|처음|앞[에의]|먼저", "first|earlier|previous")
_LATER = cue("두 ?번째|둘째|나중|뒤[에의]|마지막|방금", "second|latter|last|latest")


def kept(message: Clause) -> set[str | None]:
    """The stocks whose orders the words say to leave as they are."""
    matches = list(_KEPT.finditer(message.text)) or list(_EXCEPTED.finditer(message.text))
    return {mention.symbol for match in matches for mention in message.within(match, Mention)}


def may_be_meant(symbol: str, message: Clause, *, came_together: bool) -> bool:
    """Whether a correction that was read for one order may be of the order for this stock too."""
    named = {mention.symbol for mention in message.stocks}
    if symbol in named:
        return symbol not in kept(message)
    points_at_both = message.has(_EARLIER) and message.has(_LATER)
    return message.has(_ANOTHER_ONE) or points_at_both or (came_together and not named)
