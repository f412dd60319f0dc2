"""Words that only change the last question: "그중에 은행 빼고", "마이크론도", "계좌별로는?", "왜?"."""

from agents.runs.requests import Query, Request, Research
from agents.understanding.asking import forms, sectors
from agents.understanding.asking.forms import FORMS
from agents.understanding.asking.measures import FALLING
from agents.understanding.asking.wording import WON, Arguments, Wording
from agents.understanding.cues import END, Cue, cue
from agents.understanding.directory import directory
from agents.understanding.memory import Memory
from agents.understanding.vocabulary import COURTESY
from market import instruments
from queries import lexicon
from queries.arguments import MOST_SYMBOLS

AMONG_THEM = cue(
    "(?:그|이|저|거기|여기) (?:중|가운데)|거기서|여기서", "(?:of|among|from) (?:those|these|them)|that list"
)
_AS_WELL = cue(
    f"(?<=>)(?:도|까지|이?랑|하고|[와과]){END}|같이|추가|넣어|포함|비교",
    "too|also|add|as well|include|with|versus|vs|compared?|against",
)
_WHY = cue(
    "왜(?: 그래| 그런| 그렇| 그랬| 이래|지|죠)?[가-힣]{0,3}|이유[가-힣]{0,2}(?: 뭐[가-힣]{1,2}| 뭔데)?|어째서"
    "|근거[는가]?",
    "why(?: is| was| so| though)?|how come",
)
_ELLIPSIS = cue(
    r"^(?:그럼|그러면|그리고)|(?:[은는만]|으?로는?|면)요?\?*$",
    "^(?:and|what about|how about|same|now|just|only)",
)
_SHORTER = cue(
    "[한두세\\d] 줄|요약|짧게|간단[히하]게?|결론만?|핵심만|너무 길어",
    "summar(?:y|i[sz]e)|tl;?dr|in short|shorter|briefly|(?:one|two|three|\\d) (?:lines?|sentences?)"
    "|bottom line",
)
_ALSO = cue(f"도{END}", "too|also|as well")
_PREFERRED = cue("우선주", "preferred")
_SUBJECT = ("symbol", "symbols")
_MORE = cue("더 (?:보여|없|있)[가-힣]{0,2}|자세[히하]게?|상세히", "more(?: details?)?|in detail|deeper")
_EVERY_ACCOUNT = cue("전체|합[쳐치]서?|합치면|전부", "all(?: accounts)?|combined|together")
_JOINING = COURTESY.extended(
    """
    기간
    근데 그런데 아니 말고 대신 다시 또 이번엔 이번에는 기준 기준으로 경우 어때 어떄 어때요 어땠어 어땠어요
    어떤데 어떰 어떻게 돼 보여 보여줘 봐줘 해줘 알려줘 알려 주세요 줘 해 봐 보면 하면 같은 똑같이 것 거 건
    걸로 쪽 중 중에 제일 가장 많이 순 순으로 순서 정렬 뭐 뭐야 이상 이하 미만 넘는 넘고 되는 안 것만 거만
    애들 동안 간 전 한 늘리면 올리면 줄이면 바꾸면 잡으면 때 정리 별 별로 what what's how about in on at by
    to a an from with over under above below only same but instead if is are was i show give do make sort
    sorted one ones those these which than or again past last more less try break down split
    """,
    "이 가 에 엔 로 으로 와 과 랑 이랑 하고 면 이면 라면 이라면 일 야 이야 예요 에서 부터 까지 들 씩 인 게 "
    "해 줘 주 별 서 치 고",
)
# A value that is said anew ends the others of its set.
_ALTERNATIVES = (
    {"start", "end", "period", "all_time", "when", "year", "quarter", "count"},
    {"symbols", "mine", "sector", "about", "only"},
    {"symbols", "market"},
    {"quantity", "amount", "fraction", "enough_for", "target_weight", "weight_cap", "cash_needed"},
    {"change", "level", "streak"},
    {"account", "account_type", "portfolio_id"},
    {"sort", "ascending"},
)
_SIDE_BY_SIDE = ("quote", "compare", "financials", "simulate", "history")
_WHOSE = ("symbols", "account_type", "market")
_WITH_A_SYMBOL = ("also", "sector", "into")
MESSAGES_COMPARED = 3
_ADDED_UP = ("exclude", "exclude_sectors")


def read(message: str, memory: Memory) -> list[Request]:
    """Nothing, where the message stands by itself."""
    last = memory.last_question
    if isinstance(last, Research):
        return _after_research(message, last)
    if not isinstance(last, Query):
        return []
    if _says_only(message, _SHORTER):
        return [
            FORMS["reports"].request(last.given | {"focus": "summary"})
            if last.name == "reports"
            else last.model_copy(update={"brief": True})
        ]
    if _says_only(message, _WHY):
        return _why(last)
    if _says_only(message, _MORE):
        return [
            Query.of(
                last.name, last.given | ({"limit": 30} if last.name in ("screen", "news", "flows") else {})
            )
        ]
    if _says_only(message, _PREFERRED) and (shares := directory().preferred(last.symbol or "")):
        return [
            Query.of(last.name, {k: v for k, v in last.given.items() if k not in _SUBJECT}).model_copy(
                update={"symbol": shares[0]}
            )
        ]
    if last.name == "explain":
        return _after_a_term(message, last)
    words = Wording(message)
    # What I own has no period, so "작년만 보면?" asks what I made.
    if last.name == "holdings" and words.period("today", "lately"):
        last = Query.of("performance", {key: last.given[key] for key in _WHOSE if key in last.given})
    return _some_of_mine(words, last, memory) or _changed(Wording(message), last)


def _says_only(message: str, phrase: Cue) -> bool:
    words = Wording(message)
    return words.has(phrase) and not words.clause.stocks and not words.clause.leftover(_JOINING)


def _after_research(message: str, last: Research) -> list[Request]:
    for words, focus in ((_SHORTER, "summary"), (_WHY, "why")):
        if _says_only(message, words):
            return [Query.of("reports", {"symbols": [last.symbol], "focus": focus})]
    if _says_only(message, _MORE):
        return [last.model_copy(update={"analysis_depth": "comprehensive"})]
    named = Wording(message)
    if named.stocks and not named.clause.leftover(_JOINING):
        return [last.model_copy(update={"symbol": symbol}) for symbol in named.stocks]
    return []


def _some_of_mine(words: Wording, last: Query, memory: Memory) -> list[Request]:
    """ "그중에 반도체는?" and "하이닉스 빼면?" after my gains or my holdings."""
    narrows = words.symbols_left_out or words.sectors_left_out or (words.sectors and words.has(AMONG_THEM))
    if last.name not in ("performance", "holdings") or not narrows or len(words.typed) > 40:
        return []
    kept = sectors.members(words.sectors, memory.held) if words.sectors else memory.held
    dropped = [*words.symbols_left_out, *sectors.members(words.sectors_left_out, memory.held)]
    symbols = [each for each in kept if each not in dropped][:MOST_SYMBOLS]
    return [Query.of(last.name, last.given | {"symbols": symbols})] if symbols else []


def is_elliptical(message: str) -> bool:
    return bool(_ELLIPSIS.search(message.lower()))


def _why(last: Query) -> list[Request]:
    period = {key: value for key, value in last.given.items() if key in ("start", "end", "period")}
    if last.name in ("holdings", "performance"):
        kept = {
            key: value for key, value in last.given.items() if key in ("account_type", "symbols", "all_time")
        }
        return [
            Query.of(
                "performance",
                kept | (period if last.name == "performance" else {"all_time": True}) | {"by": "holding"},
            )
        ]
    if last.name == "reports":
        return [Query.of("reports", last.given | {"focus": "why"})]
    if last.name == "move":
        return [Query.of("news", {"symbols": last.subjects} | period)]
    if last.name == "market":
        return [
            Query.of("move", {"symbol": "^GSPC" if last.given.get("market") == "US" else "^KS11"} | period)
        ]
    if last.name in ("quote", "compare", "flows"):
        return [Query.of("move", {"symbol": symbol} | period) for symbol in last.subjects[:2]]
    return []


def _after_a_term(message: str, last: Query) -> list[Request]:
    words = Wording(message)
    terms = list(lexicon.find(words.text))
    words.has(lexicon.any_term())
    if words.clause.leftover(_JOINING) or len(terms) + len(words.symbols) != 1:
        return []
    if terms:
        # "ETF도?" asks the last rule of something else, and "PBR은?" only asks another term.
        is_another = lexicon.terms()[terms[0]].measures or not _ALSO.search(message)
        return [Query.of("explain", {"term": terms[0]})] if is_another else []
    entry = lexicon.terms().get(last.given.get("term", ""))
    return (
        [Query.of("compare", {"symbols": words.symbols, "measures": entry.measures})]
        if entry and entry.measures
        else []
    )


def read_loosely(message: str, memory: Memory) -> list[Request]:
    """For a short message that is no clear question by itself, a word or two may go unexplained."""
    last = memory.last_question
    return _changed(Wording(message), last, spare=2) if isinstance(last, Query) and len(message) < 60 else []


def _changed(words: Wording, last: Query, spare: int = 0) -> list[Request]:
    form = FORMS.get(forms.topic_of(last))
    if form is None or (last.name == "simulate" and FALLING.search(words.text)):
        return []
    said = form.said_in(words)
    words.has(AMONG_THEM), words.has(_AS_WELL)
    widened = bool({"account_type", "account"} & last.given.keys()) and words.has(_EVERY_ACCOUNT)
    named = str([said.get(key) for key in ("symbols", "symbol", "against", "exclude")])
    if len(words.clause.leftover(_JOINING)) > spare or any(
        each.symbol is None for each in words.clause.stocks
    ):
        return []
    unused = [symbol for symbol in words.symbols if repr(symbol) not in named]
    if unused and not (set(unused) <= {*words.indices, WON} and {"market", "focus"} & said.keys()):
        return []
    if not (said.keys() - {"about"} or widened or words.timeframes or words.symbols_left_out):
        return []
    earlier = {key: value for key, value in last.given.items() if not (widened and key.startswith("account"))}
    return [Query.of(last.name, form.request(merged(last.name, earlier, said, words)).given)]


def merged(name: str, earlier: Arguments, said: Arguments, words: Wording) -> Arguments:
    """The earlier arguments, changed by what is said now."""
    if words.timeframes and name not in ("simulate", "history", "tax"):
        earlier = {key: value for key, value in earlier.items() if key not in _ALTERNATIVES[0]}
    if name == "simulate":
        return _simulation(earlier, said, words)
    if name == "performance" and said.get("symbols") and earlier.get("against"):
        said = {key: value for key, value in said.items() if key != "symbols"} | {"against": said["symbols"]}
    if name == "tax" and "account_type" not in said:
        earlier = {key: value for key, value in earlier.items() if key != "about"}
    if name == "calendar" and "about" in earlier:
        said = said | {"about": earlier["about"]}
    ended = {key for each in _ALTERNATIVES if each & said.keys() - {"about"} for key in each}
    changed = {key: value for key, value in earlier.items() if key not in ended} | said
    if name in _SIDE_BY_SIDE:
        changed["symbols"] = _side_by_side(earlier.get("symbols", []), words)
    if name == "screen":
        bounds = {each["measure"]: each for each in [*earlier.get("filters", []), *said.get("filters", [])]}
        changed["filters"] = list(bounds.values())
        changed |= {key: [*earlier.get(key, []), *said.get(key, [])] for key in _ADDED_UP if key in changed}
    if name == "what_if" and "symbol" in said:
        changed = {key: value for key, value in changed.items() if key in said or key not in _WITH_A_SYMBOL}
    if name == "move" and "symbol" in said and "against" not in said:
        changed.pop("against", None)
    return changed


def _side_by_side(earlier: list[str], words: Wording) -> list[str]:
    kept = [each for each in earlier if each not in words.symbols_left_out]
    if not words.symbols:
        return kept or earlier
    return (
        list(dict.fromkeys([*kept, *words.symbols]))
        if words.has(_AS_WELL) and len(words.symbols) == 1
        else words.symbols
    )


def _simulation(earlier: Arguments, said: Arguments, words: Wording) -> Arguments:
    """A bare sum takes the place of the one that there was."""
    bare = said.keys() & {"amount", "goal"}
    if len(bare) == 1 and "monthly" not in said and "monthly" in earlier and not bare & earlier.keys():
        said = (
            {"monthly" if key in bare else key: value for key, value in said.items()}
            if "symbols" in earlier
            else said
        )
    changed = earlier | said
    if "symbols" in earlier:
        changed["symbols"] = _side_by_side(earlier["symbols"], words)
    return changed


def named_by(request: Request) -> list[str]:
    symbol = getattr(request, "symbol", None)
    return request.subjects if isinstance(request, Query) else [symbol] if symbol else []


def subjects(memory: Memory) -> list[str]:
    """The stocks last asked about. They outlast a question about something else."""
    last = memory.last_question
    names_none = last is None or not named_by(last)
    if names_none and (named := _spoken_of(Wording(memory.last_message)) or _singled_out(memory)):
        return named
    for request in memory.asked:
        if found := list(instruments.get_many(named_by(request))):
            return found
        if "options" in (getattr(request, "pending", None) or {}):
            return []
    return [memory.symbol] if memory.symbol else []


def last_subjects(memory: Memory) -> list[str]:
    """Those of the very last question, which is no detour."""
    last = memory.last_question
    named = (named_by(last) or _singled_out(memory)) if last else []
    return [symbol for symbol, each in instruments.get_many(named).items() if each.tradable]


def _spoken_of(words: Wording) -> list[str]:
    """An index beside stocks is only what they are measured against."""
    return _no_indices(words.subjects) or _no_indices(words.symbols) or words.subjects


def _no_indices(symbols: list[str]) -> list[str]:
    return [each for each in symbols if not each.startswith("^")]


def recent_stocks(memory: Memory) -> list[str]:
    """For "which of the two": the stocks of the last messages, back to where there are at least two."""
    found = _no_indices(subjects(memory))
    for text in [text for role, text in reversed(memory.history) if role == "user"][:MESSAGES_COMPARED]:
        if len(found) < 2:
            found = list(dict.fromkeys([*_no_indices(Wording(text).symbols), *found]))
    return found


def _singled_out(memory: Memory) -> list[str]:
    """The stock that the last answer put first, where it was asked for the best, the worst or the only."""
    last = memory.last_question
    if not isinstance(last, Query) or last.name not in ("screen", "holdings", "performance", "what_if"):
        return []
    ranks = "sort" in last.given or last.given.get("focus") in ("best", "worst")
    return memory.listed[:1] if ranks or len(memory.listed) == 1 else []
